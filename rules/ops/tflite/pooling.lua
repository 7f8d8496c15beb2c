-- TFLite's pools over the height and width of channels-last data.
local common = import "ops/tflite/common"

local function pool(name, accepted, lower)
  op("tflite." .. name) {
    inputs = { "x" },
    types = { x = accepted },
    attrs = {
      auto_pad = "VALID",
      strides = { 1, 1 },
      kernel_shape = attr.required.ints,
      activation = "none",
    },
    check = function(node)
      expect(TensorNumDimensionsAreCorrect(node.inputs[1], 4))
      expect(#node.attrs.kernel_shape == 2, "kernel_shape needs 2 values")
      common.keeps_type(node)
    end,
    lower = function(g, node, x)
      local attrs = node.attrs
      local settings = { kernel = attrs.kernel_shape, strides = attrs.strides }
      settings.pads = common.pads(x.shape, attrs.kernel_shape, attrs)
      return lower(g, x, settings, node.outputs[1], attrs.activation)
    end,
  }
end

local function average(g, x, settings)
  local attrs = { kernel_shape = settings.kernel, strides = settings.strides, pads = settings.pads }
  return common.channels_last(g, "AveragePool", { x }, attrs)
end

pool("MaxPool", common.real, function(g, x, settings, result, activation)
  settings.operation = "max"
  return common.activate_stored(g, g:pool(x, settings), result, activation)
end)

pool("AveragePool", common.real, function(g, x, settings, result, activation)
  if common.is_float(x) then
    return common.activate(g, average(g, x, settings), activation)
  end
  settings.low, settings.high = common.bounds(result, activation)
  return g:quantized_average_pool(x, settings)
end)

-- The root of the mean square, where ONNX's takes the sum.
pool("LpPool", { "float32" }, function(g, x, settings, _, activation)
  return common.activate(g, g:sqrt(average(g, x * x, settings)), activation)
end)
