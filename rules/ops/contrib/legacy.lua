-- Experimental operators that ONNX has dropped, but old models hold and ONNX Runtime still runs.
local axes = import "lib/axes"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

local COMMON = {
  inputs = { "x" },
  types = { x = types.float },
  widen = true,
  note = "dropped from ONNX; as in ONNX Runtime",
}

local function elementwise(name, beta, apply)
  op(name)(list.merge(COMMON, {
    attrs = { alpha = beta and 1.0 or attr.required.float, beta = beta or attr.required.float },
    lower = function(g, node, x) return apply(g, x, node.attrs.alpha, node.attrs.beta) end,
  }))
end

elementwise("Affine", 0.0, function(_, x, alpha, beta) return x * alpha + beta end)
elementwise("ScaledTanh", nil, function(g, x, alpha, beta) return g:tanh(x * beta) * alpha end)
elementwise("ParametricSoftplus", nil, function(g, x, alpha, beta)
  return g:softplus(x * beta) * alpha
end)

op "ImageScaler"(list.merge(COMMON, {
  attrs = { bias = attr.required.floats, scale = 1.0 },
  check = function(node)
    local x, bias = node.inputs[1], node.attrs.bias
    return validate.rank(x, 4)
      and expect(#bias == x.shape[2], "bias %s must have a value for each channel of %s", bias, x)
  end,
  lower = function(g, node, x)
    return x * node.attrs.scale + axes.align(g, g:vector(x.type, node.attrs.bias), 1, 4)
  end,
}))

op "Crop"(list.merge(COMMON, {
  attrs = { border = attr.required.ints, scale = attr.ints },
  check = function(node)
    local border, size = node.attrs.border, node.attrs.scale
    validate.rank(node.inputs[1], 4)
    expect(#border == 4, "border %s must be left, top, right and bottom", border)
    expect(not size or #size == 2, "scale %s must be a height and a width", size)
  end,
  lower = function(g, node, x)
    local left, top, right, bottom = table.unpack(node.attrs.border)
    local size = node.attrs.scale or { x.shape[3] - top - bottom, x.shape[4] - left - right }
    return g:slice(g:slice(x, 2, top, size[1], 1), 3, left, size[2], 1)
  end,
}))

op "DynamicSlice" {
  inputs = { "x", "starts", "ends", "axes?" },
  types = { x = types.all, starts = numeric.index_types, ends = "starts", axes = "starts" },
  note = COMMON.note,
  lower = function(g, node) return g:op("Slice", node.inputs) end,
}
