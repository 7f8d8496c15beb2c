-- Run-time extents through gathers and scatters. An index that is padding is replaced, so it cannot
-- fault. A real one is held to the extent, and a negative one counts back from there.
local axes = import "lib/axes"
local extents = import "lib/extents"
local intervals = import "lib/intervals"
local list = import "lib/list"
local extend = import("host/operators").extend

-- Indices into axes of `x` from `first` on, as indices into its capacity; `spare` for padding. With
-- `tuples` the last axis of the indices runs over those axes.
local function confined(g, x, indices, first, tuples, spare)
  local last = first + (tuples and indices:dim(-1) or 1)
  if last > x.rank then
    fail("%s has more coordinates than %s has axes", indices, x)
  end
  local function limits(sizes)
    local vector = extents.vector(g, list.slice(sizes, first + 1, last))
    return tuples and vector or g:reshape(vector, {})
  end
  local index, sizes = g:cast(extents.data(indices), "int64"), limits(extents.sizes(x))
  if tuples then
    extents.require_only(indices, list.range(0, indices.rank - 2))
  end
  index = g:where(g:less(index, 0), index + sizes, index)
  index = g:where(g:greater_equal(index, 0) & g:less(index, sizes), index, limits(x.shape) + 1)
  return extents.filled(g, extents.make(g, index, extents.sizes(indices)), spare)
end

-- The data with something at index 0 of each of these axes, for padding to read.
local function readable(g, x, first, count)
  return extents.resize(g, extents.data(x), list.map(x.shape, function(size, i)
    return i > first and i <= first + count and math.max(size, 1) or size
  end))
end

extend("Gather", {
  bounded = function(g, node, x, indices)
    local axis, sizes = x:axis(node.attrs.axis), extents.sizes(x)
    local plain = not indices.container and extents.is_fixed(sizes[axis + 1])
    local y = node.lower(
      g,
      node,
      readable(g, x, axis, 1),
      plain and indices or confined(g, x, indices, axis, false, 0)
    )
    return extents.make(
      g,
      y,
      list.join(list.slice(sizes, 1, axis), extents.sizes(indices), list.slice(sizes, axis + 2))
    )
  end,
  -- One size out of a run-time shape may well be fixed.
  dynamic = function(g, node, x, indices)
    if not x.constant and x.rank == 1 and indices.constant and intervals.of(x) then
      local y = intervals.settle(g, g:gather(x, indices, node.attrs.axis))
      return y.constant and y
    end
  end,
})

extend("GatherND", {
  bounded = function(g, node, x, indices)
    local batch, depth = node.attrs.batch_dims, indices:dim(-1)
    extents.require_only(x, axes.from(x, batch))
    local y =
      node.lower(g, node, readable(g, x, batch, depth), confined(g, x, indices, batch, true, 0))
    local leading = list.slice(extents.sizes(indices), 1, indices.rank - 1)
    return extents.make(g, y, list.join(leading, list.slice(extents.sizes(x), batch + depth + 1)))
  end,
})

-- The indices, cut to the data's capacity on the axes that they do not index.
local function within(g, x, indices, axis)
  if indices.rank ~= x.rank then
    fail("%s and %s must have the same rank", x, indices)
  end
  local sizes, limits = extents.sizes(indices), extents.sizes(x)
  local data = extents.resize(g, extents.data(indices), list.map(indices.shape, function(size, i)
    return i == axis + 1 and size or math.min(size, x.shape[i])
  end))
  for i, size in ipairs(sizes) do
    if i ~= axis + 1 and not extents.same(size, limits[i]) then
      data = extents.guard(g, data, g:less_equal(extents.scalar(g, size), limits[i]))
    end
  end
  return extents.make(g, data, sizes)
end

extend("GatherElements", extents.unchecked(function(g, node, x, indices)
  local axis = x:axis(node.attrs.axis)
  indices = within(g, x, indices, axis)
  local y = extents.checked(
    g,
    node,
    { readable(g, x, axis, 1), confined(g, x, indices, axis, false, 0) }
  )
  return extents.make(g, y, extents.sizes(indices))
end))

-- The updates at these capacities, having made sure of their sizes.
local function fitted(g, updates, sizes, capacities)
  if updates.rank ~= #sizes then
    fail("%s must have rank %d", updates, #sizes)
  end
  local data = extents.data(updates)
  for i, size in ipairs(extents.sizes(updates)) do
    data = extents.guard_equal(g, data, size, sizes[i])
  end
  return extents.resize(g, data, capacities)
end

-- Padding is scattered to one more place on the axis, which is then dropped.
local function scatter_with_spare(g, node, x, axis, indices, updates)
  local y =
    extents.checked(g, node, { g:pad_axis(extents.data(x), axis, 0, 1, 0), indices, updates })
  return extents.make(g, g:slice(y, axis, 0, x:dim(axis)), extents.sizes(x))
end

for _, name in ipairs { "Scatter", "ScatterElements" } do
  extend(name, extents.unchecked(function(g, node, x, indices, updates)
    local axis = x:axis(node.attrs.axis)
    indices = within(g, x, indices, axis)
    updates = fitted(g, updates, extents.sizes(indices), indices.shape)
    local places = confined(g, x, indices, axis, false, x:dim(axis))
    return scatter_with_spare(g, node, x, axis, places, updates)
  end))
end

extend("ScatterND", extents.unchecked(function(g, node, x, indices, updates)
  local depth = indices:dim(-1)
  local function of_updates(leading, rest)
    return list.join(list.slice(leading, 1, indices.rank - 1), list.slice(rest, depth + 1))
  end
  local sizes = of_updates(extents.sizes(indices), extents.sizes(x))
  updates = fitted(g, updates, sizes, of_updates(indices.shape, x.shape))
  local spare = g:vector("int64", list.with(list.filled(depth, 0), 1, x.shape[1]))
  return scatter_with_spare(g, node, x, 0, confined(g, x, indices, 0, true, spare), updates)
end))
