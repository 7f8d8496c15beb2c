-- Pooling over regions of interest, whose number may be known only at run time.
local conform = import "lib/conform"
local list = import "lib/list"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local function pool(g, kernel, x, boxes, images, parameters)
  local batch, channels, height, width = table.unpack(x.shape)
  local shape = { boxes.shape[1], parameters.output_height, parameters.output_width, channels }
  local y = g:call {
    kernel = kernel,
    inputs = {
      x = g:channels_last(g:cast(x, "float32")), boxes = g:cast(boxes, "float32"),
      images = g:cast(images, "int64"),
    },
    outputs = { y = { type = "float32", shape = shape } },
    parameters = list.merge(parameters, {
      images = batch, channels = channels, height = height, width = width, regions = shape[1],
    }),
  }
  return g:channels_first(g:cast(y, x.type))
end

local function check_regions(node, width)
  local x, regions = node.inputs[1], node.inputs[2]
  if validate.rank(x, 4) and validate.rank(regions, 2) then
    expect(sizes.require(1, x.size), "%s is empty", x)
    validate.shape(regions, { regions.shape[1], width })
  end
end

local function align(g, node, x, boxes, images)
  local attrs = node.attrs
  return pool(g, "region_align", x, boxes, images, {
    output_height = attrs.output_height,
    output_width = attrs.output_width,
    scale = attrs.spatial_scale,
    sampling_ratio = attrs.sampling_ratio,
    half_pixel = attrs.coordinate_transformation_mode == "half_pixel" and 1 or 0,
    takes_maximum = attrs.mode == "max" and 1 or 0,
  })
end

for _, version in ipairs { { 10, "output_half_pixel" }, { 16, "half_pixel" } } do
  op "RoiAlign" {
    since = version[1],
    inputs = { "x", "rois", "batch_indices" },
    types = { x = types.float, rois = "x", batch_indices = { "int64" } },
    note = "computed in float32",
    attrs = {
      coordinate_transformation_mode = version[2],
      mode = "avg",
      output_height = 1,
      output_width = 1,
      sampling_ratio = 0,
      spatial_scale = 1.0,
    },
    conform = conform.axes { { 2, 0 }, { 3, 0 } },
    check = function(node)
      local ratio, boxes, images = node.attrs.sampling_ratio, node.inputs[2], node.inputs[3]
      check_regions(node, 4)
      if validate.rank(images, 1) then
        validate.shape(images, { boxes.shape[1] })
      end
      validate.choice(node, "mode", { "avg", "max" })
      validate.choice(node, "coordinate_transformation_mode", { "half_pixel", "output_half_pixel" })
      validate.positive(node, "output_height")
      validate.positive(node, "output_width")
      expect(ratio >= 0 and ratio < 4096, "sampling_ratio is %d, but must be from 0 to 4095", ratio)
    end,
    lower = align,
  }
end

local function maximum(g, node, x, regions)
  local images, boxes = table.unpack(g:split(regions, 1, { 1, 4 }))
  return pool(g, "region_maximum", x, boxes, images, {
    output_height = node.attrs.pooled_shape[1],
    output_width = node.attrs.pooled_shape[2],
    scale = node.attrs.spatial_scale,
    sampling_ratio = 0, half_pixel = false, takes_maximum = false,
  })
end

op "MaxRoiPool" {
  inputs = { "x", "rois" },
  types = { x = types.float, rois = "x" },
  note = "computed in float32",
  attrs = { pooled_shape = attr.required.ints, spatial_scale = 1.0 },
  check = function(node)
    local shape = node.attrs.pooled_shape
    check_regions(node, 5)
    local fits = #shape == 2 and shape[1] > 0 and shape[2] > 0
    expect(fits, "pooled_shape %s must be two positive sizes", shape)
  end,
  lower = maximum,
}
