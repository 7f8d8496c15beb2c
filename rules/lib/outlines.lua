-- How containers, and tensors whose sizes are settled inside a subgraph, leave it as plain tensors.
--
-- The outline of a container or a list has `items`. That of a tensor has a `type`, a `shape`, and
-- for each axis whether it `varies`, in which case the shape has its capacity. Such a tensor goes
-- as a vector with room for the capacity, followed by each size that varies.
local list = import "lib/list"
local measures = import "lib/measures"
local native = import "native"
local sizes = import "host/sizes"

local outlines = {}

local function outline_of(value, is_leaving)
  if value.container then
    local items = list.map(value.items or {}, function(x) return outline_of(x, is_leaving) end)
    return { container = value.container, items = items }
  end
  local outline = { type = value.type, shape = {}, varies = {} }
  for i, size in ipairs(value.shape) do
    outline.varies[i] = is_leaving and not native.size_is_known(size, true)
    outline.shape[i] = outline.varies[i] and sizes.most(size) or size
  end
  return outline
end

-- Of values that enter a subgraph, and of those that leave the one that is being built.
function outlines.entering(values)
  return { items = list.map(values, function(x) return outline_of(x, false) end) }
end

function outlines.leaving(values)
  return { items = list.map(values, function(x) return outline_of(x, true) end) }
end

local function common_tensor(a, b)
  local outline = { type = a.type, shape = {}, varies = {} }
  for i, size in ipairs(a.shape) do
    outline.varies[i] = a.varies[i] or b.varies[i] or size ~= b.shape[i]
    outline.shape[i] = outline.varies[i] and math.max(sizes.most(size), sizes.most(b.shape[i]))
      or size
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
  if outline.shape and list.find(outline.varies, true) then
    local spare = list.product(outline.shape) - value.size
    table.insert(tensors, g:pad_axis(g:reshape(value, { value.size }), 0, 0, spare, 0))
    for i, size in ipairs(value.shape) do
      tensors[#tensors + 1] = outline.varies[i] and g:scalar("int64", size) or nil
    end
  elseif outline.shape then
    table.insert(tensors, value)
  end
  return tensors
end

function outlines.flatten(g, values, outline) return flatten(g, { items = values }, outline, {}) end

-- The reverse of `flatten`. It takes its tensors from the front of the list.
function outlines.rebuild(g, outline, tensors)
  if outline.shape then
    local data = table.remove(tensors, 1)
    local shape = list.map(outline.shape, function(size, i)
      return outline.varies[i] and measures.size(table.remove(tensors, 1), size) or size
    end)
    return list.find(outline.varies, true) and g:view(data, shape, list.strides(shape)) or data
  end
  local kind = outline.container
  local items = list.map(outline.items, function(one) return outlines.rebuild(g, one, tensors) end)
  return kind == "absent" and g:absent() or kind and g:sequence(items) or items
end

return outlines
