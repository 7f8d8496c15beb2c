-- OpenVINO's layers that rearrange, join, cut and make tensors.
local common = import "ops/openvino/common"
local list = import "lib/list"
local sizes = import "host/sizes"
local tensors = import "lib/tensors"
local validate = import "lib/validate"
local window = import "lib/window"

local named_axes = (import "lib/axes").named
local layer, alias, vector = common.layer, common.alias, common.vector

-- The tensor that a Slice cuts, if it takes one step at a time along its axes in order.
local function sliced_whole(part)
  local node = part.producer
  if node and node.op == "Slice" and node.domain == "openvino" then
    local x, _, _, steps, axes = table.unpack(node.inputs)
    local in_order = not axes
      or axes.constant and list.equal(axes.values, list.range(0, axes.size - 1))
    return steps.scalar == 1 and in_order and not sizes.varies(x.size) and x
  end
end

-- A list that came through TFLite stores an item with two slices that follow the step:
--
--     Concat(x[:i], part, x[i + n:])   ->   x with its n rows from i on replaced
local function splice(g, node, head, part, tail)
  local x = #node.inputs == 3 and node.attrs.axis == 0 and sliced_whole(head)
  if not x or x ~= sliced_whole(tail) then
    return nil
  elseif sizes.varies(part.size) or not sizes.has_measured(head) then
    return nil
  end
  local first, stop = head.producer.inputs[2], tail.producer.inputs[3]
  local start = g:op("Shape", { head }, {})
  local total = start + g:op("Shape", { tail }, {})
  local rest = list.map(list.slice(x.shape, 2), function(size) return 2 * size end)
  local wanted = list.join({ x:dim(0) - part:dim(0) }, rest)
  local tiles = total.constant and list.equal(total.values, wanted)
  if tiles and first.scalar == 0 and stop.constant and stop.values[1] >= x:dim(0) then
    return g:scatter(x, g:iota("int64", part:dim(0)) + g:slice(start, 0, 0, 1), part, "copy")
  end
end

alias("Concat", { "parts..." }, { attrs = { axis = attr.required.int }, dynamic = splice })

layer "Shape" {
  inputs = { "x" },
  attrs = { output_type = "int64" },
  lower = function(g, node, x)
    return g:vector(common.type_attribute(node, "output_type"), x.shape)
  end,
}

layer "Reshape" {
  inputs = { "x", "shape" },
  attrs = { special_zero = 0 },
  lower = function(g, node, x, shape)
    return g:op(
      "Reshape",
      { x, vector(g, shape) },
      { allowzero = node.attrs.special_zero == 0 and 1 or 0 }
    )
  end,
}

-- An axis whose size is not 1 stays.
layer "Squeeze" {
  inputs = { "x", "axes?" },
  lower = function(g, _, x, axes)
    axes = axes and axes.size > 0 and named_axes(x, axes)
    local function stays(size, i)
      local is_named = axes and list.find(axes, i - 1)
      if is_named and sizes.is_measured(size) then
        return not sizes.require_equal(size, 1)
      end
      return size ~= 1 or axes and not is_named
    end
    return g:reshape(x, list.filter(x.shape, stays))
  end,
}

layer "Unsqueeze" {
  inputs = { "x", "axes" },
  lower = function(g, _, x, axes) return g:op("Unsqueeze", { x, vector(g, axes) }, {}) end,
}

layer "Transpose" {
  inputs = { "x", "order" },
  lower = function(g, _, x, order)
    return g:op("Transpose", { x }, { perm = order.size > 0 and order.values or nil })
  end,
}

layer "Expand" {
  inputs = { "x", "shape", "axes?" },
  attrs = { mode = "numpy" },
  check = function(node)
    validate.choice(node, "mode", { "numpy", "bidirectional", "explicit" })
  end,
  lower = function(g, node, x, shape, axes)
    if node.attrs.mode == "explicit" then
      local placed = list.filled(shape.size, 1)
      for i, axis in ipairs((axes or fail('the mode "explicit" needs axes')).values) do
        placed[axis + 1] = x.shape[i]
      end
      x = g:reshape(x, placed)
    end
    return g:op("Expand", { x, vector(g, shape) }, {})
  end,
}

