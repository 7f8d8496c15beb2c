-- Resize and Upsample.
local axes = import "lib/axes"
local list = import "lib/list"
local measures = import "lib/measures"
local resizing = import "lib/resizing"
local validate = import "lib/validate"

local function upsample(g, node, x, scales)
  return resizing.resize(g, x, resizing.lines_by_scales(g, x, axes.all(x), scales), {
    mode = node.attrs.mode == "nearest" and "nearest" or "linear",
    coordinate_transformation_mode = "asymmetric",
    antialias = 0,
    exclude_outside = 0,
  })
end

local function check_old_mode(node)
  validate.choice(node, "mode", { "nearest", "linear", "bilinear" })
end

op "Upsample" {
  since = 7,
  inputs = { "x" },
  types = { x = types.all },
  attrs = { mode = "nearest", scales = attr.required.floats },
  check = check_old_mode,
  lower = function(g, node, x) return upsample(g, node, x, node.attrs.scales) end,
}

local BY_SCALES = {
  inputs = { "x", "scales" },
  types = { x = types.all, scales = { "float32" } },
  attrs = { mode = "nearest" },
  check = check_old_mode,
  lower = function(g, node, x, scales) return upsample(g, node, x, scales.values) end,
}

op "Upsample"(list.merge(BY_SCALES, { since = 9 }))
op "Resize"(list.merge(BY_SCALES, { since = 10 }))

-- Exporters write an empty tensor for an input that they leave out.
local function given(tensor) return tensor and tensor.size > 0 end

local function crops(node)
  return node.attrs.coordinate_transformation_mode == "tf_crop_and_resize"
end

op "Resize" {
  since = 11,
  inputs = { "x", "roi?", "scales?", "sizes?" },
  types = { x = types.all, roi = types.float, scales = { "float32" }, sizes = { "int64" } },
  attrs = {
    antialias = 0,
    axes = attr.ints,
    coordinate_transformation_mode = "half_pixel",
    cubic_coeff_a = -0.75,
    exclude_outside = 0,
    extrapolation_value = 0.0,
    keep_aspect_ratio_policy = "stretch",
    mode = "nearest",
    nearest_mode = "round_prefer_floor",
  },
  note = "align_corners uses the whole output length, as ONNX Runtime and PyTorch do",
  check = function(node)
    local x, roi, scales, wanted = table.unpack(node.inputs)
    validate.choice(node, "mode", { "nearest", "linear", "cubic" })
    validate.choice(node, "nearest_mode", resizing.nearest_modes)
    validate.choice(node, "coordinate_transformation_mode", resizing.coordinate_modes)
    validate.choice(node, "keep_aspect_ratio_policy", { "stretch", "not_larger", "not_smaller" })
    expect(not given(scales) ~= not given(wanted), "needs either scales or sizes, and not both")
    if crops(node) and expect(roi, "tf_crop_and_resize needs the input roi") then
      validate.shape(roi, { 2 * #(node.attrs.axes or x.shape) })
    end
  end,
  lower = function(g, node, x, roi, scales, wanted)
    local along = axes.resolve(node.attrs.axes or axes.all(x), x.rank)
    local policy = node.attrs.keep_aspect_ratio_policy
    local lines = given(scales) and resizing.lines_by_scales(g, x, along, scales.values)
      or resizing.lines_by_sizes(x, along, measures.shape(g, wanted), policy)
    for i, line in ipairs(crops(node) and lines or {}) do
      line.start, line.stop = g:slice(roi, 0, i - 1, 1, 1), g:slice(roi, 0, #lines + i - 1, 1, 1)
    end
    return resizing.resize(g, x, lines, node.attrs)
  end,
}
