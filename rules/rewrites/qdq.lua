-- Takes a QDQ graph to integers. Dequantize sinks through data movement and products, Quantize
-- rises to meet it, and where they meet they cancel or become an integer step with ONNX's rounding.
local folding = import "lib/folding"
local function_of_one = import "lib/function_of_one"
local geometry = import "lib/geometry"
local layout = import "lib/layout"
local linear = import "lib/linear"
local list = import "lib/list"
local numeric = import "lib/numeric"
local quantized = import "lib/quantized"

local is_byte, is_known = numeric.is_byte, numeric.is_known

-- The scale and zero point of a quantize or dequantize, if there is one of each and both are known.
local function uniform(node)
  local scale, zero = linear.known(node.inputs[2]), linear.known(node.inputs[3])
  if scale and zero and scale > 0 and scale < math.huge then
    return scale, zero
  end
end

local function is_per_tensor(node)
  return node.inputs[2].size == 1 and node.inputs[3].size == 1
end

local function producer(tensor, head)
  local node = tensor and tensor.producer
  return node and node.head == head and node or nil
end

-- The axis of `x` along which its scale and zero point vary: false if none, and nil if several.
local function varying_axis(x, scale, zero)
  local found = false
  for _, tensor in ipairs { scale, zero } do
    for i, size in ipairs(tensor.shape) do
      local axis = x.rank - tensor.rank + i - 1
      if size ~= 1 and found and found ~= axis then
        return nil
      end
      found = size ~= 1 and axis or found
    end
  end
  return found
end

-- The axis of a Reshape's or a transposition's result that was `axis` of `x`.
local function moved_axis(node, x, axis)
  local y, stride = node.output, list.strides(x.shape)[axis + 1]
  local strides = node.op == "View" and node.attrs.strides or list.strides(y.shape)
  if y.size ~= x.size or (node.attrs.offset or 0) ~= 0 then
    return nil
  end
  -- The other axes must stay within one step of this one, or take whole turns of it.
  local found, within = nil, 0
  for i, size in ipairs(y.shape) do
    if size == x:dim(axis) and strides[i] == stride and not found then
      found = i - 1
    elseif strides[i] % (stride * x:dim(axis)) ~= 0 then
      within = within + (size - 1) * math.abs(strides[i])
    end
  end
  return within < stride and found or nil
end

local function on_axis(g, tensor, rank, axis)
  return g:reshape(tensor, axis and list.with(list.filled(rank, 1), axis + 1, tensor.size) or {})
end

-- Grouped weights have their channels on two axes, which a Reshape joins: the values of `tensor`
-- along the first axis of `y`, or nil if it varies along others too.
local function along_joined_axes(g, tensor, x, y)
  if x.rank < 3 or y.rank ~= x.rank - 1 or y.shape[1] ~= x.shape[1] * x.shape[2] then
    return nil
  end
  tensor = g:with_rank(tensor, x.rank)
  local shape = list.join(list.slice(x.shape, 1, 2), list.filled(x.rank - 2, 1))
  return list.product(tensor.shape, 3) == 1
    and on_axis(g, g:broadcast(tensor, shape), y.rank, 0) or nil
end

-- Sums stay where they are made, for a quantize to join them there.
rewrite "sink-dequantize-through-view" {
  group = "quantize",
  match = "View|Reshape(dequantize(x, scale, zero))",
  when = function(m) return m.x.type ~= "int32" or m.x.constant end,
  replace = function(g, m)
    local axis = varying_axis(m.x, m.scale, m.zero)
    if axis then
      axis = moved_axis(m.root, m.x, axis)
    end
    if axis ~= nil then
      local x = g:rebuild(m.root, { m.x })
      return g:dequantize(x, on_axis(g, m.scale, x.rank, axis), on_axis(g, m.zero, x.rank, axis))
    end
    local scale = m.root.op == "Reshape" and along_joined_axes(g, m.scale, m.x, m.root.output)
    local zero = scale and along_joined_axes(g, m.zero, m.x, m.root.output)
    return zero and g:dequantize(g:rebuild(m.root, { m.x }), scale, zero)
  end,
}

