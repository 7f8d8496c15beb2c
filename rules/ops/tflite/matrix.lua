-- TFLite's matrix products.
local common = import "ops/tflite/common"
local list = import "lib/list"
local products = import "ops/tflite/products"
local sizes = import "host/sizes"

-- LiteRT's dense layer scales its sums in float64, and rounds once.
local function scaled_in_reals(g, rows, matrix, epilogue, factors)
  local sums = g:matmul(rows, matrix, {
    accumulator = epilogue.accumulator, bias = epilogue.bias, input_zero = epilogue.input_zero,
  })
  local steps = g:round_away(g:cast(sums, "float64") * g:vector("float64", factors))
  return g:cast(g:clamp(steps + epilogue.output_zero, epilogue.low, epilogue.high), epilogue.type)
end

op "tflite.FullyConnected" {
  inputs = { "x", "weights", "bias?" },
  types = { x = common.real },
  attrs = {
    activation = "none", keepdims = 0, asymmetric_inputs = 0, weights_format = "default",
    int32_sums = 0,
  },
  check = function(node)
    local x, weights, bias = table.unpack(node.inputs)
    expect(TensorNumDimensionsAreCorrect(weights, 2))
    expect(node.attrs.weights_format == "default", "shuffled weights are not supported")
    products.check(node, x, weights, bias, weights.shape[1])
  end,
  lower = function(g, node, x, weights, bias)
    local attrs, units, depth = node.attrs, table.unpack(weights.shape)
    if sizes.varies(weights.size) and common.is_float(weights) and x.rank > 1 then
      local y = g:op("MatMul", { x, g:transpose(weights, { 1, 0 }) }, {})
      y = attrs.keepdims == 1 and y or g:reshape(y, { list.product(y.shape, 1, y.rank - 1), units })
      return common.activate(g, bias and g:op("Add", { y, bias }, {}) or y, attrs.activation)
    elseif depth == 0 or x.size % depth ~= 0 or (attrs.keepdims == 1 and x:dim(-1) ~= depth) then
      fail("weights %s expect rows of %d values, but the input is %s", weights, depth, x)
    end
    local rows = attrs.keepdims == 1 and x.rank > 1 and x or g:reshape(x, { -1, depth })
    local y
    if common.is_float(x) then
      bias = bias and g:reshape(bias, { -1 })
      y = products.dense(g, rows, { weights }, bias, attrs.asymmetric_inputs)
      y = common.activate(g, y, attrs.activation)
    else
      local scales = products.channel_scales(weights, 0, units)
      local result, narrow = node.outputs[1], #weights.quantization.scales == 1
      local epilogue, finish = products.epilogue(g, x, scales, bias, result, attrs, narrow)
      local matrix = g:transpose(products.symmetric(g, weights), { 1, 0 })
      y = common.litert
          and scaled_in_reals(g, rows, matrix, epilogue, products.factors(x, scales, result))
        or finish(g:matmul(rows, matrix, epilogue))
    end
    return attrs.keepdims == 1 and g:reshape(y, list.with(x.shape, x.rank, units)) or y
  end,
}

op "tflite.MatMul" {
  inputs = { "a", "b" },
  types = { a = { "float32", "int8", "int16" } },
  attrs = { transA = 0, transB = 0, asymmetric_inputs = 0 },
  check = function(node)
    local a, b = table.unpack(node.inputs)
    expect(TensorNumDimensionsAreGreaterOrEqualTo(a, 2))
    expect(TensorNumDimensionsAreGreaterOrEqualTo(b, 2))
    expect(TypeAnyOf(b, { a.type, "int8" }))
  end,
  lower = function(g, node, a, b)
    local attrs, result = node.attrs, node.outputs[1]
    local function turned(matrix, wanted)
      return wanted == 1 and g:move_axis(matrix, -1, -2) or matrix
    end
    local left = turned(a, attrs.transA)
    if common.is_float(b) then
      return g:op("MatMul", { left, turned(b, attrs.transB) }, {})
    end
    local right = turned(products.symmetric(g, b), attrs.transB)
    local scales = products.channel_scales(b, attrs.transB == 1 and -2 or -1, right:dim(-1))
    if common.is_float(a) then
      return products.hybrid_matmul(g, left, right, scales, attrs.asymmetric_inputs)
    elseif common.declared(node).type == "int32" then
      return g:matmul(left, right, { input_zero = common.quantization(a).zero_point })
    end
    local epilogue, finish = products.epilogue(g, a, scales, nil, result, {}, true)
    return finish(g:matmul(left, right, epilogue))
  end,
}
