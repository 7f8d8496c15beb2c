-- Activations. Those with a scalar operation of their own can join a Conv's or MatMul's epilogue.
local axes = import "lib/axes"
local conform = import "lib/conform"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local function activation(name, since, attrs, apply)
  op(name) {
    since = since,
    inputs = { "x" },
    types = { x = types.float },
    attrs = attrs,
    widen = true,
    lower = function(g, node, x) return apply(g, x, node.attrs) end,
  }
end

local function elu(g, x, alpha, exponent)
  return g:where(g:less(x, 0), (g:exp(exponent) - 1) * alpha, x)
end

activation("Sigmoid", 1, {}, function(g, x) return g:sigmoid(x) end)
activation("Softplus", 1, {}, function(g, x) return g:softplus(x) end)
activation("Softsign", 1, {}, function(g, x) return x / (g:abs(x) + 1) end)
activation("HardSwish", 14, {}, function(g, x) return g:hard_swish(x) end)
activation("Mish", 18, {}, function(g, x) return x * g:tanh(g:softplus(x)) end)
activation("LeakyRelu", 1, { alpha = 0.01 }, function(g, x, a) return g:leaky_relu(x, a.alpha) end)
activation("Elu", 1, { alpha = 1.0 }, function(g, x, a) return elu(g, x, a.alpha, x) end)
activation("Celu", 12, { alpha = 1.0 }, function(g, x, a)
  return elu(g, x, a.alpha, x / a.alpha)
end)
activation(
  "Selu",
  1,
  { alpha = 1.6732631921768188, gamma = 1.0507010221481323 },
  function(g, x, a) return elu(g, x, a.alpha, x) * a.gamma end
)
activation(
  "HardSigmoid",
  1,
  { alpha = 0.2, beta = 0.5 },
  function(g, x, a) return g:clamp(x * a.alpha + a.beta, 0, 1) end
)
activation(
  "ThresholdedRelu",
  1,
  { alpha = 1.0 },
  function(g, x, a) return g:where(g:greater(x, a.alpha), x, 0) end
)
activation(
  "Swish",
  24,
  { alpha = 1.0 },
  function(g, x, a) return a.alpha == 1 and g:silu(x) or x * g:sigmoid(x * a.alpha) end
)

op "Gelu" {
  since = 20,
  inputs = { "x" },
  types = { x = types.float },
  attrs = { approximate = "none" },
  check = function(node) validate.choice(node, "approximate", { "none", "tanh" }) end,
  lower = function(g, node, x)
    return node.attrs.approximate == "tanh" and g:gelu_tanh(x) or g:gelu(x)
  end,
}

op "Relu" {
  inputs = { "x" },
  types = { x = list.join(types.float, types.signed) },
  lower = function(g, _, x) return g:relu(x) end,
}

op "PRelu" {
  since = 7,
  inputs = { "x", "slope" },
  types = { x = types.number, slope = "x" },
  conform = conform.broadcast,
  check = function(node)
    local x, slope = table.unpack(node.inputs)
    expect(ShapesAreBroadcastCompatible(x, slope, x))
  end,
  lower = function(g, _, x, slope)
    return numeric.is_float(x) and g:leaky_relu(x, slope) or g:where(g:less(x, 0), x * slope, x)
  end,
}

op "Shrink" {
  since = 9,
  inputs = { "x" },
  types = { x = types.number },
  attrs = { bias = 0.0, lambd = 0.5 },
  lower = function(g, node, x)
    local bias, limit = node.attrs.bias, node.attrs.lambd
    local real = g:cast(x, numeric.is_float(x) and numeric.working_type(x) or "float64")
    local above = g:where(g:greater(real, limit), real - bias, 0)
    return g:cast(g:where(g:less(real, -limit), real + bias, above), x.type)
  end,
}

op "Clip" {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { min = types.info("float32").lowest, max = types.info("float32").highest },
  widen = true,
  lower = function(g, node, x) return g:clamp(x, node.attrs.min, node.attrs.max) end,
}

op "Clip" {
  since = 11,
  inputs = { "x", "min?", "max?" },
  types = { x = types.number, min = "x", max = "x" },
  widen = true,
  check = function(node)
    validate.scalar(node.inputs[2])
    validate.scalar(node.inputs[3])
  end,
  lower = function(g, _, x, low, high)
    low, high = low and g:reshape(g:fixed(low), {}), high and g:reshape(g:fixed(high), {})
    if numeric.is_float(x) then
      return g:clamp(x, low or -math.huge, high or math.huge)
    end
    x = low and g:max(x, low) or x
    return high and g:min(x, high) or x
  end,
}

-- Before opset 13 these work on all the axes from `axis` on, taken as one.
local function along_axis(name, apply)
  local common = {
    inputs = { "x" },
    types = { x = types.float },
    widen = true,
    check = validate.first_rank_from(1),
  }
  op(name)(list.merge(common, {
    attrs = { axis = 1 },
    lower = function(g, node, x)
      local axis = x:axis(node.attrs.axis)
      local merged = list.join(list.slice(x.shape, 1, axis), { list.product(x.shape, axis + 1) })
      return g:reshape(apply(g, g:reshape(x, merged), axis), x.shape)
    end,
  }))
  op(name)(list.merge(common, {
    since = 13,
    attrs = { axis = -1 },
    lower = function(g, node, x) return apply(g, x, x:axis(node.attrs.axis)) end,
  }))
end

along_axis("Softmax", function(g, x, axis) return g:softmax(x, axis) end)

along_axis("LogSoftmax", function(g, x, axis)
  local shifted = x - g:reduce("max", x, { axis })
  return shifted - g:log(g:sum(g:exp(shifted), { axis }))
end)

along_axis("Hardmax", function(g, x, axis)
  local first, positions = g:reduce("argmax", x, { axis }), axes.positions(g, x.shape, axis)
  -- Loops compare floats in vectors.
  local type = x.type == "float32" and sizes.most(x:dim(axis)) <= 1 << 24 and x.type or "int64"
  return g:cast(g:equal(g:cast(first, type), g:cast(positions, type)), x.type)
end)
