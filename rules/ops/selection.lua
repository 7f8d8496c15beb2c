-- Operators that pick elements by their values. All but TopK give a run-time number of them.
local axes = import "lib/axes"
local extents = import "lib/extents"
local list = import "lib/list"
local validate = import "lib/validate"
local ranged = import "host/sizes"

-- A record whose lowering takes bounded inputs as they are.
local function selecting(record) return list.merge(record, { bounded = record.lower }) end

-- The places where a bool vector is true, then zeros; and how many there are.
local function true_places(g, mask)
  local size, ones = mask.size, g:cast(mask, "int64")
  local slots = g:where(mask, g:prefix("add", ones, 0) - 1, size)
  local places =
    g:scatter(g:constant("int64", { size + 1 }, 0), slots, g:iota("int64", size), "copy")
  return g:slice(places, 0, 0, size), g:reshape(g:sum(ones, { 0 }), {})
end

local function flattened(g, x)
  return extents.make(g, extents.pack(g, x), { extents.product(extents.sizes(x)) })
end

op "NonZero"(selecting {
  since = 9,
  inputs = { "x" },
  types = { x = types.all },
  lower = function(g, _, x)
    local shape = x.rank > 0 and x.shape or { 1 }
    local places, count =
      true_places(g, g:reshape(g:cast(extents.filled(g, x, 0), "bool"), { x.size }))
    local strides = g:constant("int64", { #shape, 1 }, list.strides(shape))
    local coordinates = #shape == 1 and g:unsqueeze(places, { 0 })
      or places / strides % g:constant("int64", { #shape, 1 }, shape)
    return extents.make(g, coordinates, { #shape, count })
  end,
})

op "Compress"(selecting {
  since = 9,
  inputs = { "x", "condition" },
  types = { x = types.all, condition = { "bool" } },
  attrs = { axis = attr.int },
  check = function(node) validate.rank(node.inputs[2], 1) end,
  lower = function(g, node, x, condition)
    x = node.attrs.axis and x or flattened(g, x)
    local axis, sizes = x:axis(node.attrs.axis or 0), extents.sizes(x)
    local length = math.min(condition.size, x:dim(axis))
    local mask = g:slice(extents.filled(g, condition, 0), 0, 0, length)
    local places, count = true_places(g, mask & g:less(g:iota("int64", length), sizes[axis + 1]))
    return extents.make(
      g,
      g:gather(extents.data(x), places, axis),
      list.with(sizes, axis + 1, count)
    )
  end,
})

-- The stable order of a matrix's rows, of which only the first `count` are real and come first.
local function row_order(g, rows, count)
  local length, width = table.unpack(rows.shape)
  local function by(inner, order, keys)
    local _, moves = inner:sort(keys, 0, false, length)
    return inner:gather(order, moves, 0)
  end
  local order = g:loop({
    count = g:scalar("int64", width),
    carried = { g:iota("int64", length) },
    body = function(inner, step, carried)
      local column = inner:gather(rows, width - 1 - step, 1)
      return { by(inner, carried[1], inner:gather(column, carried[1], 0)) }, {}
    end,
  })[1]
  return extents.is_fixed(count) and order
    or by(g, order, g:cast(g:greater_equal(order, count), "int32"))
end

-- For the distinct rows in ascending order: where each first occurs, which one each row is, how
-- often each occurs, and how many there are.
local function distinct_rows(g, rows, real)
  local length, order = rows.shape[1], row_order(g, rows, real)
  local sorted, places = g:gather(rows, order, 0), g:iota("int64", length)
  local repeats = g:equal(sorted, g:gather(sorted, g:max(places - 1, 0), 0))
  repeats = g:reshape(g:reduce("min", g:cast(repeats, "int32"), { 1 }), { length })
  local live = g:less(places, real)
  local starts = (g:equal(repeats, 0) | g:equal(places, 0)) & live
  local groups, zeros =
    g:prefix("add", g:cast(starts, "int64"), 0) - 1, g:constant("int64", { length }, 0)
  local firsts, count = true_places(g, starts)
  return g:gather(order, firsts, 0),
    g:scatter(zeros, order, groups, "copy"),
    g:scatter(zeros, groups, g:cast(live, "int64"), "add"),
    count
end

op "Unique"(selecting {
  since = 11,
  inputs = { "x" },
  outputs = { "y", "indices?", "inverse_indices?", "counts?" },
  types = { x = list.join(types.number, { "bool" }) },
  attrs = { axis = attr.int, sorted = 1 },
  lower = function(g, node, x)
    x = node.attrs.axis and x or flattened(g, x)
    local axis, data, sizes = x:axis(node.attrs.axis or 0), extents.data(x), extents.sizes(x)
    extents.require_only(x, { axis })
    local rows = axes.as_matrix(g, g:move_axis(data, axis, 0), 1)
    rows = x.type == "bool" and g:cast(rows, "int32") or rows
    local firsts, inverse, counts, count = distinct_rows(g, rows, sizes[axis + 1])
    if node.attrs.sorted == 0 then
      local places = g:iota("int64", firsts.size)
      local _, order =
        g:sort(g:where(g:less(places, count), firsts, firsts.size), 0, false, firsts.size)
      firsts, counts = g:gather(firsts, order, 0), g:gather(counts, order, 0)
      inverse = g:gather(g:scatter(places, order, places, "copy"), inverse, 0)
    end
    return extents.make(g, g:gather(data, firsts, axis), list.with(sizes, axis + 1, count)),
      extents.make(g, firsts, { count }),
      extents.make(g, inverse, { sizes[axis + 1] }),
      extents.make(g, counts, { count })
  end,
})

-- Padding sorts last, since the sort is stable and NaN is largest.
local function top(g, node, x, k, most)
  local axis, sizes, info = x:axis(node.attrs.axis), extents.sizes(x), types.info(x.type)
  local largest = node.attrs.largest ~= 0
  if extents.is_fixed(k) and not (ranged.require(0, k) and ranged.require(k, x:dim(axis))) then
    fail("k is %d, but axis %d of %s has %d elements", k, axis, x, x:dim(axis))
  end
  local last = largest and info.lowest or info.highest
  local data = extents.filled(g, x, info.float and (largest and -math.huge or 0 / 0) or last)
  data = extents.guard(g, data, g:less_equal(extents.scalar(g, k), sizes[axis + 1]))
  local count = extents.is_fixed(k) and k or math.min(most, x:dim(axis))
  local values, indices = g:sort(data, axis, largest, count)
  sizes = list.with(sizes, axis + 1, k)
  return extents.make(g, values, sizes), extents.make(g, indices, sizes)
end

local TOP = { outputs = { "values", "indices" } }

op "TopK"(selecting(list.merge(TOP, {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { axis = -1, k = attr.required.int },
  lower = function(g, node, x) return top(g, node, x, node.attrs.k, node.attrs.k) end,
})))

op "TopK"(selecting(list.merge(TOP, {
  since = 10,
  inputs = { "x", "k" },
  types = { x = types.number, k = { "int64" } },
  attrs = { axis = -1, largest = 1, sorted = 1 },
  check = function(node) validate.scalar(node.inputs[2]) end,
  lower = function(g, node, x, k)
    extents.require_fixed(k)
    if ranged.are_known(k) then
      return top(g, node, x, k.value)
    end
    local sizes, capacities = extents.from_shape(g, k)
    return top(g, node, x, sizes and sizes[1] or k.value, sizes and capacities[1] or k.value)
  end,
})))

-- The lower corner of each box, then the upper.
local function corners(g, boxes, centered)
  local first, second = table.unpack(g:split(boxes, 2, { 2, 2 }))
  if centered then
    return g:concat({ first - second / 2, first + second / 2 }, 2)
  end
  return g:concat({ g:min(first, second), g:max(first, second) }, 2)
end

local FLOAT32 = { "float32" }

op "NonMaxSuppression"(selecting {
  since = 10,
  inputs = { "boxes", "scores", "most?", "iou_threshold?", "score_threshold?" },
  types = {
    boxes = FLOAT32,
    scores = FLOAT32,
    most = { "int64" },
    iou_threshold = FLOAT32,
    score_threshold = FLOAT32,
  },
  attrs = { center_point_box = 0 },
  check = function(node)
    local boxes, scores = node.inputs[1], node.inputs[2]
    list.map(list.slice(node.inputs, 3), validate.scalar)
    if validate.rank(boxes, 3) and validate.rank(scores, 3) then
      local counted = boxes.container or scores.container
      validate.shape(boxes, { scores.shape[1], counted and boxes.shape[2] or scores.shape[3], 4 })
    end
  end,
  lower = function(g, node, boxes, scores, most, threshold, least_score)
    extents.require_only(boxes, { 1 })
    extents.require_only(scores, { 2 })
    extents.require_fixed(most, threshold, least_score)
    local batch, classes = scores.shape[1], scores.shape[2]
    local count, real = math.min(boxes.shape[2], scores.shape[3]), extents.sizes(boxes)[2]
    most = most and g:reshape(most, {}) or g:scalar("int64", 0)
    local _, capacity = extents.resolve(g:clamp(most, 0, count))
    local centered, limits = node.attrs.center_point_box ~= 0, extents.vector(g, { real, most })
    local selected, total = g:call {
      kernel = "suppress_boxes",
      inputs = {
        boxes = corners(g, g:slice(extents.data(boxes), 1, 0, count), centered),
        scores = g:slice(extents.data(scores), 2, 0, count),
        limits = extents.guard_equal(g, limits, real, extents.sizes(scores)[3]),
        threshold = threshold or g:scalar("float32", 0), least_score = least_score or false,
      },
      outputs = {
        selected = { type = "int64", shape = { batch * classes * capacity, 3 } },
        count = { type = "int64", shape = {} },
      },
      parameters = { batch = batch, classes = classes, boxes = count, capacity = capacity },
      workspace = 4 * count,
    }
    return extents.make(g, selected, { total, 3 })
  end,
})