rewrite "sink-dequantize-through-selection" {
  group = "quantize",
  match = { "Pool(real:dequantize(x, scale, zero))", "Gather(real:dequantize(x, scale, zero), _)" },
  when = function(m)
    return is_per_tensor(m.real) and uniform(m.real) and is_byte(m.x)
      and (m.root.op == "Gather" or m.root.attrs.operation == "max")
  end,
  replace = function(g, m)
    local x = g:rebuild(m.root, list.with(m.root.inputs, 1, m.x))
    return g:dequantize(x, g:reshape(m.scale, {}), g:reshape(m.zero, {}))
  end,
}

-- An average of quantised values often falls on a tie, which the order of a float sum then decides.
-- ONNX Runtime adds down the columns first, where it steps across by 1 or 2.
rewrite "pool-columns-first" {
  group = "float-order",
  match = "Pool(real:dequantize(x, _, _))",
  when = function(m)
    local kernel = m.root.attrs.kernel
    return m.root.attrs.operation == "add" and #kernel == 2 and kernel[1] > 1 and kernel[2] > 1
      and m.root.attrs.strides[2] <= 2
  end,
  replace = function(g, m)
    local y = m.real.output
    for _, axis in ipairs(geometry.axes(m.root)) do
      local axes = y == m.real.output and { axis, geometry.unit } or { geometry.unit, axis }
      local window = { operation = "add", kernel = geometry.column(axes, "kernel") }
      y = g:pool(y, list.merge(geometry.attributes(axes), window))
    end
    return y
  end,
}

-- Only towards a dequantize: there the two cancel, or become a table.
local function leads_to_dequantize(tensor)
  return tensor.constant or producer(tensor, "dequantize") ~= nil
end

rewrite "lift-quantize" {
  group = "quantize",
  match = "quantize(move:View|Reshape|Pad|Concat!(...), scale, zero)",
  when = function(m)
    local op, inputs = m.move.op, m.move.inputs
    if op == "View" or op == "Reshape" then
      return is_per_tensor(m.root) and inputs[1].size <= m.move.output.size
    end
    return is_per_tensor(m.root) and list.all(inputs, leads_to_dequantize)
  end,
  replace = function(g, m)
    local scale, zero = g:reshape(m.scale, {}), g:reshape(m.zero, {})
    return g:rebuild(m.move, list.map(m.move.inputs, function(input)
      return g:quantize(input, scale, zero)
    end))
  end,
}

-- The tensor, which changes along one axis of a View's or Reshape's result, as it would be before
-- that; nil unless the axis was the last, as the channels of a product are.
local function as_channels(g, move, tensor)
  local x, y = move.inputs[1], move.output
  local axis = varying_axis(y, tensor, tensor)
  if x.rank == 0 or tensor.rank > y.rank or x.size ~= y.size or axis == nil then
    return nil
  end
  local fits = not axis or axis == moved_axis(move, x, x.rank - 1) and tensor.size == x:dim(-1)
  return fits and g:reshape(tensor, axis and { tensor.size } or {}) or nil
end

rewrite "lift-quantize-by-channel" {
  group = "quantize",
  match = "quantize(move:View|Reshape!(x), #scale, #zero)",
  when = function(m) return not is_per_tensor(m.root) and m.zero.size == 1 end,
  replace = function(g, m)
    local scale, zero = as_channels(g, m.move, m.scale), as_channels(g, m.move, m.zero)
    return scale and zero and g:rebuild(m.move, { g:quantize(m.x, scale, zero) })
  end,
}

rewrite "lift-bias-to-sums" {
  group = "quantize",
  match = "add(move:View|Reshape!(real:dequantize!(Conv|MatMul!(...), _, _)), #bias)",
  replace = function(g, m)
    local bias = as_channels(g, m.move, m.bias)
    return bias and g:rebuild(m.move, { m.real.output + bias })
  end,
}

