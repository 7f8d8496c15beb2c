-- ONNX's and ONNX Runtime's convolutions and matrix products of quantised operands. Scales are
-- combined in float32, in the order that ONNX Runtime uses.
local linear = import "lib/linear"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local tensors = import "lib/tensors"
local validate = import "lib/validate"
local window = import "lib/window"

local BYTES = linear.bytes
local FLOAT32, INT32 = { "float32" }, { "int32" }
local SCALES = { "float32", "float16", "bfloat16" }
local CONV_ATTRS = list.merge(window.attrs, { group = 1 })

local function check_convolution(node, x, w)
  if window.check_weights(node, x, w) then
    local channels = w.shape[2] * node.attrs.group
    local message = "weight %s expects %d input channels, but %s has %d"
    expect(x.shape[2] == channels, message, w, channels, x, x.shape[2])
  end
end

-- Takes channels first, and gives them last.
local function convolve(g, node, x, x_zero, w, w_zero, epilogue)
  local input, zero = linear.input(g, x, linear.along(g, x_zero, x, 1))
  local weights = linear.centered(g, w, linear.along(g, w_zero, w, 0))
  local settings = list.merge(window.convolution(node, x, w), epilogue, { input_zero = zero })
  return g:conv(g:channels_last(input), g:channels_last(weights), settings)
end

op "ConvInteger" {
  since = 10,
  inputs = { "x", "w", "x_zero_point?", "w_zero_point?" },
  types = { x = BYTES, w = BYTES, x_zero_point = "x", w_zero_point = "w" },
  attrs = CONV_ATTRS,
  note = "one to three spatial axes",
  check = function(node)
    check_convolution(node, node.inputs[1], node.inputs[2])
    validate.scalar(node.inputs[3])
  end,
  lower = function(g, node, x, w, x_zero, w_zero)
    return g:channels_first(convolve(g, node, x, x_zero, w, w_zero, {}))
  end,
}

op "QLinearConv" {
  since = 10,
  inputs = {
    "x", "x_scale", "x_zero_point", "w", "w_scale", "w_zero_point", "y_scale", "y_zero_point",
    "bias?",
  },
  types = {
    x = BYTES, w = BYTES, x_zero_point = "x", w_zero_point = "w", y_zero_point = BYTES,
    x_scale = FLOAT32, w_scale = FLOAT32, y_scale = FLOAT32, bias = INT32,
  },
  attrs = CONV_ATTRS,
  note = "one to three spatial axes",
  check = function(node)
    local w = node.inputs[4]
    check_convolution(node, node.inputs[1], w)
    linear.scalars(2, 3, 7, 8)(node)
    validate.shape(node.inputs[9], { w.shape[1] })
  end,
  lower = function(g, node, x, x_scale, x_zero, w, w_scale, w_zero, y_scale, y_zero, bias)
    local function product(epilogue)
      return convolve(g, node, x, x_zero, w, w_zero, list.merge(epilogue, { bias = bias or nil }))
    end
    local scales = g:reshape(linear.along(g, w_scale, w, 0), { -1 })
    local multiplier = g:reshape(x_scale, {}) * scales / g:reshape(y_scale, {})
    y_zero = g:reshape(y_zero, {})
    return g:channels_first(linear.scaled(g, product, w.shape[1], multiplier, y_zero, y_zero.type))
  end,
}

-- A scale or zero point for the rows (axis -2) or the columns (-1) of the matrices `x`.
local function for_matrices(g, tensor, x, axis)
  if tensor and tensor.rank > 1 and sizes.most(tensor.size) > 1 then
    local shape = list.with(x.shape, axis == -1 and x.rank - 1 or x.rank, 1)
    if not validate.broadcasts_to(tensor, shape) then
      fail("%s does not suit %s", tensor, x)
    end
    return tensor
  end
  return linear.along(g, tensor, x, axis)
end

local function with_matrices(g, a, b, multiply)
  if a.rank == 0 or b.rank == 0 or a:dim(-1) ~= b:dim(b.rank > 1 and -2 or -1) then
    fail("%s and %s cannot be multiplied", a, b)
  end
  return tensors.with_matrices(g, a, b, multiply)
end

local function multiply(g, a, a_zero, b, b_zero, epilogue)
  a_zero, b_zero = for_matrices(g, a_zero, a, -2), for_matrices(g, b_zero, b, -1)
  return linear.matmul(g, a, a_zero, b, b_zero, epilogue)
end

local function product_scale(g, a, a_scale, b, b_scale)
  return for_matrices(g, g:cast(a_scale, "float32"), a, -2)
    * for_matrices(g, g:cast(b_scale, "float32"), b, -1)
end

op "MatMulInteger" {
  since = 10,
  inputs = { "a", "b", "a_zero_point?", "b_zero_point?" },
  types = { a = BYTES, b = BYTES, a_zero_point = "a", b_zero_point = "b" },
  lower = function(g, _, left, right, a_zero, b_zero)
    return with_matrices(g, left, right, function(a, b)
      return multiply(g, a, a_zero, b, b_zero, {})
    end)
  end,
}

local CODES = list.join(BYTES, { "float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz" })

