-- Rearrangements that several formats have.
local intervals = import "lib/intervals"
local list = import "lib/list"
local measures = import "lib/measures"
local sizes = import "host/sizes"

local tensors = {}

function tensors.split_evenly(g, x, axis, count)
  if not sizes.require(x:dim(axis) % count, 0) then
    fail("axis %d of %s cannot be split into %d equal parts", axis, x, count)
  end
  return g:split(x, axis, list.filled(count, x:dim(axis) // count))
end

-- One size may be -1, for what the others leave.
function tensors.split_with_rest(g, x, axis, parts)
  local rest = list.find(parts, -1)
  return g:split(
    x,
    axis,
    rest and list.with(parts, rest, x:dim(axis) - list.sum(parts) - 1) or parts
  )
end

local function is_tensor(value) return getmetatable(value) == "tensor" end

-- Where a bound of a slice lies, from `low` to `high`: a size if possible, or else an int64 scalar.
local function place(g, position, size, low, high)
  if not is_tensor(position) and (sizes.least(position) >= 0 or sizes.most(position) < 0) then
    position = math.max(math.min(position, 1 << 40), -(1 << 40))
    return math.max(low, math.min(high, position < 0 and position + size or position))
  end
  position = measures.scalar(g, position)
  return g:clamp(g:where(g:less(position, 0), position + size, position), low, high)
end

-- The intervals of the two places decide what is left to run time.
local function slice_by_scalars(g, x, axis, start, stop, step)
  local stride = math.abs(step)
  local span = step > 0 and stop - start or start - stop
  local most = (sizes.most(x:dim(axis)) + stride - 1) // stride
  local count = measures.size(g:max(span + (stride - 1), 0) / stride, most)
  local first = is_tensor(start) and intervals.formula(intervals.of(start)[1])
    or not is_tensor(start) and start
  if first then
    return g:slice(x, axis, first, count, step)
  end
  return g:gather(x, g:iota("int64", count) * step + start, axis)
end

-- Python's slice of one axis. `start` and `stop` may be nil, the ends of int64, or int64 scalars.
function tensors.slice_axis(g, x, axis, start, stop, step)
  local size = x:dim(axis)
  local low, high = step > 0 and 0 or -1, step > 0 and size or size - 1
  if step == 0 then
    fail("the step on axis %d is 0", axis)
  end
  step = math.max(math.min(step, sizes.most(size) + 1), -sizes.most(size) - 1)
  start = start and place(g, start, size, low, high) or step > 0 and low or high
  stop = stop and place(g, stop, size, low, high) or step > 0 and high or low
  if is_tensor(start) or is_tensor(stop) then
    return slice_by_scalars(g, x, axis, start, stop, step)
  end
  local count = math.max(0, -((step > 0 and start - stop or stop - start) // math.abs(step)))
  if sizes.varies(count) then
    return g:slice(x, axis, start, count, step)
  end
  return g:slice(x, axis, count > 0 and start or 0, count, count > 1 and step or 1)
end

-- ONNX's Slice of one axis, for bounds or sizes that are known only at run time.
local function slice_at_run_time(g, x, axis, start, stop, step)
  local far = step > 0 and math.maxinteger or math.mininteger
  local function int64(value) return g:vector("int64", { value }) end
  start, stop = start or int64(~far), stop or int64(far)
  return g:op("Slice", { x, start, stop, int64(axis), int64(step) }, {})
end

-- TensorFlow's StridedSlice. `masked(name, position)` tells whether the entry has the mask "begin",
-- "end", "ellipsis", "new_axis" or "shrink_axis". With `how.relative`, stops count from the starts.
-- An index that drops its axis may be known only at run time, and under `how.varies` any bound.
-- With `how.starts_inside`, a backward slice from before the axis starts at its first position.
function tensors.strided_slice(g, x, begin, stop, strides, masked, how)
  local axis = 0
  for i = 1, begin.size do
    local function entry(name, bounds)
      return not masked(name, i) and g:cast(g:slice(bounds, 0, i - 1, 1), "int64") or nil
    end
    local first, last = entry("begin", begin), entry("end", stop)
    local fixed = not first or first.constant
    if masked("ellipsis", i) then
      local later = list.filter(
        list.range(i + 1, begin.size),
        function(j) return not masked("new_axis", j) end
      )
      axis = x.rank - #later
    elseif masked("new_axis", i) then
      x, axis = g:op("Unsqueeze", { x, g:vector("int64", { axis }) }, {}), axis + 1
    elseif masked("shrink_axis", i) and fixed then
      local position = first and first.value or 0
      position = position < 0 and position + x:dim(axis) or position
      x = g:squeeze(g:slice(x, axis, position, 1), { axis })
    elseif masked("shrink_axis", i) then
      x = g:op("Gather", { x, g:reshape(first or g:scalar("int64", 0), {}) }, { axis = axis })
    else
      last = last and first and how.relative and last + first or last
      local slice = slice_at_run_time
      if not how.varies or fixed and (not last or last.constant) then
        slice, first, last = tensors.slice_axis, first and first.value, last and last.value
        local lifts = first and how.starts_inside and (strides[i] or 1) < 0
        first = lifts and math.max(first, -x:dim(axis)) or first
      end
      x, axis = slice(g, x, axis, first, last, strides[i] or 1), axis + 1
    end
  end
  return x
end

-- `pads` has the befores, then the afters. "symmetric" repeats the edge; "reflect" does not.
function tensors.mirror_pad(g, x, pads, mode)
  local skip = ({ reflect = 1, symmetric = 0 })[mode] or fail('the mode "%s" is unknown', mode)
  for axis = 0, x.rank - 1 do
    local before, after, size = pads[axis + 1], pads[x.rank + axis + 1], x:dim(axis)
    if before ~= 0 or after ~= 0 then
      local head = g:flip(g:slice(x, axis, skip, before), axis)
      local tail = g:flip(g:slice(x, axis, size - skip - after, after), axis)
      x = g:concat({ head, x, tail }, axis)
    end
  end
  return x
end

-- The order that takes [batch, (size, block)..., rest...] to [block..., batch, size..., rest...].
local function blocks_first(count, rank)
  local blocks = list.map(list.range(1, count), function(i) return 2 * i end)
  local coarse = list.map(blocks, function(axis) return axis - 1 end)
  return list.join(blocks, { 0 }, coarse, list.range(2 * count + 1, rank + count - 1))
end

local function check_block(block)
  if list.any(block, function(size) return size < 1 end) then
    fail("the block %s must be positive", block)
  end
end

-- `block` and `pads` are for the axes after the first.
-- Margins of whole blocks are added last, so that the elements are copied only once.
function tensors.space_to_batch(g, x, block, pads, value)
  check_block(block)
  local count, split = #block, { x.shape[1] }
  local function in_blocks(pad, i) return pad % block[(i - 1) % count + 1] == 0 end
  local pads_last, blocks = list.all(pads, in_blocks), {}
  local rest = list.slice(x.shape, count + 2)
  local function padded(y, amounts)
    local outer, inner = list.filled(y.rank - count - #rest, 0), list.filled(#rest, 0)
    local before, after = list.slice(amounts, 1, count), list.slice(amounts, count + 1)
    return g:pad(y, list.join(outer, before, inner, outer, after, inner), value)
  end
  x = pads_last and x or padded(x, pads)
  for i, step in ipairs(block) do
    blocks[i], blocks[count + i] = pads[i] // step, pads[count + i] // step
    split = list.join(split, { x:dim(i) // step, step })
  end
  local moved = g:transpose(g:reshape(x, list.join(split, rest)), blocks_first(count, x.rank))
  moved = pads_last and padded(moved, blocks) or moved
  local batch = x.shape[1] * list.product(block)
  return g:reshape(moved, list.join({ batch }, list.slice(moved.shape, count + 2)))
end

function tensors.batch_to_space(g, x, block, crops)
  check_block(block)
  local count, shape = #block, list.with(x.shape, 1, x.shape[1] // list.product(block))
  local y =
    g:transpose(g:reshape(x, list.join(block, shape)), list.inverse(blocks_first(count, x.rank)))
  for i, step in ipairs(block) do
    shape[i + 1] = shape[i + 1] * step
  end
  y = g:reshape(y, shape)
  for i = 1, count do
    y = g:slice(y, i, crops[i], shape[i + 1] - crops[i] - crops[count + i])
  end
  return y
end

-- Gather, in which the first `batch_dims` axes of x and of the indices go together.
function tensors.gather(g, x, indices, axis, batch_dims)
  axis, batch_dims = x:axis(axis), batch_dims < 0 and batch_dims + indices.rank or batch_dims
  if batch_dims == 0 then
    return g:gather(x, indices, axis)
  end
  local batch = list.slice(x.shape, 1, batch_dims)
  if batch_dims > axis or not list.equal(batch, list.slice(indices.shape, 1, batch_dims)) then
    fail("%s and %s must share %d axes before axis %d", x, indices, batch_dims, axis)
  end
  local outer, inner = list.slice(x.shape, batch_dims + 1, axis), list.slice(x.shape, axis + 2)
  local shape = { list.product(batch), list.product(outer), x:dim(axis), list.product(inner) }
  local flat = g:reshape(g:cast(indices, "int64"), { shape[1], 1, -1, 1 })
  flat = g:broadcast(flat, list.with(shape, 3, flat.shape[3]))
  local y = g:op("GatherElements", { g:reshape(x, shape), flat }, { axis = 2 })
  return g:reshape(y, list.join(batch, outer, list.slice(indices.shape, batch_dims + 1), inner))
end

-- Calls `multiply` with both operands as matrices, and takes away the axes that a vector gained.
function tensors.with_matrices(g, a, b, multiply)
  local y = multiply(
    a.rank == 1 and g:unsqueeze(a, { 0 }) or a,
    b.rank == 1 and g:unsqueeze(b, { 1 }) or b
  )
  y = a.rank == 1 and g:squeeze(y, { y.rank - 2 }) or y
  return b.rank == 1 and g:squeeze(y, { y.rank - 1 }) or y
end

-- ONNX's MatMul, after turning the matrices that `transA` and `transB` ask for.
function tensors.matmul(g, a, b, attrs)
  local function turned(x, wanted)
    local order = list.join(list.range(0, x.rank - 3), { x.rank - 1, x.rank - 2 })
    return wanted ~= 0 and x.rank > 1 and g:op("Transpose", { x }, { perm = order }) or x
  end
  return g:op("MatMul", { turned(a, attrs.transA), turned(b, attrs.transB) }, {})
end

-- A negative index gives a row that is all off.
function tensors.one_hot(g, indices, depth, axis, on, off)
  local spread = g:unsqueeze(indices, { axis })
  local shape = list.with(list.filled(spread.rank, 1), spread:axis(axis) + 1, depth)
  local hit = g:equal(spread, g:reshape(g:iota(indices.type, depth), shape))
  return g:where(hit, g:reshape(on, {}), g:reshape(off, {}))
end

-- ONNX's ReverseSequence on any two axes.
function tensors.reverse_sequence(g, x, lengths, time_axis, batch_axis)
  local leading = { x:axis(time_axis), x:axis(batch_axis) }
  local attrs = { time_axis = 0, batch_axis = 1 }
  if leading[1] > leading[2] then
    leading, attrs = { leading[2], leading[1] }, { time_axis = 1, batch_axis = 0 }
  end
  local order = list.join(
    leading,
    list.filter(list.range(0, x.rank - 1), function(axis) return not list.find(leading, axis) end)
  )
  local y = g:op("ReverseSequence", { g:transpose(x, order), g:cast(lengths, "int64") }, attrs)
  return g:transpose(y, list.inverse(order))
end

return tensors
