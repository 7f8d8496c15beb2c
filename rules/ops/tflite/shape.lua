-- TFLite's operators that rearrange and make tensors. Stored values move as they are.
local common = import "ops/tflite/common"
local list = import "lib/list"
local measures = import "lib/measures"
local sizes = import "host/sizes"

local index = common.index

for _, name in ipairs { "Identity", "ReadVariable" } do
  op("tflite." .. name) { inputs = { "x" }, lower = function(_, _, x) return x end }
end

-- Old files have the shape as an option, where [0] stands for a scalar.
op "tflite.Reshape" {
  inputs = { "x", "shape?" },
  attrs = { shape = attr.ints },
  lower = function(g, node, x, shape)
    local option = node.attrs.shape
    if shape and (shape.rank == 1 or not option) then
      return g:reshape(x, measures.values(g, shape))
    end
    return g:reshape(x, (not option or list.equal(option, { 0 })) and {} or option)
  end,
}

op "tflite.Squeeze" {
  inputs = { "x" },
  attrs = { axes = attr.ints },
  lower = function(g, node, x)
    return g:op("Squeeze", { x, g:vector("int64", node.attrs.axes or {}) }, {})
  end,
}

op "tflite.Unsqueeze" {
  inputs = { "x", "axis" },
  types = { axis = index },
  lower = function(g, _, x, axis) return g:unsqueeze(x, { axis.value }) end,
}

op "tflite.Transpose" {
  inputs = { "x", "order" },
  types = { order = index },
  lower = function(g, _, x, order)
    return g:transpose(x, list.map(order.values, function(axis) return x:axis(axis) end))
  end,
}

op "tflite.Expand" {
  inputs = { "x", "shape" },
  types = { shape = index },
  lower = function(g, _, x, shape)
    if shape.constant and not sizes.varies(x.size) then
      return g:broadcast(x, shape.values)
    end
    return g:op("Expand", { x, g:cast(shape, "int64") }, {})
  end,
}

op "tflite.BroadcastArgs" {
  inputs = { "a", "b" },
  types = { a = index, b = "a" },
  lower = function(g, _, a, b)
    local count = math.max(a.size, b.size)
    a, b = g:pad_axis(a, 0, count - a.size, 0, 1), g:pad_axis(b, 0, count - b.size, 0, 1)
    return g:where(g:equal(a, 1), b, a)
  end,
}

op "tflite.Tile" {
  inputs = { "x", "repeats" },
  types = { repeats = index },
  lower = function(g, _, x, repeats) return g:op("Tile", { x, g:cast(repeats, "int64") }, {}) end,
}

op "tflite.Shape" {
  inputs = { "x" },
  lower = function(g, node, x) return g:vector(common.declared(node).type, x.shape) end,
}

op "tflite.Rank" {
  inputs = { "x" },
  lower = function(g, _, x) return g:scalar("int32", x.rank) end,
}

op "tflite.ZerosLike" {
  inputs = { "x" },
  lower = function(g, _, x) return g:constant(x.type, x.shape, 0) end,
}

op "tflite.Fill" {
  inputs = { "shape", "value" },
  types = { shape = index },
  lower = function(g, _, shape, value)
    return g:broadcast(g:reshape(value, {}), measures.shape(g, shape))
  end,
}

op "tflite.Range" {
  inputs = { "start", "limit", "delta" },
  types = { start = { "float32", "int32", "int64" }, limit = "start", delta = "start" },
  lower = function(g, node)
    local start, limit, delta = table.unpack(list.map(node.inputs, function(x)
      return g:reshape(x, {})
    end))
    local steps = start.type == "float32" and (limit - start) / delta
    if steps and steps.constant then
      -- TFLite counts the steps in float32: from 0 to 0.3 by 0.1 is three of them, not four.
      local zero, one = g:scalar("float32", 0), g:scalar("float32", 1)
      return g:op("Range", { zero, steps, one }, {}) * delta + start
    end
    return g:op("Range", { start, limit, delta }, {})
  end,
}

op "tflite.Reverse" {
  inputs = { "x", "axes" },
  types = { axes = index },
  lower = function(g, _, x, axes)
    for _, axis in ipairs(axes.values) do
      x = g:flip(x, x:axis(axis))
    end
    return x
  end,
}

for _, name in ipairs { "DepthToSpace", "SpaceToDepth" } do
  op("tflite." .. name) {
    inputs = { "x" },
    attrs = { blocksize = attr.required.int },
    check = common.has_rank(4),
    lower = function(g, node, x)
      return common.channels_last(g, name, { x }, { blocksize = node.attrs.blocksize })
    end,
  }
end

local function on_diagonal(g, diagonal, rest)
  local rows, columns = g:iota("int32", rest:dim(-2)), g:iota("int32", rest:dim(-1))
  diagonal = g:pad_axis(diagonal, diagonal.rank - 1, 0, rest:dim(-2) - diagonal:dim(-1), 0)
  return g:where(g:equal(g:unsqueeze(rows, { 1 }), columns), g:unsqueeze(diagonal, { -1 }), rest)
end

op "tflite.MatrixDiag" {
  inputs = { "diagonal" },
  lower = function(g, _, x)
    return on_diagonal(g, x, g:constant(x.type, { x:dim(-1), x:dim(-1) }, 0))
  end,
}

op "tflite.MatrixSetDiag" {
  inputs = { "x", "diagonal" },
  types = { diagonal = "x" },
  lower = function(g, _, x, diagonal) return on_diagonal(g, diagonal, x) end,
}
