-- Sizes that depend on data, as after WHERE or a slice by a count. An operator that computes runs
-- at capacity, with TFLite's arithmetic. One that moves data becomes ONNX's.
local common = import "ops/tflite/common"
local extents = import "lib/extents"
local list = import "lib/list"
local tensors = import "lib/tensors"
local extend = import("host/operators").extend

local function bounded(names, lower)
  for name in names:gmatch "%S+" do
    extend("tflite." .. name, { bounded = lower })
  end
end

-- For an operator whose operands from `first` on may be sizes that are computed at run time.
local function sized(name, first, lower)
  local function dynamic(g, node, ...)
    local constant = list.all(list.slice({ ... }, first), function(x) return x.constant end)
    if not constant then
      return lower(g, node, ...)
    end
  end
  extend("tflite." .. name, { bounded = lower, dynamic = dynamic })
end

local function cast(g, x, type)
  return extents.make(g, g:cast(extents.data(x), type), extents.sizes(x))
end

local function vector(g, x) return g:reshape(g:cast(x, "int64"), { x.size }) end

local function onnx(g, name, x, axes, attrs)
  return g:op(name, { x, g:vector("int64", axes) }, attrs or {})
end

-- The usual lowering, with `data` in the place of the first inputs.
local function at_capacity(g, node, data)
  local inputs = list.map(node.inputs, function(x, i)
    return data[i] and g:standing_for(x, data[i]) or x
  end)
  extents.require_fixed(table.unpack(inputs))
  return node.lower(g, list.merge(node, { inputs = inputs }), table.unpack(inputs))
end

local function require_unquantized(x)
  if common.is_quantized(x) then
    fail("%s is quantised and has a size that depends on data, which is not supported here", x)
  end
end

local ELEMENTWISE = [[
  Abs Add And Atan2 BitCast BitwiseXor Cast Ceil Cos DequantizeLinear Div Elu Equal Exp FakeQuant
  Floor FloorDiv Gelu Greater GreaterOrEqual HardSwish Identity LeakyRelu Less LessOrEqual Log Max
  Min Mod Mul Neg Not NotEqual Or Pow PRelu QuantizeLinear Relu Relu0To1 Relu1 Relu6 RightShift
  Round Rsqrt Sigmoid Sign Sin Sqrt Square SquaredDifference Sub Sum Tanh Where ZerosLike
]]

bounded(ELEMENTWISE, function(g, node, ...)
  local data, sizes = extents.broadcast(g, { ... })
  return extents.make(g, at_capacity(g, node, data), sizes)
end)

bounded("Select", function(g, _, condition, a, b)
  condition = onnx(g, "Unsqueeze", condition, list.range(condition.rank, a.rank - 1))
  return g:op("Where", { condition, a, b }, {})
end)

-- A layer that works on the whole of every axis but the first `count(node, x)`.
local function itemwise(names, count)
  bounded(names, function(g, node, x)
    local kept = count(node, x)
    extents.require_only(x, list.range(0, kept - 1))
    local y = at_capacity(g, node, { extents.data(x) })
    local leading = list.slice(extents.sizes(x), 1, kept)
    return extents.make(g, y, list.join(leading, list.slice(y.shape, kept + 1)))
  end)
end

itemwise("AveragePool Conv DepthToSpace MaxPool Resize SpaceToDepth", function() return 1 end)
itemwise("LpNormalization", function(_, x) return x.rank - 1 end)

bounded("Softmax LogSoftmax", function(g, node, x)
  local data = extents.data(x)
  if list.find(extents.axes(x), x.rank - 1) then
    require_unquantized(x)
    data = extents.filled(g, x, -math.huge)
  end
  return extents.make(g, at_capacity(g, node, { data }), extents.sizes(x))
end)

bounded("FullyConnected", function(g, node, x, weights, bias)
  if extents.is_bounded(weights) then
    require_unquantized(weights)
    expect(node.attrs.keepdims == 1 or x.rank == 2, "%s must be a matrix", x)
    local y = g:op("MatMul", { x, g:op("Transpose", { weights }, {}) }, {})
    y = bias and g:op("Add", { y, bias }, {}) or y
    local activated = common.activate(g, extents.data(y), node.attrs.activation)
    return extents.make(g, activated, extents.sizes(y))
  elseif node.attrs.keepdims == 0 then
    x = onnx(g, "Reshape", x, { -1, weights.shape[2] })
  end
  extents.require_only(x, list.range(0, x.rank - 2))
  local y = at_capacity(g, node, { extents.data(x) })
  return extents.make(g, y, list.with(extents.sizes(x), x.rank, y:dim(-1)))
end)

bounded("MatMul", function(g, node, a, b)
  list.map({ a, b }, require_unquantized)
  return tensors.matmul(g, a, b, node.attrs)
end)

local function reducing(name)
  return function(g, node, x, axes)
    local attrs = { keepdims = node.attrs.keepdims, noop_with_empty_axes = 1 }
    return onnx(g, name, x, common.reduced_axes(x, axes), attrs)
  end
end

for _, name in ipairs { "ReduceMean", "ReduceProd", "ReduceSum" } do
  bounded(name, function(g, node, x, axes)
    require_unquantized(x)
    return reducing(name)(g, node, x, axes)
  end)
end

bounded("ReduceMax ReduceAny", reducing "ReduceMax")
bounded("ReduceMin ReduceAll", reducing "ReduceMin")

