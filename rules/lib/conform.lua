-- What an operator's `conform` is made of. Sizes that must agree, but are spelt differently, are
-- compared in each call, and then have one spelling. Each function gives the node's new inputs.
local list = import "lib/list"
local measures = import "lib/measures"
local sizes = import "host/sizes"

local conform = {}

local function is_simpler(a, b)
  if not (sizes.varies(a) and sizes.varies(b)) then
    return not sizes.varies(a)
  elseif sizes.is_measured(a) and sizes.is_measured(b) and sizes.most(a) ~= sizes.most(b) then
    return sizes.most(a) < sizes.most(b)
  end
  return #tostring(a) < #tostring(b)
end

local function simplest(candidates)
  local best = candidates[1]
  for _, size in ipairs(candidates) do
    best = is_simpler(size, best) and size or best
  end
  return best
end

-- `places` are pairs of an input's position and of a position in its shape.
local function sizes_at(inputs, places)
  return list.map(places, function(place) return inputs[place[1]].shape[place[2]] end)
end

local function unify(g, inputs, places, wanted)
  wanted = wanted or simplest(sizes_at(inputs, places))
  for _, place in ipairs(places) do
    local x = inputs[place[1]]
    if x.shape[place[2]] ~= wanted and sizes.require_equal(x.shape[place[2]], wanted) then
      inputs[place[1]] = g:standing_for(x, g:reshape(x, list.with(x.shape, place[2], wanted)))
    end
  end
  return inputs
end

-- A size that depends on data broadcasts in the calls where it is 1. A ranged one does in Expand.
local function may_stretch(size) return sizes.is_measured(size) and sizes.least(size) <= 1 end

-- For each size that came from broadcasting, the set of those that went into it.
local covered = {}

local function covers(a, b) return a == b or covered[a] and covered[a][b] end

local function broadcast_size(g, a, b)
  if covers(a, b) or covers(b, a) then
    return covers(a, b) and a or b
  end
  local first = g:scalar("int64", a)
  local size = measures.size(g:where(g:equal(first, 1), g:scalar("int64", b), first))
  covered[size] = list.merge(covered[size] or {}, covered[a] or {}, covered[b] or {})
  covered[size][a], covered[size][b] = true, true
  return size
end

local function stretched(g, x, position, wanted)
  local own, strides = x.shape[position], list.strides(x.shape)
  if own == wanted or not sizes.require_equal((own - 1) * (own - wanted), 0) then
    return x
  end
  strides[position] = strides[position] * math.min(math.max(own - 1, 0), 1)
  return g:standing_for(x, g:view(x, list.with(x.shape, position, wanted), strides))
end

-- As `unify`, for axes that broadcast together.
function conform.stretch(g, inputs, places)
  local firm, loose, wanted = {}, {}, nil
  for i, size in ipairs(sizes_at(inputs, places)) do
    table.insert(size == 1 and {} or may_stretch(size) and loose or firm, places[i])
  end
  unify(g, inputs, firm)
  for _, size in ipairs(sizes_at(inputs, #firm > 0 and { firm[1] } or loose)) do
    wanted = wanted and broadcast_size(g, wanted, size) or size
  end
  for _, place in ipairs(loose) do
    inputs[place[1]] = stretched(g, inputs[place[1]], place[2], wanted)
  end
  return inputs
end

local function unify_from_end(g, inputs, first)
  for back = first, 8 do
    local places = {}
    for i, x in ipairs(inputs) do
      places[#places + 1] = x and x.rank >= back and { i, x.rank + 1 - back } or nil
    end
    conform.stretch(g, inputs, places)
  end
  return inputs
end

function conform.broadcast(g, node) return unify_from_end(g, list.slice(node.inputs), 1) end

-- Of Expand. A ranged size that is never above the one wanted, as new tokens are beside all the
-- tokens, is meant to broadcast when it is 1.
function conform.expanded(g, x, wanted)
  for position, own in ipairs(x.shape) do
    local is_ranged = sizes.varies(own) and not sizes.is_measured(own)
    if is_ranged and sizes.least(own) <= 1 and sizes.at_most(own, wanted[position]) then
      x = sizes.varies(wanted[position]) and stretched(g, x, position, wanted[position]) or x
    end
  end
  return unify_from_end(g, { x, g:broadcast(g:scalar("bool", 0), wanted) }, 1)
end

function conform.product(g, node)
  local inputs = list.slice(node.inputs, 1, 2)
  local a, b = table.unpack(inputs)
  if a.rank > 0 and b.rank > 0 then
    unify(g, inputs, { { 1, a.rank }, { 2, math.max(b.rank - 1, 1) } })
  end
  return list.join(unify_from_end(g, inputs, 3), list.slice(node.inputs, 3))
end

-- All the inputs' shapes agree, but on the axis `free`, if there is one.
local function alike_but(g, node, free)
  local inputs = list.slice(node.inputs)
  local first = inputs[1]
  local alike = first and list.all(inputs, function(x) return x and x.rank == first.rank end)
  for position = 1, alike and first.rank or 0 do
    if not free or position ~= first:axis(free) + 1 then
      local places = list.map(inputs, function(_, i) return { i, position } end)
      local own, best = first.shape[position], simplest(sizes_at(inputs, places))
      unify(g, inputs, places, sizes.is_measured(own) and not sizes.varies(best) and own or best)
    end
  end
  return inputs
end

function conform.concat(g, node) return alike_but(g, node, node.attrs.axis) end

function conform.same(g, node) return alike_but(g, node) end

-- The `conform` under which these axes agree. Each is a pair of an input's position and an axis.
function conform.axes(...)
  local groups = { ... }
  return function(g, node)
    local inputs = list.slice(node.inputs)
    for _, group in ipairs(groups) do
      local present = list.filter(group, function(pair)
        return inputs[pair[1]] and pair[2] < inputs[pair[1]].rank
      end)
      unify(g, inputs, list.map(present, function(pair) return { pair[1], pair[2] + 1 } end))
    end
    return inputs
  end
end

-- Of ScatterElements: one update for each index.
function conform.elements(g, node)
  local inputs = list.slice(node.inputs)
  for position = 1, math.min(inputs[2].rank, inputs[3].rank) do
    unify(g, inputs, { { 2, position }, { 3, position } })
  end
  return inputs
end

-- Of ScatterND: one update for each tuple of indices.
function conform.scatter(g, node)
  local inputs = list.slice(node.inputs)
  for position = 1, math.min(inputs[2].rank - 1, inputs[3].rank) do
    unify(g, inputs, { { 2, position }, { 3, position } })
  end
  local x, indices, updates = table.unpack(inputs)
  for back = 0, indices.rank > 0 and math.min(x.rank - indices:dim(-1), updates.rank) - 1 or -1 do
    unify(g, inputs, { { 1, x.rank - back }, { 3, updates.rank - back } })
  end
  return inputs
end

return conform
