-- Removes the filters of an integer convolution that are all zero. Each gives a constant channel,
-- which is carried through the depthwise convolutions and pools that follow, and ends in the bias
-- of the next layer that mixes channels. The result is exact.
local geometry = import "lib/geometry"
local list = import "lib/list"
local numeric = import "lib/numeric"

-- Channels are kept in multiples of this, so that vectors stay whole.
local CHANNEL_UNIT = 8
local LONGEST_CHAIN = 4

-- The most constant values that are worth folding to find out.
local LARGEST_PROBE = 1 << 18

local function is_known_or_omitted(tensor)
  return not tensor or numeric.is_known(tensor)
end

local function is_integer_product(node)
  return (node.op == "Conv" or node.op == "MatMul") and types.info(node.inputs[1].type).integer
    and list.all(list.slice(node.inputs, 2), is_known_or_omitted)
end

local function mixes_channels(node)
  return is_integer_product(node)
    and (node.op == "Conv" and node.attrs.group == 1 or node.inputs[2].rank == 2)
end

local function keeps_channels(node)
  local channels = node.inputs[1].rank > 0 and node.inputs[1]:dim(-1)
  if node.output.rank == 0 or node.output:dim(-1) ~= channels then
    return false
  elseif node.op == "Conv" then
    return is_integer_product(node) and node.attrs.group == channels
  end
  return list.find({ "Pool", "quantized_average_pool", "Reshape" }, node.head) ~= nil
end

-- The nodes from the last convolution that mixed channels to `x`, if nothing else reads them.
local function chain_to(x)
  local chain = {}
  while x.producer and x.uses == 1 and not x.is_output and #chain <= LONGEST_CHAIN do
    local node = x.producer
    table.insert(chain, 1, node)
    if node.op == "Conv" and mixes_channels(node) then
      return chain
    elseif not (node.inputs[1] and keeps_channels(node)) then
      return nil
    end
    x = node.inputs[1]
  end
end

local function pick(g, tensor, channels, axis)
  return tensor and g:gather(tensor, g:vector("int32", channels), axis) or false
end

-- A node of the chain, for these channels alone.
local function narrowed(g, node, x, channels)
  if node.op == "Reshape" then
    local shape = list.with(node.output.shape, node.output.rank, #channels)
    return g:remaking(node, g:reshape(x, shape))
  elseif node.head == "quantized_average_pool" then
    return g:remaking(node, g:quantized_average_pool(x, node.attrs))
  end
  local operands = list.map(list.slice(node.inputs, 2), function(operand)
    return pick(g, operand, channels, 0)
  end)
  local depthwise = node.op == "Conv" and node.attrs.group > 1
  return g:rebuild(node, list.join({ x }, operands), depthwise and { group = #channels } or {})
end

local function zero_filters(g, w)
  local nonzero = g:cast(~g:equal(g:reshape(w, { w.shape[1], -1 }), 0), "int32")
  local counts = g:sum(nonzero, { 1 }).values
  return list.filter(list.range(0, #counts - 1), function(channel)
    return counts[channel + 1] == 0
  end)
end

-- What the channels of these zero filters hold at the end of the chain, whatever the input.
local function probe(g, chain, channels)
  local first = chain[1]
  local x, _, bias, _, multiplier, shift = table.unpack(first.inputs)
  local ones = list.filled(x.rank, 1)
  local y = g:conv(
    g:constant(x.type, ones, 0),
    g:constant("int8", list.with(ones, 1, #channels), 0),
    {
      bias = pick(g, bias, channels, 0) or nil, shift = pick(g, shift, channels, 0) or nil,
      multiplier = pick(g, multiplier, channels, 0) or nil, rounding = first.attrs.rounding,
      accumulator = first.attrs.accumulator, type = first.attrs.type, low = first.attrs.low,
      high = first.attrs.high, output_zero = first.attrs.output_zero,
    }
  )
  y = g:broadcast(y, list.with(first.output.shape, x.rank, #channels))
  for i = 2, #chain do
    y = narrowed(g, chain[i], y, channels)
  end
  return g:reshape(y, { -1, #channels })
end

-- The channels that can go, and their values less the consumer's zero point. One whose value
-- changes near the border stays, and so does any that padding would make change.
local function removable(g, chain, consumer, candidates)
  local values = probe(g, chain, candidates)
  if not values.constant then
    return {}
  end
  local least, most = g:reduce("min", values, { 0 }).values, g:reduce("max", values, { 0 }).values
  local padded = consumer.op == "Conv" and list.any(geometry.axes(consumer), geometry.is_padded)
  local zero, channels, offsets = consumer.attrs.input_zero or 0, {}, {}
  for i, channel in ipairs(candidates) do
    if least[i] == most[i] and (least[i] == zero or not padded) then
      channels[#channels + 1], offsets[#offsets + 1] = channel, least[i] - zero
    end
  end
  local total = chain[1].output:dim(-1)
  local kept = math.max((total - #channels + CHANNEL_UNIT - 1) // CHANNEL_UNIT, 1) * CHANNEL_UNIT
  return list.slice(channels, 1, total - kept), list.slice(offsets, 1, total - kept)
end

-- The consumer's bias, with what the constant channels add to each of its sums.
local function bias_with(g, consumer, channels, offsets)
  local w, bias, type = consumer.inputs[2], consumer.inputs[3], consumer.attrs.accumulator
  w = consumer.op == "Conv" and w or g:transpose(w, { 1, 0 })
  local products = g:cast(pick(g, w, channels, w.rank - 1), type) * g:vector(type, offsets)
  local added = g:reshape(g:sum(products, list.range(1, w.rank - 1)), { -1 })
  return bias and bias + added or added
end

local function others(count, channels)
  local taken = {}
  for _, channel in ipairs(channels) do
    taken[channel] = true
  end
  return list.filter(list.range(0, count - 1), function(channel) return not taken[channel] end)
end

rewrite "remove-zero-filters" {
  match = "Conv|MatMul(x, #w, ...)",
  when = function(m) return mixes_channels(m.root) and m.x.size ~= 0 and m.w.size > 0 end,
  replace = function(g, m)
    local chain = chain_to(m.x)
    local w = chain and chain[1].inputs[2]
    if not w or w.size == 0 or w.statistics.zeros < w.size // w.shape[1] then
      return nil
    end
    local candidates = zero_filters(g, w)
    if #candidates == 0 or #candidates * chain[1].output.size > LARGEST_PROBE * w.shape[1] then
      return nil
    end
    local channels, offsets = removable(g, chain, m.root, candidates)
    if #channels == 0 then
      return nil
    end
    local kept, x = others(w.shape[1], channels), chain[1].inputs[1]
    for _, node in ipairs(chain) do
      x = narrowed(g, node, x, kept)
    end
    local weights = pick(g, m.w, kept, m.root.op == "Conv" and m.w.rank - 1 or 0)
    local operands = { x, weights, bias_with(g, m.root, channels, offsets) }
    return g:rebuild(m.root, list.join(operands, list.slice(m.root.inputs, 4)))
  end,
}
