-- Tensors whose sizes depend on data. A bounded tensor is data at its capacity, which sets the
-- strides, and a run-time extent for some of its axes. What lies past an extent is padding and may
-- hold anything, so whoever could be misled by it fills it first. All here accepts plain tensors.
--
-- A size is fixed if it is a Lua integer or a ranged size, and otherwise it is an int64 scalar with
-- a known interval. In a model with ranged sizes, host/sizes.lua makes such sizes of the extents.
local axes = import "lib/axes"
local guard = import "host/guard"
local intervals = import "lib/intervals"
local list = import "lib/list"
local varies = (import "host/sizes").varies

local extents = {}

function extents.is_bounded(x) return x and x.container == "bounded" end

function extents.is_fixed(size) return type(size) == "number" or varies(size) end

local is_bounded, is_fixed = extents.is_bounded, extents.is_fixed

function extents.data(x) return is_bounded(x) and x.items[1] or x end

function extents.sizes(x)
  return list.map(x.shape, function(size, i) return is_bounded(x) and x.items[i + 1] or size end)
end

-- The axes that have an extent.
function extents.axes(x)
  local sizes = extents.sizes(x)
  return list.filter(axes.all(x), function(axis) return not is_fixed(sizes[axis + 1]) end)
end

function extents.scalar(g, size) return is_fixed(size) and g:scalar("int64", size) or size end

function extents.vector(g, sizes)
  local parts = list.map(sizes, function(size)
    return g:reshape(extents.scalar(g, size), { 1 })
  end)
  return #parts > 0 and g:concat(parts, 0) or g:vector("int64", {})
end

-- The simplest form of a size, and the most that it can be.
function extents.resolve(size)
  if is_fixed(size) then
    return size, size
  end
  local fact = intervals.of(size)[1]
  return intervals.is_exact(fact) and fact.low or fact.scalar, fact.high
end

-- The sizes that a run-time shape holds, and their capacities; nil unless all have a limit.
function extents.from_shape(g, shape)
  local facts, capacities = intervals.of(shape), {}
  if not facts or not list.all(facts, intervals.is_finite) then
    return nil
  end
  local flat = g:cast(g:reshape(shape, { shape.size }), "int64")
  local sizes = list.map(facts, function(_, i)
    local size, most = extents.resolve(g:reshape(g:slice(flat, 0, i - 1, 1), {}))
    capacities[i] = math.max(most, 0)
    return size
  end)
  return sizes, capacities
end

-- The size, but a run in which it is not from 0 to `most` ends with INGOT_OUT_OF_RANGE.
function extents.held(g, size, most)
  size = extents.scalar(g, size)
  local clamped = g:clamp(size, 0, most)
  return g:clamp(extents.guard(g, clamped, g:equal(clamped, size)), 0, most)
end

-- The shape, with each size that nothing in the graph limits held to --capacity, if that is given.
function extents.limited(g, shape)
  local facts = options.capacity > 0 and intervals.of(shape)
  if not facts or list.all(facts, intervals.is_finite) then
    return shape
  end
  local flat = g:cast(g:reshape(shape, { shape.size }), "int64")
  local sizes = list.map(facts, function(fact, i)
    local size = g:reshape(g:slice(flat, 0, i - 1, 1), {})
    return intervals.is_finite(fact) and size or extents.held(g, size, options.capacity)
  end)
  return extents.vector(g, sizes)
end

-- Goes before the refusal of a size that has no limit. One that an input gives is better bound.
function extents.suggest_capacity(sizes)
  local facts = options.capacity == 0 and intervals.of(sizes)
  local function is_computed(fact) return not (intervals.is_finite(fact) or fact.given) end
  if facts and list.any(facts, is_computed) then
    guard.advise("its size depends on data, and --capacity N allows any up to N")
  end
end

-- `shape`, but for the run-time extents among `sizes`.
function extents.varying_of(sizes, shape)
  return list.map(sizes, function(size, i) return is_fixed(size) and shape[i] or size end)
end

-- Cuts or pads each axis to a new capacity.
function extents.resize(g, data, capacities)
  for i, capacity in ipairs(capacities) do
    local spare = capacity - data.shape[i]
    if spare ~= 0 then
      data = spare < 0 and g:slice(data, i - 1, 0, capacity)
        or g:pad_axis(data, i - 1, 0, spare, 0)
    end
  end
  return data
