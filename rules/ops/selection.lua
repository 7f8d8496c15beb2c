-- Operators that pick elements by their values. All but TopK give a run-time number of them.
local axes = import "lib/axes"
local boxes = import "lib/boxes"
local conform = import "lib/conform"
local intervals = import "lib/intervals"
local list = import "lib/list"
local measures = import "lib/measures"
local sizes = import "host/sizes"
local validate = import "lib/validate"

-- The places where a bool vector is true.
local function true_places(g, mask)
  local size = mask.size
  local places, count = g:composite("true_places", { mask }, {}, function(_, flags)
    local ones = g:cast(flags, "int64")
    local slots = g:where(flags, g:prefix("add", ones, 0) - 1, size)
    return g:scatter(g:constant("int64", { size + 1 }, 0), slots, g:iota("int64", size), "copy"),
      g:reshape(g:sum(ones, { 0 }), {})
  end)
  return g:slice(places, 0, 0, measures.size(count, size))
end

op "NonZero" {
  since = 9,
  inputs = { "x" },
  types = { x = types.all },
  lower = function(g, _, x)
    local shape = x.rank > 0 and x.shape or { 1 }
    local places = true_places(g, axes.flat(g, g:cast(x, "bool")))
    local strides = g:constant("int64", { #shape, 1 }, list.strides(shape))
    return #shape == 1 and g:unsqueeze(places, { 0 })
      or places / strides % g:constant("int64", { #shape, 1 }, shape)
  end,
}

op "Compress" {
  since = 9,
  inputs = { "x", "condition" },
  types = { x = types.all, condition = { "bool" } },
  attrs = { axis = attr.int },
  check = function(node) validate.rank(node.inputs[2], 1) end,
  lower = function(g, node, x, condition)
    x = node.attrs.axis and x or axes.flat(g, x)
    local axis = x:axis(node.attrs.axis or 0)
    local mask = g:slice(condition, 0, 0, math.min(condition.size, x:dim(axis)))
    return g:gather(x, true_places(g, mask), axis)
  end,
}

-- The stable order of a matrix's rows.
local function row_order(g, rows)
  local length, width = table.unpack(rows.shape)
  return g:loop({
    count = g:scalar("int64", width),
    carried = { g:iota("int64", length) },
    body = function(inner, step, carried)
      local column = inner:gather(rows, width - 1 - step, 1)
      local _, moves = inner:sort(inner:gather(column, carried[1], 0), 0, false, length)
      return { inner:gather(carried[1], moves, 0) }, {}
    end,
  })[1]
end

-- For the distinct rows in ascending order: where each first occurs, which one each row is, and
-- how often each occurs.
local function distinct_rows(g, rows)
  local length, order = rows.shape[1], row_order(g, rows)
  local sorted, places = g:gather(rows, order, 0), g:iota("int64", length)
  local repeats = g:equal(sorted, g:gather(sorted, g:max(places - 1, 0), 0))
  repeats = g:reshape(g:reduce("min", g:cast(repeats, "int32"), { 1 }), { length })
  local starts = g:equal(repeats, 0) | g:equal(places, 0)
  local groups, firsts = g:prefix("add", g:cast(starts, "int64"), 0) - 1, true_places(g, starts)
  local function filled(count, value) return g:constant("int64", { count }, value) end
  return g:gather(order, firsts, 0),
    g:scatter(filled(length, 0), order, groups, "copy"),
    g:scatter(filled(firsts.size, 0), groups, filled(length, 1), "add")
end

op "Unique" {
  since = 11,
  inputs = { "x" },
  outputs = { "y", "indices?", "inverse_indices?", "counts?" },
  types = { x = list.join(types.number, { "bool" }) },
  attrs = { axis = attr.int, sorted = 1 },
  lower = function(g, node, x)
    x = node.attrs.axis and x or axes.flat(g, x)
    local axis = x:axis(node.attrs.axis or 0)
    local rows = axes.as_matrix(g, g:move_axis(x, axis, 0), 1)
    rows = x.type == "bool" and g:cast(rows, "int32") or rows
    local firsts, inverse, counts = distinct_rows(g, rows)
    if node.attrs.sorted == 0 then
      local places = g:iota("int64", firsts.size)
      local _, order = g:sort(firsts, 0, false, firsts.size)
      firsts, counts = g:gather(firsts, order, 0), g:gather(counts, order, 0)
      inverse = g:gather(g:scatter(places, order, places, "copy"), inverse, 0)
    end
    return g:gather(x, firsts, axis), firsts, inverse, counts
  end,
}

local function top(g, node, x, k)
  local axis = x:axis(node.attrs.axis)
  if not (sizes.require(0, k) and sizes.require(k, x:dim(axis))) then
    fail("k is %d, but axis %d of %s has %d elements", k, axis, x, x:dim(axis))
  end
  return g:sort(x, axis, node.attrs.largest ~= 0, k)
end

local TOP = { outputs = { "values", "indices" } }

op "TopK"(list.merge(TOP, {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { axis = -1, k = attr.required.int },
  lower = function(g, node, x) return top(g, node, x, node.attrs.k) end,
}))

op "TopK"(list.merge(TOP, {
  since = 10,
  inputs = { "x", "k" },
  types = { x = types.number, k = { "int64" } },
  attrs = { axis = -1, largest = 1, sorted = 1 },
  check = function(node) validate.scalar(node.inputs[2]) end,
  lower = function(g, node, x, k)
    return top(g, node, x, measures.count(g, k, x:dim(node.attrs.axis)))
  end,
}))

local function around_centers(g, x)
  local center, size = boxes.halves(g, x)
  return g:concat({ center - size / 2, center + size / 2 }, 2)
end

local FLOAT32 = { "float32" }

op "NonMaxSuppression" {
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
  conform = conform.axes({ { 1, 0 }, { 2, 0 } }, { { 1, 1 }, { 2, 2 } }),
  check = function(node)
    local x, scores = node.inputs[1], node.inputs[2]
    list.map(list.slice(node.inputs, 3), validate.scalar)
    if validate.rank(x, 3) and validate.rank(scores, 3) then
      validate.shape(x, { scores.shape[1], scores.shape[3], 4 })
    end
  end,
  lower = function(g, node, x, scores, most, threshold, least_score)
    local batch, classes, count = table.unpack(scores.shape)
    most = most and g:reshape(most, {}) or g:scalar("int64", 0)
    local capacity = intervals.of(g:clamp(most, 0, sizes.most(count)))[1].high
    local selected, total = g:call {
      kernel = "suppress_boxes",
      inputs = {
        boxes = (node.attrs.center_point_box ~= 0 and around_centers or boxes.ordered)(g, x),
        scores = scores, most = most,
        threshold = threshold or g:scalar("float32", 0), least_score = least_score or false,
      },
      outputs = {
        selected = { type = "int64", shape = { batch * classes * capacity, 3 } },
        count = { type = "int64", shape = {} },
      },
      parameters = { batch = batch, classes = classes, boxes = count, capacity = capacity },
      workspace = 4 * count,
    }
    return measures.first(g, selected, 0, total)
  end,
}
