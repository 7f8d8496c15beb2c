-- How values with run-time extents, and containers, leave a subgraph as plain tensors.
--
-- The outline of a container or a list has `items`. That of a tensor has a `type`, a `shape` at
-- capacity, and for each axis whether it `varies`.
local extents = import "lib/extents"
local list = import "lib/list"

local outlines = {}

local function varies(size) return not extents.is_fixed(size) end

local function outline_of(value)
  if value.container == "sequence" or value.container == "absent" then
    return { container = value.container, items = list.map(value.items or {}, outline_of) }
  end
  return { type = value.type, shape = value.shape, varies = list.map(extents.sizes(value), varies) }
end

function outlines.of(values) return { items = list.map(values, outline_of) } end

local function common_tensor(a, b)
  local outline = { type = a.type, shape = {}, varies = {} }
  for i, size in ipairs(a.shape) do
    outline.shape[i] = math.max(size, b.shape[i])
    outline.varies[i] = a.varies[i] or b.varies[i] or size ~= b.shape[i]
  end
  return outline, list.equal(a.shape, b.shape) and list.equal(a.varies, b.varies)
end

-- The outline that holds either of two, or nil; and whether both are that outline already.
function outlines.common(a, b)
  local same_kind = a.container == b.container and a.type == b.type
  if not same_kind or #(a.items or a.shape) ~= #(b.items or b.shape) then
    return nil
  elseif a.shape then
    return common_tensor(a, b)
  end
  local items, all_same = {}, true
  for i, item in ipairs(a.items) do
    local outline, same = outlines.common(item, b.items[i])
    if not outline or a.container and not same then
      return nil
    end
    items[i], all_same = outline, all_same and same
  end
  return { container = a.container, items = items }, all_same
end

function outlines.equal(a, b) return (select(2, outlines.common(a, b))) end

local function flatten(g, value, outline, tensors)
  for i, item in ipairs(outline.items or {}) do
    flatten(g, value.items[i], item, tensors)
  end
  if outline.shape then
    tensors[#tensors + 1] = extents.resize(g, extents.data(value), outline.shape)
    for i, size in ipairs(extents.sizes(value)) do
      tensors[#tensors + 1] = outline.varies[i] and extents.scalar(g, size) or nil
    end
  end
  return tensors
end

function outlines.flatten(g, values, outline) return flatten(g, { items = values }, outline, {}) end

-- The reverse of `flatten`. It takes its tensors from the front of the list.
function outlines.rebuild(g, outline, tensors)
  if outline.shape then
    local data, sizes = table.remove(tensors, 1), {}
    for i, size in ipairs(outline.shape) do
      sizes[i] = outline.varies[i] and table.remove(tensors, 1) or size
    end
    return extents.make(g, data, sizes)
  end
  local kind = outline.container
  local items = list.map(outline.items, function(one) return outlines.rebuild(g, one, tensors) end)
  return kind == "absent" and g:absent() or kind and g:sequence(items) or items
end

return outlines
