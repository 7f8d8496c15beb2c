-- The builder's ways of moving data. Those that would change nothing build nothing.
local native = import "native"
local g = import "host/builder"
local guard = import "host/guard"
local list = import "lib/list"
local sizes = import "host/sizes"

local primitive = native.primitive

local function whole(number)
  return math.tointeger(number) or guard.fail("%s is not a whole number", number)
end

function g:reshape(x, shape)
  shape = list.map(shape, whole)
  local free = list.find(shape, -1)
  if free then
    local rest = list.product(list.with(shape, free, 1))
    if sizes.most(rest) <= 0 or sizes.least(x.size % rest) > 0 then
      guard.fail("cannot reshape %s to %s", x, shape)
    end
    shape[free] = x.size // rest
  end
  return list.equal(shape, x.shape) and x or primitive("Reshape", { x }, { shape = shape })
end

function g:squeeze(x, axes)
  local dropped = list.map(axes, function(axis) return x:axis(axis) end)
  return g:reshape(
    x,
    list.filter(x.shape, function(size, i)
      local drop = list.find(dropped, i - 1)
      return not drop or (size ~= 1 and guard.fail("axis %d of %s is not of size 1", i - 1, x))
    end)
  )
end

function g:unsqueeze(x, axes)
  local shape, rank = x.shape, x.rank + #axes
  local added = list.map(axes, function(axis) return axis < 0 and axis + rank or axis end)
  table.sort(added)
  for i, axis in ipairs(added) do
    if axis < 0 or axis >= rank or axis == added[i - 1] then
      guard.fail("cannot add the axes %s to %s", axes, x)
    end
    table.insert(shape, axis + 1, 1)
  end
  return g:reshape(x, shape)
end

function g:with_rank(x, rank)
  local shape = x.shape
  return g:reshape(
    x,
    list.join(list.filled(rank - #shape, 1), list.slice(shape, math.max(1, #shape - rank + 1)))
  )
end

function g:view(x, shape, strides, offset)
  shape, offset = list.map(shape, whole), whole(offset or 0)
  local dense = list.strides(shape)
  -- An axis of size 1 has no stride, so that equal views are spelt alike.
  strides = list.map(strides, function(stride, i)
    return not sizes.varies(shape[i]) and shape[i] <= 1 and 0 or whole(stride)
  end)
  local in_order = list.all(
    strides,
    function(stride, i) return shape[i] == 1 or stride == dense[i] end
  )
  if in_order and offset == 0 and list.product(shape) == x.size then
    return g:reshape(x, shape)
  elseif list.find(shape, 0) then
    return g:constant(x.type, shape, 0)
  end
  return primitive("View", { x }, { shape = shape, strides = strides, offset = offset })
end

function g:transpose(x, order)
  local axes, shape = list.map(order, function(axis) return x:axis(axis) end), x.shape
  if #axes ~= #shape or list.any(axes, function(axis, i) return list.find(axes, axis) ~= i end) then
    guard.fail("%s is not an order of the axes of %s", order, x)
  end
  return g:view(x, list.permute(shape, axes), list.permute(list.strides(shape), axes))
end

function g:move_axis(x, from, to)
  local order = list.range(0, x.rank - 1)
  table.insert(order, x:axis(to) + 1, table.remove(order, x:axis(from) + 1))
  return g:transpose(x, order)
end

function g:channels_last(x) return g:move_axis(x, 1, -1) end

function g:channels_first(x) return g:move_axis(x, -1, 1) end

function g:broadcast(x, shape)
  if not list.equal(list.broadcast(x.shape, shape) or { false }, shape) then
    guard.fail("%s does not broadcast to %s", x, shape)
  end
  local own = list.join(list.filled(#shape - x.rank, 1), x.shape)
  local strides = list.map(
    list.strides(own),
    function(stride, i) return own[i] == 1 and 0 or stride end
  )
  return g:view(x, shape, strides)
end

function g:slice(x, axis, start, count, step)
  local shape, at = x.shape, x:axis(axis) + 1
  local strides, last = list.strides(shape), start + (count - 1) * (step or 1)
  local forward = (step or 1) > 0
  local inside = count == 0
    or sizes.require(0, count)
      and sizes.require(0, forward and start or last)
      and sizes.require((forward and last or start) + 1, shape[at])
  if not inside then
    guard.fail("%s has no positions %d to %d along axis %d", x, start, last, at - 1)
  end
  local stepped = list.with(strides, at, strides[at] * (step or 1))
  return g:view(x, list.with(shape, at, count), stepped, start * strides[at])
end

function g:flip(x, axis) return g:slice(x, axis, x:dim(axis) - 1, x:dim(axis), -1) end

function g:split(x, axis, counts)
  local start = 0
  return list.map(counts, function(size)
    start = start + size
    return g:slice(x, axis, start - size, size)
  end)
end

function g:pad(x, pads, value)
  pads = list.map(pads, whole)
  if list.all(pads, function(pad) return pad == 0 end) then
    return x
  end
  value = type(value) == "userdata" and g:reshape(value, {}) or g:scalar(x.type, value or 0)
  return primitive("Pad", { x, value }, { pads = pads })
end

function g:pad_axis(x, axis, before, after, value)
  local pads, at = list.filled(2 * x.rank, 0), x:axis(axis) + 1
  pads[at], pads[x.rank + at] = before, after
  return g:pad(x, pads, value)
end

-- The state of which `x` is a View, if that is stored with `axis` first because it grows along it.
local function growing_state(x, axis)
  local view = x.lowered.producer
  local state = view and view.op == "View" and view.inputs[1]
  return state and state._grows and state.rank == x.rank and x:dim(axis) == state:dim(0)
end

function g:concat(parts, axis)
  if #parts > 1 and parts[1]:axis(axis) > 0 and growing_state(parts[1], axis) then
    local stored = list.map(parts, function(part) return g:move_axis(part, axis, 0) end)
    return g:move_axis(g:concat(stored, 0), 0, axis)
  end
  return #parts == 1 and parts[1] or primitive("Concat", parts, { axis = parts[1]:axis(axis) })
end

-- Two View nodes as one, or nil if there is no such view.
function g:compose(outer, inner)
  local shape, strides, offset = native.compose(outer, inner)
  return shape and g:reshape(g:view(inner.inputs[1], shape, strides, offset), outer.output.shape)
end

-- If `x` is a transposing View, perhaps reshaped, the transposition that would undo it.
function g:memory_order(x) return native.memory_order(x) end
