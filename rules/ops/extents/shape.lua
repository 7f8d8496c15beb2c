-- Run-time extents through the operators that read, make or change shapes.
local axes = import "lib/axes"
local extents = import "lib/extents"
local intervals = import "lib/intervals"
local list = import "lib/list"
local extend = import("host/operators").extend

local is_fixed = extents.is_fixed

extend("Shape", {
  bounded = function(g, node, x)
    -- The static lowering of a stand-in whose sizes are its axes' numbers says which are wanted.
    local sizes = extents.sizes(x)
    local wanted = node.lower(g, node, { rank = x.rank, shape = list.range(1, x.rank) }).values
    return extents.vector(g, list.map(wanted, function(i) return sizes[i] end))
  end,
})

extend("Size", {
  bounded = function(_, _, x) return extents.product(extents.sizes(x)) end,
})

-- The sizes and capacities that a shape input holds, whether it is constant or not.
local function wanted_sizes(g, shape)
  extents.require_fixed(shape)
  local sizes, capacities = extents.from_shape(g, shape)
  return sizes or shape.values, capacities or shape.values
end

local function is_computed(g, shape)
  return not shape.constant and not shape.container and extents.from_shape(g, shape)
end

-- Both lists without the extents that they share.
local function cancel(own, wanted)
  own, wanted = list.slice(own), list.slice(wanted)
  for i, size in ipairs(wanted) do
    for j, other in ipairs(own) do
      if not is_fixed(size) and extents.same(size, other) then
        own[j], wanted[i] = 1, 1
        break
      end
    end
  end
  return own, wanted
end

-- The size that makes `others` hold as much as `own`.
local function remaining(g, own, others)
  local total, known = extents.product(own), extents.product(others)
  if not is_fixed(total) and not is_fixed(known) then
    local both = intervals.of(extents.vector(g, { total, known }))
    local a, b = both[1], both[2]
    local ratio = a.base == b.base and a.scale // b.scale
    if ratio and a.scale == ratio * b.scale and a.offset == ratio * b.offset then
      return ratio
    end
  end
  if not (is_fixed(total) and is_fixed(known)) then
    return extents.scalar(g, total) / g:max(extents.scalar(g, known), 1)
  end
  return known > 0 and total // known or fail("no size can fill a shape that is already empty")
end

local function reshape(g, x, sizes)
  local own, free = extents.sizes(x), list.find(sizes, -1)
  sizes = list.map(sizes, function(size)
    local fact = not is_fixed(size) and intervals.of(size)[1]
    return fact and fact.low < 0 and extents.held(g, size, math.max(fact.high, 0)) or size
  end)
  if free then
    sizes = list.with(sizes, free, remaining(g, cancel(own, list.with(sizes, free, 1))))
  end
  local capacities = list.map(sizes, function(size)
    if is_fixed(size) and size < 0 then
      fail("the shape for %s may have one constant -1, and no other negative size", x)
    end
    return (select(2, extents.resolve(size)))
  end)
  local rest, wanted = cancel(own, sizes)
  local flat =
    extents.guard_equal(g, extents.pack(g, x), extents.product(rest), extents.product(wanted))
  return extents.unpack(g, flat, sizes, capacities)
end

local function lower_reshape(g, node, x, shape)
  local own = extents.sizes(x)
  return reshape(g, x, list.map(wanted_sizes(g, shape), function(size, i)
    return size == 0 and node.attrs.allowzero == 0 and own[i] or size
  end))
end

extend("Reshape", {
  bounded = lower_reshape,
  dynamic = function(g, node, x, shape)
    return is_computed(g, shape) and lower_reshape(g, node, x, shape) or nil
  end,
})

extend("Flatten", {
  bounded = function(g, node, x)
    local sizes, axis =
      extents.sizes(x), node.attrs.axis == x.rank and x.rank or x:axis(node.attrs.axis)
    sizes =
      { extents.product(list.slice(sizes, 1, axis)), extents.product(list.slice(sizes, axis + 1)) }
    return extents.unpack(
      g,
      extents.pack(g, x),
      sizes,
      { list.product(x.shape, 1, axis), list.product(x.shape, axis + 1) }
    )
  end,
})

extend("Squeeze", {
  bounded = function(g, node, x, given)
    given = given and given.values or node.attrs.axes or {}
    if #given == 0 then
      fail("needs its axes, since the rank of the result would depend on the data in %s", x)
    end
    local dropped, data, sizes = axes.sorted(given, x.rank), extents.data(x), extents.sizes(x)
    for _, axis in ipairs(dropped) do
      data = g:slice(extents.guard_equal(g, data, sizes[axis + 1], 1), axis, 0, 1)
    end
    sizes = list.filter(sizes, function(_, i) return not list.find(dropped, i - 1) end)
    return extents.make(g, g:squeeze(data, dropped), sizes)
  end,
})

extend("Unsqueeze", {
  bounded = function(g, node, x, given)
    local sizes, added = extents.sizes(x), given and given.values or node.attrs.axes
    for _, axis in ipairs(axes.sorted(added, x.rank + #added)) do
      table.insert(sizes, axis + 1, 1)
    end
    return extents.make(g, node.lower(g, node, extents.data(x), given), sizes)
  end,
})

-- A shape that is computed at run time, if it has a limit or can be given one.
local function limited_shape(g, shape)
  shape = extents.limited(g, shape)
  extents.suggest_capacity(shape)
  return is_computed(g, shape) and shape
end

-- A tensor of these sizes with one value throughout.
local function uniform(g, value, sizes, capacities)
  return extents.make(g, g:broadcast(g:reshape(value, {}), capacities), sizes)
end

extend("ConstantOfShape", {
  dynamic = function(g, node, shape)
    local value = node.attrs.value or g:scalar("float32", 0)
    shape = limited_shape(g, shape)
    return shape and uniform(g, value, wanted_sizes(g, shape))
  end,
})

local function expand(g, _, x, shape)
  local data, sizes =
    extents.broadcast(g, { x, uniform(g, g:scalar("bool", 1), wanted_sizes(g, shape)) })
  local capacities = list.map(data[1].shape, function(size, i)
    return size == 1 and data[2].shape[i] or size
  end)
  return extents.make(g, g:broadcast(data[1], capacities), sizes)
end

extend("Expand", {
  bounded = expand,
  dynamic = function(g, node, x, shape)
    shape = limited_shape(g, shape)
    return shape and expand(g, node, x, shape)
  end,
})

-- A scalar as an int64, if it is sure to be whole: exporters cast a size to float for a Range.
local function whole(g, x)
  local maker = x.lowered.producer
  x = maker and maker.head == "cast" and types.info(x.type).float and maker.inputs[1] or x
  local is_whole = types.info(x.type).integer
    or x.constant and x.size == 1 and math.tointeger(x.value)
  return is_whole and intervals.of(g:cast(x, "int64")) and g:cast(g:reshape(x, {}), "int64")
end

extend("Range", {
  dynamic = function(g, _, start, limit, delta)
    if start.constant and limit.constant or not delta.constant then
      return nil
    end
    local first, last, step = whole(g, start), whole(g, limit), whole(g, delta)
    if not (first and last and step) or step.value == 0 then
      return nil
    end
    local stride = math.abs(step.value)
    local count = g:max((last - first) * (step.value // stride) + (stride - 1), 0) / stride
    local sizes, capacities = extents.from_shape(g, extents.limited(g, count))
    if not sizes then
      return extents.suggest_capacity(count)
    end
    return extents.make(
      g,
      g:cast(g:iota("int64", capacities[1]) * step + first, start.type),
      sizes
    )
  end,
})
