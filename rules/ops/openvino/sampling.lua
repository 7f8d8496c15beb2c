-- OpenVINO's Interpolate, in its three forms, and other layers that sample or convert images.
local axes = import "lib/axes"
local common = import "ops/openvino/common"
local list = import "lib/list"
local numeric = import "lib/numeric"
local resizing = import "lib/resizing"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local layer = common.layer

local modes = { nearest = "nearest", linear = "linear", linear_onnx = "linear", cubic = "cubic" }

local function padded(g, x, pads)
  if not pads or list.all(pads, function(pad) return pad == 0 end) then
    return x
  end
  return g:op("Pad", { x, g:vector("int64", pads) }, {})
end

-- OpenVINO adds this to a scale to find the size, though not to find the positions.
local SCALE_MARGIN = numeric.single(1e-6)

local function lines_by_scales(g, x, along, scales)
  local lines = resizing.lines_by_scales(g, x, along, scales)
  for _, line in ipairs(lines) do
    if not sizes.varies(line.from) then
      line.to = math.floor(numeric.single(line.from * numeric.single(line.scale + SCALE_MARGIN)))
      line.scale = line.to == line.from and 1 or line.scale
    end
  end
  return lines
end

-- OpenVINO would then narrow the filter of the axis that grows, until it misses pixels.
local function refuse_mixed_antialias(lines)
  local shrinks = list.any(lines, function(line) return line.to < line.from end)
  if shrinks and list.any(lines, function(line) return line.to > line.from end) then
    fail 'the mode "linear" with antialias cannot shrink one axis and enlarge another'
  end
end

local function resize(g, x, along, amounts, by_scales, attrs)
  local pillow = attrs.mode:match "^bi(%a+)_pillow$"
  local settings = {
    mode = pillow or modes[attrs.mode] or fail("the mode %q is not supported", attrs.mode),
    -- "simple" is ONNX's rounding before opset 11: down where it enlarges, up where it shrinks.
    nearest_mode = attrs.nearest_mode ~= "simple" and attrs.nearest_mode or nil,
    coordinate_transformation_mode = pillow and "half_pixel"
      or attrs.coordinate_transformation_mode,
    cubic_coeff_a = attrs.cube_coeff or -0.75,
    antialias = pillow and 1 or attrs.mode == "linear" and attrs.antialias or 0,
  }
  settings.exclude_outside = settings.antialias
  -- ONNX's Resize would truncate a blend of integers.
  local rounds = types.info(x.type).integer and settings.mode ~= "nearest"
  local source = padded(g, rounds and g:cast(x, "float32") or x, attrs.pads)
  along = axes.resolve(along, x.rank)
  local lines = by_scales and lines_by_scales(g, source, along, amounts)
  if not lines or pillow then -- Pillow knows only sizes
    local wanted = lines and list.map(lines, function(line) return line.to end) or amounts
    lines = resizing.lines_by_sizes(source, along, wanted, "stretch")
  end
  if settings.antialias ~= 0 and not pillow then
    refuse_mixed_antialias(lines)
  end
  local y = resizing.resize(g, source, lines, settings)
  return rounds and g:cast(g:round(y), x.type) or y
end

local function check_resize(node)
  validate.choice(node, "shape_calculation_mode", { "sizes", "scales" })
  validate.choice(node, "coordinate_transformation_mode", {
    "half_pixel", "pytorch_half_pixel", "asymmetric", "tf_half_pixel_for_nn", "align_corners",
  })
  validate.choice(node, "nearest_mode", {
    "round_prefer_floor", "round_prefer_ceil", "floor", "ceil", "simple",
  })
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

local function axes_of(x, along) return along and along.values or axes.all(x) end

layer "Resize" {
  since = 1,
  inputs = { "x", "sizes" },
  attrs = list.merge(resize_attrs, { axes = attr.required.ints, align_corners = 1 }),
  lower = function(g, node, x, wanted)
    local attrs = node.attrs
    return resize(g, x, attrs.axes, wanted.values, false, {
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
  check = check_resize,
  lower = function(g, node, x, wanted, scales, along)
    local by_scales = node.attrs.shape_calculation_mode == "scales"
    local amounts = by_scales and scales or wanted
    return resize(g, x, axes_of(x, along), amounts.values, by_scales, node.attrs)
  end,
}

layer "Resize" {
  since = 11,
  inputs = { "x", "amounts", "axes?" },
  attrs = resize_attrs,
  check = check_resize,
  lower = function(g, node, x, amounts, along)
    local by_scales = node.attrs.shape_calculation_mode == "scales"
    return resize(g, x, axes_of(x, along), amounts.values, by_scales, node.attrs)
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
layer "ROIAlign" {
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
    return g:op("RoiAlign", { x, regions, g:cast(batch_indices, "int64") }, {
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
