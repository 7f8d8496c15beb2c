-- Lists of axes, and moves along one axis, for the operators' lowerings.
local list = import "lib/list"

local axes = {}

local MAX_RANK = 8

function axes.all(x) return list.range(0, x.rank - 1) end

function axes.from(x, first) return list.range(first, x.rank - 1) end

-- The given axes of a tensor of this rank, checked and made non-negative, in the same order.
function axes.resolve(given, rank)
  local seen = {}
  return list.map(given, function(axis)
    if axis < -rank or axis >= rank then
      fail("axis %d is out of range for a tensor of rank %d", axis, rank)
    end
    axis = axis % rank
    if seen[axis] then
      fail("axes %s name axis %d twice", given, axis)
    end
    seen[axis] = true
    return axis
  end)
end

function axes.sorted(given, rank)
  local result = axes.resolve(given, rank)
  table.sort(result)
  return result
end

-- Shapes `values` to broadcast against a tensor of this rank, starting at `axis`.
function axes.align(g, values, axis, rank)
  return g:reshape(values, list.join(values.shape, list.filled(rank - axis - values.rank, 1)))
end

-- The int64 index of each position along `axis`, shaped to broadcast against `shape`.
function axes.positions(g, shape, axis)
  return axes.align(g, g:iota("int64", shape[axis + 1]), axis, #shape)
end

-- The axes before `axis` as rows, and the others as columns.
function axes.as_matrix(g, x, axis)
  return g:reshape(x, { list.product(x.shape, 1, axis), list.product(x.shape, axis + 1) })
end

-- Repeats each axis by a View with zero strides: a b -> a a b b if `each`, else a b a b.
function axes.repeated(g, x, counts, each)
  local dense, shape, strides = list.strides(x.shape), {}, {}
  local function append(size, stride)
    if size ~= 1 then
      shape[#shape + 1], strides[#strides + 1] = size, stride
    end
  end
  for i, size in ipairs(x.shape) do
    append(each and 1 or counts[i], 0)
    append(size, dense[i])
    append(each and counts[i] or 1, 0)
  end
  local result = list.map(x.shape, function(size, i) return size * counts[i] end)
  if #shape <= MAX_RANK then
    return g:reshape(g:view(x, shape, strides, 0), result)
  end
  for i, count in ipairs(counts) do
    local rows = axes.as_matrix(g, x, each and i or i - 1)
    x = g:reshape(axes.repeated(g, rows, { 1, count }), list.with(x.shape, i, result[i]))
  end
  return x
end

function axes.flat(g, x) return g:reshape(x, { x.size }) end

-- The axes of x that a tensor names, ascending and without repeats.
function axes.named(x, given)
  local wanted = list.map(given.values, function(axis) return x.rank > 0 and x:axis(axis) end)
  return list.filter(axes.all(x), function(axis) return list.find(wanted, axis) end)
end

return axes