layer "Tile" {
  inputs = { "x", "repeats" },
  lower = function(g, _, x, repeats)
    local rank = math.max(x.rank, repeats.size)
    repeats = g:pad_axis(vector(g, repeats), 0, rank - repeats.size, 0, 1)
    return g:op("Tile", {
      x.rank < rank and g:op("Unsqueeze", { x, g:iota("int64", rank - x.rank) }, {}) or x,
      repeats,
    }, {})
  end,
}

layer "Range" {
  inputs = { "start", "stop", "step" },
  attrs = { output_type = attr.string },
  lower = function(g, node, start)
    local type = node.attrs.output_type and common.type_attribute(node, "output_type")
      or start.type
    type = types.info(type).narrow and "float32" or type
    local bounds = list.map(node.inputs, function(x) return g:reshape(g:cast(x, type), {}) end)
    if type == "float32" and list.all(bounds, function(x) return x.constant end) then
      -- OpenVINO counts the steps without rounding the distance.
      bounds = list.map(bounds, function(x) return g:cast(x, "float64") end)
      return g:cast(g:op("Range", bounds, {}), type)
    end
    return g:op("Range", bounds, {})
  end,
}

layer "Eye" {
  inputs = { "rows", "columns", "diagonal", "batch?" },
  attrs = { output_type = "float32" },
  lower = function(g, node, rows, columns, diagonal, batch)
    local places = g:unsqueeze(g:iota("int64", rows.value), { 1 }) + vector(g, diagonal)
    local eye = g:equal(places, g:iota("int64", columns.value))
    eye = g:cast(eye, common.type_attribute(node, "output_type"))
    return g:broadcast(eye, list.join(batch and batch.values or {}, eye.shape))
  end,
}

layer "Split" {
  inputs = { "x", "axis" },
  outputs = { "parts..." },
  attrs = { num_splits = attr.required.int },
  check = function(node) validate.positive(node, "num_splits") end,
  lower = function(g, node, x, axis)
    return table.unpack(tensors.split_evenly(g, x, x:axis(axis.value), node.attrs.num_splits))
  end,
}

layer "VariadicSplit" {
  inputs = { "x", "axis", "sizes" },
  outputs = { "parts..." },
  lower = function(g, _, x, axis, lengths)
    return table.unpack(tensors.split_with_rest(g, x, x:axis(axis.value), lengths.values))
  end,
}

layer "Slice" {
  inputs = { "x", "start", "stop", "step", "axes?" },
  lower = function(g, _, x, start, stop, step, axes)
    return g:op(
      "Slice",
      { x, vector(g, start), vector(g, stop), vector(g, axes) or false, vector(g, step) },
      {}
    )
  end,
}

local function strided_slice(g, node, x, begin, stop, strides)
  local function masked(mask, i) return (node.attrs[mask .. "_mask"] or {})[i] == 1 end
  strides = strides and strides.values or {}
  local how = { varies = true, starts_inside = true }
  return tensors.strided_slice(g, x, begin, stop, strides, masked, how)
end

layer "StridedSlice" {
  inputs = { "x", "begin", "end", "strides?" },
  attrs = {
    begin_mask = attr.ints,
    end_mask = attr.ints,
    ellipsis_mask = attr.ints,
    new_axis_mask = attr.ints,
    shrink_axis_mask = attr.ints,
  },
  check = function(node) expect(ShapesAreSameTotalSize(node.inputs[2], node.inputs[3])) end,
  lower = strided_slice,
}

layer "Pad" {
  inputs = { "x", "before", "after", "value?" },
  attrs = { pad_mode = "constant" },
  lower = function(g, node, x, before, after, value)
    local mode, pads = node.attrs.pad_mode, g:concat({ vector(g, before), vector(g, after) }, 0)
    if mode == "symmetric" then
      return tensors.mirror_pad(g, x, pads.values, mode)
    end
    return g:op("Pad", { x, pads, value and g:cast(value, x.type) or false }, { mode = mode })
  end,
}

layer "Reverse" {
  inputs = { "x", "axes" },
  attrs = { mode = "index" },
  check = function(node) validate.choice(node, "mode", { "index", "mask" }) end,
  lower = function(g, node, x, axes)
    local flags = node.attrs.mode == "mask" and g:cast(axes, "int32").values
    for _, axis in ipairs(flags and list.range(0, x.rank - 1) or named_axes(x, axes)) do
      x = (not flags or flags[axis + 1] == 1) and g:flip(x, axis) or x
    end
    return x
  end,
}

