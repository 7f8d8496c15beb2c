-- What the TFLite records share: type lists, declared quantisation, and fused activations.
-- TFLite computes some factors in float32 and others in double. Each record does as it does.
local list = import "lib/list"
local quantized = import "lib/quantized"

local common = {
  real = { "float32", "int8", "uint8", "int16" },
  number = { "float32", "float16", "int8", "uint8", "int16", "int32", "uint32", "int64" },
  index = { "int32", "int64" },
  single = quantized.float32,
}

function common.is_float(tensor)
  return types.info(tensor.type).float
end

function common.is_8_bit(tensor)
  return types.info(tensor.type).bits == 8
end

-- Converters leave scales on int32 tensors that are plain integers to the kernels.
function common.is_quantized(tensor)
  return tensor.quantization ~= nil and types.info(tensor.type).bits <= 16
end

function common.quantization(tensor)
  return tensor.quantization or fail('"%s" needs a scale and a zero point', tensor.name or "?")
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

function common.round(real)
  return real < 0 and -math.floor(0.5 - real) or math.floor(real + 0.5)
end

function common.centered(g, x)
  local _, zero = common.scale(x)
  return zero == 0 and g:cast(x, "int32") or g:cast(x, "int32") - zero
end

-- An int32 times a real factor, rounded twice.
function common.scaled(g, x, factor)
  return g:rescale(x, quantized.multiplier(factor))
end

-- a / b of two tensors' scales, in float32.
function common.ratio(a, b)
  return common.single(common.scale(a) / common.scale(b))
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
  return table.unpack(list.map(limits(activation or "none"), function(limit)
    local stored = zero + common.round(common.single(limit / scale))
    return math.max(info.lowest, math.min(info.highest, stored))
  end))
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
    return common.is_float(x) and g:relu(x) or g:max(x, 0)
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
local function along_axis(g, tensor, type, values)
  local shape = list.filled(tensor.rank, 1)
  if #values > 1 then
    shape[tensor:axis(tensor.quantization.axis or 0) + 1] = #values
  end
  return g:constant(type, shape, values)
end

function common.dequantize(g, x)
  if common.is_float(x) then
    return g:cast(x, "float32")
  end
  local quantization = common.quantization(x)
  local centered = g:cast(x, "int32") - along_axis(g, x, "int32", quantization.zero_points)
  return g:cast(centered, "float32") * along_axis(g, x, "float32", quantization.scales)
end

-- The pads, all befores and then all afters, of a window over channels-last data.
function common.pads(x, kernel, attrs)
  local count = #kernel
  if #attrs.strides ~= count or #(attrs.dilations or kernel) ~= count then
    fail("strides and dilations need %d values each", count)
  elseif not list.all(attrs.strides, function(stride) return stride > 0 end) then
    fail("strides must be positive")
  elseif attrs.auto_pad ~= "VALID" and attrs.auto_pad ~= "SAME_UPPER" then
    fail('auto_pad must be "VALID" or "SAME_UPPER", not "%s"', attrs.auto_pad)
  end
  local pads = list.filled(2 * count, 0)
  for i = 1, attrs.auto_pad == "SAME_UPPER" and count or 0 do
    local size, stride = x.shape[i + 1], attrs.strides[i]
    local reach = (kernel[i] - 1) * (attrs.dilations and attrs.dilations[i] or 1) + 1
    local total = math.max(0, (size - 1) // stride * stride + reach - size)
    pads[i], pads[count + i] = total // 2, total - total // 2
  end
  return pads
end

return common
