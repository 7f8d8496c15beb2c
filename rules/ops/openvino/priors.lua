-- The anchor boxes of SSD detectors, computed at compile time. A result is [2, 4 * boxes]: the
-- corners as fractions of the image, and then their variances.
local common = import "ops/openvino/common"
local list = import "lib/list"
local validate = import "lib/validate"

local layer = common.layer

-- `shapes` has, for each box of a cell, its corners around the centre in pixels and its two limits.
local function grid(g, cells, image, place, shapes, attrs)
  local function centers(axis, step, shape)
    return g:reshape((g:iota("float32", cells[axis]) + place.offset) * step, shape)
  end
  local across, down =
    centers(2, place.step_x, { 1, -1, 1, 1 }), centers(1, place.step_y, { -1, 1, 1, 1 })
  local function each_box(field)
    return g:constant("float32", { #shapes, 4 }, list.join(table.unpack(list.map(shapes, field))))
  end
  local center = g:where(g:vector("bool", { 1, 0, 1, 0 }), across, down)
  local extent = g:vector("float32", { image[2], image[1], image[2], image[1] })
  local corners = (center + each_box(function(shape) return shape end)) / extent
  local huge = math.huge
  corners = g:clamp(
    corners,
    each_box(
      function(shape) return shape.clipped and { 0, 0, -huge, -huge } or list.filled(4, -huge) end
    ),
    each_box(
      function(shape) return shape.clipped and { huge, huge, 1, 1 } or list.filled(4, huge) end
    )
  )
  corners = attrs.clip ~= 0 and g:clamp(corners, 0, 1) or corners
  local variances = g:broadcast(g:vector("float32", attrs.variance or { 0.1 }), corners.shape)
  return g:concat({ g:reshape(corners, { 1, -1 }), g:reshape(variances, { 1, -1 }) }, 0)
end

local function box(width, height, x, y)
  x, y = x or 0, y or 0
  return { x - width / 2, y - height / 2, x + width / 2, y + height / 2 }
end

local function stretched(size, ratio, x, y)
  return box(size * math.sqrt(ratio), size / math.sqrt(ratio), x, y)
end

-- Without repeats, and without 1.
local function aspect_ratios(attrs)
  local ratios = { 1 }
  for _, ratio in ipairs(attrs.aspect_ratio or {}) do
    if not list.any(ratios, function(known) return math.abs(known - ratio) < 1e-6 end) then
      ratios = list.join(ratios, { ratio }, attrs.flip ~= 0 and { 1 / ratio } or {})
    end
  end
  return list.slice(ratios, 2)
end

-- Boxes of a fixed size are repeated `density` times each way.
local function dense_shapes(attrs)
  local shapes = {}
  for i, size in ipairs(attrs.fixed_size or {}) do
    local density = math.floor((attrs.density or {})[i] or fail("each fixed_size needs a density"))
    local shift = size // density
    local first = shift / 2 - size // 2
    for _, ratio in ipairs(attrs.fixed_ratio or list.join({ 1 }, aspect_ratios(attrs))) do
      for cell = 0, density * density - 1 do
        local shape =
          stretched(size, ratio, first + cell % density * shift, first + cell // density * shift)
        shapes[#shapes + 1] = list.merge(shape, { clipped = true })
      end
    end
  end
  return shapes
end

local function sized_shapes(attrs, sizes)
  local shapes, all = {}, attrs.scale_all_sizes ~= 0
  for i, size in ipairs(sizes) do
    local largest = (attrs.max_size or {})[i]
    local between = largest and { stretched(math.sqrt(size * largest), 1) } or {}
    local others = list.map(
      (all or i == #sizes) and aspect_ratios(attrs) or {},
      function(ratio) return stretched(all and size or sizes[1], ratio) end
    )
    local rest = attrs.min_max_aspect_ratios_order ~= 0 and list.join(between, others)
      or list.join(others, between)
    shapes = list.join(shapes, { box(size, size) }, rest)
  end
  return shapes
end

local function check_sizes(node)
  for i = 1, 2 do
    validate.shape(node.inputs[i], { 2 })
  end
  local count = #(node.attrs.variance or { 0.1 })
  expect(count == 1 or count == 4, "variance must have one value or four")
end

layer "PriorBox" {
  inputs = { "cells", "image" },
  attrs = {
    min_size = attr.floats,
    max_size = attr.floats,
    aspect_ratio = attr.floats,
    density = attr.floats,
    fixed_ratio = attr.floats,
    fixed_size = attr.floats,
    variance = attr.floats,
    clip = 0,
    flip = 0,
    step = 0.0,
    offset = attr.required.float,
    scale_all_sizes = 1,
    min_max_aspect_ratios_order = 1,
  },
  check = check_sizes,
  lower = function(g, node, cells, image)
    cells, image = cells.values, image.values
    local attrs, step, sizes = node.attrs, node.attrs.step, node.attrs.min_size or {}
    if attrs.scale_all_sizes == 0 then
      step = step == -1 and image[1] / cells[1] or step * image[1]
      sizes = list.map(sizes, function(size) return size * image[1] end)
    end
    local place = step ~= 0 and { step_x = step, step_y = step, offset = attrs.offset }
      or { step_x = image[2] / cells[2], step_y = image[1] / cells[1], offset = 0.5 }
    return grid(
      g,
      cells,
      image,
      place,
      list.join(dense_shapes(attrs), sized_shapes(attrs, sizes)),
      attrs
    )
  end,
}

layer "PriorBoxClustered" {
  inputs = { "cells", "image" },
  attrs = {
    width = attr.required.floats,
    height = attr.required.floats,
    variance = attr.floats,
    clip = 1,
    step = 0.0,
    step_w = 0.0,
    step_h = 0.0,
    offset = attr.required.float,
  },
  check = function(node)
    check_sizes(node)
    expect(#node.attrs.width == #node.attrs.height, "there must be a height for each width")
  end,
  lower = function(g, node, cells, image)
    cells, image = cells.values, image.values
    local attrs = node.attrs
    local place = {
      step_x = attrs.step_w ~= 0 and attrs.step_w or attrs.step,
      step_y = attrs.step_h ~= 0 and attrs.step_h or attrs.step,
      offset = attrs.offset,
    }
    if place.step_x == 0 and place.step_y == 0 then
      place.step_x, place.step_y = image[2] / cells[2], image[1] / cells[1]
    end
    local shapes = list.map(attrs.width, function(width, i) return box(width, attrs.height[i]) end)
    return grid(g, cells, image, place, shapes, attrs)
  end,
}
