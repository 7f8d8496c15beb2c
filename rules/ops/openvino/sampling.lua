-- OpenVINO's Interpolate, in its three forms, and other layers that sample or convert images.
local common = import "ops/openvino/common"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

local layer = common.layer

local modes = { nearest = "nearest", linear = "linear", linear_onnx = "linear", cubic = "cubic" }

local function padded(g, x, pads)
  if not pads or list.all(pads, function(pad) return pad == 0 end) then
    return x
  end
  return g:op("Pad", { x, g:vector("int64", pads) }, {})
end

-- The sizes come out a little differently from ONNX's, so the scales are passed only if they agree.
local function target(g, x, axes, scales)
  local sizes = list.map(
    axes,
    function(axis, i) return math.floor(x:dim(axis) * scales[i] + 1e-5) end
  )
  local agree = list.all(
    axes,
    function(axis, i) return math.floor(numeric.single(x:dim(axis) * scales[i])) == sizes[i] end
  )
  return agree and { false, g:vector("float32", scales) }
    or { false, false, g:vector("int64", sizes) }
end

-- "simple" rounds down where it enlarges, and up where it shrinks.
local function resize(g, x, axes, amounts, by_scales, attrs)
  if #amounts ~= #axes then
    fail("the sizes or scales %s must have one value for each of the axes %s", amounts, axes)
  end
  local shrinks = list.any(
    axes,
    function(axis, i) return amounts[i] < (by_scales and 1 or x:dim(axis)) end
  )
  if attrs.nearest_mode == "simple" and attrs.mode == "nearest" and shrinks and #axes > 1 then
    x = resize(g, x, { axes[1] }, { amounts[1] }, by_scales, attrs)
    return resize(
      g,
      x,
      list.slice(axes, 2),
      list.slice(amounts, 2),
      by_scales,
      list.merge(attrs, { pads = {} })
    )
  end
  local pillow = attrs.mode:match "^bi(%a+)_pillow$"
  local settings = {
    axes = axes,
    mode = pillow or modes[attrs.mode] or fail("the mode %q is not supported", attrs.mode),
    nearest_mode = attrs.nearest_mode == "simple" and (shrinks and "ceil" or "floor")
      or attrs.nearest_mode,
    coordinate_transformation_mode = pillow and "half_pixel"
      or attrs.coordinate_transformation_mode,
    cubic_coeff_a = attrs.cube_coeff,
    antialias = pillow and 1 or attrs.mode == "linear" and attrs.antialias or 0,
  }
  settings.exclude_outside = settings.antialias
  local rest = by_scales and target(g, x, axes, amounts)
    or { false, false, g:vector("int64", amounts) }
  -- ONNX's Resize would truncate a blend of integers.
  local rounds = types.info(x.type).integer and settings.mode ~= "nearest"
  local source = padded(g, rounds and g:cast(x, "float32") or x, attrs.pads)
  local y = g:op("Resize", list.join({ source }, rest), settings)
  return rounds and g:cast(g:round(y), x.type) or y
end

local resize_attrs = {
  mode = attr.required.string,
  shape_calculation_mode = "sizes",
  coordinate_transformation_mode = "half_pixel",
  nearest_mode = "round_prefer_floor",
  antialias = 0,
  cube_coeff = -0.75,
  pads = attr.ints,
}

local function axes_of(x, axes) return axes and axes.values or list.range(0, x.rank - 1) end

layer "Resize" {
  since = 1,
  inputs = { "x", "sizes" },
  attrs = list.merge(resize_attrs, { axes = attr.required.ints, align_corners = 1 }),
  lower = function(g, node, x, sizes)
    local attrs = node.attrs
    return resize(g, x, attrs.axes, sizes.values, false, {
      mode = attrs.mode == "linear" and attrs.antialias == 0 and "linear_onnx" or attrs.mode,
      coordinate_transformation_mode = attrs.align_corners ~= 0 and "align_corners"
        or "asymmetric",
      nearest_mode = "simple",
      antialias = attrs.antialias,
      pads = attrs.pads,
    })
  end,
}

