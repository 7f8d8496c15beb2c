-- Decision trees as the tables that runtime/algorithms/forests.h walks.
--
-- A leaf is a list of votes, as { target, weight, target, weight... }. A branch has a `test`, the
-- `value` that it compares with, and the nodes `yes` and `no`. They are small, being many.
local list = import "lib/list"
local sizes = import "host/sizes"

local forest = {}

-- The outcomes for which each mode holds, as the kernel's bits.
local MISSING, BELOW, ABOVE, AT = 1, 2, 4, 8
forest.modes = {
  BRANCH_LEQ = BELOW | AT,
  BRANCH_LT = BELOW,
  BRANCH_GTE = ABOVE | AT,
  BRANCH_GT = ABOVE,
  BRANCH_EQ = AT,
  BRANCH_NEQ = BELOW | ABOVE | MISSING,
}

-- A branch's test. `missing_yes` says that a NaN passes.
function forest.test(feature, mode, missing_yes)
  if feature < 0 or feature >= 1 << 27 then
    fail("a tree cannot read feature %d", feature)
  end
  return feature << 4 | forest.modes[mode] | (missing_yes and MISSING or 0)
end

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

-- The leaves, the branches, the greatest depth, and each tree's only target if all have just one.
local function survey(roots)
  local leaves, branches, depth, targets = {}, {}, 0, {}
  for tree, root in ipairs(roots) do
    depth = math.max(depth, descend(root, function(node)
      table.insert(node.test and branches or leaves, node)
      for i = 1, #node, 2 do
        targets = targets and (targets[tree] or node[i]) == node[i] and targets
        if targets then
          targets[tree] = node[i]
        end
      end
    end))
  end
  return leaves, branches, depth, targets
end

-- The kernel's walk, with all trees going down one level in each step of a loop.
local function walk(g, x, starts, words, depth)
  local flat, width = g:reshape(x, { x.size }), x.type == "float64" and 5 or 4
  local row_starts = g:unsqueeze(g:iota("int32", x.shape[1]), { 1 }) * x.shape[2]
  return g:loop({
    count = depth,
    carried = { g:broadcast(starts, { x.shape[1], starts.size }) },
    body = function(inner, _, carried)
      local leaf = inner:max(carried[1], 0)
      local function word(i) return inner:gather(words, (leaf - carried[1]) * width + i, 0) end
      local function count(test) return inner:cast(test, "int32") end
      local test, bits = word(0), word(3)
      if width == 5 then
        bits = inner:cast(word(4), "int64") << 32 | inner:cast(bits, "int64") & 0xffffffff
      end
      local value = inner:gather(flat, (test >> 4) + row_starts, 0)
      local threshold = inner:bitcast(bits, x.type)
      local outcome = count(inner:less_equal(value, threshold))
        + count(inner:less_equal(threshold, value)) * 2
      return { leaf + word((test >> outcome & 1) + 1) }
    end,
  })[1]
end

local function is_at_most(branch) return branch.test & 15 == forest.modes.BRANCH_LEQ end

-- The leaf that each tree gives each row of x, as [rows trees].
local function find_leaves(g, x, roots, leaves, branches, depth)
  local doubles = x.type == "float64"
  local width = doubles and 5 or 4
  local numbers, words, last_feature = {}, list.filled(width, 0), 0
  for i, leaf in ipairs(leaves) do
    numbers[leaf] = i - 1
  end
  for i, branch in ipairs(branches) do
    numbers[branch] = -i
  end
  for _, branch in ipairs(branches) do
    last_feature = math.max(last_feature, branch.test >> 4)
    local bytes = string.pack(doubles and "<d" or "<fxxxx", branch.value)
    local row = { branch.test, numbers[branch.no], numbers[branch.yes], ("<i4i4"):unpack(bytes) }
    table.move(row, 1, width, #words + 1, words)
  end
  local starts = g:vector("int32", list.map(roots, function(root) return numbers[root] end))
  if #branches == 0 then
    return g:broadcast(starts, { x.shape[1], #roots })
  elseif not sizes.require(last_feature + 1, x.shape[2]) then
    fail("a tree reads feature %d, which %s lacks", last_feature, x)
  end
  local inputs = { x, starts, g:vector("int32", words) }
  local at_most = list.all(branches, is_at_most)
  local attrs = { chooses = 1, at_most = at_most and 1 or 0 }
  return g:composite("forest", inputs, attrs, function(_, rows, tops, all_words)
    return walk(g, rows, tops, all_words, depth)
  end)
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
    for vote = 1, #leaf, 2 do
      local target = leaf[vote]
      if target < 0 or target >= targets then
        fail("a leaf votes for target %d of %d", target, targets)
      end
      local place = (i - 1) * width + target % width + 1
      weights[place] = aggregate.merge(weights[place], leaf[vote + 1])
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
  local leaves, branches, depth, owners = survey(roots)
  local rows, width = x.shape[1], owners and aggregate == aggregates.SUM and 1 or targets
  local weights = leaf_weights(leaves, targets, width, aggregate)
  local y = g:gather(
    g:constant(x.type, { #leaves, width }, weights),
    find_leaves(g, x, roots, leaves, branches, depth),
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
