-- Conv, ConvTranspose and MatMul with a fixed-point epilogue. A pending product is
-- { node, x, input_zero, w, scales, offsets }: real = (sum + offset) * scale, by channel.
local folding = import "lib/folding"
local layout = import "lib/layout"
local linear = import "lib/linear"
local list = import "lib/list"
local numeric = import "lib/numeric"
local quantized = import "lib/quantized"
local scaled = import "lib/scaled"

local products = {}

local heads = { Conv = true, ConvTranspose = true, MatMul = true }

local function dequantized(tensor)
  local node = tensor.producer
  if node and node.head == "dequantize" then
    return table.unpack(node.inputs)
  end
end

-- The values of a tensor that is known, or dequantised from one that is.
function products.constant(g, tensor)
  local x, scale, zero = dequantized(tensor)
  if x and list.all({ x, scale, zero }, numeric.is_known) then
    tensor = linear.dequantize(g, x, scale, zero)
  end
  return numeric.is_known(tensor) and tensor or nil
end

local function by_channel(g, tensor, channels)
  return tensor and g:broadcast(g:reshape(tensor, { -1 }), { channels }).values
    or list.filled(channels, 0)
end

local function varies_only_along(scale, tensor, axis)
  return scale.size == 1 or scale.size == tensor:dim(axis)
    and scale.shape[tensor:axis(axis) + 1 + scale.rank - tensor.rank] == scale.size
end

local function are_scales(scale) return numeric.is_known(scale) and folding.is_positive(scale) end

local function with_bias(g, p, bias)
  local reals = by_channel(g, bias, #p.scales)
  p.offsets = list.map(p.offsets, function(offset, i) return offset + reals[i] / p.scales[i] end)
  return p
end

-- Of an integer product, whose sums are worth `scale` each.
function products.of_integers(g, node, scale)
  local x, w, bias = table.unpack(node.inputs)
  local channels = node.output:dim(-1)
  local narrow = types.info(x.type).bits <= 16 and types.info(w.type).bits <= 16
  return narrow and are_scales(scale) and (not bias or bias.constant) and {
    node = node, x = x, w = w, input_zero = node.attrs.input_zero or 0,
    scales = by_channel(g, scale, channels), offsets = by_channel(g, bias, channels),
  } or nil
end

local function of_reals(g, node)
  local x, x_scale, x_zero = dequantized(node.inputs[1])
  local w, w_scale, w_zero = dequantized(node.inputs[2])
  local bias = node.inputs[3] and products.constant(g, node.inputs[3])
  if not (x and w) or node.inputs[3] and not bias or node.inputs[4]
    or node.attrs.activation or not (are_scales(x_scale) and are_scales(w_scale))
    or not (linear.known(x_scale) and linear.known(x_zero))
    or not varies_only_along(w_scale, w, node.op == "MatMul" and -1 or 0)
    or types.info(x.type).bits < 8 or types.info(x.type).bits > 16
    or types.info(w.type).bits > (linear.known(w_zero) == 0 and w.type == "int16" and 16 or 8) then
    return nil
  end
  local channels = node.output:dim(-1)
  return with_bias(g, {
    node = node, x = x, w = linear.centered(g, w, w_zero), input_zero = x_zero.scalar,
    scales = by_channel(g, g:cast(w_scale, "float64") * x_scale.scalar, channels),
    offsets = list.filled(channels, 0),
  }, bias)
end

-- The product that gives the float tensor `y`, if integers can.
function products.pending(g, y)
  local node = y.producer
  if not node or y.size == 0 or y.rank == 0 or node.attrs.stays_float then
    return nil
  elseif heads[node.head] then
    return of_reals(g, node)
  elseif node.head == "dequantize" then
    local sum, scale, zero = dequantized(y)
    local bare = sum.producer and heads[sum.producer.head] and not sum.producer.inputs[5]
    return bare and linear.known(zero) == 0 and varies_only_along(scale, sum, -1)
      and products.of_integers(g, sum.producer, scale) or nil
  end
  for i, term in ipairs(node.head == "add" and node.inputs or {}) do
    local bias = list.equal(term.shape, y.shape) and products.constant(g, node.inputs[3 - i])
    local p = bias and layout.is_per_channel(bias, y) and products.pending(g, term)
    if p then
      return with_bias(g, p, bias)
    end
  end
end

-- The most that a sum can be, with its offset: from the types, or from the weights if that is much.
local function largest_sums(g, p)
  local w, channels = p.w, #p.scales
  local input, is_matrix = scaled.stored(p.x, 1, p.input_zero).bound * 1.0, p.node.op == "MatMul"
  local depth = is_matrix and w:dim(-2) or w.size // channels
  local totals = list.filled(channels, depth * scaled.stored(w, 1, 0).bound)
  if w.constant and totals[1] * input >= 2 ^ 30 then
    local rows = g:abs(g:cast(is_matrix and g:move_axis(w, -1, 0) or w, "int64"))
    totals = g:sum(g:reshape(rows, { channels, -1 }), { 1 }).values
  end
  return list.map(totals, function(total, i) return total * input + math.abs(p.offsets[i]) + 1 end)
end

-- The product in a format; nil if a scale or a bias is beyond fixed point.
function products.store(g, p, format)
  local sums, is_wide = largest_sums(g, p), false
  local ratios = list.map(p.scales, function(scale) return scale / format.scale end)
  for i, ratio in ipairs(ratios) do
    if not (ratio < 2 ^ 14 and sums[i] < 2 ^ 47) then
      return nil
    end
    is_wide = is_wide or sums[i] * math.max(2 * ratio, 1) >= 2 ^ 31
  end
  local accumulator = is_wide and "int64" or "int32"
  local offsets = list.map(p.offsets, function(offset) return math.floor(offset + 0.5) end)
  local has_bias = list.any(offsets, function(offset) return offset ~= 0 end)
  local multiplier, shift = quantized.multipliers(g, ratios, is_wide and quantized.short_multiplier)
  local low, high = quantized.bounds(format, format.type)
  local inputs = { p.x, p.w, has_bias and g:vector(accumulator, offsets), false, multiplier, shift }
  return g:rebuild(p.node, inputs, {
    accumulator = accumulator, rounding = is_wide and "single" or "double",
    input_zero = p.input_zero, output_zero = format.zero, type = format.type,
    low = low, high = high,
  })
end

-- The product as a scaled value, in the coarsest of its channels' scales if that fits.
function products.value(g, p)
  local reach, scale, room = 0, 0, 1 << 28
  for i, sum in ipairs(largest_sums(g, p)) do
    reach, scale = math.max(reach, sum * p.scales[i]), math.max(scale, p.scales[i])
  end
  scale = math.max(scale, reach / room)
  local format = { type = "int32", scale = scale, zero = 0, low = -room, high = room }
  local y = products.store(g, p, format)
  return y and scaled.wide(y, scale, reach / scale + 1)
end

return products