rewrite "lift-clamp-before-quantize" {
  group = "quantize",
  match = "quantize(clamp!(move:View|Reshape!(x), #low, #high), scale, zero)",
  when = function(m)
    return m.low.size == 1 and m.high.size == 1 and m.x.size == m.move.output.size
      and m.move.output.rank == m.root.output.rank
  end,
  replace = function(g, m)
    local clamped = g:clamp(m.x, g:reshape(m.low, {}), g:reshape(m.high, {}))
    return g:quantize(g:rebuild(m.move, { clamped }), m.scale, m.zero)
  end,
}

local function is_single_number(tensor)
  return tensor.size == 1 and leads_to_dequantize(tensor)
    and (tensor.constant or list.all(tensor.producer.inputs, is_known))
end

-- What the steps make of each value that the dequantize `source` can give.
local function replay(g, source, steps)
  local x, scale, zero = table.unpack(source.inputs)
  local domain = quantized.domain(g, x.type)
  local reals = linear.dequantize(g, domain, g:reshape(scale, {}), g:reshape(zero, {}))
  return function_of_one.replay(g, source.output, steps, reals, function(tensor)
    local known = tensor.constant and tensor
      or linear.dequantize(g, table.unpack(tensor.producer.inputs))
    return g:reshape(known, {})
  end)
end

rewrite "cancel-quantize" {
  group = "quantize",
  match = "quantize(real:dequantize(x, _, _), _, zero)",
  when = function(m)
    local scale, zero = uniform(m.real)
    return scale and m.x.type == m.zero.type and list.equal({ scale, zero }, { uniform(m.root) })
      and scale > 1e-30 and scale < 1e30
  end,
  replace = function(_, m) return m.x end,
}

-- OpenVINO quantises by a FakeQuantize whose results are the codes, and a Convert.
rewrite "cast-back-to-codes" {
  group = "quantize",
  match = { "cast(dequantize(x, 1, 0))" },
  when = function(m) return m.root.output.type == m.x.type and is_byte(m.x) end,
  replace = function(_, m) return m.x end,
}

rewrite "tabulate-quantized-function" {
  group = "quantize",
  match = "quantize(y, scale, zero)",
  when = function(m) return is_per_tensor(m.root) and uniform(m.root) and is_byte(m.zero) end,
  replace = function(g, m)
    local source, steps = function_of_one.find(m.y, is_single_number)
    if source and is_per_tensor(source) and uniform(source) and is_byte(source.inputs[1]) then
      local reals = replay(g, source, steps)
      local entries = linear.quantize(g, reals, g:reshape(m.scale, {}), g:reshape(m.zero, {}))
      return linear.lookup(g, source.inputs[1], entries)
    end
  end,
}