bounded("ArgMax ArgMin", function(g, node, x, axis)
  return cast(g, g:op(node.op, { x }, { axis = axis.value, keepdims = 0 }), node.output.type)
end)

bounded("CumSum", function(g, node, x)
  require_unquantized(x)
  return extents.make(g, at_capacity(g, node, { extents.filled(g, x, 0) }), extents.sizes(x))
end)

sized("TopK", 2, function(g, node, x, k)
  local values, indices = g:op("TopK", { x, vector(g, k) }, {}, { outputs = 2 })
  return values, cast(g, indices, node.outputs[2].type or "int32")
end)

bounded("Shape", function(g, node, x)
  return g:cast(g:op("Shape", { x }, {}), common.declared(node).type)
end)

-- These lowerings use only ONNX's operators as it is.
bounded("NonZero Rank StridedSlice", function(g, node, ...) return node.lower(g, node, ...) end)

sized("Reshape", 2, function(g, node, x, shape)
  shape = shape and vector(g, shape) or g:vector("int64", node.attrs.shape or {})
  return g:op("Reshape", { x, shape }, { allowzero = 1 })
end)

sized("Expand", 2, function(g, _, x, shape) return g:op("Expand", { x, vector(g, shape) }, {}) end)
sized("Tile", 2, function(g, _, x, counts) return g:op("Tile", { x, vector(g, counts) }, {}) end)

extend("tflite.Fill", {
  dynamic = function(g, _, shape, value)
    return not shape.constant and g:op("Expand", { g:reshape(value, {}), vector(g, shape) }, {})
  end,
})

bounded("Squeeze", function(g, node, x) return onnx(g, "Squeeze", x, node.attrs.axes or {}) end)
bounded("Unsqueeze", function(g, _, x, axis) return onnx(g, "Unsqueeze", x, axis.values) end)

bounded("Transpose", function(g, _, x, order)
  return g:op("Transpose", { x }, { perm = order.values })
end)

bounded("Gather", function(g, node, x, indices)
  if node.attrs.batch_dims ~= 0 then
    extents.require_fixed(x, indices)
  end
  return g:op("Gather", { x, cast(g, indices, "int64") }, { axis = node.attrs.axis })
end)

bounded("GatherND", function(g, _, x, indices)
  return g:op("GatherND", { x, cast(g, indices, "int64") }, {})
end)

bounded("ScatterND", function(g, _, indices, updates, shape)
  local zeros = g:op("Expand", { g:scalar(updates.type, 0), vector(g, shape) }, {})
  return g:op("ScatterND", { zeros, cast(g, indices, "int64"), updates }, { reduction = "add" })
end)

bounded("OneHot", function(g, node, indices)
  local y, sizes = at_capacity(g, node, { extents.data(indices) }), extents.sizes(indices)
  table.insert(sizes, y:axis(node.attrs.axis) + 1, y:dim(node.attrs.axis))
  return extents.make(g, y, sizes)
end)

bounded("Concat", function(g, node, ...)
  for _, part in ipairs(list.filter({ ... }, common.is_quantized)) do
    expect(QuantizationParametersAreEqual(part, node.output))
  end
  return g:op("Concat", { ... }, { axis = node.attrs.axis })
end)

bounded("Pack", function(g, node, ...)
  local axis = node.attrs.axis
  local parts = list.map({ ... }, function(x) return onnx(g, "Unsqueeze", x, { axis }) end)
  return g:op("Concat", parts, { axis = axis })
end)

-- One of the sizes may be -1. Without any, the parts are equal.
local function split(g, node, x, axis, sizes)
  local count, length = #node.outputs, x:dim(axis)
  if not sizes or list.find(sizes, -1) then
    local function is_other(each) return each ~= x:axis(axis) end
    extents.require_only(x, list.filter(extents.axes(x), is_other))
  end
  sizes = list.map(sizes or list.filled(count, length // count), function(size)
    return size == -1 and length - list.sum(sizes) - 1 or size
  end)
  return g:op("Split", { x, g:vector("int64", sizes) }, { axis = axis }, { outputs = count })
end

bounded("Split", function(g, node, axis, x) return split(g, node, x, axis.value) end)

bounded("SplitV", function(g, node, x, sizes, axis)
  return split(g, node, x, axis.value, sizes.values)
end)

bounded("Unpack", function(g, node, x)
  local axis = node.attrs.axis
  local parts = { split(g, node, x, axis, list.filled(#node.outputs, 1)) }
  return table.unpack(list.map(parts, function(part) return onnx(g, "Squeeze", part, { axis }) end))
end)

sized("Slice", 3, function(g, _, x, begin, sizes)
  begin, sizes = vector(g, begin), vector(g, sizes)
  local ends = g:where(g:less(sizes, 0), g:vector("int64", x.shape), begin + sizes)
  return g:op("Slice", { x, begin, ends }, {})
end)

extend("tflite.Pad", {
  dynamic = function(g, node, x, pads, value)
    if pads.constant and not extents.is_bounded(x) then
      return nil
    end
    local by_side = vector(g, g:transpose(g:reshape(pads, { -1, 2 }), { 1, 0 }))
    value = value or g:scalar(x.type, common.is_quantized(x) and x.quantization.zero_point or 0)
    return g:op("Pad", { x, by_side, value }, { mode = node.attrs.mode })
  end,
})
