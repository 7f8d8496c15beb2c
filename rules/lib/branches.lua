-- An If whose branches may give different shapes, run-time extents or containers.
--
-- A form says how a value leaves a branch as plain tensors. A container has `items`; a tensor has a
-- `type`, a `shape` at capacity, and for each axis whether it `varies`.
local extents = import "lib/extents"
local list = import "lib/list"

local branches = {}

local function form_of(value)
  if value.container == "sequence" or value.container == "absent" then
    return { container = value.container, items = list.map(value.items or {}, form_of) }
  end
  local varies = list.map(
    extents.sizes(value),
    function(size) return not extents.is_fixed(size) end
  )
  return { type = value.type, shape = value.shape, varies = varies }
end

-- The form that holds either of two, or nil; and whether both are that form already.
local function common_form(a, b)
  if
    a.container ~= b.container
    or a.type ~= b.type
    or #(a.items or a.shape) ~= #(b.items or b.shape)
  then
    return nil
  elseif a.shape then
    local shape = list.map(a.shape, function(size, i) return math.max(size, b.shape[i]) end)
    local varies = list.map(
      a.shape,
      function(size, i) return a.varies[i] or b.varies[i] or size ~= b.shape[i] end
    )
    return { type = a.type, shape = shape, varies = varies },
      list.equal(a.shape, b.shape) and list.equal(a.varies, b.varies)
  end
  local items, all_same = {}, true
  for i, item in ipairs(a.items) do
    local form, same = common_form(item, b.items[i])
    if not form or a.container and not same then
      return nil
    end
    items[i], all_same = form, all_same and same
  end
  return { container = a.container, items = items }, all_same
end

local function flatten(g, value, form, tensors)
  for i, item in ipairs(form.items or {}) do
    flatten(g, value.items[i], item, tensors)
  end
  if form.shape then
    tensors[#tensors + 1] = extents.resize(g, extents.data(value), form.shape)
    for i, size in ipairs(extents.sizes(value)) do
      tensors[#tensors + 1] = form.varies[i] and extents.scalar(g, size) or nil
    end
  end
  return tensors
end

-- Takes its tensors from the front of the list.
local function rebuild(g, form, tensors)
  if form.shape then
    local data = table.remove(tensors, 1)
    return extents.make(
      g,
      data,
      list.map(
        form.shape,
        function(size, i) return form.varies[i] and table.remove(tensors, 1) or size end
      )
    )
  end
  local items = list.map(form.items, function(item) return rebuild(g, item, tensors) end)
  return form.container == "absent" and g:absent() or form.container and g:sequence(items) or items
end

-- The results of `if_true(g)` or `if_false(g)`, which give lists; nil if no form holds both. When
-- the branches differ, a first If is built only to learn how, and is left unused.
function branches.choose(g, condition, if_true, if_false, known)
  local first, tensors, form, same
  local function then_side(inner)
    local values = if_true(inner)
    first = known or { items = list.map(values, form_of) }
    tensors = flatten(inner, { items = values }, first, {})
    return table.unpack(tensors)
  end
  local function else_side(inner)
    local values = if_false(inner)
    form, same = common_form(first, known or { items = list.map(values, form_of) })
    return table.unpack(
      same and flatten(inner, { items = values }, form, {})
        or list.map(tensors, function(x) return inner:constant(x.type, x.shape, 0) end)
    )
  end
  local results = { g:branch(condition, then_side, else_side) }
  if same then
    return rebuild(g, form, results)
  end
  return form and branches.choose(g, condition, if_true, if_false, form)
end

return branches
