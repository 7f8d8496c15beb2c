-- OpenVINO's layers that read or write at indices, or find them.
local common = import "ops/openvino/common"
local list = import "lib/list"
local tensors = import "lib/tensors"
local validate = import "lib/validate"

local layer, alias, vector = common.layer, common.alias, common.vector

alias("GatherElements", { "x", "indices" }, { attrs = { axis = 0 }, indices = { 2 } })

layer "Gather" {
  inputs = { "x", "indices", "axis" },
  attrs = { batch_dims = 0 },
  note = "an index out of range is an error",
  lower = function(g, node, x, indices, axis)
    indices = indices.type == "int32" and indices or g:cast(indices, "int64")
    return tensors.gather(g, x, indices, axis.value, node.attrs.batch_dims)
  end,
}

-- Before opset 8 the result's batch axes are merged.
layer "GatherND" {
  inputs = { "x", "indices" },
  attrs = { batch_dims = 0 },
  lower = function(g, node, x, indices)
    local count = node.attrs.batch_dims
    local y = g:op("GatherND", { x, g:cast(indices, "int64") }, { batch_dims = count })
    if node.opset < 8 and count > 1 then
      return g:reshape(y, list.join({ -1 }, list.slice(y.shape, count + 1)))
    end
    return y
  end,
}

layer "OneHot" {
  inputs = { "indices", "depth", "on", "off" },
  types = { off = "on" },
  attrs = { axis = -1, negative_indices_mode = "ignore_negative" },
  check = function(node)
    validate.choice(node, "negative_indices_mode", { "ignore_negative", "normalize" })
  end,
  lower = function(g, node, indices, depth, on, off)
    if node.attrs.negative_indices_mode == "normalize" then
      indices = g:where(g:less(indices, 0), indices + depth.value, indices)
    end
    return tensors.one_hot(g, indices, depth.value, node.attrs.axis, on, off)
  end,
}

local reductions =
  { none = "none", copy = "none", sum = "add", prod = "mul", min = "min", max = "max" }

local function reduction(node)
  validate.choice(node, "reduction", list.keys(reductions))
  return reductions[node.attrs.reduction]
end

layer "ScatterND" {
  inputs = { "x", "indices", "updates" },
  attrs = { reduction = "none" },
  lower = function(g, node, x, indices, updates)
    return g:op(
      "ScatterND",
      { x, g:cast(indices, "int64"), updates },
      { reduction = reduction(node) }
    )
  end,
}

-- Without `use_init_val`, an element that is written to starts from what leaves the result alone.
layer "ScatterElements" {
  inputs = { "x", "indices", "updates", "axis" },
  attrs = { reduction = "none", use_init_val = 1 },
  lower = function(g, node, x, indices, updates, axis)
    local function scatter(data, values, operation)
      local operands = { data, g:cast(indices, "int64"), values }
      return g:op("ScatterElements", operands, { axis = axis.value, reduction = operation })
    end
    local function all(like, value) return g:constant(x.type, like.shape, value) end
    local operation = node.attrs.reduction == "mean" and "add" or reduction(node)
    local initial, info = node.attrs.use_init_val ~= 0, types.info(x.type)
    if not initial and operation ~= "none" then
      local neutral = { add = 0, mul = 1, min = info.highest, max = info.lowest }
      x = scatter(x, all(updates, neutral[operation]), "none")
    end
    local y = scatter(x, updates, operation)
    if node.attrs.reduction ~= "mean" then
      return y
    end
    local counts = scatter(all(x, initial and 1 or 0), all(updates, 1), "add")
    return g:op("openvino.Div", { y, g:op("Max", { counts, all(x, 1) }, {}) }, {})
  end,
}

layer "ScatterUpdate" {
  inputs = { "x", "indices", "updates", "axis" },
  types = { updates = "x" },
  lower = function(g, _, x, indices, updates, axis)
    axis = x:axis(axis.value)
    local rows =
      g:move_axis(g:reshape(updates, list.with(x.shape, axis + 1, indices.size)), axis, 0)
    return g:move_axis(
      g:scatter(g:move_axis(x, axis, 0), vector(g, indices), rows, "copy"),
      0,
      axis
    )
  end,
}

layer "SliceScatter" {
  inputs = { "x", "updates", "start", "stop", "step", "axes?" },
  types = { updates = "x" },
  lower = function(g, _, x, updates, ...)
    local places = g:op("openvino.Slice", { g:reshape(g:iota("int32", x.size), x.shape), ... }, {})
    local y = g:scatter(
      g:reshape(x, { -1 }),
      g:reshape(places, { -1 }),
      g:reshape(updates, { -1 }),
      "copy"
    )
    return g:reshape(y, x.shape)
  end,
}

layer "NonZero" {
  inputs = { "x" },
  attrs = { output_type = "int64" },
  lower = function(g, node, x)
    return g:cast(g:op("NonZero", { x }, {}), common.type_attribute(node, "output_type"))
  end,
}

layer "Unique" {
  inputs = { "x", "axis?" },
  outputs = { "y", "indices?", "inverse_indices?", "counts?" },
  attrs = { sorted = 1, index_element_type = "int64", count_element_type = "int64" },
  lower = function(g, node, x, axis)
    local attrs = { axis = axis and axis.value or nil, sorted = node.attrs.sorted }
    local y, indices, inverse, counts = g:op("Unique", { x }, attrs, { outputs = 4 })
    local type = common.type_attribute(node, "index_element_type")
    counts = g:cast(counts, common.type_attribute(node, "count_element_type"))
    return y, g:cast(indices, type), g:cast(inverse, type), counts
  end,
}
