-- An If whose branches may give different shapes, run-time extents or containers.
local forms = import "lib/forms"
local list = import "lib/list"

local branches = {}

-- The results of `if_true(g)` or `if_false(g)`, which give lists; nil if no form holds both. When
-- the branches differ, a first If is built only to learn how, and is left unused.
function branches.choose(g, condition, if_true, if_false, known)
  local first, tensors, form, same
  local function then_side(inner)
    local values = if_true(inner)
    first = known or forms.of(values)
    tensors = forms.flatten(inner, values, first)
    return table.unpack(tensors)
  end
  local function else_side(inner)
    local values = if_false(inner)
    local function stand_in(x) return inner:constant(x.type, x.shape, 0) end
    form, same = forms.common(first, known or forms.of(values))
    return table.unpack(same and forms.flatten(inner, values, form) or list.map(tensors, stand_in))
  end
  local results = { g:branch(condition, then_side, else_side) }
  if same then
    return forms.rebuild(g, form, results)
  end
  return form and branches.choose(g, condition, if_true, if_false, form)
end

return branches