end

-- The tensor that has these sizes, with no more capacity than they can use.
function extents.make(g, data, sizes)
  local capacities = {}
  local limited = list.map(sizes, function(size, i)
    if varies(data.shape[i]) then
      capacities[i] = is_fixed(size) and size or data.shape[i]
      return not is_fixed(size) and g:clamp(size, 0, data.shape[i])
    end
    size, capacities[i] =
      extents.resolve(is_fixed(size) and size or g:clamp(size, 0, data.shape[i]))
    return not is_fixed(size) and size
  end)
  data = extents.resize(g, data, capacities)
  return list.any(limited, function(size) return size end) and g:bounded(data, limited) or data
end

-- Whether two tensors are computed in the same way. Exporters repeat a NonZero for each use.
local function alike(a, b, depth)
  if a == b then
    return true
  elseif not (a and b) or a.type ~= b.type or not list.equal(a.shape, b.shape) then
    return false
  elseif a.constant and b.constant then
    return a.size == 1 and a.value == b.value
  end
  local first, second = a.producer, b.producer
  local plain = first and second and list.find({ "Map", "Reshape", "Reduce" }, first.op)
  return plain
    and depth > 0
    and first.head == second.head
    and first.attrs.operation == second.attrs.operation
    and list.all(first.inputs, function(input, i)
      return alike(input, second.inputs[i], depth - 1)
    end)
end

-- Whether two sizes are sure to be equal.
function extents.same(a, b)
  if is_fixed(a) or is_fixed(b) then
    return a == b
  end
  return alike(a.lowered, b.lowered, 8)
end

-- The data, but a run in which `holds` is false ends with INGOT_OUT_OF_RANGE.
function extents.guard(g, data, holds)
  holds = intervals.settle(g, holds)
  if holds.constant then
    return holds.value ~= 0 and data or fail("the run-time sizes of its inputs can never fit")
  end
  return g:gather(g:unsqueeze(data, { 0 }), g:cast(~holds, "int32"), 0)
end

function extents.guard_equal(g, data, a, b)
  return extents.same(a, b) and data or extents.guard(g, data, g:equal(extents.scalar(g, a), b))
end

-- The data, with `value` for the padding.
function extents.filled(g, x, value)
  local data, sizes = extents.data(x), extents.sizes(x)
  for _, axis in ipairs(extents.axes(x)) do
    data = g:where(g:less(axes.positions(g, x.shape, axis), sizes[axis + 1]), data, value)
  end
  return data
end

function extents.product(sizes)
  local fixed, total = list.product(list.filter(sizes, is_fixed)), nil
  for _, size in ipairs(sizes) do
    if not is_fixed(size) then
      total = total and total * size or size
    end
  end
  return total and (fixed == 1 and total or total * fixed) or fixed
end

-- Whether the real elements come first, with no padding between them.
local function is_dense(sizes, capacities)
  for i = 2, #sizes do
    if not is_fixed(sizes[i]) and list.product(capacities, 1, i - 1) > 1 then
      return false
    end
  end
  return true
end

-- The real elements in order, then padding, as a vector.
function extents.pack(g, x)
  local flat, sizes = g:reshape(extents.data(x), { x.size }), extents.sizes(x)
  if is_dense(sizes, x.shape) then
    return flat
  end
  local rest, strides, source = g:iota("int64", x.size), list.strides(x.shape), 0
  for i = x.rank, 1, -1 do
    local size = g:max(extents.scalar(g, sizes[i]), 1)
    source, rest = rest % size * strides[i] + source, rest / size
  end
  return g:gather(flat, source, 0)
end

-- The reverse of `pack`.
function extents.unpack(g, flat, sizes, capacities)
  local count = list.product(capacities)
  if is_dense(sizes, capacities) or flat.size == 0 then
    return extents.make(g, g:reshape(extents.resize(g, flat, { count }), capacities), sizes)
  end
  local source = g:scalar("int64", 0)
  for i, size in ipairs(sizes) do
    source = source * size + axes.positions(g, capacities, i - 1)
  end
  return extents.make(g, g:gather(flat, g:clamp(source, 0, flat.size - 1), 0), sizes)
