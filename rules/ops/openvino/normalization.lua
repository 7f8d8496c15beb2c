-- OpenVINO's normalisations.
local common = import "ops/openvino/common"
local list = import "lib/list"
local validate = import "lib/validate"

local named_axes = (import "lib/axes").named
local layer = common.layer

local function normalize(g, x, axes, attrs, inside)
  local trailing = #axes > 0 and list.equal(axes, list.range(x.rank - #axes, x.rank - 1))
  if trailing and inside and attrs.normalize_variance ~= 0 then
    local rows = g:reshape(x, list.join(list.slice(x.shape, 1, axes[1]), { -1 }))
    local ones = g:constant(x.type, { rows:dim(-1) }, 1)
    local y = g:op("LayerNormalization", { rows, ones }, { epsilon = attrs.eps })
    return g:reshape(y, x.shape)
  end
  local centered = x - g:mean(x, axes)
  if attrs.normalize_variance == 0 then
    return centered
  end
  local variance = g:mean(centered * centered, axes)
  return centered / (inside and g:sqrt(variance + attrs.eps) or g:sqrt(variance) + attrs.eps)
end

-- Before opset 6 the axes were not an input.
layer "MVN" {
  inputs = { "x", "axes?" },
  types = { x = types.float },
  attrs = {
    eps = attr.required.float,
    eps_mode = "inside_sqrt",
    normalize_variance = 1,
    across_channels = 0,
    reduction_axes = attr.ints,
  },
  check = function(node) validate.choice(node, "eps_mode", { "inside_sqrt", "outside_sqrt" }) end,
  lower = function(g, node, x, axes)
    local attrs = node.attrs
    axes = axes
      or g:vector(
        "int64",
        attrs.reduction_axes or list.range(attrs.across_channels ~= 0 and 1 or 2, x.rank - 1)
      )
    return normalize(g, x, named_axes(x, axes), attrs, attrs.eps_mode == "inside_sqrt")
  end,
}

layer "NormalizeL2" {
  inputs = { "x", "axes" },
  types = { x = types.float },
  attrs = { eps = attr.required.float, eps_mode = "add" },
  check = function(node) validate.choice(node, "eps_mode", { "add", "max" }) end,
  lower = function(g, node, x, axes)
    if axes.size == 0 then
      return g:cast(~g:equal(x, 0), x.type)
    end
    return x
      / g:sqrt(g:map(node.attrs.eps_mode, g:sum(x * x, named_axes(x, axes)), node.attrs.eps))
  end,
}

layer "GRN" {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { bias = attr.required.float },
  lower = function(g, node, x) return x / g:sqrt(g:sum(x * x, { 1 }) + node.attrs.bias) end,
}

layer "LRN" {
  inputs = { "x", "axes" },
  types = { x = types.float },
  attrs = {
    alpha = attr.required.float,
    beta = attr.required.float,
    bias = 1.0,
    size = attr.required.int,
  },
  lower = function(g, node, x, axes)
    local attrs, along = node.attrs, named_axes(x, axes)
    if list.equal(along, { 1 }) then
      return g:op(
        "LRN",
        { x },
        { alpha = attrs.alpha, beta = attrs.beta, bias = attrs.bias, size = attrs.size }
      )
    elseif not list.equal(along, list.range(2, x.rank - 1)) or attrs.size % 2 == 0 then
      fail("the axes must be the channels, or all the spatial ones with an odd size")
    end
    local mean = g:op("AveragePool", { x * x }, {
      kernel_shape = list.filled(#along, attrs.size),
      pads = list.filled(2 * #along, attrs.size // 2),
      count_include_pad = 1,
    })
    return x / (mean * attrs.alpha + attrs.bias) ^ attrs.beta
  end,
}

-- In opset 1 the data comes third.
layer "BatchNormalization" {
  inputs = { "a", "b", "c", "mean", "variance" },
  attrs = { epsilon = attr.required.float },
  lower = function(g, node, a, b, c, mean, variance)
    local operands = node.opset < 5 and { c, a, b, mean, variance } or node.inputs
    return g:op("BatchNormalization", operands, { epsilon = node.attrs.epsilon })
  end,
}

common.alias(
  "GroupNormalization",
  { "x", "scale", "bias" },
  { attrs = { epsilon = attr.required.float, num_groups = attr.required.int } }
)
