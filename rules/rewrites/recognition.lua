-- Finds functions that an exporter has spelt out, so that one kernel computes each.
local folding = import "lib/folding"
local layout = import "lib/layout"
local list = import "lib/list"
local sizes = import "host/sizes"

local function is_float_of_x(m)
  return types.info(m.x.type).float and list.equal(m.x.shape, m.root.output.shape)
end

local function activation(name, patterns)
  rewrite("recognize-" .. name:gsub("_", "-")) {
    group = "recognize",
    match = patterns,
    when = is_float_of_x,
    replace = function(g, m) return g:map(name, m.x) end,
  }
end

-- Each pattern with each of `parts` in the place of its "%s".
local function each_with(patterns, parts)
  local result = {}
  for _, pattern in ipairs(patterns) do
    for _, part in ipairs(parts) do
      table.insert(result, pattern:format(part))
    end
  end
  return result
end

activation("silu", { "mul(x, sigmoid(x))", "div(x, add(exp(neg(x)), 1))" })

local sixths = { "div(%s, 6)", "mul(%s, 0.16666667)" }
local ramp = "clamp(add(x, 3), 0, 6)"
activation(
  "hard_swish",
  list.join(
    { "mul(x, clamp(add(mul(x, 0.16666667), 0.5), 0, 1))" },
    each_with(sixths, { "mul(x, " .. ramp .. ")" }),
    each_with({ "mul(x, %s)" }, each_with(sixths, { ramp }))
  )
)

-- x * (1 + curve) / 2, in the three ways that it can be grouped.
local halves = {
  "mul(mul(x, add(%s, 1)), 0.5)",
  "mul(mul(x, 0.5), add(%s, 1))",
  "mul(x, mul(add(%s, 1), 0.5))",
}
activation("gelu", each_with(halves, { "erf(div(x, 1.41421356))", "erf(mul(x, 0.70710678))" }))
activation(
  "gelu_tanh",
  each_with(halves, {
    "tanh(mul(add(x, mul(mul(mul(x, x), x), 0.044715)), 0.79788456))",
    "tanh(mul(add(x, mul(mul(mul(x, 0.044715), x), x)), 0.79788456))",
    "tanh(mul(mul(x, 0.79788456), add(mul(mul(x, 0.044715), x), 1)))",
  })
)

local function reduces(node, operation, axes)
  return node.attrs.operation == operation and list.equal(node.attrs.axes, axes)
end

local shifted = "powers:exp(sub(x, top:Reduce(x)))"

rewrite "recognize-softmax" {
  group = "recognize",
  match = ("div(%s, total:Reduce(%s))"):format(shifted, shifted),
  when = function(m)
    local axes = m.total.attrs.axes
    return #axes == 1 and reduces(m.top, "max", axes) and reduces(m.total, "add", axes)
  end,
  replace = function(g, m) return g:softmax(m.x, m.total.attrs.axes[1]) end,
}

local centered = "centered:sub(x, div(total:Reduce(x), #count))"
local variance = ("div(squares:Reduce(mul(%s, %s)), #count_again)"):format(centered, centered)
local deviation = ("sqrt(add(%s, #epsilon))"):format(variance)

rewrite "recognize-layer-norm" {
  group = "recognize",
  match = {
    ("div(%s, %s)"):format(centered, deviation),
    ("mul(%s, div(1, %s))"):format(centered, deviation),
  },
  when = function(m)
    local axes = list.range(m.total.attrs.axes[1], m.x.rank - 1)
    local count = list.product(m.x.shape, axes[1] + 1)
    return is_float_of_x(m)
      and m.x.size ~= 0
      and m.epsilon.scalar
      and reduces(m.total, "add", axes)
      and reduces(m.squares, "add", axes)
      and m.count.scalar == count
      and m.count_again.scalar == count
  end,
  replace = function(g, m)
    local rows = list.join(list.slice(m.x.shape, 1, m.total.attrs.axes[1]), { -1 })
    return g:reshape(g:layer_norm(g:reshape(m.x, rows), 1, 0, m.epsilon.scalar), m.x.shape)
  end,
}

rewrite "fold-into-layer-norm" {
  group = "recognize",
  match = "add|mul(norm:layer_norm!(x, #scale, #bias), #c)",
  when = function(m) return layout.is_per_channel(m.c, m.x) end,
  replace = function(g, m)
    local c, epsilon = layout.channel_vector(g, m.c, m.x), m.norm.attrs.epsilon
    local adds = m.root.head == "add"
    local scale = adds and m.scale or folding.product(m.scale, c)
    local bias = (adds and folding.sum or folding.product)(m.bias, c)
    return scale and bias and g:layer_norm(m.x, scale, bias, epsilon)
  end,
}

local scores = "scores:MatMul!(q, k)"
local scaled =
  { scores, "scaling:mul!(" .. scores .. ", #c)", "scaling:div!(" .. scores .. ", #c)" }
local logits = each_with({ "%s", "add!(%s, mask)", "add!(add!(%s, bias), mask)" }, scaled)

-- PyTorch gives no weight to any key where all of a query's keys are masked.
local is_nan = "bit_xor!(equal!(weights:softmax(_), weights:softmax(_)), 1)"
local guarded = "MatMul(guard:where!(" .. is_nan .. ", 0, weights:softmax(%s)), v)"

-- The inverse of a smaller divisor may be no float32.
local SMALLEST_NORMAL = 2 ^ -126

rewrite "recognize-attention" {
  group = "recognize",
  match = each_with({ "MatMul(weights:softmax(%s), v)", guarded }, logits),
  when = function(m)
    local shape = m.weights.output.shape
    return m.weights.attrs.axis == #shape - 1
      and m.weights.output.uses == (m.guard and 3 or 1)
      and list.equal(shape, m.root.inputs[1].shape)
      and list.equal(shape, m.scores.output.shape)
      and not (m.k.constant or m.v.constant or m.scores.attrs.activation or m.root.attrs.activation)
      and (not m.scaling or m.c.scalar and math.abs(m.c.scalar) >= SMALLEST_NORMAL)
  end,
  replace = function(g, m)
    local scale = not m.scaling and 1 or m.scaling.head == "mul" and m.c.scalar or 1 / m.c.scalar
    local mask = m.bias and m.bias + m.mask or m.mask
    return g:attention(m.q, m.k, m.v, scale, mask, m.guard and true)
  end,
}

-- PyTorch scales the keys as well as the queries, which for each token would copy the whole cache.
rewrite "fold-scale-of-keys" {
  group = "recognize",
  match = "attention(q, mul!(k, #c), ...)",
  when = function(m)
    return m.c.scalar
      and list.equal(m.k.shape, m.root.inputs[2].shape)
      and (sizes.varies(m.k.size) or m.q:dim(-2) == 1)
  end,
  replace = function(g, m)
    local attrs, _, _, v, mask = m.root.attrs, table.unpack(m.root.inputs, 1, 4)
    local scale = folding.product(g:scalar("float32", attrs.scale), g:scalar("float32", m.c.scalar))
    return scale and g:attention(m.q, m.k, v, scale.value, mask, attrs.nan_as_zero ~= 0)
  end,
}