end

-- A graph's output: dense for its run-time shape and zero after that, and the shape.
function extents.finish(g, x)
  local sizes = extents.sizes(x)
  local real = g:less(g:iota("int64", x.size), extents.product(sizes))
  return g:reshape(g:where(real, extents.pack(g, x), 0), x.shape), extents.vector(g, sizes)
end

-- The size and capacity that broadcasting gives to one axis. An extent may turn out to be 1.
local function broadcast_size(g, sizes, capacities)
  local result, capacity = 1, 1
  for i, size in ipairs(sizes) do
    if result == 1 or is_fixed(size) and size ~= 1 then
      result, capacity = size, capacities[i]
    elseif not is_fixed(result) and size ~= 1 and not extents.same(result, size) then
      result, capacity =
        g:where(g:equal(result, 1), size, result), math.max(capacity, capacities[i])
    end
  end
  return result, capacity
end

local function stretch(g, data, axis, own, size, capacity)
  if is_fixed(own) and (own == 1 or is_fixed(size)) then
    return data
  elseif extents.same(own, size) or data:dim(axis) == 0 then
    return extents.resize(g, data, list.with(data.shape, axis + 1, capacity))
  end
  local places = g:max(g:min(g:iota("int64", capacity), own - 1), 0)
  return g:gather(data, extents.guard(g, places, g:equal(own, 1) | g:equal(own, size)), axis)
end

-- Data that broadcasts together as the operands do, and the result's sizes. The last `spared` axes
-- take no part.
function extents.broadcast(g, operands, spared)
  local rank = math.max(table.unpack(list.map(operands, function(x) return x.rank end)))
  local data = list.map(operands, function(x) return g:with_rank(extents.data(x), rank) end)
  local all = list.map(operands, function(x)
    return list.join(list.filled(rank - x.rank, 1), extents.sizes(x))
  end)
  local sizes = list.map(list.range(1, rank - (spared or 0)), function(i)
    local own = list.map(all, function(each) return each[i] end)
    local size, capacity =
      broadcast_size(g, own, list.map(data, function(x) return x.shape[i] end))
    data = list.map(data, function(x, k) return stretch(g, x, i - 1, own[k], size, capacity) end)
    return size
  end)
  return data, sizes
end

-- Data of one capacity from tensors whose sizes must agree off the axis `free`; and the sizes.
function extents.align(g, operands, free)
  local sizes, capacities = extents.sizes(operands[1]), operands[1].shape
  for _, x in ipairs(operands) do
    if x.rank ~= #sizes then
      fail("%s and %s must have the same rank", operands[1], x)
    end
    capacities = list.map(capacities, function(most, i) return math.min(most, x.shape[i]) end)
  end
  return list.map(operands, function(x)
    local data, own = extents.data(x), extents.sizes(x)
    for i, size in ipairs(sizes) do
      data = i - 1 == free and data or extents.guard_equal(g, data, own[i], size)
    end
    return extents.resize(
      g,
      data,
      free and list.with(capacities, free + 1, x:dim(free)) or capacities
    )
  end),
    sizes
end

-- The extension of an operator whose `check` compares its inputs' shapes, which capacities need not
-- pass. `lower` runs before that check, and leaves it to `extents.checked`.
function extents.unchecked(lower)
  return {
    dynamic = function(g, node, ...)
      local function is_tensor(x) return x and (is_bounded(x) or not x.container) end
      return list.any({ ... }, is_bounded) and list.all({ ... }, is_tensor) and lower(g, node, ...)
    end,
  }
end

-- The node's operator on other inputs.
function extents.checked(g, node, inputs)
  return g:op(node.op, inputs, list.merge(node.attrs), { opset = node.opset })
end

-- Refuses the node if any of these is bounded.
function extents.require_fixed(...)
  for _, x in ipairs { ... } do
    if is_bounded(x) then
      fail("%s has a size that depends on data, which is not supported for this input", x)
    end
  end
end

-- Refuses the node if an axis of `x` other than those `allowed` has an extent.
function extents.require_only(x, allowed)
  for _, axis in ipairs(extents.axes(x)) do
    if not list.find(allowed, axis) then
      fail("axis %d of %s has a size that depends on data, which is not supported here", axis, x)
    end
  end
end

return extents
