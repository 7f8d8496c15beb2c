-- TFLite's convolutions and pools. Data is channels-last, as the primitives want it.
local common = import "ops/tflite/common"
local list = import "lib/list"
local products = import "ops/tflite/products"

local function window(rank, more)
  local ones = list.filled(rank, 1)
  return list.merge({ auto_pad = "VALID", strides = ones, activation = "none" }, more)
end

local function check_operands(node, x, weights, bias, rank, channel_axis)
  expect(TensorNumDimensionsAreCorrect(x, rank))
  expect(TensorNumDimensionsAreCorrect(weights, rank))
  products.check(node, x, weights, bias, weights.shape[channel_axis + 1])
end

local function with_bias(g, settings, bias)
  return list.merge(settings, { bias = bias and g:reshape(bias, { -1 }) or nil })
end

-- Padding comes first, because the zero point is known only at run time.
local function hybrid_convolution(g, x, weights, scales, settings, asymmetric)
  local top, left, bottom, right = table.unpack(settings.pads)
  local padded = g:pad(x, { 0, top, left, 0, 0, bottom, right, 0 }, 0)
  local totals = g:reshape(g:sum(g:cast(weights, "int32"), { 1, 2, 3 }), { -1 })
  return products.hybrid(
    g,
    padded,
    { 1, 2, 3 },
    asymmetric,
    scales,
    totals,
    function(stored) return g:conv(stored, weights, list.merge(settings, { pads = { 0, 0, 0, 0 } })) end
  )
end

op "tflite.Conv" {
  inputs = { "x", "weights", "bias?" },
  types = { x = common.real },
  attrs = window(2, { dilations = { 1, 1 }, group = 1, kernel_shape = attr.ints, depthwise = 0 }),
  note = "weights are [O H W C/group], or [1 H W O] if `depthwise`",
  check = function(node)
    local x, weights, bias = table.unpack(node.inputs)
    check_operands(node, x, weights, bias, 4, node.attrs.depthwise == 1 and 3 or 0)
  end,
  lower = function(g, node, x, weights, bias)
    local attrs, depthwise = node.attrs, node.attrs.depthwise == 1
    local function arranged(w) return depthwise and g:transpose(w, { 3, 1, 2, 0 }) or w end
    local settings = { strides = attrs.strides, dilations = attrs.dilations, group = attrs.group }
    settings.pads = common.pads(x, list.slice(weights.shape, 2, 3), attrs)
    if common.is_float(weights) then
      local y = g:conv(x, arranged(weights), with_bias(g, settings, bias))
      return common.activate(g, y, attrs.activation)
    end

    local axis = depthwise and 3 or 0
    local scales = products.channel_scales(weights, axis, weights:dim(axis))
    if common.is_float(x) then
      local asymmetric = depthwise or list.any(scales, function(s) return s ~= scales[1] end)
      local stored = arranged(products.hybrid_weights(g, weights))
      local y = hybrid_convolution(g, x, stored, scales, settings, asymmetric)
      return common.activate(g, bias and y + bias or y, attrs.activation)
    end
    local epilogue =
      products.epilogue(g, x, scales, bias, node.outputs[1], attrs.activation, x.type == "uint8")
    return g:conv(x, arranged(products.symmetric(g, weights)), list.merge(settings, epilogue))
  end,
}

op "tflite.Conv3d" {
  inputs = { "x", "weights", "bias?" },
  types = { x = { "float32" }, weights = "x" },
  attrs = window(3, { dilations = { 1, 1, 1 } }),
  check = function(node) check_operands(node, node.inputs[1], node.inputs[2], node.inputs[3], 5, 4) end,
  lower = function(g, node, x, weights, bias)
    local attrs = node.attrs
    local settings = { strides = attrs.strides, dilations = attrs.dilations }
    settings.pads = common.pads(x, list.slice(weights.shape, 1, 3), attrs)
    local y = g:conv(x, g:move_axis(weights, 4, 0), with_bias(g, settings, bias))
    return common.activate(g, y, attrs.activation)
  end,
}

