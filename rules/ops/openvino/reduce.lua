-- OpenVINO's reductions and rankings.
local common = import "ops/openvino/common"
local list = import "lib/list"
local measures = import "lib/measures"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local named_axes = (import "lib/axes").named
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
    types = { axes = types.integer },
    attrs = { keepdims = 0 },
    lower = function(g, node, x, axes)
      axes = named_axes(x, axes)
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
    k = sizes.are_known(k) and k.value
      or measures.count(g, g:min(g:cast(k, "int64"), x:dim(axis)), x:dim(axis))
    local count = math.min(k, x:dim(axis))
    local values, indices
    if count == 1 then
      values, indices =
        g:reduce(attrs.mode, x, { axis }), g:reduce("arg" .. attrs.mode, x, { axis })
    else
      values, indices = g:sort(x, axis, attrs.mode == "max", count)
    end
    if attrs.sort == "index" and sizes.most(count) > 1 then
      indices = g:sort(indices, axis, false, count)
      values = g:op("GatherElements", { x, indices }, { axis = axis })
    end
    return values, g:cast(indices, common.type_attribute(node, "index_element_type"))
  end,
}
