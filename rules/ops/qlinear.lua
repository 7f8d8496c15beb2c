-- ONNX Runtime's QLinear operators other than products, in its order of operations. A quantised
-- operand is three inputs: the values, their scale and their zero point.
local conform = import "lib/conform"
local linear = import "lib/linear"
local list = import "lib/list"
local quantized = import "lib/quantized"
local sizes = import "host/sizes"
local window = import "lib/window"

-- The operand whose scale is at `position`, with its values before that unless it is the result's.
local function operand(g, node, position, type)
  local values, scale, zero = table.unpack(node.inputs, position - 1, position + 1)
  type = type or values.type
  if not scale or scale.type ~= "float32" or scale.size ~= 1 then
    fail("input %d must be one float32 scale", position - 1)
  elseif zero and (zero.type ~= type or zero.size ~= 1) then
    fail("the zero point %s must be one %s", zero, type)
  end
  return {
    values = values, type = type, scale = g:reshape(g:fixed(scale), {}),
    zero = zero and g:reshape(zero, {}) or g:scalar(type, 0),
  }
end

local function real(g, x, values)
  return linear.dequantize(g, values or x.values, x.scale, x.zero)
end

local function centered(g, x)
  return g:cast(x.values, "int32") - g:cast(x.zero, "int32")
end

-- y = f(x) as a table.
local function tabulated(g, x, y, f)
  local reals = f(real(g, x, quantized.domain(g, x.type)))
  return linear.lookup(g, x.values, linear.quantize(g, reals, y.scale, y.zero))
end

-- a * b + c, rounded to float32 after each step or only at the end, whatever the C compiler does.
local function multiply_add(g, a, b, c, fused)
  local product = g:cast(a, "float64") * g:cast(b, "float64")
  if fused then
    return g:cast(product + g:cast(c, "float64"), "float32")
  end
  return g:cast(product, "float32") + c
end

local function unary(name, attrs, lower)
  op("com.microsoft." .. name) {
    inputs = { "x", "x_scale", "x_zero_point?", "y_scale", "y_zero_point?" },
    types = { x = linear.bytes },
    attrs = attrs,
    lower = function(g, node, x)
      return lower(g, node.attrs, operand(g, node, 2), operand(g, node, 4, x.type))
    end,
  }
end

local function binary(name, lower)
  op("com.microsoft." .. name) {
    inputs = {
      "a", "a_scale", "a_zero_point?", "b", "b_scale", "b_zero_point?", "c_scale", "c_zero_point?",
    },
    types = { a = linear.bytes, b = "a" },
    conform = conform.broadcast,
    check = function(node) expect(ShapesAreBroadcastCompatible(node.inputs[1], node.inputs[4])) end,
    lower = function(g, node, a)
      return lower(g, operand(g, node, 2), operand(g, node, 5), operand(g, node, 7, a.type))
    end,
  }
end

-- Whether `a` is the one that repeats along the innermost axis on which the two are not both 1.
local function repeats_innermost(a, b)
  for axis = -1, -math.max(a.rank, b.rank), -1 do
    local m, n = a.rank >= -axis and a:dim(axis) or 1, b.rank >= -axis and b:dim(axis) or 1
    if m ~= 1 or n ~= 1 then
      return m == 1
    end
  end
  return true
end

binary("QLinearAdd", function(g, a, b, c)
  if repeats_innermost(a.values, b.values) then
    a, b = b, a
  end
  local known = linear.known
  local settings = {
    rounding = "fused", a_scale = known(a.scale), b_scale = known(b.scale),
    output_scale = known(c.scale), a_zero = known(a.zero), b_zero = known(b.zero),
    output_zero = known(c.zero),
  }
  if #list.keys(settings) == 7 then
    return g:quantized_add(a.values, b.values, settings)
  end
  local a_ratio, b_ratio = a.scale / c.scale, b.scale / c.scale
  local zeros = multiply_add(g, a.zero, a_ratio, g:cast(b.zero, "float32") * b_ratio, true)
  local partial = multiply_add(g, b.values, b_ratio, g:cast(c.zero, "float32") - zeros, true)
  return g:cast(g:round(multiply_add(g, a.values, a_ratio, partial, true)), c.type)
end)

binary("QLinearMul", function(g, a, b, c)
  local product = g:cast(centered(g, a), "float32") * g:cast(centered(g, b), "float32")
  -- The clamp changes no result, and keeps a C compiler from fusing the product with the sum.
  local scaled = g:clamp(product * (a.scale * b.scale / c.scale), -1024, 1024)
  return g:cast(g:round(scaled + g:cast(c.zero, "float32")), c.type)
end)

