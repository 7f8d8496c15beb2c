-- QONNX, as Brevitas, QKeras's converter and FINN write it. Its values are floats that lie on a
-- quantised grid, and they are computed as floats.
local list = import "lib/list"
local validate = import "lib/validate"

local DOMAINS = { "qonnx.custom_op.general", "finn.custom_op.general", "onnx.brevitas" }

local function define(name, record)
  for _, domain in ipairs(DOMAINS) do
    op(domain .. "." .. name)(list.merge({ types = { x = types.float } }, record))
  end
end

local function by_magnitude(round)
  return function(g, x) return g:sign(x) * round(g, g:abs(x)) end
end

local roundings = {
  ROUND = function(g, x) return g:round(x) end,
  CEIL = function(g, x) return g:ceil(x) end,
  FLOOR = function(g, x) return g:floor(x) end,
  HALF_UP = by_magnitude(function(g, x) return g:floor(x + 0.5) end),
  HALF_DOWN = by_magnitude(function(g, x) return g:ceil(x - 0.5) end),
}
roundings.HALF_EVEN = roundings.ROUND
roundings.UP, roundings.DOWN = by_magnitude(roundings.CEIL), by_magnitude(roundings.FLOOR)
roundings.ROUND_TO_ZERO = roundings.DOWN

local function rounded(g, node, x)
  local mode = node.attrs.rounding_mode
  return (roundings[mode:upper()] or fail('the rounding_mode "%s" is unknown', mode))(g, x)
end

-- Exporters give scales, zero points and widths in any type. `lower` gets them in that of x.
local function with_real_operands(lower)
  return function(g, node, x)
    return lower(g, node, table.unpack(list.map(node.inputs, function(operand)
      return operand and g:cast(operand, x.type)
    end)))
  end
end

-- 2^n of whole numbers within float32's range, exactly.
local function power_of_two(g, n)
  local exponent = g:clamp(g:cast(n, "int32"), -126, 127)
  return g:cast(g:bitcast((exponent + 127) << 23, "float32"), n.type)
end

-- floor(log2(|x|)), exactly.
local function exponent_of(g, x)
  return g:cast((g:bitcast(g:cast(x, "float32"), "int32") >> 23 & 255) - 127, x.type)
end

local function within_bits(g, node, x, bits)
  local narrow = node.attrs.narrow ~= 0 and 1 or 0
  if node.attrs.signed == 0 then
    return g:clamp(x, 0, power_of_two(g, bits) - 1 - narrow)
  end
  local half = power_of_two(g, bits - 1)
  return g:clamp(x, narrow - half, half - 1)
end

local function bipolar(g, x) return g:where(g:greater_equal(x, 0), g:scalar(x.type, 1), -1) end

for _, name in ipairs { "Quant", "IntQuant" } do
  define(name, {
    inputs = { "x", "scale", "zero_point", "bits" },
    attrs = { signed = 1, narrow = 1, rounding_mode = "ROUND" },
    lower = with_real_operands(function(g, node, x, scale, zero_point, bits)
      local steps = x / scale + zero_point
      steps = node.attrs.signed ~= 0 and bits.value == 1 and bipolar(g, steps)
        or rounded(g, node, within_bits(g, node, steps, bits))
      return (steps - zero_point) * scale
    end),
  })
end

define("BipolarQuant", {
  inputs = { "x", "scale" },
  lower = with_real_operands(function(g, _, x, scale) return bipolar(g, x) * scale end),
})

-- Its second version has the result's scale before the result's width, and clamps.
define("Trunc", {
  inputs = { "x", "scale", "zero_point", "bits", "result_scale_or_bits", "result_bits?" },
  attrs = { signed = 1, narrow = 0, rounding_mode = "FLOOR" },
  lower = with_real_operands(function(g, node, x, scale, zero_point, bits, result, result_bits)
    local steps = g:round(x / scale + zero_point)
    if not result_bits then
      return (rounded(g, node, steps / power_of_two(g, bits - result)) - zero_point) * scale
    end
    local divisor = power_of_two(g, g:round(g:log(result / scale) / math.log(2)))
    steps = rounded(g, node, within_bits(g, node, steps / divisor, result_bits))
    return (steps - zero_point / divisor) * result
  end),
})

