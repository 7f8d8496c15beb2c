-- ONNX before opset 7, in terms of the operators that followed.
local list = import "lib/list"
local numeric = import "lib/numeric"

-- With the node's attributes, but for `changes`, in which `false` removes one.
local function as_later(g, node, inputs, changes)
  local attrs = list.merge(node.attrs)
  for name, value in pairs(changes) do
    attrs[name] = value or nil
  end
  return g:op(node.op, inputs, attrs, { opset = 7, outputs = node.outputs })
end

-- b's axes start at `axis` of a, where NumPy would align the last ones.
local function aligned(g, a, b, axis)
  local missing = a.rank - a:axis(axis) - b.rank
  if missing < 0 and b.size ~= 1 then
    fail("%s does not fit into %s from axis %d", b, a, axis)
  end
  local added = g:vector("int64", list.range(b.rank, b.rank + missing - 1))
  return missing > 0 and g:op("Unsqueeze", { b, added }, {}) or b
end

for name in ("Add And Div Equal Greater Less Mul Or Pow Sub Xor"):gmatch "%S+" do
  op(name) {
    inputs = { "a", "b" },
    attrs = { broadcast = 0, axis = attr.int },
    lower = function(g, node, a, b)
      b = node.attrs.broadcast ~= 0 and node.attrs.axis and aligned(g, a, b, node.attrs.axis) or b
      return as_later(g, node, { a, b }, { broadcast = false, axis = false })
    end,
  }
end

op "PRelu" {
  inputs = { "x", "slope" },
  lower = function(g, node, x, slope)
    local by_channel = slope.rank == 1 and x.rank > 1 and slope.size == x:dim(1)
    return as_later(g, node, { x, by_channel and aligned(g, x, slope, 1) or slope }, {})
  end,
}

local TYPE_NAMES = { FLOAT = "float32", DOUBLE = "float64" }

op "Cast" {
  inputs = { "x" },
  attrs = { to = attr.required.string },
  rounds = true,
  lower = function(g, node, x)
    local type = TYPE_NAMES[node.attrs.to] or node.attrs.to:lower()
    if not list.find(types.all, type) then
      fail('the type "%s" is not supported', node.attrs.to)
    end
    return g:op("CastLike", { x, g:scalar(type, 0) }, {})
  end,
}

op "Concat" {
  inputs = { "parts..." },
  attrs = { axis = 1 },
  lower = function(g, node) return as_later(g, node, node.inputs, {}) end,
}

op "Pad" {
  inputs = { "x" },
  attrs = { mode = "constant", paddings = attr.required.ints, value = 0.0 },
  lower = function(g, node, x)
    return as_later(g, node, { x }, { paddings = false, pads = node.attrs.paddings })
  end,
}

op "Reshape" {
  inputs = { "x" },
  attrs = { shape = attr.required.ints },
  lower = function(g, node, x)
    return as_later(g, node, { x, g:vector("int64", node.attrs.shape) }, { shape = false })
  end,
}

op "Split" {
  inputs = { "x", "split?" },
  outputs = { "parts..." },
  attrs = { axis = 0, split = attr.ints },
  lower = function(g, node, x, split)
    return as_later(g, node, { x }, { split = split and g:cast(split, "int64").values or nil })
  end,
}

op "Tile" {
  inputs = { "x", "count", "axis" },
  lower = function(g, node, x, count, axis)
    local place = x:axis(g:cast(axis, "int64").value) + 1
    local repeats = list.with(list.filled(x.rank, 1), place, g:cast(count, "int64").value)
    return as_later(g, node, { x, g:vector("int64", repeats) }, {})
  end,
}

op "Upsample" {
  inputs = { "x" },
  attrs = { mode = "nearest", height_scale = 1.0, width_scale = 1.0, scales = attr.floats },
  lower = function(g, node, x)
    local attrs = node.attrs
    local scales = attrs.scales or { 1.0, 1.0, attrs.height_scale, attrs.width_scale }
    local mode = attrs.mode == "bilinear" and "linear" or attrs.mode
    return g:op("Upsample", { x }, { mode = mode, scales = scales }, { opset = 7 })
  end,
}

-- The rest were experimental, and were dropped before they had a version.
local FILL = { shape = attr.ints, input_as_shape = 0, extra_shape = attr.ints }

local function filled_shape(node, x)
  local attrs = node.attrs
  local shape = x and (attrs.input_as_shape ~= 0 and x.values or x.shape) or attrs.shape or {}
  return list.join(shape, attrs.extra_shape or {})
end

op "ConstantFill" {
  inputs = { "x?" },
  attrs = list.merge(FILL, { dtype = 1, value = 0.0 }),
  lower = function(g, node, x)
    local type = numeric.type_attribute(node, "dtype")
    return g:broadcast(g:cast(g:scalar("float32", node.attrs.value), type), filled_shape(node, x))
  end,
}

op "GivenTensorFill" {
  inputs = { "x?" },
  attrs = list.merge(FILL, { values = attr.required.floats }),
  lower = function(g, node, x)
    return g:constant("float32", filled_shape(node, x), node.attrs.values)
  end,
}

op "Scale" {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { scale = 1.0 },
  lower = function(_, node, x) return x * node.attrs.scale end,
}

op "MeanVarianceNormalization" {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { across_channels = 0, normalize_variance = 1 },
  check = function(node) expect(TensorNumDimensionsAreCorrect(node.inputs[1], 4)) end,
  lower = function(g, node, x)
    local over = node.attrs.across_channels ~= 0 and { 0, 1, 2, 3 } or { 0, 2, 3 }
    if node.attrs.normalize_variance == 0 then
      return x - g:mean(x, over)
    end
    return g:op("MeanVarianceNormalization", { x }, { axes = over })
  end,
}
