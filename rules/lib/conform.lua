-- What an operator's `conform` is made of. Sizes that must agree, but are spelt differently, are
-- compared in each call, and then have one spelling. Each function gives the node's new inputs.
local list = import "lib/list"
local sizes = import "host/sizes"

local conform = {}

local function is_simpler(a, b)
  return not sizes.varies(a) or sizes.varies(b) and #tostring(a) < #tostring(b)
end

-- `places` are pairs of an input's position and of a position in its shape.
local function unify(g, inputs, places)
  local function size_at(place) return inputs[place[1]].shape[place[2]] end
  local wanted = places[1] and size_at(places[1])
  for _, place in ipairs(places) do
    wanted = is_simpler(size_at(place), wanted) and size_at(place) or wanted
  end
  for _, place in ipairs(places) do
    local x, own = inputs[place[1]], size_at(place)
    if own ~= wanted and sizes.varies(own) and sizes.require_equal(own, wanted) then
      inputs[place[1]] = g:reshape(x, list.with(x.shape, place[2], wanted))
    end
  end
end

-- A size that varies does not broadcast, even in a call where it is 1.
local function unify_from_end(g, inputs, first)
  for back = first, 8 do
    local places = {}
    for i, x in ipairs(inputs) do
      if x and x.rank >= back and x:dim(-back) ~= 1 then
        table.insert(places, { i, x.rank + 1 - back })
      end
    end
    unify(g, inputs, places)
  end
  return inputs
end

function conform.broadcast(g, node) return unify_from_end(g, list.slice(node.inputs), 1) end

function conform.product(g, node)
  local inputs = list.slice(node.inputs, 1, 2)
  local a, b = table.unpack(inputs)
  if a.rank > 0 and b.rank > 0 then
    unify(g, inputs, { { 1, a.rank }, { 2, math.max(b.rank - 1, 1) } })
  end
  return list.join(unify_from_end(g, inputs, 3), list.slice(node.inputs, 3))
end

function conform.concat(g, node)
  local inputs = list.slice(node.inputs)
  local first = inputs[1]
  local alike = first and list.all(inputs, function(x) return x and x.rank == first.rank end)
  for position = 1, alike and first.rank or 0 do
    if position ~= first:axis(node.attrs.axis) + 1 then
      unify(g, inputs, list.map(inputs, function(_, i) return { i, position } end))
    end
  end
  return inputs
end

-- Of ScatterND: one update for each tuple of indices.
function conform.scatter(g, node)
  local inputs = list.slice(node.inputs)
  for position = 1, math.min(inputs[2].rank - 1, inputs[3].rank) do
    unify(g, inputs, { { 2, position }, { 3, position } })
  end
  return inputs
end

return conform