unary("QLinearSigmoid", {}, function(g, _, x, y)
  return tabulated(g, x, y, function(value) return g:sigmoid(value) end)
end)

unary("QLinearLeakyRelu", { alpha = 0.01 }, function(g, attrs, x, y)
  return tabulated(g, x, y, function(value) return g:leaky_relu(value, attrs.alpha) end)
end)

unary("QLinearSoftmax", { axis = -1, opset = attr.required.int }, function(g, attrs, x, y)
  local shares = g:op("Softmax", { real(g, x) }, { axis = attrs.axis }, { opset = attrs.opset })
  return linear.requantize(g, shares, g:floor(1 / y.scale), y.zero, y.type)
end)

-- The mean of channels-last images, from their integer sums.
local function global_average(g, x, values, y)
  local pixels = list.product(values.shape, 2, values.rank - 1)
  local channels = values:dim(-1)
  local rows = g:reshape(values, { values.shape[1], pixels, channels })
  local sums = sizes.varies(pixels) and g:sum(g:cast(rows, "int32"), { 1 }) or g:pool(rows, {
    operation = "add", kernel = { pixels }, strides = { 1 }, dilations = { 1 }, pads = { 0, 0 },
  })
  sums = g:reshape(sums, list.join({ -1 }, list.filled(values.rank - 2, 1), { channels }))
  local multiplier = x.scale / (y.scale * pixels)
  return linear.requantize(g, sums - g:cast(x.zero, "int32") * pixels, multiplier, y.zero, y.type)
end

-- Gives `pool` its input with the channels last, and takes its result so.
local function with_channels_last(g, attrs, values, pool)
  if values.rank < 3 then
    fail("%s must have at least 3 axes", values)
  end
  return attrs.channels_last ~= 0 and pool(values)
    or g:channels_first(pool(g:channels_last(values)))
end

unary("QLinearGlobalAveragePool", { channels_last = 0 }, function(g, attrs, x, y)
  return with_channels_last(g, attrs, x.values, function(values)
    return global_average(g, x, values, y)
  end)
end)

local AVERAGE_ATTRS = list.merge(window.attrs, {
  kernel_shape = attr.required.ints, ceil_mode = 0, count_include_pad = 0, channels_last = 0,
})

unary("QLinearAveragePool", AVERAGE_ATTRS, function(g, attrs, x, y)
  return with_channels_last(g, attrs, x.values, function(values)
    local spatial = list.slice(values.shape, 2, values.rank - 1)
    local geometry = #spatial == #attrs.kernel_shape
      and window.resolve(attrs, spatial, attrs.kernel_shape, attrs.ceil_mode ~= 0)
    if geometry and list.equal(spatial, geometry.kernel) and list.sum(geometry.pads) == 0 then
      return global_average(g, x, values, y)
    end
    local settings = list.merge(attrs)
    settings.channels_last = nil
    local means = g:op("AveragePool", { g:channels_first(real(g, x, values)) }, settings, {
      opset = 19,
    })
    return g:cast(g:round(g:channels_last(means) / y.scale + g:cast(y.zero, "float32")), y.type)
  end)
end)

op "com.microsoft.QLinearConcat" {
  inputs = { "y_scale", "y_zero_point", "operands..." },
  types = { y_zero_point = linear.bytes },
  attrs = { axis = attr.required.int },
  check = function(node)
    local count = #node.inputs
    if expect(count > 2 and count % 3 == 2, "each part needs a scale and a zero point") then
      for i = 3, count, 3 do
        local part = node.inputs[i]
        expect(part and part.type == node.inputs[2].type, "input %d has the wrong type", i - 1)
      end
    end
  end,
  lower = function(g, node, _, y_zero)
    local y, parts = operand(g, node, 1, y_zero.type), {}
    for i = 4, #node.inputs, 3 do
      parts[#parts + 1] = tabulated(g, operand(g, node, i), y, function(value) return value end)
    end
    return g:op("Concat", parts, { axis = node.attrs.axis }, { opset = 13 })
  end,
}

op "com.microsoft.QLinearWhere" {
  inputs = {
    "condition", "x", "x_scale", "x_zero_point", "y", "y_scale", "y_zero_point", "z_scale",
    "z_zero_point",
  },
  types = { condition = { "bool" }, x = linear.bytes, y = "x" },
  lower = function(g, node, condition, x)
    local function converted(position)
      local z = operand(g, node, 8, x.type)
      return tabulated(g, operand(g, node, position), z, function(value) return value end)
    end
    return g:op("Where", { condition, converted(3), converted(6) }, {}, { opset = 16 })
  end,
}
