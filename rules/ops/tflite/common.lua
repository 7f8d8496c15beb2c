-- What the TFLite records share: type lists, declared quantisation, and fused activations.
-- TFLite computes some factors in float32 and others in double. Each record does as it does.
local coded = import "lib/coded"
local list = import "lib/list"
local numeric = import "lib/numeric"
local quantized = import "lib/quantized"
local validate = import "lib/validate"

local common = {
  real = { "float32", "int8", "uint8", "int16" },
  number = { "float32", "float16", "int8", "uint8", "int16", "int32", "uint32", "int64" },
  index = { "int32", "int64" },
  single = numeric.single,
  is_float = numeric.is_float,
  -- Without --match neither holds, and each operator follows what docs/tflite.md says.
  micro = options.match == "tflite-micro",
  litert = options.match == "litert",
}

-- A step towards a factor: in float32 in TensorFlow Lite 2.19, and in double in both runtimes now.
function common.narrowed(real) return options.match == "none" and numeric.single(real) or real end

function common.is_8_bit(tensor)
  return types.info(tensor.type).bits == 8
end

-- Converters leave scales on int32 tensors that are plain integers to the kernels.
function common.is_quantized(tensor)
  return tensor.quantization ~= nil and types.info(tensor.type).bits <= 16
end

function common.quantization(tensor)
  return tensor.quantization or fail("%s needs a scale and a zero point", tensor)
end

-- The scale and zero point of a tensor that has one of each.
function common.scale(tensor)
  local quantization = common.quantization(tensor)
  local whole, message = TypeNotPerAxisQuantized(tensor)
  if not whole then
    fail("%s", message)
  end
  return quantization.scale, quantization.zero_point
end

-- The node's first result, for records that go by what the file declares of it.
function common.declared(node)
  local result = node.outputs[1]
  if not result.type or result.type == "unknown" then
    fail("the type of its result must be declared")
  end
  return result
end

-- A check for operators whose result has the type of their first input.
function common.keeps_type(node)
  local x = node.inputs[1]
  if common.is_quantized(x) then
    expect(TypeIs(common.declared(node), x.type))
  end
end

-- A check for operators whose first input has this many axes.
function common.has_rank(rank)
  return function(node) validate.rank(node.inputs[1], rank) end
end

function common.map(operation)
  return function(g, ...) return g:map(operation, ...) end
end

-- ONNX's operator on channels-last data.
function common.channels_last(g, name, inputs, attrs)
  return g:channels_last(g:op(name, list.with(inputs, 1, g:channels_first(inputs[1])), attrs))
end

function common.round(real)
  return real < 0 and -math.floor(0.5 - real) or math.floor(real + 0.5)
end

function common.centered(g, x)
  local _, zero = common.scale(x)
  return zero == 0 and g:cast(x, "int32") or g:cast(x, "int32") - zero
end

-- An int32 times a real factor, rounded twice.
function common.scaled(g, x, factor)
  if quantized.saturates(factor) then
    return g:sign(x) * (factor < 0 and -quantized.SATURATING or quantized.SATURATING)
  end
  return g:rescale(x, quantized.multiplier(factor))
end

-- a / b of two tensors' scales.
function common.ratio(a, b)
  return common.narrowed(common.scale(a) / common.scale(b))
end

-- What takes a product of values with the first two scales to the third.
function common.product_factor(a_scale, b_scale, result_scale)
  return common.narrowed(common.narrowed(a_scale * b_scale) / result_scale)
end

local clamps = {
  none = { -math.huge, math.huge },
  relu = { 0, math.huge },
  relu1 = { -1, 1 },
  relu6 = { 0, 6 },
  relu0to1 = { 0, 1 },
}

local function limits(activation)
  return clamps[activation] or fail('the activation "%s" is not supported here', activation)
end

-- The stored values that bound a quantised result under an activation.
function common.bounds(result, activation)
  local info, scale, zero = types.info(result.type), common.scale(result)
  local function stored(limit)
    local value = zero + common.round(common.single(limit / scale))
    return math.max(info.lowest, math.min(info.highest, value))
  end
  local low, high = table.unpack(limits(activation or "none"))
  return stored(low), stored(high)
end

-- Stores an int32 that is already in the result's scale.
function common.store(g, x, result, activation)
  local _, zero = common.scale(result)
  local low, high = common.bounds(result, activation)
  local clamped = g:clamp(x, low - zero, high - zero)
  return g:cast(zero == 0 and clamped or clamped + zero, result.type)
end

-- Applies a fused activation to floats or plain integers.
function common.activate(g, x, activation)
  if activation == "none" then
    return x
  elseif activation == "relu" then
    return g:relu(x)
  end
  return g:clamp(x, table.unpack(limits(activation)))
end

-- The same for stored values that have the result's quantisation.
function common.activate_stored(g, x, result, activation)
  if activation == "none" or not common.is_quantized(result) then
    return common.activate(g, x, activation)
  end
  return g:clamp(x, common.bounds(result, activation))
end

-- `compute(g, stored)` for any x. With 8 bits it runs at compile time, to fill a table.
function common.tabulate(g, x, compute)
  if common.is_8_bit(x) then
    return g:lookup(x, compute(g, quantized.domain(g, x.type)))
  end
  return compute(g, x)
end

-- One number for each index of the quantised axis, shaped to broadcast against the tensor.
local function along_axis(g, tensor, rank, type, values)
  local shape, axis = list.filled(rank, 1), tensor.quantization.axis or 0
  if #values > 1 then
    shape[axis % rank + 1] = #values
  end
  return g:constant(type, shape, values)
end

function common.zero_points(g, tensor, rank, type)
  return along_axis(g, tensor, rank, type, common.quantization(tensor).zero_points)
end

function common.dequantize(g, x)
  if common.is_float(x) then
    return g:cast(x, "float32")
  end
  local zeros = common.zero_points(g, x, x.rank, "int32")
  local scales = along_axis(g, x, x.rank, "float32", x.quantization.scales)
  local stored = g:cast(zeros, x.type)
  local is_weights = coded.suits(x) and not options.integer_only
  if is_weights and g:equal(g:cast(stored, "int32"), zeros).scalar == 1 then
    return g:dequantize(x, scales, stored)
  end
  return g:cast(g:cast(x, "int32") - zeros, "float32") * scales
end

-- The pads, all befores and then all afters, of a window over channels-last data of this shape.
function common.pads(shape, kernel, attrs, dilations)
  local count = #kernel
  dilations = dilations or list.filled(count, 1)
  if #attrs.strides ~= count or #dilations ~= count then
    fail("strides and dilations need %d values each", count)
  elseif not list.all(attrs.strides, function(stride) return stride > 0 end) then
    fail("strides must be positive")
  elseif attrs.auto_pad ~= "VALID" and attrs.auto_pad ~= "SAME_UPPER" then
    fail('auto_pad must be "VALID" or "SAME_UPPER", not "%s"', attrs.auto_pad)
  end
  local pads = list.filled(2 * count, 0)
  for i = 1, attrs.auto_pad == "SAME_UPPER" and count or 0 do
    local size, stride = shape[i + 1], attrs.strides[i]
    local reach = (kernel[i] - 1) * dilations[i] + 1
    local total = math.max(0, (size - 1) // stride * stride + reach - size)
    pads[i], pads[count + i] = total // 2, total - total // 2
  end
  return pads
end

return common
