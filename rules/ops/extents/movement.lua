-- Run-time extents through transposes, joins, slices and pads, also by computed amounts.
local axes = import "lib/axes"
local extents = import "lib/extents"
local intervals = import "lib/intervals"
local list = import "lib/list"
local extend = import("host/operators").extend

local is_fixed = extents.is_fixed

extend("Transpose", {
  bounded = function(g, node, x)
    local data = node.lower(g, node, extents.data(x))
    local order = node.attrs.perm or list.map(x.shape, function(_, i) return x.rank - i end)
    return extents.make(g, data, list.permute(extents.sizes(x), axes.resolve(order, x.rank)))
  end,
})

-- Joins the parts with their padding, then reads past each one's.
extend("Concat", extents.unchecked(function(g, node, ...)
  local parts = { ... }
  local axis = parts[1]:axis(node.attrs.axis)
  local data, sizes = extents.align(g, parts, axis)
  local joined = extents.checked(g, node, data)
  local places = g:iota("int64", joined:dim(axis))
  local sources, total = places, 0
  for i, part in ipairs(parts) do
    local size = extents.sizes(part)[axis + 1]
    total = i == 1 and size or total + size
    if i < #parts and not is_fixed(size) then
      sources = sources + g:where(g:less(places, total), 0, part:dim(axis) - size)
    end
  end
  joined = sources == places and joined
    or g:gather(joined, g:min(sources, places.size - 1), axis)
  return extents.make(g, joined, list.with(sizes, axis + 1, total))
end))

extend("Split", {
  bounded = function(g, node, x, split)
    local axis = x:axis(node.attrs.axis)
    local data, sizes = extents.data(x), extents.sizes(x)
    local parts = split and split.values or node.attrs.split
    if parts and #parts > 0 and not is_fixed(sizes[axis + 1]) then
      data = extents.guard_equal(g, data, sizes[axis + 1], list.sum(parts))
      data = g:slice(data, axis, 0, list.sum(parts))
    else
      extents.require_only(x, list.filter(axes.all(x), function(other) return other ~= axis end))
    end
    return table.unpack(list.map({ node.lower(g, node, data, split) }, function(part)
      return extents.make(g, part, list.with(sizes, axis + 1, part:dim(axis)))
    end))
  end,
})

local function element(g, vector, i)
  return g:cast(g:reshape(g:slice(g:reshape(vector, { vector.size }), 0, i - 1, 1), {}), "int64")
end

-- The sizes and capacities of a result, from its size on each axis; nil if one has no limit.
local function limited_sizes(g, sizes)
  local shape = extents.limited(g, extents.vector(g, sizes))
  extents.suggest_capacity(shape)
  return extents.from_shape(g, shape)
end

-- The data's elements at these places on the axis, or at its nearest end.
local function nearest_on_axis(g, data, axis, places)
  data = extents.resize(g, data, list.with(data.shape, axis + 1, math.max(data:dim(axis), 1)))
  return g:gather(data, g:clamp(places, 0, data:dim(axis) - 1), axis)
end

local function is_tensor(x) return not x.container or extents.is_bounded(x) end

extend("Tile", {
  dynamic = function(g, _, x, repeats)
    local varies = extents.is_bounded(x) or not repeats.constant
    if not (varies and is_tensor(x) and intervals.of(repeats) and repeats.size == x.rank) then
      return nil
    end
    local data, own = extents.data(x), extents.sizes(x)
    local function repeated(size, i) return element(g, repeats, i) * size end
    local sizes, capacities = limited_sizes(g, list.map(own, repeated))
    for i, capacity in ipairs(capacities or {}) do
      if not extents.same(sizes[i], own[i]) then
        local period = g:max(extents.scalar(g, own[i]), 1)
        data = nearest_on_axis(g, data, i - 1, g:iota("int64", capacity) % period)
      end
    end
    return sizes and extents.make(g, data, sizes)
  end,
  -- Only what `dynamic` has declined comes here, to be refused with the reason.
  bounded = function(_, _, x, repeats)
    extents.require_fixed(repeats)
    fail("%s cannot be repeated %s times", x, repeats.values)
  end,
})

