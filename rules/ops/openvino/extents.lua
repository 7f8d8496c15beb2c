-- Sizes that depend on data, as after NonZero or NonMaxSuppression, through the layers whose usual
-- lowering reads a shape. They become ONNX's operators, which know about extents.
local common = import "ops/openvino/common"
local extents = import "lib/extents"
local list = import "lib/list"
local extend = import("host/operators").extend

local function bounded(name, lower) extend("openvino." .. name, { bounded = lower }) end

for name in
  ([[Add And BitwiseAnd BitwiseOr Cast Ceil Clip Div Equal Floor FloorMod Gelu Greater
  GreaterOrEqual Less LessOrEqual Max Min Mod Mul NotEqual Or Pow Round SquaredDifference Sub Swish
  Where Xor]]):gmatch "%w+"
do
  extend(
    "openvino." .. name,
    extents.unchecked(function(g, node, ...)
      local data, sizes = extents.broadcast(g, { ... })
      return extents.make(g, g:op("openvino." .. name, data, list.merge(node.attrs)), sizes)
    end)
  )
end

bounded(
  "Shape",
  function(g, node, x)
    return g:cast(extents.vector(g, extents.sizes(x)), common.type_attribute(node, "output_type"))
  end
)

bounded(
  "Squeeze",
  function(g, _, x, axes)
    return g:op("Squeeze", { x, axes and g:vector("int64", common.axes(x, axes)) }, {})
  end
)

bounded("Gather", function(g, node, x, indices, axis)
  if node.attrs.batch_dims ~= 0 then
    extents.require_fixed(x, indices)
  end
  return g:op("Gather", { x, common.cast(g, indices, "int64") }, { axis = axis.value })
end)

local function split(g, node, x, axis, sizes)
  return g:op(
    "Split",
    { x, g:vector("int64", sizes) },
    { axis = axis },
    { outputs = #node.outputs }
  )
end

bounded("Split", function(g, node, x, axis)
  local count = node.attrs.num_splits
  return split(g, node, x, axis.value, list.filled(count, x:dim(axis.value) // count))
end)

bounded("VariadicSplit", function(g, node, x, axis, sizes)
  local rest = x:dim(axis.value) - list.sum(sizes.values) - 1
  return split(
    g,
    node,
    x,
    axis.value,
    list.map(sizes.values, function(size) return size == -1 and rest or size end)
  )
end)

-- More than there is means all.
extend("openvino.TopK", {
  dynamic = function(g, node, x, k)
    if k.constant and not extents.is_bounded(x) then
      return nil
    elseif node.attrs.sort == "index" then
      fail('the sort "index" needs a fixed number of results')
    end
    local axis = x:axis(node.attrs.axis)
    k = g:min(g:reshape(g:cast(k, "int64"), { 1 }), extents.sizes(x)[axis + 1])
    local values, indices = g:op(
      "TopK",
      { x, k },
      { axis = axis, largest = node.attrs.mode == "max" and 1 or 0 },
      { outputs = 2 }
    )
    return values, common.cast(g, indices, common.type_attribute(node, "index_element_type"))
  end,
})
