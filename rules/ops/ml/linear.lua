-- The linear models and support vector machines of ai.onnx.ml.
local list = import "lib/list"
local scores = import "lib/scores"

local function model(name, record)
  local common = { inputs = { "x" }, types = { x = scores.feature_types } }
  record.attrs = list.merge(record.attrs, { coefficients = attr.floats, post_transform = "NONE" })
  op("ai.onnx.ml." .. name)(list.merge(common, record))
end

local function finish(g, node, y)
  return g:cast(scores.transform(g, y, node.attrs.post_transform), "float32")
end

-- x by the attribute `name`, which has a row for each result.
local function products(g, node, x, name, count)
  return g:matmul(
    x,
    g:transpose(scores.table(g, node, name, x.type, { count, x.shape[2] }), { 1, 0 })
  )
end

local function linear(g, node, x, count)
  local y, intercepts =
    products(g, node, scores.rows(g, x), "coefficients", count), node.attrs.intercepts
  return intercepts
      and #intercepts > 0
      and y + scores.table(g, node, "intercepts", y.type, { y.shape[2] })
    or y
end

model("LinearRegressor", {
  attrs = { intercepts = attr.floats, targets = 1 },
  lower = function(g, node, x) return finish(g, node, linear(g, node, x, node.attrs.targets)) end,
})

local LABELS = { classlabels_ints = attr.ints, classlabels_strings = attr.strings }

model("LinearClassifier", {
  outputs = { "label", "scores" },
  attrs = list.merge(LABELS, { intercepts = attr.floats, multi_class = 0 }),
  note = "numbers string labels from 0",
  lower = function(g, node, x)
    local labels, y = scores.labels(node, "classlabels_ints"), linear(g, node, x, -1)
    y = y.shape[2] == 1 and #labels == 2 and scores.opposed(g, y) or y
    return scores.best(g, y, labels), finish(g, node, y)
  end,
})

-- Each gives [rows vectors] from x, the support vectors, and gamma, coef0 and degree.
local kernels = {}

function kernels.LINEAR(g, x, vectors) return g:matmul(x, g:transpose(vectors, { 1, 0 })) end

function kernels.POLY(g, x, vectors, gamma, offset, degree)
  return (kernels.LINEAR(g, x, vectors) * gamma + offset) ^ degree
end

function kernels.SIGMOID(g, x, vectors, gamma, offset)
  return g:tanh(kernels.LINEAR(g, x, vectors) * gamma + offset)
end

function kernels.RBF(g, x, vectors, gamma)
  local gaps = g:unsqueeze(x, { 1 }) - vectors
  return g:exp(g:squeeze(g:sum(gaps * gaps, { 2 }), { 2 }) * -gamma)
end

local function similarities(g, node, x, count)
  local kernel = kernels[node.attrs.kernel_type]
    or fail("there is no kernel_type %q", node.attrs.kernel_type)
  local vectors = scores.table(g, node, "support_vectors", x.type, { count, x.shape[2] })
  return kernel(g, x, vectors, table.unpack(list.join(node.attrs.kernel_params or {}, { 0, 0, 0 })))
end

local MACHINE = {
  kernel_params = attr.floats,
  kernel_type = "LINEAR",
  rho = attr.floats,
  support_vectors = attr.floats,
}

model("SVMRegressor", {
  attrs = list.merge(MACHINE, { n_supports = 0, one_class = 0 }),
  lower = function(g, node, x)
    x = scores.rows(g, x)
    x = node.attrs.n_supports > 0 and similarities(g, node, x, node.attrs.n_supports) or x
    local y = products(g, node, x, "coefficients", 1) + scores.table(g, node, "rho", x.type, { 1 })
    return finish(
      g,
      node,
      node.attrs.one_class ~= 0 and g:cast(g:greater(y, 0), y.type) * 2 - 1 or y
    )
  end,
})

-- Two matrices [pairs classes] that mark the first and the second class of each pair, and the
-- weight [vectors pairs] of each support vector in each pair's decision.
local function pairings(g, node, type, counts)
  local classes, total = #counts, list.sum(counts)
  local coefficients = scores.table(g, node, "coefficients", type, { classes - 1, total })
  local firsts, seconds, owners = {}, {}, {}
  for first, count in ipairs(counts) do
    table.move(list.filled(count, first - 1), 1, count, #owners + 1, owners)
    for second = first + 1, classes do
      firsts[#firsts + 1], seconds[#seconds + 1] = first - 1, second - 1
    end
  end
  firsts, seconds, owners =
    g:vector("int64", firsts), g:vector("int64", seconds), g:vector("int64", owners)
  local function marks(members, among)
    return g:cast(g:equal(g:unsqueeze(members, { 1 }), among), type)
  end
  local weights = marks(firsts, owners) * g:gather(coefficients, seconds - 1, 0)
    + marks(seconds, owners) * g:gather(coefficients, firsts, 0)
  local all = g:iota("int64", classes)
  return marks(firsts, all), marks(seconds, all), g:transpose(weights, { 1, 0 })
end

-- Platt's scaling gives each pair's probability r. The classes' probabilities p then minimise the
-- sum of the squares of (1 - r) p[first] - r p[second].
local function probabilities(g, node, decisions, firsts, seconds)
  local function setting(name)
    return scores.table(g, node, name, decisions.type, { firsts.shape[1] })
  end
  local r = g:clamp(g:sigmoid(-(decisions * setting "prob_a" + setting "prob_b")), 1e-7, 1 - 1e-7)
  r = g:unsqueeze(r, { 2 })
  local terms = g:cast((1 - r) * firsts - r * seconds, "float64")
  local rows, classes = decisions.shape[1], firsts.shape[2]
  return g:call {
    kernel = "couple_probabilities",
    inputs = { q = g:matmul(g:transpose(terms, { 0, 2, 1 }), terms) },
    outputs = { y = { type = "float64", shape = { rows, classes } } },
    parameters = { count = rows, size = classes }, workspace = 8 * classes,
  }
end

model("SVMClassifier", {
  outputs = { "label", "scores" },
  attrs = list.merge(
    LABELS,
    MACHINE,
    { prob_a = attr.floats, prob_b = attr.floats, vectors_per_class = attr.ints }
  ),
  note = "numbers string labels from 0",
  lower = function(g, node, x)
    local labels, counts =
      scores.labels(node, "classlabels_ints"), node.attrs.vectors_per_class or {}
    x = scores.rows(g, x)
    if list.sum(counts) == 0 then
      local y = products(g, node, x, "coefficients", #labels)
        + g:slice(scores.table(g, node, "rho", x.type, { -1 }), 0, 0, 1)
      return scores.best(g, y, labels), finish(g, node, y)
    elseif #counts ~= #labels or #counts < 2 or math.min(table.unpack(counts)) < 0 then
      fail("vectors_per_class %s must have a count for each of two or more classes", counts)
    end
    local firsts, seconds, weights = pairings(g, node, x.type, counts)
    local y = g:matmul(similarities(g, node, x, list.sum(counts)), weights)
      + scores.table(g, node, "rho", x.type, { firsts.shape[1] })
    local wins = g:cast(g:greater(y, 0), x.type)
    local label = scores.best(g, g:matmul(wins, firsts) + g:matmul(1 - wins, seconds), labels)
    if #(node.attrs.prob_a or {}) > 0 then
      return label, finish(g, node, probabilities(g, node, y, firsts, seconds))
    end
    return label, finish(g, node, #labels == 2 and scores.opposed(g, y) or y)
  end,
})
