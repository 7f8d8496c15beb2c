-- Decision trees as tables. All trees go down one level in each step of a loop, and a leaf leads to
-- itself.
--
-- A leaf is { votes = { { target, weight }... } }. A branch has a `feature`, a `mode` to compare it
-- with `value`, the nodes `yes` and `no`, and `missing_yes` if that is where a NaN goes.
local list = import "lib/list"
local sizes = import "host/sizes"

local forest = {}

-- Whether a mode holds of a feature that is below, equal to or above the value, or is NaN.
forest.modes = {
  BRANCH_LEQ = { true, true, false, false },
  BRANCH_LT = { true, false, false, false },
  BRANCH_GTE = { false, true, true, false },
  BRANCH_GT = { false, false, true, false },
  BRANCH_EQ = { false, true, false, false },
  BRANCH_NEQ = { true, false, true, true },
}

-- Calls `visit(node)` level by level, and returns how many steps lead down from the root.
local function descend(root, visit)
  local level, depth, count, known = { root }, -1, 0, {}
  while #level > 0 do
    local below, queued = {}, {}
    for _, node in ipairs(level) do
      if not known[node] then
        known[node], count = true, count + 1
        visit(node)
      end
      for _, child in ipairs { node.yes, node.no } do
        below[#below + 1], queued[child] = not queued[child] and child or nil, true
      end
    end
    level, depth = below, depth + 1
    if depth >= count then
      fail("a tree has a cycle")
    end
  end
  return depth
end

-- The nodes with the leaves first, how many are leaves, the greatest depth, and each tree's only
-- target if all have just one.
local function survey(roots)
  local leaves, branches, depth, targets = {}, {}, 0, {}
  for tree, root in ipairs(roots) do
    depth = math.max(depth, descend(root, function(node)
      table.insert(node.votes and leaves or branches, node)
      for _, vote in ipairs(node.votes or {}) do
        targets = targets and (targets[tree] or vote[1]) == vote[1] and targets
        if targets then
          targets[tree] = vote[1]
        end
      end
    end))
  end
  return list.join(leaves, branches), #leaves, depth, targets
end

-- The leaf that each tree gives each row of x, as [rows trees].
local function find_leaves(g, x, roots, nodes, depth)
  local numbers, features, values, successors = {}, {}, {}, {}
  for i, node in ipairs(nodes) do
    numbers[node] = i - 1
  end
  for i, node in ipairs(nodes) do
    features[i], values[i] = node.feature or 0, node.value or 0
    if features[i] < 0 or not sizes.require(features[i] + 1, x.shape[2]) then
      fail("a tree reads feature %d, which %s lacks", features[i], x)
    end
    for outcome, holds in ipairs(forest.modes[node.mode or "BRANCH_EQ"]) do
      local yes = holds or outcome == 4 and node.missing_yes
      successors[#successors + 1] = numbers[yes and node.yes or node.no or node]
    end
  end
  features, values, successors =
    g:vector("int32", features), g:vector(x.type, values), g:vector("int32", successors)
  local starts = g:vector("int32", list.map(roots, function(root) return numbers[root] end))
  local flat = g:reshape(x, { x.size })
  local row_starts = g:unsqueeze(g:iota("int32", x.shape[1]), { 1 }) * x.shape[2]
  return g:loop({
    count = depth,
    carried = { g:broadcast(starts, { x.shape[1], #roots }) },
    body = function(inner, _, carried)
      local at = carried[1]
      local feature = inner:gather(flat, inner:gather(features, at, 0) + row_starts, 0)
      local value = inner:gather(values, at, 0)
      local function count(test) return inner:cast(test, "int32") end
      local outcome = 3
        - count(inner:less_equal(feature, value)) * 2
        - count(inner:less(feature, value))
        - count(inner:greater(feature, value))
      return { inner:gather(successors, at * 4 + outcome, 0) }
    end,
  })[1]
end

-- `identity` is the weight of a leaf that has no vote for a target.
local aggregates = {
  SUM = { operation = "add", identity = 0, merge = function(a, b) return a + b end },
  MIN = { operation = "min", identity = math.huge, merge = math.min },
  MAX = { operation = "max", identity = -math.huge, merge = math.max },
}
aggregates.AVERAGE = aggregates.SUM

-- [leaves width]; with a width of 1, every vote goes in the one column.
local function leaf_weights(leaves, targets, width, aggregate)
  local weights = list.filled(#leaves * width, aggregate.identity)
  for i, leaf in ipairs(leaves) do
    for _, vote in ipairs(leaf.votes) do
      if vote[1] < 0 or vote[1] >= targets then
        fail("a leaf votes for target %d of %d", vote[1], targets)
      end
      local place = (i - 1) * width + vote[1] % width + 1
      weights[place] = aggregate.merge(weights[place], vote[2])
    end
  end
  return weights
end

-- The scores [rows targets] of x [rows features].
function forest.evaluate(g, x, roots, targets, how)
  local aggregate = aggregates[how] or fail("there is no aggregate_function %q", how)
  if #roots == 0 or targets < 1 then
    fail("needs at least one tree and one target")
  end
  local nodes, leaves, depth, owners = survey(roots)
  local rows, width = x.shape[1], owners and aggregate == aggregates.SUM and 1 or targets
  local weights = leaf_weights(list.slice(nodes, 1, leaves), targets, width, aggregate)
  local y = g:gather(
    g:constant(x.type, { leaves, width }, weights),
    find_leaves(g, x, roots, nodes, depth),
    0
  )
  if width < targets then
    local owner = g:vector("int64", list.map(roots, function(_, tree) return owners[tree] or 0 end))
    local routes = g:equal(g:unsqueeze(owner, { 1 }), g:iota("int64", targets))
    y = g:matmul(g:reshape(y, { rows, #roots }), g:cast(routes, x.type))
  else
    y = g:reshape(g:reduce(aggregate.operation, y, { 1 }), { rows, targets })
  end
  y = aggregate.identity ~= 0 and g:where(g:equal(y, aggregate.identity), 0, y) or y
  return how == "AVERAGE" and y / #roots or y
end

return forest