-- The crop before is the padding of the convolution that goes the other way, from `shape` to x.
local function transposed_settings(x, weights, shape, attrs)
  local count = x.rank - 2
  if #shape ~= x.rank then
    fail("the result's shape %s must have %d axes", shape, x.rank)
  end
  local kernel, dilations = list.slice(weights.shape, 2, count + 1), attrs.dilations or { 1, 1 }
  local pads = common.pads({ shape = shape }, kernel, attrs)
  for i = 1, count do
    local full = (x.shape[i + 1] - 1) * attrs.strides[i] + (kernel[i] - 1) * dilations[i] + 1
    pads[count + i] = full - pads[i] - shape[i + 1]
  end
  return { strides = attrs.strides, dilations = dilations, pads = pads }
end

op "tflite.ConvTranspose" {
  inputs = { "shape", "weights", "x", "bias?" },
  types = { shape = common.index, x = common.real },
  attrs = window(2),
  check = function(node) check_operands(node, node.inputs[3], node.inputs[2], node.inputs[4], 4, 0) end,
  lower = function(g, node, shape, weights, x, bias)
    local attrs = node.attrs
    local geometry = { auto_pad = attrs.auto_pad, strides = attrs.strides }
    local settings = transposed_settings(x, weights, shape.values, geometry)
    if common.is_float(weights) then
      local y = g:conv_transpose(x, weights, with_bias(g, settings, bias))
      return common.activate(g, y, attrs.activation)
    end
    local scales = products.channel_scales(weights, 0, weights.shape[1])
    if common.is_float(x) then
      local stored = products.hybrid_weights(g, weights)
      local ones = g:constant("int8", list.with(x.shape, 1, 1), 1)
      local totals = g:conv_transpose(ones, stored, settings)
      local y = products.hybrid(
        g,
        x,
        { 1, 2, 3 },
        true,
        scales,
        totals,
        function(input) return g:conv_transpose(input, stored, settings) end
      )
      return common.activate(g, bias and y + bias or y, attrs.activation)
    end
    local epilogue =
      products.epilogue(g, x, scales, bias, node.outputs[1], attrs.activation, x.type == "uint8")
    return g:conv_transpose(x, products.symmetric(g, weights), list.merge(settings, epilogue))
  end,
}

op "tflite.ConvTranspose3d" {
  inputs = { "shape", "weights", "x", "bias?" },
  types = { shape = common.index, x = { "float32" }, weights = "x" },
  attrs = window(3, { dilations = { 1, 1, 1 } }),
  check = function(node) check_operands(node, node.inputs[3], node.inputs[2], node.inputs[4], 5, 3) end,
  lower = function(g, node, shape, weights, x, bias)
    weights = g:move_axis(weights, 3, 0)
    local settings = transposed_settings(x, weights, shape.values, node.attrs)
    local y = g:conv_transpose(x, weights, with_bias(g, settings, bias))
    return common.activate(g, y, node.attrs.activation)
  end,
}

local function pool(name, accepted, lower)
  op("tflite." .. name) {
    inputs = { "x" },
    types = { x = accepted },
    attrs = window(2, { kernel_shape = attr.required.ints }),
    check = function(node)
      expect(TensorNumDimensionsAreCorrect(node.inputs[1], 4))
      expect(#node.attrs.kernel_shape == 2, "kernel_shape needs 2 values")
      common.keeps_type(node)
    end,
    lower = function(g, node, x)
      local attrs = node.attrs
      local geometry = { auto_pad = attrs.auto_pad, strides = attrs.strides }
      local settings = { kernel = attrs.kernel_shape, strides = attrs.strides }
      settings.pads = common.pads(x, attrs.kernel_shape, geometry)
      return lower(g, x, settings, node.outputs[1], attrs.activation)
    end,
  }
end

local function average(g, x, settings)
  local attrs = { kernel_shape = settings.kernel, strides = settings.strides, pads = settings.pads }
  return g:channels_last(g:op("AveragePool", { g:channels_first(x) }, attrs))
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
pool(
  "LpPool",
  { "float32" },
  function(g, x, settings, _, activation)
    return common.activate(g, g:sqrt(average(g, x * x, settings)), activation)
  end
)
