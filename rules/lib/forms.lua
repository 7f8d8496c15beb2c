-- How values with run-time extents, and containers, leave a subgraph as plain tensors.
--
-- The form of a container or a list has `items`. That of a tensor has a `type`, a `shape` at
-- capacity, and for each axis whether it `varies`.
local extents = import "lib/extents"
local list = import "lib/list"

local forms = {}

local function varies(size) return not extents.is_fixed(size) end

local function form_of(value)
  if value.container == "sequence" or value.container == "absent" then
    return { container = value.container, items = list.map(value.items or {}, form_of) }
  end
  return { type = value.type, shape = value.shape, varies = list.map(extents.sizes(value), varies) }
end

function forms.of(values) return { items = list.map(values, form_of) } end

local function common_tensor(a, b)
  local form = { type = a.type, shape = {}, varies = {} }
  for i, size in ipairs(a.shape) do
    form.shape[i] = math.max(size, b.shape[i])
    form.varies[i] = a.varies[i] or b.varies[i] or size ~= b.shape[i]
  end
  return form, list.equal(a.shape, b.shape) and list.equal(a.varies, b.varies)
end

-- The form that holds either of two, or nil; and whether both are that form already.
function forms.common(a, b)
  local same_kind = a.container == b.container and a.type == b.type
  if not same_kind or #(a.items or a.shape) ~= #(b.items or b.shape) then
    return nil
  elseif a.shape then
    return common_tensor(a, b)
  end
  local items, all_same = {}, true
  for i, item in ipairs(a.items) do
    local form, same = forms.common(item, b.items[i])
    if not form or a.container and not same then
      return nil
    end
    items[i], all_same = form, all_same and same
  end
  return { container = a.container, items = items }, all_same
end

function forms.equal(a, b) return (select(2, forms.common(a, b))) end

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

function forms.flatten(g, values, form) return flatten(g, { items = values }, form, {}) end

-- The reverse of `flatten`. It takes its tensors from the front of the list.
function forms.rebuild(g, form, tensors)
  if form.shape then
    local data, sizes = table.remove(tensors, 1), {}
    for i, size in ipairs(form.shape) do
      sizes[i] = form.varies[i] and table.remove(tensors, 1) or size
    end
    return extents.make(g, data, sizes)
  end
  local items = list.map(form.items, function(item) return forms.rebuild(g, item, tensors) end)
  return form.container == "absent" and g:absent() or form.container and g:sequence(items) or items
end

return forms
