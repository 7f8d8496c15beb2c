-- Gathers and scatters. Each becomes one Gather or Scatter of rows. An index that is out of range
-- on its own axis is sent past the last row, so that it is reported and cannot alias another.
local axes = import "lib/axes"
local conform = import "lib/conform"
local intervals = import "lib/intervals"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local INDICES = numeric.index_types

local flat = axes.flat

-- `indices` into an axis of this size, times `stride`; `rows` where they are out of range.
local function offsets(g, indices, size, stride, rows)
  local index = g:cast(indices, "int64")
  index = g:where(g:less(index, 0), index + size, index)
  return g:where(g:greater_equal(index, 0) & g:less(index, size), index * stride, rows)
end

local function check_constant_indices(x, indices, axis)
  if indices.constant and indices.size > 0 then
    local size, range = sizes.most(x:dim(axis)), indices.statistics
    local worst = range.minimum < -size and range.minimum or range.maximum
    local message = "%s holds the index %.0f, which is outside axis %d of %s"
    expect(worst >= -size and worst < size, message, indices, worst, axis, x)
  end
end

op "Gather" {
  inputs = { "x", "indices" },
  types = { x = types.all, indices = INDICES },
  attrs = { axis = 0 },
  check = function(node)
    local x, indices = table.unpack(node.inputs)
    return validate.rank_from(x, 1) and check_constant_indices(x, indices, node.attrs.axis)
  end,
  lower = function(g, node, x, indices)
    local axis = x:axis(node.attrs.axis)
    if not (indices.constant and indices.size == 1) then
      return intervals.settle(g, g:gather(x, indices, axis))
    end
    local before, after = list.slice(x.shape, 1, axis), list.slice(x.shape, axis + 2)
    local row = g:slice(x, axis, indices.value + (indices.value < 0 and x:dim(axis) or 0), 1, 1)
    return intervals.settle(g, g:reshape(row, list.join(before, indices.shape, after)))
  end,
}

local function check_elements(node)
  local x, indices = table.unpack(node.inputs)
  if validate.rank_from(x, 1) and expect(ShapesAreSameRank(x, indices)) then
    local axis = x:axis(node.attrs.axis)
    local fits = list.all(
      indices.shape,
      function(size, i) return i == axis + 1 or sizes.require(size, x.shape[i]) end
    )
    expect(fits, "%s may be larger than %s only on axis %d", indices, x, axis)
    check_constant_indices(x, indices, axis)
  end
end

-- The flat position in `x` that each of the indices along `axis` stands for.
local function element_positions(g, x, indices, axis)
  local strides = list.strides(x.shape)
  local result = offsets(g, indices, x:dim(axis), strides[axis + 1], x.size)
  for i, size in ipairs(indices.shape) do
    if i ~= axis + 1 and sizes.most(size) > 1 then
      result = result + axes.positions(g, indices.shape, i - 1) * strides[i]
    end
  end
  return sizes.most(x.size) < 1 << 30 and g:cast(result, "int32") or result
end

op "GatherElements" {
  since = 11,
  inputs = { "x", "indices" },
  types = { x = types.all, indices = INDICES },
  attrs = { axis = 0 },
  check = check_elements,
  lower = function(g, node, x, indices)
    return g:gather(flat(g, x), element_positions(g, x, indices, x:axis(node.attrs.axis)), 0)
  end,
}

local function check_reduction(node)
  validate.choice(node, "reduction", { "none", "add", "mul", "max", "min" })
end

local function scatter(g, node, x, indices, updates)
  local reduction = node.attrs.reduction
  return g:scatter(x, indices, updates, reduction == "none" and "copy" or reduction)
end

local SCATTER = {
  since = 11,
  inputs = { "x", "indices", "updates" },
  types = { x = types.all, indices = INDICES, updates = "x" },
}

local SCATTER_ELEMENTS = list.merge(SCATTER, {
  attrs = { axis = 0, reduction = "none" },
  conform = conform.elements,
  check = function(node)
    check_elements(node)
    check_reduction(node)
    validate.shape(node.inputs[3], node.inputs[2].shape)
  end,
  lower = function(g, node, x, indices, updates)
    local positions = element_positions(g, x, indices, x:axis(node.attrs.axis))
    return g:reshape(scatter(g, node, flat(g, x), flat(g, positions), flat(g, updates)), x.shape)
  end,
})

op "ScatterElements"(SCATTER_ELEMENTS)
op "Scatter"(list.merge(SCATTER_ELEMENTS, { since = 9 }))

-- The last axis of `indices` holds coordinates in the axes of `x` after the first `batch`.
local function check_tuples(x, indices, batch)
  if not (validate.rank_from(x, batch + 1) and validate.rank_from(indices, batch + 1)) then
    return false
  end
  local same = list.equal(list.slice(x.shape, 1, batch), list.slice(indices.shape, 1, batch))
  expect(same, "%s and %s must agree on their first %d axes", x, indices, batch)
  local message = "%s has more coordinates than %s has axes to index"
  return expect(batch + indices:dim(-1) <= x.rank, message, indices, x)
end