define("FloatQuant", {
  inputs = { "x", "scale", "exponent_bits", "mantissa_bits", "bias", "limit" },
  attrs = { has_inf = 0, has_nan = 0, has_subnormal = 0, saturation = 1, rounding_mode = "ROUND" },
  lower = with_real_operands(function(g, node, x, scale, exponent_bits, mantissa_bits, bias, limit)
    x = x / scale
    local step = power_of_two(g, g:max(exponent_of(g, x), 1 - bias) - mantissa_bits)
    local y = rounded(g, node, x / step) * step
    local top = power_of_two(g, power_of_two(g, exponent_bits) - 1 - bias)
    limit = g:min(limit, (2 - power_of_two(g, -mantissa_bits)) * top)
    if node.attrs.saturation ~= 0 then
      return g:clamp(y, -limit, limit) * scale
    end
    expect(node.attrs.has_inf + node.attrs.has_nan > 0, "it must saturate, or have inf or NaN")
    local beyond = g:sign(y) * (node.attrs.has_inf ~= 0 and math.huge or 0 / 0)
    return g:where(g:greater(g:abs(y), limit), beyond, y) * scale
  end),
})

-- Counts the thresholds [channels steps] that each value reaches.
define("MultiThreshold", {
  inputs = { "x", "thresholds" },
  attrs = { out_dtype = "", out_scale = 1.0, out_bias = 0.0, data_layout = "" },
  check = function(node) validate.rank(node.inputs[2], 2) end,
  lower = with_real_operands(function(g, node, x, thresholds)
    local layout = node.attrs.data_layout
    local axis = layout:find "C" or layout == "" and x.rank == 3 and 3 or 2
    local shape = list.with(list.filled(x.rank, 1), x:axis(axis - 1) + 1, thresholds:dim(0))
    thresholds = g:reshape(thresholds, list.join(shape, { thresholds:dim(1) }))
    local reached = g:cast(g:greater_equal(g:unsqueeze(x, { -1 }), thresholds), x.type)
    return g:reshape(g:sum(reached, { -1 }), x.shape) * node.attrs.out_scale + node.attrs.out_bias
  end),
})

define("XnorPopcountMatMul", {
  inputs = { "x", "weights" },
  lower = with_real_operands(function(g, _, x, weights)
    return (g:op("MatMul", { x * 2 - 1, weights * 2 - 1 }, {}) + x:dim(-1)) * 0.5
  end),
})

-- The sum of a window, shifted down until the largest possible one fits `obits`.
define("QuantAvgPool2d", {
  inputs = { "x" },
  attrs = { stride = 1, kernel = 1, ibits = 1, obits = 1, signed = 0, data_layout = "NCHW" },
  check = function(node)
    validate.rank(node.inputs[1], 4)
    validate.choice(node, "data_layout", { "NCHW", "NHWC" })
  end,
  lower = function(g, node, x)
    local attrs, first = node.attrs, node.attrs.data_layout == "NCHW"
    local largest, shift = ((1 << attrs.ibits) - 1) * attrs.kernel * attrs.kernel, 0
    while largest >> attrs.obits + shift > 0 do
      shift = shift + 1
    end
    local window = { operation = "add", kernel = list.filled(2, attrs.kernel) }
    window.strides = list.filled(2, attrs.stride)
    local y = g:floor(g:round(g:pool(first and g:channels_last(x) or x, window)) / 2 ^ shift)
    return first and g:channels_first(y) or y
  end,
})

define("DebugMarker", {
  inputs = { "x" },
  attrs = { export_debug_name = "" },
  lower = function(_, _, x) return x end,
})

-- ONNX's layers as hls4ml takes them, with the channels of data and of weights last.
local WINDOW = { kernel_shape = attr.ints, pads = attr.ints, strides = attr.ints }
WINDOW.dilations, WINDOW.auto_pad = attr.ints, attr.string

for name, attrs in pairs {
  Conv = list.merge(WINDOW, { group = attr.int }),
  MaxPool = list.merge(WINDOW, { ceil_mode = attr.int, storage_order = attr.int }),
  BatchNormalization = { epsilon = attr.float, momentum = attr.float },
} do
  op("qonnx.custom_op.channels_last." .. name) {
    inputs = { "x", "parameters..." },
    attrs = attrs,
    lower = function(g, node)
      local inputs = list.map(node.inputs, function(x)
        return x and x.rank > 2 and g:channels_first(x) or x
      end)
      return g:channels_last(g:op(name, inputs, list.merge(node.attrs)))
    end,
  }
end
