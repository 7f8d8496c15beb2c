-- The last layers of OpenVINO's detectors.
local boxes = import "lib/boxes"
local common = import "ops/openvino/common"
local list = import "lib/list"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local layer = common.layer
local NONE = -math.huge -- the score of a box that is ruled out

local function shifted(g, corners, offsets, attrs)
  if attrs.code_type:find "corner$" then
    return corners + offsets
  end
  local least, most = boxes.halves(g, corners)
  local shift, growth = boxes.halves(g, offsets)
  local size = most - least
  local center, half = shift * size + (least + most) / 2, g:exp(growth) * size / 2
  return g:concat({ center - half, center + half }, 2)
end

-- Priors are [1 or 2, values]. Each of the steps, [1 or classes, priors, 4], moves them in turn.
local function decode(g, steps, priors, attrs)
  local count = steps[1].shape[2]
  local corners = g:reshape(g:slice(priors, 0, 0, 1), { count, -1 })
  if attrs.normalized == 0 then
    local width, height = attrs.input_width, attrs.input_height
    corners = g:slice(corners, 1, 1, 4) / g:vector("float32", { width, height, width, height })
  end
  for _, offsets in ipairs(steps) do
    if attrs.variance_encoded_in_target == 0 then
      offsets = offsets * g:reshape(g:slice(priors, 0, 1, 1), { count, 4 })
    end
    corners = shifted(g, corners, offsets, attrs)
    corners = attrs.clip_before_nms ~= 0 and g:clamp(corners, 0, 1) or corners
  end
  return corners
end

-- Scores [classes priors] without the background and those below the threshold. MXNet's form, which
-- has `decrease_label_id`, keeps each prior's best class only, and the best `top_k` of those.
local function eligible(g, scores, attrs)
  local labels = g:unsqueeze(g:iota("int64", scores.shape[1]), { 1 })
  if attrs.decrease_label_id == 0 then
    scores = g:where(g:equal(labels, attrs.background_label_id), NONE, scores)
    return g:where(g:greater(scores, attrs.confidence_threshold), scores, NONE)
  end
  scores = g:where(g:equal(labels, 0), NONE, scores)
  local least = g:scalar("float32", attrs.confidence_threshold)
  if attrs.top_k > 0 and attrs.top_k < scores.shape[2] then
    local best = g:sort(g:reduce("max", scores, { 0 }), 1, true, attrs.top_k)
    least = g:max(least, g:slice(best, 1, attrs.top_k - 1, 1))
  end
  local wins = g:equal(labels, g:reduce("argmax", scores, { 0 })) & g:greater_equal(scores, least)
  return g:where(wins, scores, NONE)
end

-- The best `count` of one image's detections as rows of image, label, score and box, by label and
-- then by score. Rows that are left over come last, with the score NONE.
local function detect(g, image, candidates, scores, count, attrs)
  local classes, priors = table.unpack(scores.shape)
  local top = attrs.top_k > 0 and math.min(attrs.top_k, priors) or priors
  local best, order = g:sort(eligible(g, scores, attrs), 1, true, top)
  candidates = boxes.take(g, candidates, order)
  local each = math.min(top, count)
  local picks, kept = boxes.suppress(g, candidates, best, each, { above = attrs.nms_threshold })
  local found = boxes.take(g, candidates, picks)
  local labels = g:reshape(g:iota("float32", classes) - attrs.decrease_label_id, { classes, 1, 1 })
  local column = { classes, each, 1 }
  local rows = g:reshape(
    g:concat({
      g:constant("float32", column, image),
      g:broadcast(labels, column),
      g:reshape(kept, column),
      attrs.clip_after_nms ~= 0 and g:clamp(found, 0, 1) or found,
    }, 2),
    { -1, 7 }
  )
  local _, winners = g:sort(g:reshape(kept, { -1 }), 0, true, math.min(count, kept.size))
  return g:gather(rows, (g:sort(winners, 0, false, winners.size)), 0)
end

-- Real rows move up, and an image number of -1 follows the last.
local function compact(g, rows, capacity)
  rows = g:pad_axis(rows, 0, 0, capacity - rows.shape[1], NONE)
  local unused = g:cast(g:equal(g:slice(rows, 1, 2, 1), NONE), "int32")
  local _, order = g:sort(g:reshape(unused, { -1 }), 0, false, capacity)
  local count = capacity - g:sum(unused, { 0 })
  local numbers = g:unsqueeze(g:iota("int32", capacity), { 1 })
  local filler = g:where(g:equal(numbers, count), g:vector("float32", { -1, 0, 0, 0, 0, 0, 0 }), 0)
  return g:where(g:less(numbers, count), g:gather(rows, order, 0), filler)
end

