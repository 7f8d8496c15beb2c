-- The tree ensembles of ai.onnx.ml, read from their attributes into lib/forest's nodes.
local forest = import "lib/forest"
local list = import "lib/list"
local scores = import "lib/scores"

-- An attribute's values, whether it is a list or a tensor; there must be `count` if that is given.
local function column(node, name, count)
  local given = rawget(node.attrs, name .. "_as_tensor") or node.attrs[name] or {}
  local values = type(given) == "table" and given or given.values
  if count and #values ~= count then
    fail("%s has %d values, but must have %d", name, #values, count)
  end
  return values
end

-- Before opset 5, nodes go by tree and node number, and each tree's first is its root. `prefix`
-- starts the names of the attributes that hold the votes.
local function numbered_trees(node, prefix)
  local trees, roots, missing = {}, {}, column(node, "nodes_missing_value_tracks_true")
  local tree_ids = column(node, "nodes_treeids")
  local function nodes_column(name) return column(node, "nodes_" .. name, #tree_ids) end
  local ids, modes, features, values =
    nodes_column "nodeids", nodes_column "modes", nodes_column "featureids", nodes_column "values"
  local function find(tree, id)
    return (trees[tree] or {})[id] or fail("tree %d has no node %d", tree, id)
  end
  for i, tree in ipairs(tree_ids) do
    local mode = modes[i]
    local made = mode == "LEAF" and {}
      or forest.modes[mode]
        and { test = forest.test(features[i], mode, missing[i] == 1), value = values[i] }
      or fail("there is no node mode %q", mode)
    roots[#roots + 1] = not trees[tree] and made or nil
    trees[tree] = trees[tree] or {}
    trees[tree][ids[i]] = made
  end
  local yes, no = nodes_column "truenodeids", nodes_column "falsenodeids"
  for i, tree in ipairs(tree_ids) do
    local branch = find(tree, ids[i])
    if branch.test then
      branch.yes, branch.no = find(tree, yes[i]), find(tree, no[i])
    end
  end
  local targets = column(node, prefix .. "ids")
  local function votes_column(name) return column(node, prefix .. name, #targets) end
  local voting_trees, voters, weights =
    votes_column "treeids", votes_column "nodeids", votes_column "weights"
  for i, target in ipairs(targets) do
    local leaf = find(voting_trees[i], voters[i])
    if not leaf.test then
      table.insert(leaf, target)
      table.insert(leaf, weights[i])
    end
  end
  return roots
end

local function numbered_scores(g, node, x, prefix, targets, how)
  local thresholds = node.attrs.nodes_values_as_tensor
  x = scores.rows(g, x, thresholds and thresholds.type == "float64" and "float64")
  return forest.evaluate(g, x, numbered_trees(node, prefix), targets, how)
end

local function with_base(g, node, y)
  local base = column(node, "base_values")
  return #base > 0
      and y + g:vector(y.type, column(node, "base_values", #base > 1 and y.shape[2] or 1))
    or y
end

local function numbered_attrs(prefix, own)
  return list.merge(own, {
    base_values = attr.floats,
    base_values_as_tensor = attr.tensor,
    nodes_falsenodeids = attr.ints,
    nodes_featureids = attr.ints,
    nodes_hitrates = attr.floats,
    nodes_hitrates_as_tensor = attr.tensor,
    nodes_missing_value_tracks_true = attr.ints,
    nodes_modes = attr.strings,
    nodes_nodeids = attr.ints,
    nodes_treeids = attr.ints,
    nodes_truenodeids = attr.ints,
    nodes_values = attr.floats,
    nodes_values_as_tensor = attr.tensor,
    post_transform = "NONE",
    [prefix .. "ids"] = attr.ints,
    [prefix .. "nodeids"] = attr.ints,
    [prefix .. "treeids"] = attr.ints,
    [prefix .. "weights"] = attr.floats,
    [prefix .. "weights_as_tensor"] = attr.tensor,
  })
end

op "ai.onnx.ml.TreeEnsembleRegressor" {
  inputs = { "x" },
  types = { x = scores.feature_types },
  attrs = numbered_attrs("target_", { aggregate_function = "SUM", n_targets = 1 }),
  lower = function(g, node, x)
    local y =
      numbered_scores(g, node, x, "target_", node.attrs.n_targets, node.attrs.aggregate_function)
    return g:cast(scores.transform(g, with_base(g, node, y), node.attrs.post_transform), "float32")
  end,
}

-- Exporters give two classes one score, the second's: a probability if no weight is negative and
-- nothing transforms it, and otherwise a margin.
local function both_classes(g, node, y)
  local is_probability = node.attrs.post_transform == "NONE"
    and list.all(column(node, "class_weights"), function(weight) return weight >= 0 end)
  return is_probability and g:concat({ 1 - y, y }, 1) or scores.opposed(g, y)
end

op "ai.onnx.ml.TreeEnsembleClassifier" {
  inputs = { "x" },
  outputs = { "label", "scores" },
  types = { x = scores.feature_types },
  attrs = numbered_attrs(
    "class_",
    { classlabels_int64s = attr.ints, classlabels_strings = attr.strings }
  ),
  note = "numbers string labels from 0",
  lower = function(g, node, x)
    local labels, classes = scores.labels(node, "classlabels_int64s"), column(node, "class_ids")
    local y = with_base(g, node, numbered_scores(g, node, x, "class_", #labels, "SUM"))
    if #labels == 2 and list.all(classes, function(class) return class == classes[1] end) then
      y = both_classes(g, node, g:slice(y, 1, classes[1] or 0, 1))
    end
    return scores.best(g, y, labels),
      g:cast(scores.transform(g, y, node.attrs.post_transform), "float32")
  end,
}

local MODES =
  { [0] = "BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ" }
local MEMBERSHIP = 6
local AGGREGATES = { [0] = "AVERAGE", "SUM", "MIN", "MAX" }
local TRANSFORMS = { [0] = "NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT" }

-- Makes the branch a chain of tests for each of `members` after `last`, up to a NaN, whose place it
-- returns.
local function test_membership(branch, members, last)
  local no = branch.no
  branch.value = 0 / 0
  for i = last + 1, #members do
    if members[i] ~= members[i] then
      return i
    end
    no = list.merge(branch, { value = members[i], no = no })
    branch.no = no
  end
  return #members
end

local function indexed_trees(node)
  local features, targets = column(node, "nodes_featureids"), column(node, "leaf_targetids")
  local function nodes_column(name) return column(node, "nodes_" .. name, #features) end
  local weights, modes, splits =
    column(node, "leaf_weights", #targets), nodes_column "modes", nodes_column "splits"
  local missing, members =
    column(node, "nodes_missing_value_tracks_true"), column(node, "membership_values")
  local leaves = list.map(targets, function(target, i) return { target, weights[i] } end)
  local branches = list.map(features, function(feature, i)
    local mode = modes[i] == MEMBERSHIP and "BRANCH_EQ"
      or MODES[modes[i]]
      or fail("there is no node mode %d", modes[i])
    return { test = forest.test(feature, mode, missing[i] == 1), value = splits[i] }
  end)
  local function find(nodes, index)
    return nodes[index + 1] or fail("there is no node or leaf %d", index)
  end
  for side, name in pairs { yes = "true", no = "false" } do
    local is_leaf = nodes_column(name .. "leafs")
    for i, index in ipairs(nodes_column(name .. "nodeids")) do
      branches[i][side] = find(is_leaf[i] ~= 0 and leaves or branches, index)
    end
  end
  local used = 0
  for i, branch in ipairs(branches) do
    if modes[i] == MEMBERSHIP then
      used = test_membership(branch, members, used)
    end
  end
  return list.map(column(node, "tree_roots"), function(root) return find(branches, root) end)
end

op "ai.onnx.ml.TreeEnsemble" {
  since = 5,
  inputs = { "x" },
  types = { x = types.float },
  attrs = {
    aggregate_function = 1,
    leaf_targetids = attr.required.ints,
    leaf_weights = attr.required.tensor,
    membership_values = attr.tensor,
    n_targets = 1,
    nodes_falseleafs = attr.required.ints,
    nodes_falsenodeids = attr.required.ints,
    nodes_featureids = attr.required.ints,
    nodes_hitrates = attr.tensor,
    nodes_missing_value_tracks_true = attr.ints,
    nodes_modes = attr.required.tensor,
    nodes_splits = attr.required.tensor,
    nodes_trueleafs = attr.required.ints,
    nodes_truenodeids = attr.required.ints,
    post_transform = 0,
    tree_roots = attr.required.ints,
  },
  widen = true,
  lower = function(g, node, x)
    local how, transform = node.attrs.aggregate_function, node.attrs.post_transform
    local y = forest.evaluate(
      g,
      scores.rows(g, x),
      indexed_trees(node),
      node.attrs.n_targets,
      AGGREGATES[how] or tostring(how)
    )
    return scores.transform(g, y, TRANSFORMS[transform] or tostring(transform))
  end,
}