layer "Roll" {
  inputs = { "x", "shifts", "axes" },
  lower = function(g, _, x, shifts, axes)
    for i, axis in ipairs(axes.values) do
      axis = x:axis(axis)
      local size = x:dim(axis)
      local shift = (shifts.values[i] or shifts.value) % math.max(size, 1)
      x = g:concat(
        { g:slice(x, axis, size - shift, shift), g:slice(x, axis, 0, size - shift) },
        axis
      )
    end
    return x
  end,
}

layer "ReverseSequence" {
  inputs = { "x", "lengths" },
  attrs = { time_axis = 1, batch_axis = 0 },
  lower = function(g, node, x, lengths)
    return tensors.reverse_sequence(g, x, lengths, node.attrs.time_axis, node.attrs.batch_axis)
  end,
}

layer "ShuffleChannels" {
  inputs = { "x" },
  attrs = { axis = 1, group = 1 },
  check = function(node) validate.positive(node, "group") end,
  lower = function(g, node, x)
    local axis, group = x:axis(node.attrs.axis), node.attrs.group
    local split = list.join(
      list.slice(x.shape, 1, axis),
      { group, x:dim(axis) // group },
      list.slice(x.shape, axis + 2)
    )
    return g:reshape(g:move_axis(g:reshape(x, split), axis, axis + 1), x.shape)
  end,
}

local function check_block_mode(node)
  validate.choice(node, "mode", { "blocks_first", "depth_first" })
end

layer "DepthToSpace" {
  inputs = { "x" },
  attrs = { blocksize = 1, mode = attr.required.string },
  note = "two spatial axes",
  check = check_block_mode,
  lower = function(g, node, x)
    local mode = node.attrs.mode == "blocks_first" and "DCR" or "CRD"
    return g:op("DepthToSpace", { x }, { blocksize = node.attrs.blocksize, mode = mode })
  end,
}

layer "SpaceToDepth" {
  inputs = { "x" },
  attrs = { blocksize = 1, mode = attr.required.string },
  note = "two spatial axes",
  check = check_block_mode,
  lower = function(g, node, x)
    local size = node.attrs.blocksize
    local y = g:op("SpaceToDepth", { x }, { blocksize = size })
    if node.attrs.mode == "blocks_first" then
      return y
    end
    return g:op("openvino.ShuffleChannels", { y }, { group = size * size })
  end,
}

-- The block and the margins have an entry for the batch too.
local function without_batch(block, before, after)
  return list.slice(block.values, 2),
    list.join(list.slice(before.values, 2), list.slice(after.values, 2))
end

local function check_blocks(node)
  for i = 2, 4 do
    validate.shape(node.inputs[i], { node.inputs[1].rank })
  end
end

layer "SpaceToBatch" {
  inputs = { "x", "block", "before", "after" },
  check = check_blocks,
  lower = function(g, _, x, ...)
    local block, pads = without_batch(...)
    return tensors.space_to_batch(g, x, block, pads, 0)
  end,
}

layer "BatchToSpace" {
  inputs = { "x", "block", "before", "after" },
  check = check_blocks,
  lower = function(g, _, x, ...) return tensors.batch_to_space(g, x, without_batch(...)) end,
}

-- Each window's elements become channels: by row, then by column, then by channel.
layer "ExtractImagePatches" {
  inputs = { "x" },
  attrs = {
    sizes = attr.required.ints,
    strides = attr.ints,
    rates = attr.ints,
    auto_pad = "VALID",
  },
  check = function(node) validate.rank(node.inputs[1], 4) end,
  lower = function(g, node, x)
    local attrs, batch, channels = node.attrs, table.unpack(x.shape)
    local stated = { auto_pad = attrs.auto_pad, strides = attrs.strides, dilations = attrs.rates }
    local geometry = window.resolve(stated, window.spatial(x), window.sizes(attrs, "sizes", 2, 1))
    local top, left, bottom, right = table.unpack(geometry.pads)
    local planes =
      g:pad(g:reshape(x, { -1, x.shape[3], x.shape[4] }), { 0, top, left, 0, bottom, right }, 0)
    local patches = g:reshape(
      window.unfold(g, planes, geometry),
      { batch, channels, list.product(geometry.output), -1 }
    )
    return g:reshape(
      g:transpose(patches, { 0, 3, 1, 2 }),
      list.join({ batch, -1 }, geometry.output)
    )
  end,
}
