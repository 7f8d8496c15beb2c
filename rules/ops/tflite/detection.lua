-- TFLite's non-maximum suppression and its SSD post-processing. Unused result rows are zero.
local boxes = import "lib/boxes"
local common = import "ops/tflite/common"
local conform = import "lib/conform"
local list = import "lib/list"
local sizes = import "host/sizes"

local function found(g, scores) return g:greater(scores, -math.huge) end

local function count_found(g, scores, type) return g:sum(g:cast(found(g, scores), type), { 1 }) end

local function suppress(g, corners, scores, count, overlap_threshold, score_threshold)
  -- The search needs a box to point at, even if there is none.
  local spare = sizes.least(scores.size) == 0 and sizes.varies(scores.size) and 1 or 0
  corners = g:pad_axis(corners, 0, 0, spare, 0)
  scores = g:pad_axis(scores, 0, 0, spare, -math.huge)
  local candidates = boxes.ordered(g, g:with_rank(corners, 3))
  scores = g:with_rank(g:where(g:greater(scores, score_threshold), scores, -math.huge), 2)
  local indices, kept =
    boxes.suppress(g, candidates, scores, count.value, { from = overlap_threshold })
  local function listed(x) return g:reshape(g:where(found(g, kept), x, 0), { -1 }) end
  local total = g:reshape(count_found(g, kept, "int32"), {})
  return listed(g:cast(indices, "int32")), listed(kept), total
end

local suppression = {
  inputs = { "boxes", "scores", "count", "overlap_threshold", "score_threshold", "sigma?" },
  types = { boxes = { "float32" }, scores = "boxes", count = { "int32" } },
  conform = conform.axes { { 1, 0 }, { 2, 0 } },
  check = function(node)
    local corners, scores, _, _, _, sigma = table.unpack(node.inputs)
    expect(TensorNumDimensionsAreCorrect(corners, 2))
    expect(TensorNumDimensionsAreCorrect(scores, 1))
    expect(not sigma or sigma.scalar == 0, "sigma must be a constant 0")
  end,
}

op "tflite.NonMaxSuppression"(list.merge(suppression, {
  outputs = { "indices", "found" },
  lower = function(g, _, ...)
    local indices, _, count = suppress(g, ...)
    return indices, count
  end,
}))

op "tflite.SoftNonMaxSuppression"(list.merge(suppression, {
  outputs = { "indices", "scores", "found" },
  note = "a sigma of 0",
  lower = function(g, _, ...) return suppress(g, ...) end,
}))

-- Offsets and anchors are [y x height width]; the result is [top left bottom right].
local function decode(g, offsets, anchors, attrs)
  local scales = g:vector("float32", { attrs.y_scale, attrs.x_scale, attrs.h_scale, attrs.w_scale })
  local shift, growth = boxes.halves(g, g:slice(offsets, 2, 0, 4) / scales)
  local anchor_center, anchor_size = boxes.halves(g, anchors)
  local center, half = shift * anchor_size + anchor_center, g:exp(growth) * anchor_size * 0.5
  return g:concat({ center - half, center + half }, 2)
end

local function pick(g, candidates, scores, count, attrs)
  scores = g:where(g:greater_equal(scores, attrs.nms_score_threshold), scores, -math.huge)
  return boxes.suppress(g, candidates, scores, count, { above = attrs.nms_iou_threshold })
end

-- Each takes scores [anchors classes] to the anchors, classes and scores [1 max_detections].
local function best_class_only(g, candidates, scores, attrs)
  local best = g:reshape(g:reduce("max", scores, { 1 }), { 1, -1 })
  local anchors, kept = pick(g, candidates, best, attrs.max_detections, attrs)
  local classes = g:reduce("argmax", g:gather(scores, anchors, 0), { 2 })
  return anchors, g:reshape(classes, anchors.shape), kept
end

local function class_by_class(g, candidates, scores, attrs)
  local wanted = attrs.max_detections
  local each = math.min(attrs.detections_per_class, wanted)
  local anchors, kept = pick(g, candidates, g:transpose(scores, { 1, 0 }), each, attrs)
  local function flat(x, filler)
    return g:pad_axis(g:reshape(x, { 1, -1 }), 1, 0, math.max(0, wanted - x.size), filler)
  end
  local best, places = g:sort(flat(kept, -math.huge), 1, true, wanted)
  return boxes.take(g, flat(anchors, 0), places), g:div(places, each), best
end

op "tflite.TFLite_Detection_PostProcess" {
  inputs = { "offsets", "scores", "anchors" },
  outputs = { "boxes", "classes", "scores", "count" },
  types = { offsets = common.real, scores = common.real, anchors = common.real },
  attrs = {
    max_detections = attr.required.int,
    max_classes_per_detection = 1,
    detections_per_class = 100,
    use_regular_nms = 0,
    nms_score_threshold = attr.required.float,
    nms_iou_threshold = attr.required.float,
    num_classes = attr.required.int,
    y_scale = attr.required.float,
    x_scale = attr.required.float,
    h_scale = attr.required.float,
    w_scale = attr.required.float,
  },
  ignore_other_attrs = true, -- converters leave notes of their own, such as `_output_types`
  note = "one class for each detection",
  check = function(node)
    local offsets, scores, anchors = table.unpack(node.inputs)
    expect(TensorNumDimensionsAreCorrect(offsets, 3))
    expect(TensorNumDimensionsAreCorrect(scores, 3))
    expect(TensorNumDimensionsAreCorrect(anchors, 2))
    expect(offsets.shape[1] == 1, "the batch of %s must be 1", offsets)
    expect(node.attrs.max_classes_per_detection == 1, "max_classes_per_detection must be 1")
  end,
  lower = function(g, node, offsets, scores, anchors)
    local attrs = node.attrs
    local function real(x) return common.dequantize(g, x) end
    local candidates = decode(g, real(offsets), real(anchors), attrs)
    local background = scores.shape[3] - attrs.num_classes
    scores = g:squeeze(g:slice(real(scores), 2, background, attrs.num_classes), { 0 })
    local choose = attrs.use_regular_nms == 1 and class_by_class or best_class_only
    local indices, classes, kept = choose(g, candidates, scores, attrs)
    local used = found(g, kept)
    local corners = g:where(g:unsqueeze(used, { 2 }), boxes.take(g, candidates, indices), 0)
    local count = g:reshape(count_found(g, kept, "float32"), { 1 })
    return corners, g:where(used, g:cast(classes, "float32"), 0), g:where(used, kept, 0), count
  end,
}
