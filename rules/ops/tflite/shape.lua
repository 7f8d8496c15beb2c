-- TFLite's operators that rearrange, join, cut and make tensors. Stored values move as they are.
local common = import "ops/tflite/common"
local list = import "lib/list"
local tensors = import "lib/tensors"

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
      return g:reshape(x, shape.values)
    end
    return g:reshape(x, (not option or list.equal(option, { 0 })) and {} or option)
  end,
}

op "tflite.Squeeze" {
  inputs = { "x" },
  attrs = { axes = attr.ints },
  lower = function(g, node, x)
    if node.attrs.axes then
      return g:squeeze(x, node.attrs.axes)
    end
    return g:reshape(x, list.filter(x.shape, function(size) return size ~= 1 end))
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
  lower = function(g, _, x, shape) return g:broadcast(x, shape.values) end,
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

op "tflite.Rank" { inputs = { "x" }, lower = function(g, _, x) return g:scalar("int32", x.rank) end }

op "tflite.ZerosLike" {
  inputs = { "x" },
  lower = function(g, _, x) return g:constant(x.type, x.shape, 0) end,
}

op "tflite.Fill" {
  inputs = { "shape", "value" },
  types = { shape = index },
  lower = function(g, _, shape, value) return g:broadcast(g:reshape(value, {}), shape.values) end,
}

op "tflite.Range" {
  inputs = { "start", "limit", "delta" },
  types = { start = { "float32", "int32", "int64" }, limit = "start", delta = "start" },
  lower = function(g, node)
    return g:op("Range", list.map(node.inputs, function(x) return g:reshape(x, {}) end), {})
  end,
}

-- Only uint8 parts may differ in scale, and TFLite converts those in floats.
local function converted(g, part, result)
  if
    not (common.is_quantized(part) and result.quantization)
    or QuantizationParametersAreEqual(part, result)
  then
    return part
  elseif part.type ~= "uint8" then
    fail("%s", select(2, QuantizationParametersAreEqual(part, result)))
  end
  local scale, zero = common.scale(part)
  local output_scale, output_zero = common.scale(result)
  local ratio = common.single(scale * common.single(1 / output_scale))
  return common.tabulate(g, part, function(_, stored)
    local real = g:cast(stored, "float32") * ratio + common.single(-zero * ratio)
    return g:cast(g:round_away(real) + output_zero, "uint8")
  end)
end

op "tflite.Concat" {
  inputs = { "parts..." },
  attrs = { axis = attr.required.int, activation = "none" },
  check = function(node)
    expect(TypesAreEqual(table.unpack(node.inputs)))
    expect(node.attrs.activation == "none", "it can have no activation")
  end,
  lower = function(g, node, first)
    local parts = list.map(
      node.inputs,
      function(part) return converted(g, part, node.outputs[1]) end
    )
    if first.rank == 0 then
      return g:concat(list.map(parts, function(part) return g:reshape(part, { 1 }) end), 0)
    end
    return g:concat(parts, first:axis(node.attrs.axis))
  end,
}

op "tflite.Pack" {
  inputs = { "parts..." },
  attrs = { axis = 0 },
  check = function(node) expect(TypesAreEqual(table.unpack(node.inputs))) end,
  lower = function(g, node)
    local axis = node.attrs.axis
    local parts = list.map(node.inputs, function(part) return g:unsqueeze(part, { axis }) end)
    return g:concat(parts, parts[1]:axis(axis))
  end,
}

op "tflite.Unpack" {
  inputs = { "x" },
  outputs = { "parts..." },
  attrs = { axis = 0 },
  lower = function(g, node, x)
    local axis = x:axis(node.attrs.axis)
    local parts = tensors.split_evenly(g, x, axis, #node.outputs)
    return table.unpack(list.map(parts, function(part) return g:squeeze(part, { axis }) end))
  end,
}

op "tflite.Split" {
  inputs = { "axis", "x" },
  outputs = { "parts..." },
  types = { axis = index },
  lower = function(g, node, axis, x)
    return table.unpack(tensors.split_evenly(g, x, x:axis(axis.value), #node.outputs))
  end,
}

op "tflite.SplitV" {
  inputs = { "x", "sizes", "axis" },
  outputs = { "parts..." },
  types = { sizes = index, axis = index },
  lower = function(g, _, x, sizes, axis)
    return table.unpack(tensors.split_with_rest(g, x, x:axis(axis.value), sizes.values))
  end,
}

-- The positions from `start` on along an axis, where `start` is a tensor of one value.
local function positions(g, start, count) return g:iota(start.type, count) + g:reshape(start, {}) end

op "tflite.Slice" {
  inputs = { "x", "begin", "sizes" },
  types = { begin = index, sizes = index },
  check = function(node)
    local x, begin, sizes = table.unpack(node.inputs)
    expect(ShapesAreSameTotalSize(begin, sizes))
    expect(begin.size == x.rank, "%s needs one start for each axis of %s", begin, x)
  end,
  lower = function(g, _, x, begin, sizes)
    for i, size in ipairs(sizes.values) do
      if begin.constant then
        local start = begin.values[i]
        x = g:slice(x, i - 1, start, size == -1 and x.shape[i] - start or size)
      elseif size == -1 then
        fail("a size of -1 needs a constant start, but %s is computed at run time", begin)
      elseif size ~= x.shape[i] then
        x = g:gather(x, positions(g, g:slice(begin, 0, i - 1, 1), size), i - 1)
      end
    end
    return x
  end,
}

op "tflite.StridedSlice" {
  inputs = { "x", "begin", "end", "strides" },
  types = { begin = index, ["end"] = index, strides = index },
  attrs = {
    begin_mask = 0,
    end_mask = 0,
    ellipsis_mask = 0,
    new_axis_mask = 0,
    shrink_axis_mask = 0,
    offset = 0,
  },
  check = function(node)
    expect(ShapesAreSameTotalSize(node.inputs[2], node.inputs[3]))
    expect(ShapesAreSameTotalSize(node.inputs[2], node.inputs[4]))
  end,
  lower = function(g, node, x, begin, stop, strides)
    local attrs = node.attrs
    return tensors.strided_slice(
      g,
      x,
      begin,
      stop,
      strides.values,
      function(mask, position) return attrs[mask .. "_mask"] >> (position - 1) & 1 == 1 end,
      attrs.offset == 1
    )
  end,
}

op "tflite.DynamicUpdateSlice" {
  inputs = { "x", "update", "starts" },
  types = { update = "x", starts = index },
  check = function(node) expect(ShapesAreSameRank(node.inputs[1], node.inputs[2])) end,
  lower = function(g, _, x, update, starts)
    local offsets, last = g:scalar(starts.type, 0), 0
    for axis = 1, x.rank do
      last = x.shape[axis] ~= update.shape[axis] and axis or last
    end
    for axis = 1, last do
      local size, count = x.shape[axis], update.shape[axis]
      local start = g:clamp(g:slice(starts, 0, axis - 1, 1), 0, size - count)
      offsets = g:unsqueeze(offsets * size, { -1 }) + positions(g, start, count)
    end
    local rows = { -1, list.product(x.shape, last + 1) }
    local y =
      g:scatter(g:reshape(x, rows), g:reshape(offsets, { -1 }), g:reshape(update, rows), "copy")
    return g:reshape(y, x.shape)
  end,
}

local function zero_point(x) return common.is_quantized(x) and x.quantization.zero_point or 0 end

-- [[before after]...] as all the befores and then all the afters.
local function by_side(g, pairs) return g:transpose(g:reshape(pairs, { -1, 2 }), { 1, 0 }).values end

op "tflite.Pad" {
  inputs = { "x", "pads", "value?" },
  types = { pads = index, value = "x" },
  attrs = { mode = "constant" },
  check = function(node)
    local x, pads = node.inputs[1], node.inputs[2]
    expect(pads.size == 2 * x.rank, "%s needs two values for each axis of %s", pads, x)
  end,
  lower = function(g, node, x, pads, value)
    if node.attrs.mode == "constant" then
      return g:pad(x, by_side(g, pads), value and g:reshape(value, {}) or zero_point(x))
    end
    return tensors.mirror_pad(g, x, by_side(g, pads), node.attrs.mode)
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
    check = function(node) expect(TensorNumDimensionsAreCorrect(node.inputs[1], 4)) end,
    lower = function(g, node, x)
      return g:channels_last(
        g:op(name, { g:channels_first(x) }, { blocksize = node.attrs.blocksize })
      )
    end,
  }
end

local function check_blocks(node)
  local x, block, margins = table.unpack(node.inputs)
  expect(TensorNumDimensionsAreGreaterOrEqualTo(x, block.size + 1))
  expect(margins.size == 2 * block.size, "%s needs two values for each of %s", margins, block)
end

op "tflite.SpaceToBatch" {
  inputs = { "x", "block", "pads" },
  types = { block = index, pads = index },
  check = check_blocks,
  lower = function(g, _, x, block, pads)
    return tensors.space_to_batch(g, x, block.values, by_side(g, pads), zero_point(x))
  end,
}

op "tflite.BatchToSpace" {
  inputs = { "x", "block", "crops" },
  types = { block = index, crops = index },
  check = check_blocks,
  lower = function(g, _, x, block, crops)
    return tensors.batch_to_space(g, x, block.values, by_side(g, crops))
  end,
}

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
