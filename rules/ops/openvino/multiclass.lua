-- The suppression that ends PaddlePaddle's detectors. Boxes are [images count 4] and scores
-- [images classes count]; a group is one class of one image.
local boxes = import "lib/boxes"
local common = import "ops/openvino/common"
local list = import "lib/list"
local measures = import "lib/measures"
local validate = import "lib/validate"

local NONE = -math.huge -- the score of a box that is ruled out

local function limited(count, limit) return limit >= 0 and math.min(limit, count) or count end

-- Each group's best scores, and the numbers of their boxes among those of all the images.
local function shortlist(g, scores, passes, attrs)
  local images, classes, count = table.unpack(scores.shape)
  local labels = g:unsqueeze(g:iota("int64", classes), { 1 })
  local is_background = g:equal(labels, attrs.background_class)
  scores = g:where(g[passes](g, scores, attrs.score_threshold) & ~is_background, scores, NONE)
  local best, order = g:sort(scores, 2, true, limited(count, attrs.nms_top_k))
  local numbers = order + g:reshape(g:iota("int64", images) * count, { images, 1, 1 })
  return g:reshape(best, { images * classes, -1 }), g:reshape(numbers, { images * classes, -1 })
end

-- Takes scores [images classes each] to the flat places of those to report, in order and followed
-- by the unused ones; and how many each image has.
local function ranking(g, scores, attrs)
  local images, classes, each = table.unpack(scores.shape)
  local flat = g:reshape(scores, { -1 })
  local keep = limited(classes * each, attrs.keep_top_k)
  local best, places = g:sort(g:reshape(scores, { images, -1 }), 1, true, keep)
  places = places + g:unsqueeze(g:iota("int64", images) * (classes * each), { 1 })
  local function sort_by(keys, descending)
    local _, ranks = g:sort(keys, 1, descending, keys.shape[2])
    places = boxes.take(g, places, ranks)
  end
  if attrs.sort_result_across_batch ~= 0 then
    places = g:reshape(places, { 1, -1 })
  end
  local order = attrs.sort_result_type or attrs.sort_result
  if order == "classid" then
    sort_by(places / each % classes, false)
  elseif order == "score" then
    sort_by(g:gather(flat, places, 0), true)
  end
  places = g:reshape(places, { 1, -1 })
  sort_by(g:cast(g:equal(g:gather(flat, places, 0), NONE), "int32"), false)
  return g:reshape(places, { -1 }),
    g:reshape(g:sum(g:cast(g:greater(best, NONE), "int64"), { 1 }), { images })
end

local function suppress(g, node, record, corners, scores)
  local attrs, type = node.attrs, common.type_attribute(node, "output_type")
  local images, classes = table.unpack(scores.shape)
  local last = attrs.normalized ~= 0 and 0 or 1 -- a box of pixels includes its last one
  corners = g:reshape(corners, { -1, 4 })
  local best, numbers = shortlist(g, scores, record.passes, attrs)
  local candidates = g:gather(corners + g:vector("float32", { 0, 0, last, last }), numbers, 0)
  best, numbers = record.thin(g, candidates, best, numbers, attrs)
  local places, counts = ranking(g, g:reshape(best, { images, classes, -1 }), attrs)
  local function column(x) return g:gather(g:reshape(x, { -1, 1 }), places, 0) end
  local labels = g:cast(g:unsqueeze(places / best.shape[2] % classes, { 1 }), "float32")
  local found = g:gather(corners, g:reshape(column(numbers), { -1 }), 0)
  local total = g:reshape(g:sum(counts, { 0 }), {})
  return measures.first(g, g:concat({ labels, column(best), found }, 1), 0, total),
    measures.first(g, g:cast(column(numbers), type), 0, total),
    g:cast(counts, type)
end

local shared_attrs = {
  sort_result = "none", -- so the specification calls it, and files as below
  sort_result_type = attr.string,
  sort_result_across_batch = 0,
  output_type = "int64",
  normalized = 1,
  score_threshold = 0.0,
  nms_top_k = -1,
  keep_top_k = -1,
  background_class = -1,
}

-- A layer whose `passes` compares a score with the threshold, and whose `thin` gives each group's
-- remaining scores and numbers.
local function suppression(name)
  return function(record)
    common.layer(name) {
      inputs = { "boxes", "scores" },
      outputs = { "detections", "indices?", "counts?" },
      types = { boxes = { "float32" }, scores = "boxes" },
      attrs = list.merge(shared_attrs, record.attrs),
      note = record.note,
      check = function(node)
        local corners, scores = table.unpack(node.inputs)
        local order = node.attrs.sort_result_type and "sort_result_type" or "sort_result"
        validate.choice(node, order, { "classid", "score", "none" })
        record.check(node)
        if validate.rank(scores, 3) then
          validate.shape(corners, { scores.shape[1], scores.shape[3], 4 })
        end
      end,
      lower = function(g, node, ...) return suppress(g, node, record, ...) end,
    }
  end
end

suppression "MulticlassNms" {
  attrs = { iou_threshold = 0.0, nms_eta = 1.0 },
  note = "two inputs, and a fixed threshold",
  passes = "greater_equal",
  check = function(node)
    local adapts = node.attrs.nms_eta < 1 and node.attrs.iou_threshold > 0.5
    expect(not adapts, "nms_eta below 1 is not supported")
  end,
  thin = function(g, candidates, scores, numbers, attrs)
    local count = limited(scores.shape[2], attrs.keep_top_k)
    local picks, kept = boxes.suppress(g, candidates, scores, count, { from = attrs.iou_threshold })
    return kept, boxes.take(g, numbers, picks)
  end,
}

-- A score decays by its overlap with each better box, less so if that box is itself overlapped.
suppression "MatrixNms" {
  passes = "greater",
  attrs = { decay_function = "linear", gaussian_sigma = 2.0, post_threshold = 0.0 },
  check = function(node) validate.choice(node, "decay_function", { "linear", "gaussian" }) end,
  thin = function(g, candidates, scores, numbers, attrs)
    local ranks = g:iota("int32", scores.shape[2])
    local is_better = g:less(ranks, g:unsqueeze(ranks, { 1 }))
    local rows, columns = g:unsqueeze(candidates, { 2 }), g:unsqueeze(candidates, { 1 })
    local overlap = boxes.overlap(g, rows, columns, attrs.normalized == 0 and 1 or nil)
    local own = g:transpose(g:reduce("max", g:where(is_better, overlap, 0), { 2 }), { 0, 2, 1 })
    local decay = attrs.decay_function == "linear" and (1 - overlap) / (1 - own + 1e-10)
      or g:exp((own * own - overlap * overlap) * attrs.gaussian_sigma)
    local decayed = scores * g:squeeze(g:reduce("min", g:where(is_better, decay, 1), { 2 }), { 2 })
    return g:where(g:greater(decayed, attrs.post_threshold), decayed, NONE), numbers
  end,
}