-- `x` as rows, and the row that each tuple of coordinates picks.
local function tuple_rows(g, x, indices, batch)
  local depth, last = indices:dim(-1), indices.rank - 1
  local indexed = list.slice(x.shape, 1, batch + depth)
  local strides, count = list.strides(indexed), list.product(indexed)
  local rows = g:reshape(x, list.join({ count }, list.slice(x.shape, batch + depth + 1)))
  local shape, picked = list.slice(indices.shape, 1, last), g:scalar("int64", 0)
  for i = batch + 1, batch + depth do
    local coordinate = g:reshape(g:slice(indices, last, i - batch - 1, 1, 1), shape)
    picked = picked + offsets(g, coordinate, indexed[i], strides[i], count)
  end
  for i = 1, batch do
    picked = picked + axes.positions(g, shape, i - 1) * strides[i]
  end
  return rows, g:broadcast(picked, shape)
end

op "GatherND" {
  since = 11,
  inputs = { "x", "indices" },
  types = { x = types.all, indices = INDICES },
  attrs = { batch_dims = 0 },
  check = function(node)
    local x, batch = node.inputs[1], node.attrs.batch_dims
    local message = "batch_dims is %d, but must be from 0 to below the rank of %s"
    return expect(batch >= 0 and batch < x.rank, message, batch, x)
      and check_tuples(x, node.inputs[2], batch)
  end,
  lower = function(g, node, x, indices)
    local rows, picked = tuple_rows(g, x, indices, node.attrs.batch_dims)
    return g:gather(rows, picked, 0)
  end,
}

op "ScatterND"(list.merge(SCATTER, {
  attrs = { reduction = "none" },
  conform = conform.scatter,
  check = function(node)
    local x, indices, updates = table.unpack(node.inputs)
    check_reduction(node)
    if check_tuples(x, indices, 0) then
      local leading = list.slice(indices.shape, 1, indices.rank - 1)
      validate.shape(updates, list.join(leading, list.slice(x.shape, indices:dim(-1) + 1)))
    end
  end,
  lower = function(g, node, x, indices, updates)
    local rows, picked = tuple_rows(g, x, indices, 0)
    updates = g:reshape(updates, list.with(rows.shape, 1, picked.size))
    return g:reshape(scatter(g, node, rows, flat(g, picked), updates), x.shape)
  end,
}))

op "TensorScatter" {
  since = 24,
  inputs = { "cache", "update", "starts?" },
  types = { cache = types.all, update = "cache", starts = { "int64" } },
  attrs = { axis = -2, mode = "linear" },
  check = function(node)
    local cache, update, starts = table.unpack(node.inputs)
    validate.choice(node, "mode", { "linear", "circular" })
    if validate.rank_from(cache, 2) and expect(ShapesAreSameRank(cache, update)) then
      local axis = cache:axis(node.attrs.axis)
      expect(axis > 0, "axis must not be 0, which is the batch")
      local length = math.min(update:dim(axis), cache:dim(axis))
      validate.shape(update, list.with(cache.shape, axis + 1, length))
      validate.shape(starts, { cache.shape[1] })
    end
  end,
  lower = function(g, node, cache, update, starts)
    local axis = cache:axis(node.attrs.axis)
    local size, rows = cache:dim(axis), axes.as_matrix(g, cache, axis + 1)
    local shape = { cache.shape[1], list.product(cache.shape, 2, axis), update:dim(axis) }
    local places = axes.positions(g, shape, 2) + (starts and axes.align(g, starts, 0, 3) or 0)
    places = node.attrs.mode == "circular" and places % size
      or g:where(g:less(places, 0), size, places)
    local sequences = axes.positions(g, shape, 0) * shape[2] + axes.positions(g, shape, 1)
    local picked = flat(g, offsets(g, places, size, 1, rows.shape[1]) + sequences * size)
    local updated = g:scatter(rows, picked, axes.as_matrix(g, update, axis + 1), "copy")
    return g:reshape(updated, cache.shape)
  end,
}

op "ReverseSequence" {
  since = 10,
  inputs = { "x", "lengths" },
  types = { x = types.all, lengths = { "int64" } },
  attrs = { batch_axis = 1, time_axis = 0 },
  check = function(node)
    local x, lengths = table.unpack(node.inputs)
    if validate.rank_from(x, 2) and validate.choice(node, "batch_axis", { 0, 1 }) then
      validate.choice(node, "time_axis", { 1 - node.attrs.batch_axis })
      validate.shape(lengths, { x:dim(node.attrs.batch_axis) })
    end
  end,
  lower = function(g, node, x, lengths)
    local batch, time = node.attrs.batch_axis, node.attrs.time_axis
    local shape, rows = list.slice(x.shape, 1, 2), axes.as_matrix(g, x, 2)
    local strides, step = list.strides(shape), axes.positions(g, shape, time)
    local length = axes.align(g, lengths, batch, 2)
    local source = g:where(g:less(step, length), length - 1 - step, step)
    source = g:where(g:less(length, 0), x:dim(time), source)
    local picked = offsets(g, source, x:dim(time), strides[time + 1], rows.shape[1])
      + axes.positions(g, shape, batch) * strides[batch + 1]
    return g:reshape(g:gather(rows, picked, 0), x.shape)
  end,
}
