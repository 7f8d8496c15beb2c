-- What a model's node or tensor implies without saying it, so that one rule serves every format.
local native = import "native"
local list = import "lib/list"
local registry = import "host/registry"

local implied = {}

local List, Fields = native.metatable("list"), native.metatable("fields")

local function fill_window(attrs, node, ports)
  local inputs = node.inputs
  local x = inputs[ports.x or 1]
  local weights = inputs[ports.w or ports.weights]
  local spatial = x and x.rank and x.rank - 2 or 0
  if spatial < 1 then
    return
  end
  -- TFLite's weights have their channels last; OpenVINO's may have a group axis first.
  if not attrs.kernel_shape and weights and weights.rank then
    local shape = weights.shape
    local first = node.domain ~= "tflite" and #shape - spatial + 1 or spatial == 3 and 1 or 2
    attrs.kernel_shape = list.slice(shape, first, first + spatial - 1)
  end
  attrs.strides = attrs.strides or list.filled(spatial, 1)
  attrs.dilations = attrs.dilations or list.filled(spatial, 1)
  if not attrs.auto_pad:find("^SAME") and not attrs.output_shape then
    attrs.pads = attrs.pads or list.filled(2 * spatial, 0)
  end
end

-- Adds the defaults that depend on the node's inputs.
function implied.fill_attributes(attrs, node, found)
  if found.declared.strides and type(attrs.auto_pad) == "string" then
    fill_window(attrs, node, found.input_ports.positions)
  elseif found.name == "Transpose" and not attrs.perm then
    local rank = node.inputs[1].rank
    attrs.perm = list.map(list.range(1, rank), function(i) return rank - i end)
  end
  for _, value in pairs(attrs) do
    if type(value) == "table" and not getmetatable(value) then
      setmetatable(value, List)
    end
  end
  return attrs
end

local function quantization(scale, zero_point, axis)
  if not (scale and scale.constant and scale.size > 0 and (zero_point or scale).constant) then
    return nil
  end
  local scales, zero_points = scale.values, zero_point and zero_point.values or { 0 }
  zero_points = #zero_points == #scales and zero_points or list.filled(#scales, zero_points[1])
  local fields = { scales = scales, zero_points = zero_points, axis = #scales > 1 and axis or 0 }
  fields.scale, fields.zero_point = scales[1], zero_points[1]
  return setmetatable(fields, Fields)
end

local function of_conversion(node, tensor)
  local inputs, axis = node.inputs, node.attrs.axis or 1
  return quantization(inputs[2], inputs[3], axis < 0 and axis + tensor.rank or axis)
end

-- From the operands NAME_scale and NAME_zero_point, as QLinearConv and its kin have them.
local function of_port(node, ports, name, tensor)
  local inputs, axis = node.inputs, tensor.rank - 1
  if name == "w" or (node.op == "QGemm" and node.attrs.transB == 1) then
    axis = 0
  end
  return quantization(inputs[ports[name .. "_scale"]], inputs[ports[name .. "_zero_point"]], axis)
end

local function ports_of(node)
  local found = not node._lowered and registry.record_of(node)
  return found and found.input_ports.positions or {}
end

local function from_producer(node, tensor)
  if node.op == "QuantizeLinear" then
    return of_conversion(node, tensor)
  end
  local ports = ports_of(node)
  for _, name in ipairs { "y", "c", "z" } do
    if ports[name .. "_scale"] and not ports[name] then
      return of_port(node, ports, name, tensor)
    end
  end
end

local function from_consumer(node, tensor)
  local inputs = node.inputs
  if node.op == "DequantizeLinear" then
    return rawequal(inputs[1], tensor) and of_conversion(node, tensor) or nil
  end
  local ports = ports_of(node)
  for _, name in ipairs { "x", "w", "a", "b", "y" } do
    if ports[name .. "_scale"] and rawequal(inputs[ports[name]], tensor) then
      return of_port(node, ports, name, tensor)
    end
  end
end

local UNQUANTIZED = { float32 = true, float16 = true, float64 = true, int64 = true, bool = true }

-- ONNX keeps a tensor's scale in the operands of the nodes around it.
function implied.quantization(tensor)
  local producer = tensor.producer
  if producer and producer.op == "DequantizeLinear" then
    return of_conversion(producer, tensor)
  elseif UNQUANTIZED[tensor.type] then
    return nil
  end
  local found = producer and from_producer(producer, tensor)
  for _, consumer in ipairs(tensor.consumers) do
    found = found or from_consumer(consumer, tensor)
  end
  return found
end

return implied