layer "Resize" {
  since = 4,
  inputs = { "x", "sizes", "scales", "axes?" },
  attrs = resize_attrs,
  lower = function(g, node, x, sizes, scales, axes)
    local by_scales = node.attrs.shape_calculation_mode == "scales"
    return resize(
      g,
      x,
      axes_of(x, axes),
      (by_scales and scales or sizes).values,
      by_scales,
      node.attrs
    )
  end,
}

layer "Resize" {
  since = 11,
  inputs = { "x", "amounts", "axes?" },
  attrs = resize_attrs,
  lower = function(g, node, x, amounts, axes)
    local by_scales = node.attrs.shape_calculation_mode == "scales"
    return resize(g, x, axes_of(x, axes), amounts.values, by_scales, node.attrs)
  end,
}

layer "GridSample" {
  inputs = { "x", "grid" },
  attrs = { align_corners = 0, mode = "bilinear", padding_mode = "zeros" },
  lower = function(g, node, x, grid)
    local attrs = node.attrs
    return g:op("GridSample", { x, grid }, {
      align_corners = attrs.align_corners,
      mode = (attrs.mode:gsub("^bi", "")),
      padding_mode = attrs.padding_mode,
    })
  end,
}

-- "half_pixel" takes a coordinate to the middle of its pixel before it is scaled.
common.delegate "ROIAlign" {
  inputs = { "x", "regions", "batch_indices" },
  attrs = {
    pooled_h = attr.required.int,
    pooled_w = attr.required.int,
    sampling_ratio = 0,
    spatial_scale = 1.0,
    mode = "avg",
    aligned_mode = "asymmetric",
  },
  note = "averaging only",
  check = function(node)
    validate.choice(node, "mode", { "avg" })
    validate.choice(node, "aligned_mode", { "asymmetric", "half_pixel_for_nn", "half_pixel" })
  end,
  lower = function(g, node, x, regions, batch_indices)
    local attrs = node.attrs
    regions = attrs.aligned_mode == "half_pixel"
        and g:op("Add", { regions, g:scalar(x.type, 0.5) }, {})
      or regions
    return g:op("RoiAlign", { x, regions, common.cast(g, batch_indices, "int64") }, {
      output_height = attrs.pooled_h,
      output_width = attrs.pooled_w,
      sampling_ratio = attrs.sampling_ratio,
      spatial_scale = attrs.spatial_scale,
      coordinate_transformation_mode = attrs.aligned_mode == "asymmetric" and "output_half_pixel"
        or "half_pixel",
    })
  end,
}

-- BT.601 with the limited range. Luma is [images height width 1], and chroma has half the height
-- and width, and two channels.
local function colours(g, luma, chroma, order)
  local images, height, width = table.unpack(luma.shape)
  validate.shape(chroma, { images, height // 2, width // 2, 2 })
  local spread =
    g:broadcast(g:unsqueeze(chroma, { 2, 4 }), { images, height // 2, 2, width // 2, 2, 2 })
  spread = g:cast(g:reshape(spread, { images, height, width, 2 }), "float32") - 128
  local u, v = table.unpack(g:split(spread, 3, { 1, 1 }))
  local y = (g:cast(luma, "float32") - 16) * 1.164
  local parts = { R = y + v * 1.596, G = y - u * 0.391 - v * 0.813, B = y + u * 2.018 }
  local pixels = g:concat({ parts[order:sub(1, 1)], parts.G, parts[order:sub(3)] }, 3)
  return g:cast(g:clamp(luma.type == "uint8" and g:round(pixels) or pixels, 0, 255), luma.type)
end

-- A single input has the rows of luma, and then half as many of chroma.
for _, format in ipairs { "NV12", "I420" } do
  for _, order in ipairs { "RGB", "BGR" } do
    layer(format .. "to" .. order) {
      inputs = { "luma", "chroma..." },
      check = function(node) validate.rank(node.inputs[1], 4) end,
      lower = function(g, _, x, ...)
        if ... then
          return colours(g, x, g:concat({ ... }, 3), order)
        end
        local images, third, width = x.shape[1], x.shape[2] // 3, x.shape[3]
        local luma, rest = table.unpack(g:split(x, 1, { 2 * third, third }))
        local chroma = format == "NV12" and g:reshape(rest, { images, third, width // 2, 2 })
          or g:channels_last(g:reshape(rest, { images, 2, third, width // 2 }))
        return colours(g, luma, chroma, order)
      end,
    }
  end
end