-- RefineDet's two more inputs rule out the priors that hold no object, and move the rest
-- beforehand.
layer "DetectionOutput" {
  inputs = { "offsets", "scores", "priors", "objectness?", "refinements?" },
  types = { offsets = { "float32" }, scores = "offsets", priors = "offsets" },
  attrs = {
    background_label_id = 0,
    top_k = -1,
    keep_top_k = attr.required.ints,
    variance_encoded_in_target = 0,
    code_type = "caffe.priorboxparameter.corner",
    share_location = 1,
    nms_threshold = attr.required.float,
    confidence_threshold = 0.0,
    clip_after_nms = 0,
    clip_before_nms = 0,
    decrease_label_id = 0,
    normalized = 0,
    input_height = 1,
    input_width = 1,
    objectness_score = 0.0,
  },
  check = function(node)
    validate.rank(node.inputs[1], 2)
    validate.rank(node.inputs[2], 2)
    validate.rank(node.inputs[3], 3)
    validate.choice(
      node,
      "code_type",
      { "caffe.priorboxparameter.corner", "caffe.priorboxparameter.center_size" }
    )
  end,
  lower = function(g, node, offsets, scores, priors, objectness, refinements)
    local attrs, images = node.attrs, offsets.shape[1]
    local count = math.max(priors.shape[3] // (attrs.normalized ~= 0 and 4 or 5), 1)
    local classes, keep = scores.shape[2] // count, attrs.keep_top_k[1] or -1
    local each = keep > 0 and keep or classes * (attrs.top_k > 0 and attrs.top_k or count)
    local rows = list.map(list.range(0, images - 1), function(image)
      local function own(x, shape)
        return g:reshape(g:slice(x, 0, math.min(image, x.shape[1] - 1), 1), shape)
      end
      local steps = list.map(
        refinements and { refinements, offsets } or { offsets },
        function(x) return g:transpose(own(x, { count, -1, 4 }), { 1, 0, 2 }) end
      )
      local candidates = decode(g, steps, own(priors, list.slice(priors.shape, 2)), attrs)
      local chances = own(scores, { count, classes })
      if objectness then
        local is_empty =
          g:less(g:slice(own(objectness, { count, 2 }), 1, 1, 1), attrs.objectness_score)
        chances = g:where(is_empty, 0, chances)
      end
      return detect(g, image, candidates, g:transpose(chances, { 1, 0 }), each, attrs)
    end)
    return g:with_rank(compact(g, g:concat(rows, 0), images * each), 4)
  end,
}

-- Each anchor's channels are the box, the objectness and the classes.
layer "RegionYolo" {
  inputs = { "x" },
  types = { x = types.float },
  attrs = {
    coords = 4,
    classes = attr.required.int,
    do_softmax = 1,
    axis = 1,
    end_axis = -1,
  },
  check = function(node) validate.rank(node.inputs[1], 4) end,
  lower = function(g, node, x)
    local attrs = node.attrs
    local by_anchor =
      g:reshape(x, { -1, attrs.coords + 1 + attrs.classes, x.shape[3] * x.shape[4] })
    local parts = g:split(by_anchor, 1, { 2, attrs.coords - 2, 1, attrs.classes })
    local classes = attrs.do_softmax ~= 0 and g:op("Softmax", { parts[4] }, { axis = 1 })
      or g:sigmoid(parts[4])
    local y = g:concat({ g:sigmoid(parts[1]), parts[2], g:sigmoid(parts[3]), classes }, 1)
    if attrs.do_softmax == 0 then
      return g:reshape(y, x.shape)
    end
    local before, after = x:axis(attrs.axis), x:axis(attrs.end_axis) + 2
    return g:reshape(
      y,
      list.join(list.slice(x.shape, 1, before), { -1 }, list.slice(x.shape, after))
    )
  end,
}

-- Darknet's reorg: a space-to-depth of the same bytes read in another shape.
layer "ReorgYolo" {
  inputs = { "x" },
  attrs = { stride = attr.required.ints },
  check = function(node)
    validate.rank(node.inputs[1], 4)
    expect((node.attrs.stride[1] or 0) > 0, "the stride must be positive")
  end,
  lower = function(g, node, x)
    local stride, batch, channels, height, width = node.attrs.stride[1], table.unpack(x.shape)
    local spread = g:reshape(x, { batch, -1, height * stride, width * stride })
    return g:reshape(
      g:op("SpaceToDepth", { spread }, { blocksize = stride }),
      { batch, channels * stride * stride, height // stride, width // stride }
    )
  end,
}

-- Rows of image, class and box in order of score, whatever their image and class.
local function by_score(g, rows, scores)
  local best, order = g:op(
    "TopK",
    { scores, g:vector("int64", scores.shape) },
    {},
    { outputs = 2 }
  )
  return g:op("Gather", { rows, order }, {}), best
end

-- Before opset 5 the only result has a fixed size, and its unused rows are -1.
layer "NonMaxSuppression" {
  inputs = { "boxes", "scores", "most?", "iou_threshold?", "score_threshold?", "soft_sigma?" },
  outputs = { "indices", "scores?", "count?" },
  attrs = { box_encoding = "corner", sort_result_descending = 1, output_type = "int64" },
  note = "not soft",
  check = function(node)
    local sigma = node.inputs[6]
    validate.choice(node, "box_encoding", { "corner", "center" })
    expect(not sigma or sigma.scalar == 0, "soft suppression is not supported")
  end,
  lower = function(g, node, corners, scores, most, overlap, least)
    local attrs, type = node.attrs, common.type_attribute(node, "output_type")
    local operands = {
      corners,
      scores,
      most and g:cast(most, "int64") or false,
      overlap or false,
      least or false,
    }
    local rows = g:op(
      "NonMaxSuppression",
      operands,
      { center_point_box = attrs.box_encoding == "center" and 1 or 0 }
    )
    local kept = g:op("GatherND", { scores, rows }, {})
    if attrs.sort_result_descending ~= 0 then
      rows, kept = by_score(g, rows, kept)
    end
    if node.opset < 5 then
      return g:cast(g:pad_axis(rows, 0, 0, sizes.most(kept.size) - kept.size, -1), type)
    end
    local owners = g:cast(g:slice(rows, 1, 0, 2), scores.type)
    local scored = g:concat({ owners, g:unsqueeze(kept, { 1 }) }, 1)
    return g:cast(rows, type), scored, g:vector(type, { kept.size })
  end,
}