local function centered_reals(g, x, zero, axis)
  return g:cast(x, "float32") - g:cast(for_matrices(g, zero, x, axis), "float32")
end

op "QLinearMatMul" {
  since = 10,
  inputs = {
    "a", "a_scale", "a_zero_point", "b", "b_scale", "b_zero_point", "y_scale", "y_zero_point",
  },
  types = {
    a = CODES, b = CODES, a_zero_point = "a", b_zero_point = "b", y_zero_point = CODES,
    a_scale = SCALES, b_scale = "a_scale", y_scale = "a_scale",
  },
  check = linear.scalars(7, 8),
  lower = function(g, _, left, a_scale, a_zero, right, b_scale, b_zero, y_scale, y_zero)
    y_scale, y_zero = g:cast(g:reshape(y_scale, {}), "float32"), g:reshape(y_zero, {})
    return with_matrices(g, left, right, function(a, b)
      local function product(epilogue) return multiply(g, a, a_zero, b, b_zero, epilogue) end
      local multiplier = product_scale(g, a, a_scale, b, b_scale) / y_scale
      if list.any({ a, b, y_zero }, numeric.is_float) then
        local sum = g:matmul(centered_reals(g, a, a_zero, -2), centered_reals(g, b, b_zero, -1))
        return linear.quantize(g, sum * multiplier, g:scalar("float32", 1), y_zero)
      end
      return linear.scaled(g, product, b:dim(-1), multiplier, y_zero, y_zero.type)
    end)
  end,
}

op "com.microsoft.MatMulIntegerToFloat" {
  inputs = { "a", "b", "a_scale", "b_scale", "a_zero_point?", "b_zero_point?", "bias?" },
  types = {
    a = BYTES, b = BYTES, a_zero_point = "a", b_zero_point = "b",
    a_scale = FLOAT32, b_scale = FLOAT32, bias = FLOAT32,
  },
  lower = function(g, _, left, right, a_scale, b_scale, a_zero, b_zero, bias)
    return with_matrices(g, left, right, function(a, b)
      local sum = multiply(g, a, a_zero, b, b_zero, linear.unbounded(a:dim(-1)))
      local y = g:cast(sum, "float32") * product_scale(g, a, a_scale, b, b_scale)
      return bias and y + linear.along(g, bias, b, -1) or y
    end)
  end,
}

op "com.microsoft.DynamicQuantizeMatMul" {
  inputs = { "a", "b", "b_scale", "b_zero_point?", "bias?" },
  types = { a = FLOAT32, b = BYTES, b_zero_point = "b", b_scale = FLOAT32, bias = FLOAT32 },
  lower = function(g, _, real, b, b_scale, b_zero, bias)
    local a, a_scale, a_zero =
      g:op("DynamicQuantizeLinear", { real }, {}, { opset = 11, outputs = 3 })
    local inputs = { a, b, a_scale, b_scale, a_zero, b_zero or false, bias or false }
    return g:op("com.microsoft.MatMulIntegerToFloat", inputs, {}, { opset = 1 })
  end,
}

op "com.microsoft.QGemm" {
  inputs = {
    "a", "a_scale", "a_zero_point", "b", "b_scale", "b_zero_point", "c?", "y_scale?",
    "y_zero_point?",
  },
  types = {
    a = BYTES, b = BYTES, a_zero_point = "a", b_zero_point = "b", y_zero_point = BYTES,
    a_scale = FLOAT32, b_scale = FLOAT32, y_scale = FLOAT32, c = INT32,
  },
  attrs = { alpha = 1.0, transA = 0, transB = 0 },
  check = function(node)
    validate.rank(node.inputs[1], 2)
    validate.rank(node.inputs[4], 2)
    linear.scalars(2, 3, 8, 9)(node)
    expect(not node.inputs[8] == not node.inputs[9], "y_scale and y_zero_point go together")
  end,
  lower = function(g, node, left, a_scale, a_zero, right, b_scale, b_zero, c, y_scale, y_zero)
    left = node.attrs.transA ~= 0 and g:transpose(left, { 1, 0 }) or left
    right = node.attrs.transB ~= 0 and g:transpose(right, { 1, 0 }) or right
    return with_matrices(g, left, right, function(a, b)
      local columns = b.shape[2]
      if not validate.broadcasts_to(c, { a.shape[1], columns }) then
        fail("%s does not suit the product of %s and %s", c, a, b)
      end
      local by_row = c and c.rank == 2 and sizes.most(c.shape[1]) > 1
      local bias = c and not by_row and g:broadcast(g:reshape(c, { -1 }), { columns }) or nil
      local function product(epilogue)
        local y = multiply(g, a, a_zero, b, b_zero, list.merge(epilogue, { bias = bias }))
        return by_row and y + c or y
      end
      local scale = product_scale(g, a, a_scale * node.attrs.alpha, b, b_scale)
      if not y_scale then
        return g:cast(product {}, "float32") * scale
      end
      scale, y_zero = scale / g:reshape(y_scale, {}), g:reshape(y_zero, {})
      return by_row and linear.requantize(g, product {}, scale, y_zero, y_zero.type)
        or linear.scaled(g, product, columns, scale, y_zero, y_zero.type)
    end)
  end,
}
