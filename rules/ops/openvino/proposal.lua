-- The first stage of Faster R-CNN and its kin. A region is a row of an image number and a box; an
-- image number of -1 follows each image's last.
local boxes = import "lib/boxes"
local common = import "ops/openvino/common"
local list = import "lib/list"
local validate = import "lib/validate"

-- Caffe's boxes include their last pixel. TensorFlow's do not, and have y before x.
local function anchors(g, height, width, attrs)
  local caffe, base = attrs.framework ~= "tensorflow", attrs.base_size
  local function rounded(size) return caffe and math.floor(size + 0.5) or size end
  local center, last = caffe and (base - 1) / 2 or 0, caffe and 1 or 0
  local shapes = {}
  for _, ratio in ipairs(attrs.ratio) do
    local across = rounded(base / math.sqrt(ratio))
    for _, scale in ipairs(attrs.scale) do
      local x, y = (across * scale - last) / 2, (rounded(across * ratio) * scale - last) / 2
      shapes = list.join(shapes, { center - x, center - y, center + x, center + y })
    end
  end
  local rows = g:reshape(g:iota("float32", height), { height, 1, 1, 1 })
  local columns = g:reshape(g:iota("float32", width), { 1, width, 1, 1 })
  local is_column = g:vector("bool", { last, 1 - last, last, 1 - last })
  local cells = g:where(is_column, columns, rows) * attrs.feat_stride
  return g:reshape(cells + g:constant("float32", { #shapes // 4, 4 }, shapes), { -1, 4 })
end

-- The anchors [count 4], moved by the deltas [images count 4], and their sides.
local function moved(g, start, deltas, limit, last, attrs)
  local least, most = boxes.halves(g, last == 0 and g:clamp(start, 0, limit) or start)
  local shift, growth = boxes.halves(g, deltas)
  local size = most - least + last
  local center = shift / attrs.box_coordinate_scale * size + (least + size / 2)
  local half = g:exp(growth / attrs.box_size_scale) * size / 2
  local result = g:concat({ center - half, center + half }, 2)
  result = attrs.clip_before_nms ~= 0 and g:clamp(result, 0, limit - last) or result
  least, most = boxes.halves(g, result)
  return result, most - least + last
end

local function as_regions(g, found, scores)
  local images, count = table.unpack(scores.shape)
  local real = g:greater(scores, -math.huge)
  local total = g:sum(g:cast(real, "int32"), { 1 })
  local filler = -g:cast(g:equal(g:iota("int32", count), total), "float32")
  local numbers = g:where(real, g:unsqueeze(g:iota("float32", images), { 1 }), filler)
  found = g:where(g:unsqueeze(real, { 2 }), found, 0)
  return g:reshape(g:concat({ g:unsqueeze(numbers, { 2 }), found }, 2), { -1, 5 }),
    g:reshape(g:where(real, scores, 0), { -1 })
end

-- `image` holds the height, the width, and one scale or two.
local function propose(g, node, classes, deltas, image)
  local attrs, images, _, height, width = node.attrs, table.unpack(classes.shape)
  local last = attrs.framework == "tensorflow" and 0 or 1
  local function entries(...)
    return g:gather(g:reshape(image, { -1 }), g:vector("int32", { ... }), 0)
  end
  local limit = entries(last, 1 - last, last, 1 - last)
  local _, foreground = table.unpack(g:split(classes, 1, list.filled(2, classes.shape[2] // 2)))
  deltas = g:reshape(g:channels_last(deltas), { images, -1, 4 })
  local candidates, sides = moved(g, anchors(g, height, width, attrs), deltas, limit, last, attrs)
  local smallest = entries(image.size - 1, 2) * attrs.min_size
  local large = g:cast(g:greater_equal(sides, smallest), "float32")
  local scores = g:reshape(g:channels_last(foreground), { images, -1 })
    * g:squeeze(g:reduce("min", large, { 2 }), { 2 })
  local best, order = g:sort(scores, 1, true, math.min(attrs.pre_nms_topn, scores.shape[2]))
  candidates = boxes.take(g, candidates, order)
  local too_near = { above = attrs.nms_thresh, margin = last }
  local whole = candidates + g:vector("float32", { 0, 0, last, last })
  local picks, kept = boxes.suppress(g, whole, best, attrs.post_nms_topn, too_near)
  local found = boxes.take(g, candidates, picks)
  found = attrs.clip_after_nms ~= 0 and g:clamp(found, 0, limit) or found
  return as_regions(g, attrs.normalize ~= 0 and found / limit or found, kept)
end

common.layer "Proposal" {
  inputs = { "classes", "deltas", "image" },
  outputs = { "regions", "scores?" },
  types = { classes = { "float32" }, deltas = "classes", image = "classes" },
  attrs = {
    base_size = attr.required.int,
    feat_stride = 1,
    min_size = 1,
    nms_thresh = attr.required.float,
    pre_nms_topn = attr.required.int,
    post_nms_topn = attr.required.int,
    ratio = attr.required.floats,
    scale = attr.required.floats,
    framework = "caffe",
    clip_before_nms = 1,
    clip_after_nms = 0,
    normalize = 0,
    box_size_scale = 1.0,
    box_coordinate_scale = 1.0,
  },
  check = function(node)
    local classes, deltas, image = table.unpack(node.inputs)
    local count = #node.attrs.ratio * #node.attrs.scale
    validate.choice(node, "framework", { "caffe", "tensorflow" })
    validate.positive(node, "pre_nms_topn")
    validate.positive(node, "post_nms_topn")
    for _, ratio in ipairs(node.attrs.ratio) do
      expect(ratio > 0, "the ratio %g must be positive", ratio)
    end
    expect(image.size == 3 or image.size == 4, "%s must have three or four values", image)
    return validate.rank(classes, 4)
      and validate.shape(classes, list.with(classes.shape, 2, 2 * count))
      and validate.shape(deltas, list.with(classes.shape, 2, 4 * count))
  end,
  lower = propose,
}