-- The scale that each sum has from the input: one for all, or each channel's own if it is summed
-- with no other.
local function input_scale(g, m)
  local _, scale, zero = table.unpack(m.input.inputs)
  if uniform(m.input) then
    return g:scalar("float32", (uniform(m.input)))
  end
  local channels = m.x:dim(-1)
  local is_depthwise = m.root.op == "Conv" and m.w:dim(-1) == 1
    and varying_axis(m.x, scale, zero) == m.x.rank - 1 and scale.size == channels
  if is_depthwise and linear.known(zero) and is_known(scale) then
    local repeats = { channels, m.w.shape[1] // channels }
    return g:reshape(g:broadcast(g:reshape(scale, { channels, 1 }), repeats), { -1 })
  end
end

-- Whether integers with these scales can stand for a float Conv or MatMul. An int32 holds any sum
-- of 2^15 products.
local function suits_integers(m)
  local is_conv = m.root.op == "Conv"
  local axis = varying_axis(m.w, m.w_scale, m.w_zero)
  local depth = is_conv and m.w.size // math.max(m.w.shape[1], 1) or m.w:dim(-2)
  return is_byte(m.x) and types.info(m.w.type).bits <= 8 and depth <= 1 << 15
    and (axis == false or axis == (is_conv and 0 or m.w.rank - 1)) and m.w_scale.constant
    and not m.root.inputs[4] and not m.root.attrs.activation
end

-- A bias joins the integers if it is in their unit, give or take the last bits of its scale.
local function integer_bias(g, bias, scale, channels)
  local node = producer(bias, "dequantize")
  local values, own, zero = table.unpack(node and node.inputs or {})
  if not (node and values.type == "int32" and linear.known(zero) == 0 and own.constant) then
    return nil
  end
  local ratios = (g:reshape(own, { -1 }) / scale).statistics
  local same = ratios.nans == 0 and ratios.minimum > 1 - 1e-6 and ratios.maximum < 1 + 1e-6
  return same and g:broadcast(g:reshape(values, { -1 }), { channels }) or nil
end

rewrite "multiply-quantized-operands" {
  group = "quantize",
  match = "Conv|MatMul(input:dequantize(x, _, _), dequantize(w, w_scale, w_zero), ...)",
  when = suits_integers,
  replace = function(g, m)
    local x_scale, x_zero = input_scale(g, m), linear.known(m.input.inputs[3])
    local scale = x_scale and folding.product(g:reshape(m.w_scale, { -1 }), x_scale)
    if not scale then
      return nil
    end
    local w, bias = linear.centered(g, m.w, m.w_zero), m.root.inputs[3]
    local joined = integer_bias(g, bias, scale, m.root.output:dim(-1))
    joined = joined and folding.bias(g, m.root.op, m.x, x_zero, w, joined)
    local sum = g:rebuild(m.root, { m.x, w, joined }, { input_zero = x_zero })
    local y = g:dequantize(sum, scale, g:scalar("int32", 0))
    return bias and not joined and y + bias or y
  end,
}

-- A Conv or MatMul that gives bare int32 sums, scaled by channel.
local function is_bare_sum(m)
  local y = m.sum.output
  local axis = varying_axis(y, m.sum_scale, m.sum_zero)
  return y.type == "int32" and not m.sum.inputs[5] and linear.known(m.sum_zero) == 0
    and (axis == false or axis == y.rank - 1) and m.sum_scale.constant
end

local SUM = "dequantize!(sum:Conv|MatMul!(...), sum_scale, sum_zero)"

rewrite "join-quantized-bias" {
  group = "quantize",
  match = "add(" .. SUM .. ", bias:dequantize(values, _, _))",
  when = function(m)
    local y = m.sum.output
    return is_bare_sum(m) and not m.sum.inputs[3] and list.equal(y.shape, m.root.output.shape)
      and m.values.rank > 0 and m.values.size == y:dim(-1) and m.values:dim(-1) == y:dim(-1)
  end,
  replace = function(g, m)
    local bias = integer_bias(g, m.bias.output, g:reshape(m.sum_scale, { -1 }), m.values.size)
    local x, w = table.unpack(m.sum.inputs)
    bias = bias and folding.bias(g, m.sum.op, x, m.sum.attrs.input_zero or 0, w, bias)
    return bias and g:dequantize(g:rebuild(m.sum, { x, w, bias }), m.sum_scale, m.sum_zero)
  end,
}

-- Patterns for a quantize of `pattern`, with and without a clamp between them.
local function quantize_of(pattern)
  return {
    ("quantize(%s, scale, zero)"):format(pattern),
    ("quantize(clamp!(%s, #low, #high), scale, zero)"):format(pattern),
  }
end

-- Quantisation is monotonic, so a clamp before it is a clamp after it, if the channels agree.
local function output_settings(g, m)
  local info, bounds, zero = types.info(m.zero.type), {}, linear.known(m.zero)
  for i, bound in ipairs { m.low, m.high } do
    local real = bound.size == 1 and linear.known(bound)
    bounds[i] = real and real == real
      and linear.quantize(g, g:scalar("float32", real), m.scale, m.zero).scalar
    if not bounds[i] then
      return nil
    end
  end
  local low, high = bounds[1] or info.lowest, bounds[2] or info.highest
  return low <= high and { output_zero = zero, low = low, high = high } or nil
end

local function is_by_channel(m)
  local y = m.sum.output
  return is_known(m.scale) and folding.is_positive(m.scale)
    and linear.known(m.zero) and varying_axis(y, m.scale, m.zero) == y.rank - 1
    and layout.is_per_channel(m.scale, y)
end

-- A float bias in the unit of the sums: its whole part, and its fraction unless that is nothing.
local function split_bias(g, m)
  local y, x, w = m.sum.output, table.unpack(m.sum.inputs)
  local units = g:cast(layout.channel_vector(g, m.bias, y), "float64")
    / g:cast(g:reshape(m.sum_scale, { -1 }), "float64")
  local whole = g:round(units)
  if not folding.is_finite(units)
    or not folding.bias(g, m.sum.op, x, m.sum.attrs.input_zero or 0, w, whole) then
    return nil
  end
  -- A bias that was once an integer differs from it by a float's error.
  local excess = g:abs(units - whole) - g:abs(units) * 2 ^ -22
  local is_whole = is_known(excess) and excess.statistics.maximum <= 0
  return g:cast(whole, "int32"),
    not is_whole and g:cast(g:round((units - whole) * quantized.parts_of_one), "int32")
end

rewrite "requantize-in-product" {
  group = "quantize",
  match = list.join(quantize_of(SUM), quantize_of("add!(" .. SUM .. ", #bias)")),
  when = function(m)
    return is_bare_sum(m) and (uniform(m.root) or is_by_channel(m)) and is_byte(m.zero)
      and list.equal(m.sum.output.shape, m.root.output.shape)
      and (not m.bias or not m.sum.inputs[3] and layout.is_per_channel(m.bias, m.sum.output))
  end,
  replace = function(g, m)
    local settings, fraction = output_settings(g, m), false
    local x, w, bias = table.unpack(m.sum.inputs)
    if m.bias then
      bias, fraction = split_bias(g, m)
    end
    local unit = uniform(m.root) or g:reshape(m.scale, { -1 })
    local multiplier = g:reshape(m.sum_scale, { -1 }) / unit
    multiplier = g:broadcast(multiplier, { m.sum.output:dim(-1) })
    return settings and folding.is_finite(multiplier) and (bias or not m.bias) and g:rebuild(
      m.sum,
      { x, w, bias or false, false, multiplier, fraction },
      list.merge(settings, { rounding = "float", type = m.zero.type })
    )
  end,
}

rewrite "add-quantized-operands" {
  group = "quantize",
  match = quantize_of "sum:add|sub!(left:dequantize(a, _, _), right:dequantize(b, _, _))",
  when = function(m)
    return uniform(m.root) and uniform(m.left) and uniform(m.right) and is_byte(m.a)
      and m.a.type == m.b.type and m.a.type == m.zero.type
      and m.sum.output.rank == m.root.output.rank
  end,
  replace = function(g, m)
    local settings = output_settings(g, m)
    if settings then
      settings.a_scale, settings.a_zero = uniform(m.left)
      settings.b_scale, settings.b_zero = uniform(m.right)
      settings.rounding, settings.subtract = "float", m.sum.head == "sub"
      settings.output_scale = uniform(m.root)
      return g:quantized_add(m.a, m.b, settings)
    end
  end,
}

-- What is left of them once the group above is done joins the float graph.
rewrite "expand-dequantize" {
  match = "dequantize(x, scale, zero)",
  replace = function(g, m) return linear.dequantize(g, m.x, m.scale, m.zero) end,
}

rewrite "expand-quantize" {
  match = "quantize(x, scale, zero)",
  replace = function(g, m) return linear.quantize(g, m.x, m.scale, m.zero) end,
}
