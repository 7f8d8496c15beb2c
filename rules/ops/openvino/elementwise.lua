-- OpenVINO's arithmetic, comparisons, activations and conversions.
local common = import "ops/openvino/common"
local conform = import "lib/conform"
local intervals = import "lib/intervals"
local list = import "lib/list"
local numeric = import "lib/numeric"
local quantization = import "ops/openvino/quantization"
local validate = import "lib/validate"

local layer, alias = common.layer, common.alias

for name in
  ([[Abs Acos Acosh Asin Asinh Atan Atanh BitwiseNot Cos Cosh Erf Exp HardSwish Identity
  IsNaN Log Mish Neg Not Relu Sigmoid Sign Sin Sinh Softplus Softsign Sqrt Tan Tanh]]):gmatch "%w+"
do
  alias(name, { "x" })
end

alias("Elu", { "x" }, { attrs = { alpha = 1.0 } })
alias("IsInf", { "x" }, { attrs = { detect_negative = 1, detect_positive = 1 } })

local function unary(name, attrs, lower, rounds)
  layer(name) {
    inputs = { "x" },
    attrs = attrs,
    rounds = rounds,
    lower = function(g, node, x) return lower(g, x, node) end,
  }
end

for name, operation in pairs { Floor = "floor", Ceil = "ceil" } do
  unary(name, {}, function(g, x) return numeric.is_float(x) and g:map(operation, x) or x end)
end

unary("Round", { mode = "half_to_even" }, function(g, x, node)
  validate.choice(node, "mode", { "half_to_even", "half_away_from_zero" })
  local operation = node.attrs.mode == "half_to_even" and "round" or "round_away"
  return numeric.is_float(x) and g:map(operation, x) or x
end)

unary("Gelu", { approximation_mode = "erf" }, function(g, x, node)
  validate.choice(node, "approximation_mode", { "erf", "tanh" })
  return node.attrs.approximation_mode == "tanh" and g:gelu_tanh(x) or g:gelu(x)
end)

unary(
  "HSigmoid",
  {},
  function(g, x) return g:op("HardSigmoid", { x }, { alpha = 1 / 6, beta = 0.5 }) end
)

unary("IsFinite", {}, function(g, x) return g:less(g:abs(x), math.huge) end)

unary("Clip", { min = attr.required.float, max = attr.required.float }, function(g, x, node)
  local low, high = g:scalar("float64", node.attrs.min), g:scalar("float64", node.attrs.max)
  if not numeric.is_float(x) then
    low, high = g:ceil(low), g:floor(high)
  end
  return g:op("Clip", { x, g:cast(low, x.type), g:cast(high, x.type) }, {})
end)

-- Computing in float32, OpenVINO rounds to float16 only the constants that it folds.
local function convert(g, x, node)
  local type = common.type_attribute(node, "destination_type")
  if node.attrs.stays_wide ~= 0 then
    return g:cast(x.constant and g:cast(x, type) or x, "float32")
  end
  return intervals.cast(g, x, type)
end

unary("Cast", { destination_type = attr.required.string, stays_wide = 0 }, convert, true)

layer "CastLike" {
  inputs = { "x", "like" },
  rounds = true,
  lower = function(g, _, x, like) return g:cast(x, like.type) end,
}

layer "Swish" {
  inputs = { "x", "beta?" },
  types = { x = types.float, beta = "x" },
  lower = function(g, _, x, beta)
    return beta and beta.scalar ~= 1 and x * g:sigmoid(x * beta) or g:silu(x)
  end,
}

layer "HardSigmoid" {
  inputs = { "x", "alpha", "beta" },
  types = { x = types.float, alpha = "x", beta = "x" },
  lower = function(g, _, x, alpha, beta) return g:clamp(x * alpha + beta, 0, 1) end,
}

layer "Selu" {
  inputs = { "x", "alpha", "lambda" },
  types = { x = types.float, alpha = "x", lambda = "x" },
  lower = function(g, _, x, alpha, lambda)
    return g:op("Selu", { x }, { alpha = alpha.value, gamma = lambda.value })
  end,
}

-- A slope of one axis that is as long as the channels belongs to them.
layer "PRelu" {
  inputs = { "x", "slope" },
  types = { x = types.float, slope = "x" },
  lower = function(g, _, x, slope)
    if slope.rank == 1 and x.rank > 1 and slope.size == x.shape[2] then
      slope = g:reshape(slope, list.with(list.filled(x.rank - 1, 1), 1, slope.size))
    end
    return g:op("PRelu", { x, slope.size == 1 and g:reshape(slope, {}) or slope }, {})
  end,
}

local function binary(name, lower, attrs)
  layer(name) {
    inputs = { "a", "b" },
    types = { b = "a" },
    attrs = list.merge({ auto_broadcast = "numpy" }, attrs or {}),
    conform = conform.broadcast,
    check = common.broadcasts,
    lower = function(g, node, a, b) return lower(g, a, b, node.attrs) end,
  }
end

for name in
  ([[Add And Equal Greater GreaterOrEqual Less LessOrEqual Max Min Or Pow Sub
  Xor]]):gmatch "%w+"
do
  binary(name, function(g, a, b) return g:op(name, { a, b }, {}) end)
end

for name, operation in pairs {
  BitwiseAnd = "bit_and",
  BitwiseOr = "bit_or",
  BitwiseXor = "bit_xor",
  BitwiseLeftShift = "shift_left",
  BitwiseRightShift = "shift_right",
  FloorMod = "mod",
  Mod = "rem",
} do
  binary(name, function(g, a, b) return g:map(operation, a, b) end)
end

binary("Mul", function(g, a, b)
  return quantization.decompressed(g, a, b) or quantization.decompressed(g, b, a)
    or g:op("Mul", { a, b }, {})
end)

binary("NotEqual", function(g, a, b) return ~g:equal(a, b) end)

binary("SquaredDifference", function(_, a, b)
  local difference = a - b
  return difference * difference
end)

binary("Div", function(g, a, b, attrs)
  local floors = attrs.m_pythondiv ~= 0 and not numeric.is_float(a)
  return g:div(floors and a - g:mod(a, b) or a, b)
end, { m_pythondiv = 1 })

layer "Where" {
  inputs = { "condition", "a", "b" },
  types = { condition = { "bool" }, b = "a" },
  attrs = { auto_broadcast = "numpy" },
  conform = conform.broadcast,
  check = common.broadcasts,
  lower = function(g, _, condition, a, b) return g:where(condition, a, b) end,
}
