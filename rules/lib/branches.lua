-- An If whose branches may give different sizes, or containers.
local outlines = import "lib/outlines"
local list = import "lib/list"

local branches = {}

-- A condition of any type, with one element.
function branches.truth(g, x) return g:reshape(g:cast(x, "bool"), {}) end

-- The results of `if_true(g)` or `if_false(g)`, both lists; nil without a common outline. When
-- the branches differ, a first If is built only to learn how, and is left unused.
function branches.choose(g, condition, if_true, if_false, known)
  local first, tensors, outline, same
  local function then_side(inner)
    local values = if_true(inner)
    first = known or outlines.leaving(values)
    tensors = outlines.flatten(inner, values, first)
    return table.unpack(tensors)
  end
  local function else_side(inner)
    local values = if_false(inner)
    local function stand_in(x) return inner:constant(x.type, x.shape, 0) end
    outline, same = outlines.common(first, known or outlines.leaving(values))
    local flat = same and outlines.flatten(inner, values, outline)
    return table.unpack(flat or list.map(tensors, stand_in))
  end
  local results = { g:branch(condition, then_side, else_side) }
  if same then
    return outlines.rebuild(g, outline, results)
  end
  return outline and branches.choose(g, condition, if_true, if_false, outline)
end

return branches
