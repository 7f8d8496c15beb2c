-- OpenVINO's reductions, normalisations and rankings.
local common = import "ops/openvino/common"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

local layer = common.layer

local function is_spatial_mean(name, x, axes)
  return name == "ReduceMean"
    and x.rank > 3
    and list.equal(axes, list.range(2, x.rank - 1))
    and numeric.is_float(x)
end

for name, onnx in pairs {
  ReduceL1 = "ReduceL1",
  ReduceL2 = "ReduceL2",
  ReduceMax = "ReduceMax",
  ReduceMean = "ReduceMean",
  ReduceMin = "ReduceMin",
  ReduceProd = "ReduceProd",
  ReduceSum = "ReduceSum",
  ReduceLogicalAnd = "ReduceMin",
  ReduceLogicalOr = "ReduceMax",
} do
  layer(name) {
    inputs = { "x", "axes" },
    bounded = function(g, node, x, axes)
      local attrs = { noop_with_empty_axes = 1, keepdims = node.attrs.keepdims }
      return g:op(onnx, { x, g:vector("int64", common.axes(x, axes)) }, attrs)
    end,
    types = { axes = types.integer },
    attrs = { keepdims = 0 },
    lower = function(g, node, x, axes)
      axes = common.axes(x, axes)
      local y = is_spatial_mean(name, x, axes) and g:op("GlobalAveragePool", { x }, {})
        or g:op(onnx, { x, g:vector("int64", axes) }, { noop_with_empty_axes = 1 })
      return (node.attrs.keepdims ~= 0 or #axes == 0) and y or g:squeeze(y, axes)
    end,
  }
end

common.alias("Softmax", { "x" }, { attrs = { axis = 1 } })
common.alias("LogSoftmax", { "x" }, { attrs = { axis = 1 } })

layer "CumSum" {
  inputs = { "x", "axis?" },
  attrs = { exclusive = 0, reverse = 0 },
  lower = function(g, node, x, axis)
    local attrs = { exclusive = node.attrs.exclusive, reverse = node.attrs.reverse }
    return g:op("CumSum", { x, g:scalar("int64", axis and axis.value or 0) }, attrs)
  end,
}

layer "TopK" {
  inputs = { "x", "k" },
  outputs = { "values", "indices?" },
  attrs = { axis = -1, mode = "max", sort = "value", index_element_type = "int32" },
  check = function(node)
    validate.choice(node, "mode", { "max", "min" })
    validate.choice(node, "sort", { "value", "index", "none" })
  end,
  lower = function(g, node, x, k)
    local attrs, axis = node.attrs, x:axis(node.attrs.axis)
    local count = math.min(k.value, x:dim(axis))
    local values, indices
    if count == 1 then
      values, indices =
        g:reduce(attrs.mode, x, { axis }), g:reduce("arg" .. attrs.mode, x, { axis })
    else
      values, indices = g:sort(x, axis, attrs.mode == "max", count)
    end
    if attrs.sort == "index" and count > 1 then
      indices = g:sort(indices, axis, false, count)
      values = g:op("GatherElements", { x, indices }, { axis = axis })
    end
    return values, g:cast(indices, common.type_attribute(node, "index_element_type"))
  end,
}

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
    return normalize(g, x, common.axes(x, axes), attrs, attrs.eps_mode == "inside_sqrt")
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
      / g:sqrt(g:map(node.attrs.eps_mode, g:sum(x * x, common.axes(x, axes)), node.attrs.eps))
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
    local attrs, along = node.attrs, common.axes(x, axes)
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
