-- Run-time extents through operators that compute: the static lowering runs at capacity, on padding
-- that has been filled wherever it could reach a real result.
local axes = import "lib/axes"
local extents = import "lib/extents"
local list = import "lib/list"
local extend = import("host/operators").extend

local function extend_all(names, bounded)
  for name in names:gmatch "%S+" do
    extend(name, { bounded = bounded })
  end
end

local BROADCASTING = [[
  Add And BitShift BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater GreaterOrEqual Less LessOrEqual
  Max Mean Min Mod Mul Or Pow PRelu Sub Sum Where Xor
]]

for name in BROADCASTING:gmatch "%S+" do
  extend(name, extents.unchecked(function(g, node, ...)
    local data, sizes = extents.broadcast(g, { ... })
    return extents.make(g, extents.checked(g, node, data), sizes)
  end))
end

local ELEMENTWISE = [[
  Abs Acos Acosh Asin Asinh Atan Atanh BitCast BitwiseNot Cast Ceil Celu Clip Cos Cosh
  DequantizeLinear Dropout Elu Erf Exp Floor Gelu HardSigmoid HardSwish IsInf IsNaN LeakyRelu Log
  Mish Neg Not QuantizeLinear Reciprocal Relu Round Selu Shrink Sigmoid Sign Sin Sinh Softplus
  Softsign Sqrt Swish Tan Tanh ThresholdedRelu Trilu
]]

extend_all(ELEMENTWISE, function(g, node, x, ...)
  extents.require_fixed(...)
  return extents.make(g, node.lower(g, node, extents.data(x), ...), extents.sizes(x))
end)

extend_all("CastLike", function(g, node, x, like)
  local y = node.lower(g, node, extents.data(x), extents.data(like))
  return extents.make(g, y, extents.sizes(x))
end)

local function lowest(info) return info.float and -math.huge or info.lowest end
local function highest(info) return info.float and math.huge or info.highest end
local function zero() return 0 end
local function one() return 1 end

local function filled(g, x, neutral) return extents.filled(g, x, neutral(types.info(x.type))) end

local function keeping_sizes(neutral)
  return function(g, node, x, ...)
    return extents.make(g, node.lower(g, node, filled(g, x, neutral), ...), extents.sizes(x))
  end
end

extend_all("Hardmax LogSoftmax Softmax", keeping_sizes(lowest))
extend_all("CumSum LpNormalization", keeping_sizes(zero))
extend_all("CumProd", keeping_sizes(one))

-- Its range takes in zero in any case.
extend_all("DynamicQuantizeLinear", function(g, node, x)
  local y, scale, zero_point = node.lower(g, node, filled(g, x, zero))
  return extents.make(g, y, extents.sizes(x)), scale, zero_point
end)

extend_all("OneHot", function(g, node, indices, ...)
  extents.require_fixed(...)
  local y, sizes = node.lower(g, node, extents.data(indices), ...), extents.sizes(indices)
  table.insert(sizes, y:axis(node.attrs.axis) + 1, y:dim(node.attrs.axis))
  return extents.make(g, y, sizes)
end)

local function reduced_axes(node, x, given)
  local over = given and given.size > 0 and given.values or node.attrs.axes or {}
  return #over == 0 and node.attrs.noop_with_empty_axes ~= 1 and axes.all(x)
    or axes.sorted(over, x.rank)
end

local function reduced(g, node, x, y, over)
  local sizes = list.map(extents.sizes(x), function(size, i)
    local kept = not list.find(over, i - 1)
    return kept and size or node.attrs.keepdims ~= 0 and 1
  end)
  return extents.make(g, y, list.filter(sizes, function(size) return size end))
end

local function reducing(neutral)
  return function(g, node, x, given)
    local y = node.lower(g, node, filled(g, x, neutral), given)
    return reduced(g, node, x, y, reduced_axes(node, x, given))
  end
end

extend_all("ReduceL1 ReduceL2 ReduceLogSum ReduceSum ReduceSumSquare", reducing(zero))
extend_all("ReduceProd", reducing(one))
extend_all("ReduceLogSumExp ReduceMax", reducing(lowest))
extend_all("ReduceMin", reducing(highest))

extend_all("ReduceMean", function(g, node, x, given)
  local over = reduced_axes(node, x, given)
  local count = extents.scalar(g, extents.product(list.permute(extents.sizes(x), over)))
  local y = g:sum(filled(g, x, zero), over) / g:cast(count, x.type)
  return reduced(g, node, x, node.attrs.keepdims ~= 0 and y or g:squeeze(y, over), over)
end)

-- Padding can win only a tie for the last index, which the last real element is then part of.
for name, neutral in pairs { ArgMax = lowest, ArgMin = highest } do
  extend_all(name, function(g, node, x)
    local axis = x:axis(node.attrs.axis)
    local y = g:min(node.lower(g, node, filled(g, x, neutral)), extents.sizes(x)[axis + 1] - 1)
    return reduced(g, node, x, y, { axis })
  end)
end
