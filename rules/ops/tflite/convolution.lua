-- TFLite's convolutions. Data is channels-last, as the primitives want it.
local common = import "ops/tflite/common"
local linear = import "lib/linear"
local list = import "lib/list"
local products = import "ops/tflite/products"
local validate = import "lib/validate"

local IMAGE = { 1, 2, 3 } -- the axes after the batch

local function window(rank, more)
  local ones = list.filled(rank, 1)
  return list.merge({ auto_pad = "VALID", strides = ones, activation = "none" }, more)
end

-- A check. `place` is the position of x among the inputs; the bias follows both x and the weights.
local function operands(rank, channel_axis, place)
  return function(node)
    local x, weights, bias = node.inputs[place], node.inputs[2], node.inputs[math.max(place, 2) + 1]
    validate.rank(x, rank)
    validate.rank(weights, rank)
    products.check(node, x, weights, bias, weights.shape[channel_axis + 1])
  end
end

local function in_floats(g, node, convolve, x, weights, bias, settings)
  settings.bias = bias and g:reshape(bias, { -1 }) or nil
  return common.activate(g, convolve(g, x, weights, settings), node.attrs.activation)
end

local function in_integers(g, node, convolve, x, weights, bias, settings, scales)
  local attrs = node.attrs
  if common.micro and node.op == "ConvTranspose" then
    attrs = list.merge(attrs, { int32_sums = 0 })
  end
  local epilogue, finish =
    products.epilogue(g, x, scales, bias, node.outputs[1], attrs, x.type == "uint8")
  return finish(convolve(g, x, weights, list.merge(settings, epilogue)))
end

-- Padding comes first, because the zero point is known only at run time.
local function hybrid_convolution(g, x, weights, settings, scheme)
  local top, left, bottom, right = table.unpack(settings.pads)
  local padded = g:pad(x, { 0, top, left, 0, 0, bottom, right, 0 }, 0)
  settings.pads = { 0, 0, 0, 0 }
  settings.accumulator = linear.unbounded(weights.size // weights.shape[1]).accumulator
  scheme.totals = g:reshape(g:sum(g:cast(weights, "int32"), IMAGE), { -1 })
  local function multiply(stored) return g:conv(stored, weights, settings) end
  return products.hybrid(g, padded, scheme, multiply)
end

op "tflite.Conv" {
  inputs = { "x", "weights", "bias?" },
  types = { x = common.real },
  attrs = window(2, {
    dilations = { 1, 1 }, group = 1, kernel_shape = attr.ints, depthwise = 0, int32_sums = 0,
  }),
  note = "weights are [O H W C/group], or [1 H W O] if `depthwise`",
  check = function(node) operands(4, node.attrs.depthwise == 1 and 3 or 0, 1)(node) end,
  lower = function(g, node, x, weights, bias)
    local attrs, depthwise = node.attrs, node.attrs.depthwise == 1
    local function arranged(w) return depthwise and g:transpose(w, { 3, 1, 2, 0 }) or w end
    local settings = { strides = attrs.strides, dilations = attrs.dilations, group = attrs.group }
    settings.pads = common.pads(x.shape, list.slice(weights.shape, 2, 3), attrs, attrs.dilations)
    if common.is_float(weights) then
      return in_floats(g, node, g.conv, x, arranged(weights), bias, settings)
    end

    local axis = depthwise and 3 or 0
    local scales = products.channel_scales(weights, axis, weights:dim(axis))
    if common.is_float(x) then
      local asymmetric = depthwise or list.any(scales, function(s) return s ~= scales[1] end)
      local stored = arranged(products.hybrid_weights(g, weights))
      local scheme = { axes = IMAGE, asymmetric = asymmetric, scales = scales }
      local y = hybrid_convolution(g, x, stored, settings, scheme)
      return common.activate(g, bias and y + bias or y, attrs.activation)
    end
    weights = arranged(products.symmetric(g, weights))
    return in_integers(g, node, g.conv, x, weights, bias, settings, scales)
  end,
}

op "tflite.Conv3d" {
  inputs = { "x", "weights", "bias?" },
  types = { x = { "float32" }, weights = "x" },
  attrs = window(3, { dilations = { 1, 1, 1 } }),
  check = operands(5, 4, 1),
  lower = function(g, node, x, weights, bias)
    local attrs = node.attrs
    local settings = { strides = attrs.strides, dilations = attrs.dilations }
    settings.pads = common.pads(x.shape, list.slice(weights.shape, 1, 3), attrs, attrs.dilations)
    return in_floats(g, node, g.conv, x, g:move_axis(weights, 4, 0), bias, settings)
  end,
}

-- The crop before is the padding of the convolution that goes the other way, from `shape` to x.
local function transposed_settings(x, weights, shape, attrs, dilations)
  local count = x.rank - 2
  if #shape ~= x.rank then
    fail("the result's shape %s must have %d axes", shape, x.rank)
  end
  local kernel = list.slice(weights.shape, 2, count + 1)
  local pads = common.pads(shape, kernel, attrs, dilations)
  for i = 1, count do
    local full = (x.shape[i + 1] - 1) * attrs.strides[i] + (kernel[i] - 1) * dilations[i] + 1
    pads[count + i] = full - pads[i] - shape[i + 1]
  end
  return { strides = attrs.strides, dilations = dilations, pads = pads }
end

op "tflite.ConvTranspose" {
  inputs = { "shape", "weights", "x", "bias?" },
  types = { shape = common.index, x = common.real },
  attrs = window(2, { int32_sums = 0 }),
  check = operands(4, 0, 3),
  lower = function(g, node, shape, weights, x, bias)
    local attrs = node.attrs
    local settings = transposed_settings(x, weights, shape.values, attrs, { 1, 1 })
    if common.is_float(weights) then
      return in_floats(g, node, g.conv_transpose, x, weights, bias, settings)
    end
    local scales = products.channel_scales(weights, 0, weights.shape[1])
    if common.is_float(x) then
      local stored = products.hybrid_weights(g, weights)
      local ones = g:constant("int8", list.with(x.shape, 1, 1), 1)
      local function multiply(input) return g:conv_transpose(input, stored, settings) end
      local scheme = { axes = IMAGE, asymmetric = true, scales = scales, totals = multiply(ones) }
      local y = products.hybrid(g, x, scheme, multiply)
      return common.activate(g, bias and y + bias or y, attrs.activation)
    end
    weights = products.symmetric(g, weights)
    return in_integers(g, node, g.conv_transpose, x, weights, bias, settings, scales)
  end,
}

op "tflite.ConvTranspose3d" {
  inputs = { "shape", "weights", "x", "bias?" },
  types = { shape = common.index, x = { "float32" }, weights = "x" },
  attrs = window(3, { dilations = { 1, 1, 1 } }),
  check = operands(5, 3, 3),
  lower = function(g, node, shape, weights, x, bias)
    weights = g:move_axis(weights, 3, 0)
    local settings = transposed_settings(x, weights, shape.values, node.attrs, node.attrs.dilations)
    return in_floats(g, node, g.conv_transpose, x, weights, bias, settings)
  end,
}
