-- How a user's operator sees sizes that depend on data, if its record asks for containers: as data
-- at its capacity with an extent for each such axis. Built-in ones take the sizes as they are.
local g = import "host/builder"
local guard = import "host/guard"
local list = import "lib/list"
local measures = import "lib/measures"
local native = import "native"
local sizes = import "host/sizes"

local bounded = {}

function g:bounded(data, extents)
  if data.container then
    guard.fail("%s cannot have run-time extents", data)
  end
  local per_axis = list.map(data.shape, function(_, i) return extents[i] or false end)
  return native.container("bounded", list.join({ data }, per_axis))
end

function bounded.is_one(x) return getmetatable(x) == "tensor" and x.container == "bounded" end

local function instead_of(x, value) return x.lowered == x and value or g:standing_for(x, value) end

function bounded.wrapped(x)
  if getmetatable(x) ~= "tensor" or not sizes.has_measured(x) then
    return x
  end
  local data, extents = x, {}
  for i, size in ipairs(x.shape) do
    extents[i] = sizes.is_measured(size) and g:scalar("int64", size)
    data = extents[i] and g:pad_axis(data, i - 1, 0, sizes.most(size) - size, 0) or data
  end
  return instead_of(x, g:bounded(data, extents))
end

function bounded.unwrapped(x)
  if not bounded.is_one(x) then
    return x
  end
  local data = x.items[1]
  for i, room in ipairs(x.shape) do
    local extent = x.items[i + 1]
    data = extent and measures.first(g, data, i - 1, g:clamp(extent, 0, room)) or data
  end
  return instead_of(x, data)
end

return bounded
