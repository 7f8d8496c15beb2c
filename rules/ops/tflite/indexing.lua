-- TFLite's operators that read or write at indices.
local coded = import "lib/coded"
local common = import "ops/tflite/common"
local list = import "lib/list"
local measures = import "lib/measures"
local products = import "ops/tflite/products"
local tensors = import "lib/tensors"

local index = { "int16", "int32", "int64" }

op "tflite.Gather" {
  inputs = { "x", "indices" },
  types = { indices = index },
  attrs = { axis = 0, batch_dims = 0 },
  lower = function(g, node, x, indices)
    indices = indices.type == "int16" and g:cast(indices, "int32") or indices
    return tensors.gather(g, x, indices, node.attrs.axis, node.attrs.batch_dims)
  end,
}

op "tflite.GatherND" {
  inputs = { "x", "indices" },
  types = { indices = index },
  lower = function(g, _, x, indices)
    return g:op("GatherND", { x, g:cast(indices, "int64") }, {})
  end,
}

-- A float result from quantised rows is dequantised after the lookup.
op "tflite.EmbeddingLookup" {
  inputs = { "indices", "rows" },
  types = { indices = { "int32" } },
  check = function(node)
    expect(TensorNumDimensionsAreCorrect(node.inputs[1], 1))
    expect(TensorNumDimensionsAreGreaterOrEqualTo(node.inputs[2], 2))
  end,
  lower = function(g, node, indices, rows)
    local found = g:gather(rows, indices, 0)
    if common.is_float(rows) or not common.is_float(common.declared(node)) then
      return found
    end
    local scales = g:vector("float32", products.channel_scales(rows, 0, rows.shape[1]))
    local column = list.with(list.filled(rows.rank, 1), 1, -1)
    if types.info(rows.type).bits < 8 and coded.suits(rows) then
      local reals = g:dequantize(rows, g:reshape(scales, column), g:scalar(rows.type, 0))
      return g:gather(reals, indices, 0)
    end
    column[1] = indices.size
    local factors = g:reshape(g:gather(scales, indices, 0), column)
    return g:cast(products.hybrid_weights(g, found), "float32") * factors
  end,
}

op "tflite.ScatterND" {
  inputs = { "indices", "updates", "shape" },
  types = { indices = common.index, shape = common.index },
  lower = function(g, _, indices, updates, shape)
    local zeros = g:constant(updates.type, measures.shape(g, shape), 0)
    return g:op("ScatterND", { zeros, g:cast(indices, "int64"), updates }, { reduction = "add" })
  end,
}

op "tflite.SparseToDense" {
  inputs = { "indices", "shape", "values", "default" },
  types = { indices = common.index, shape = common.index, default = "values" },
  lower = function(g, _, indices, shape, values, default)
    indices = g:reshape(g:cast(indices, "int64"), { -1, shape.size })
    local dense = g:broadcast(g:reshape(default, {}), shape.values)
    return g:op("ScatterND", { dense, indices, g:broadcast(values, { indices.shape[1] }) }, {})
  end,
}

op "tflite.OneHot" {
  inputs = { "indices", "depth", "on", "off" },
  types = { indices = common.index, off = "on" },
  attrs = { axis = -1 },
  lower = function(g, node, indices, depth, on, off)
    return tensors.one_hot(g, indices, depth.value, node.attrs.axis, on, off)
  end,
}

op "tflite.ReverseSequence" {
  inputs = { "x", "lengths" },
  types = { lengths = common.index },
  attrs = { time_axis = attr.required.int, batch_axis = 0 },
  lower = function(g, node, x, lengths)
    return tensors.reverse_sequence(g, x, lengths, node.attrs.time_axis, node.attrs.batch_axis)
  end,
}

-- One row for each element that is not zero, where ONNX's has one column.
op "tflite.NonZero" {
  inputs = { "x" },
  lower = function(g, _, x)
    return g:op("Transpose", { g:op("NonZero", { x }, {}) }, { perm = { 1, 0 } })
  end,
}

-- TFLite Micro's: whether some of the scores reach their thresholds.
op "tflite.BasicClassifier" {
  inputs = { "scores", "indices", "thresholds" },
  outputs = { "detected", "scores" },
  types = { scores = { "int32" }, indices = "scores", thresholds = "scores" },
  check = common.has_rank(1),
  lower = function(g, _, scores, indices, thresholds)
    local chosen = g:gather(scores, indices, 0)
    return g:greater_equal(chosen, thresholds), chosen
  end,
}

-- Rows with a negative segment go to a spare row, which is dropped.
local function by_segment(g, x, segments, count, operation, identity)
  local rest = list.slice(x.shape, segments.rank + 1)
  local rows = g:reshape(x, list.join({ segments.size }, rest))
  segments = g:reshape(g:where(g:less(segments, 0), count, segments), { -1 })
  local totals = g:constant(x.type, list.join({ count + 1 }, rest), identity)
  return g:slice(g:scatter(totals, segments, rows, operation), 0, 0, count)
end

op "tflite.SegmentSum" {
  inputs = { "x", "segments" },
  types = { x = { "float32", "int32" }, segments = { "int32" } },
  note = "constant segments",
  lower = function(g, _, x, segments)
    local values = segments.values
    return by_segment(g, x, segments, (values[#values] or -1) + 1, "add", 0)
  end,
}

for name, operation in pairs { Sum = "add", Prod = "mul", Max = "max", Min = "min" } do
  op("tflite.UnsortedSegment" .. name) {
    inputs = { "x", "segments", "count" },
    types = { x = { "float32", "int32" }, segments = { "int32" }, count = { "int32" } },
    lower = function(g, _, x, segments, count)
      local info = types.info(x.type)
      local identities = { add = 0, mul = 1, max = info.lowest, min = info.highest }
      return by_segment(g, x, segments, count.value, operation, identities[operation])
    end,
  }
end
