-- TFLite's operators that join tensors, cut them and replace parts of them.
local common = import "ops/tflite/common"
local conform = import "lib/conform"
local list = import "lib/list"
local ranged = import "host/sizes"
local tensors = import "lib/tensors"

local index = common.index

-- Only uint8 parts may differ in scale, and TFLite converts those in floats.
local function converted(g, part, result)
  if not common.is_quantized(part) or not result.quantization then
    return part
  end
  local equal, difference = QuantizationParametersAreEqual(part, result)
  if equal then
    return part
  elseif part.type ~= "uint8" then
    fail("%s", difference)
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
  conform = conform.concat,
  check = function(node)
    expect(TypesAreEqual(table.unpack(node.inputs)))
    expect(node.attrs.activation == "none", "it can have no activation")
  end,
  lower = function(g, node, first)
    local result = node.outputs[1]
    local parts = list.map(node.inputs, function(part) return converted(g, part, result) end)
    if first.rank == 0 then
      return g:concat(list.map(parts, function(part) return g:reshape(part, { 1 }) end), 0)
    end
    return g:concat(parts, first:axis(node.attrs.axis))
  end,
}

op "tflite.Pack" {
  inputs = { "parts..." },
  attrs = { axis = 0 },
  conform = conform.same,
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
    return table.unpack(list.map(parts, function(part)
      return g:op("Squeeze", { part, g:vector("int64", { axis }) }, {})
    end))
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
local function positions(g, start, count)
  return g:iota(start.type, count) + g:reshape(start, {})
end

op "tflite.Slice" {
  inputs = { "x", "begin", "sizes" },
  types = { begin = index, sizes = index },
  check = function(node)
    local x, begin, sizes = table.unpack(node.inputs)
    expect(ShapesAreSameTotalSize(begin, sizes))
    expect(begin.size == x.rank, "%s needs one start for each axis of %s", begin, x)
  end,
  lower = function(g, _, x, begin, sizes)
    if not (sizes.constant and (begin.constant or not ranged.varies(x.size))) then
      begin, sizes = g:cast(begin, "int64"), g:cast(sizes, "int64")
      local ends = g:where(g:less(sizes, 0), g:vector("int64", x.shape), begin + sizes)
      return g:op("Slice", { x, begin, ends }, {})
    end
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

-- What the importer makes of `part` between two slices of x. If those move at run time, the part
-- must take the place of the rows that they leave out, or the call is out of range.
op "tflite.Splice" {
  inputs = { "x", "part", "head_begin", "head_sizes", "tail_begin", "tail_sizes" },
  types = { part = "x", head_begin = index, head_sizes = "head_begin", tail_begin = "head_begin" },
  note = "keeps the shape, unless its slices are constant",
  lower = function(g, _, x, part, head_begin, head_sizes, tail_begin, tail_sizes)
    if head_sizes.constant and tail_sizes.constant and tail_begin.constant then
      local head = g:op("tflite.Slice", { x, head_begin, head_sizes }, {})
      return g:concat({ head, part, g:op("tflite.Slice", { x, tail_begin, tail_sizes }, {}) }, 0)
    end
    if head_begin.scalar ~= 0 or tail_sizes.scalar ~= -1 then
      fail("its slices must reach to both ends of %s", x)
    end
    local count, start = part:dim(0), g:slice(head_sizes, 0, 0, 1)
    local function holds(values, first, rest)
      return g:cast(g:equal(values, g:pad_axis(first, 0, 0, x.rank - 1, rest)), "uint8")
    end
    local agree = holds(head_sizes, g:max(start, 0), -1) & holds(tail_begin, start + count, 0)
    local fits = g:cast(g:reduce("min", agree, { 0 }), "bool")
    return g:scatter(x, positions(g, g:where(fits, start, x:dim(0)), count), part, "copy")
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
    local function masked(mask, position)
      return (attrs[mask .. "_mask"] & 1 << (position - 1)) ~= 0
    end
    local how = { relative = attrs.offset == 1, varies = true }
    return tensors.strided_slice(g, x, begin, stop, strides.values, masked, how)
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
    local places = g:reshape(offsets, { -1 })
    local y = g:scatter(g:reshape(x, rows), places, g:reshape(update, rows), "copy")
    return g:reshape(y, x.shape)
  end,
}