-- Amounts that are computed, as when a detector fills its results up to a fixed number.
extend("Pad", {
  dynamic = function(g, node, x, pads, value, along)
    local computed = pads and not pads.constant and intervals.of(pads) and pads.size == 2 * x.rank
    if not computed or along or node.attrs.mode ~= "constant" or not is_tensor(x) then
      return nil
    end
    local data, own = extents.data(x), extents.sizes(x)
    local function amount(i) return element(g, pads, i) end
    local function padded(size, i) return amount(i) + size + amount(x.rank + i) end
    local sizes, capacities = limited_sizes(g, list.map(own, padded))
    for i, capacity in ipairs(capacities or {}) do
      local before = extents.resolve(amount(i))
      if before ~= 0 or not extents.same(sizes[i], own[i]) then
        local places = g:iota("int64", capacity) - before
        local inside = g:greater_equal(places, 0) & g:less(places, own[i])
        local filler = value and g:reshape(value, {}) or 0
        data = nearest_on_axis(g, data, i - 1, places)
        data = g:where(axes.align(g, inside, i - 1, x.rank), data, filler)
      end
    end
    return sizes and extents.make(g, data, sizes)
  end,
  bounded = function(g, node, x, ...)
    extents.require_fixed(...)
    return node.lower(g, node, x, ...)
  end,
})

-- Clamps as NumPy does. The intervals of `start` and `stop` decide what is left to run time.
local function slice_axis(g, x, axis, start, stop, step)
  local data, sizes, capacity = extents.data(x), extents.sizes(x), x:dim(axis)
  local size = extents.scalar(g, sizes[axis + 1])
  local function place(index, low, high)
    return g:clamp(g:where(g:less(index, 0), index + size, index), low, high)
  end
  if step == 0 then
    fail("the step on axis %d is 0", axis)
  end
  step = math.max(math.min(step, capacity + 1), -capacity - 1)
  local top, stride = step > 0 and size or size - 1, math.abs(step)
  start, stop = place(start, 0, top), place(stop, step > 0 and 0 or -1, top)
  local count, most =
    extents.resolve(g:max((step > 0 and stop - start or start - stop) + (stride - 1), 0) / stride)
  most = math.min(most, (capacity + stride - 1) // stride)
  local first = extents.resolve(start)
  if is_fixed(first) and step > 0 then
    most = math.min(most, (capacity - first + stride - 1) // stride)
    data = g:slice(data, axis, first, most, step)
  else
    data = g:gather(
      data,
      g:clamp(g:iota("int64", most) * step + start, 0, math.max(capacity - 1, 0)),
      axis
    )
  end
  return extents.make(g, data, list.with(sizes, axis + 1, count))
end

local function slice(g, node, x, starts, ends, along, steps)
  extents.require_fixed(starts, ends)
  starts, ends =
    starts or g:vector("int64", node.attrs.starts), ends or g:vector("int64", node.attrs.ends)
  along = along and along.values or node.attrs.axes or list.range(0, starts.size - 1)
  steps = steps and steps.values or list.filled(starts.size, 1)
  if ends.size ~= starts.size or #along ~= starts.size or #steps ~= starts.size then
    fail("starts, ends, axes and steps differ in length")
  end
  for i, axis in ipairs(axes.resolve(along, x.rank)) do
    x = slice_axis(g, x, axis, element(g, starts, i), element(g, ends, i), steps[i])
  end
  return x
end

-- An end that a graph's input gives is better bound as a constant, which keeps the shapes fixed.
local function is_given(ends)
  local facts = intervals.of(ends)
  return not facts or list.any(facts, function(fact) return fact.given end)
end

extend("Slice", {
  bounded = slice,
  dynamic = function(g, node, x, starts, ends, ...)
    if starts and not (starts.constant and ends.constant) then
      return not is_given(starts) and not is_given(ends) and slice(g, node, x, starts, ends, ...)
        or nil
    elseif not x.constant and intervals.of(x) then
      return intervals.settle(g, node.lower(g, node, x, starts, ends, ...))
    end
  end,
})
