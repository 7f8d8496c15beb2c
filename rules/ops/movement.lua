-- Operators that move elements to places known at compile time: Views and Concats.
local axes = import "lib/axes"
local conform = import "lib/conform"
local intervals = import "lib/intervals"
local list = import "lib/list"
local measures = import "lib/measures"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local tensors = import "lib/tensors"
local validate = import "lib/validate"

local INT64 = { "int64" }

op "Transpose" {
  inputs = { "x" },
  types = { x = types.all },
  attrs = { perm = attr.ints },
  check = function(node)
    local x, order = node.inputs[1], node.attrs.perm
    expect(not order or #order == x.rank, "perm %s must name each axis of %s", order, x)
  end,
  lower = function(g, node, x)
    local order = node.attrs.perm or list.map(x.shape, function(_, i) return x.rank - i end)
    return g:transpose(x, axes.resolve(order, x.rank))
  end,
}

op "Expand" {
  since = 8,
  inputs = { "x", "shape" },
  types = { x = types.all, shape = INT64 },
  lower = function(g, _, x, shape)
    local given = measures.shape(g, shape)
    local wanted = list.join(list.filled(x.rank - shape.size, 1), given)
    local own = list.join(list.filled(#wanted - x.rank, 1), x.shape)
    if list.any(wanted, function(size) return not sizes.require(0, size) end) then
      fail("%s does not broadcast with the shape %s", x, given)
    elseif sizes.any_varies(wanted) or sizes.any_varies(own) then
      local inputs = conform.expanded(g, g:reshape(x, own), wanted)
      x, own, wanted = inputs[1], inputs[1].shape, inputs[2].shape
    end
    local result = list.broadcast(own, wanted)
      or fail("%s does not broadcast with the shape %s", x, given)
    return g:broadcast(x, result)
  end,
}

-- By counts that depend on data. It is the result's sizes that need a limit.
local function tile_by_gathers(g, x, repeats)
  local counts = measures.elements(g, repeats)
  local wanted = list.map(x.shape, function(size, i) return counts[i] * size end)
  for i, size in ipairs(measures.limited(wanted, repeats)) do
    if size ~= x.shape[i] then
      x = g:gather(x, g:iota("int64", size) % math.max(x.shape[i], 1), i - 1)
    end
  end
  return x
end

op "Tile" {
  since = 6,
  inputs = { "x", "repeats" },
  types = { x = types.all, repeats = INT64 },
  check = function(node) validate.shape(node.inputs[2], { node.inputs[1].rank }) end,
  lower = function(g, _, x, repeats)
    if not sizes.are_known(repeats) then
      return tile_by_gathers(g, x, repeats)
    elseif list.any(repeats.values, function(count) return not sizes.require(0, count) end) then
      fail("repeats %s must not be negative", repeats.values)
    end
    return axes.repeated(g, x, repeats.values)
  end,
}

op "Concat" {
  since = 4,
  inputs = { "parts..." },
  types = { parts = types.all },
  attrs = { axis = attr.required.int },
  conform = conform.concat,
  check = function(node)
    if not validate.variadic(node) then
      return
    end
    local first = node.inputs[1]
    local axis = first:axis(node.attrs.axis)
    for _, part in ipairs(node.inputs) do
      if expect(ShapesAreSameRank(first, part)) then
        local fits = list.equal(list.with(part.shape, axis + 1, first:dim(axis)), first.shape)
        expect(fits, "%s and %s may differ only on axis %d", first, part, axis)
      end
    end
  end,
  lower = function(g, node, first, ...)
    return g:concat({ first, ... }, first:axis(node.attrs.axis))
  end,
}

-- Without sizes the parts are equal, except that from opset 18 the last may be smaller.
local function split(g, node, x, parts)
  local axis, count = x:axis(node.attrs.axis), #node.outputs
  local total = x:dim(axis)
  if not parts or #parts == 0 then
    local each = (total + count - 1) // count
    parts = list.with(list.filled(count, each), count, total - each * (count - 1))
    if not sizes.require(node.opset < 18 and each or 0, parts[count]) then
      fail("axis %d of %s does not split into %d equal parts", axis, x, count)
    end
  end
  local function in_range(size) return sizes.require(0, size) and sizes.require(size, total) end
  local fits = #parts == count and list.all(parts, in_range)
  if not (fits and sizes.require_equal(list.sum(parts), total)) then
    fail("split %s must be %d sizes that add up to axis %d of %s", parts, count, axis, x)
  end
  return table.unpack(g:split(x, axis, parts))
end

op "Split" {
  since = 2,
  inputs = { "x" },
  outputs = { "parts..." },
  types = { x = types.all },
  attrs = { axis = 0, split = attr.ints },
  lower = function(g, node, x) return split(g, node, x, node.attrs.split) end,
}

op "Split" {
  since = 13,
  inputs = { "x", "split?" },
  outputs = { "parts..." },
  types = { x = types.all, split = INT64 },
  attrs = { axis = 0, num_outputs = attr.int },
  check = function(node)
    local stated, count = node.attrs.num_outputs, #node.outputs
    expect(not stated or stated == count, "num_outputs is %s, but the node has %d", stated, count)
  end,
  lower = function(g, node, x, parts) return split(g, node, x, parts and parts.values) end,
}

local function slice(g, x, starts, ends, along, steps)
  along, steps = along or list.range(0, #starts - 1), steps or list.filled(#starts, 1)
  if #ends ~= #starts or #along ~= #starts or #steps ~= #starts then
    fail("starts %s, ends %s, axes %s and steps %s differ in length", starts, ends, along, steps)
  end
  for i, axis in ipairs(axes.resolve(along, x.rank)) do
    -- Unlike Python, ONNX starts a backward slice from before the axis at its first position.
    local start = starts[i]
    if steps[i] < 0 then
      start = getmetatable(start) == "tensor" and g:max(start, -x:dim(axis))
        or sizes.least(start) < 0 and math.min(math.max(start, -x:dim(axis)), math.max(start, -1))
        or start
    end
    x = tensors.slice_axis(g, x, axis, start, ends[i], steps[i])
  end
  return x
end

op "Slice" {
  inputs = { "x" },
  types = { x = types.all },
  attrs = { starts = attr.required.ints, ends = attr.required.ints, axes = attr.ints },
  lower = function(g, node, x)
    return slice(g, x, node.attrs.starts, node.attrs.ends, node.attrs.axes)
  end,
}

-- A bound that a graph's input gives is better bound as a constant, which keeps the shapes fixed.
local function bounds(g, x, operand)
  local facts = not (sizes.are_known(operand) or sizes.has_measured(x)) and intervals.of(operand)
  local is_given = facts and list.any(facts, function(fact) return fact.given end)
  return is_given and operand.values or measures.elements(g, operand)
end

op "Slice" {
  since = 10,
  inputs = { "x", "starts", "ends", "axes?", "steps?" },
  types = {
    x = types.all,
    starts = numeric.index_types,
    ends = numeric.index_types,
    axes = numeric.index_types,
    steps = numeric.index_types,
  },
  check = function(node) expect(ShapesAreSameTotalSize(node.inputs[2], node.inputs[3])) end,
  lower = function(g, _, x, starts, ends, along, steps)
    starts, ends = bounds(g, x, starts), bounds(g, x, ends)
    local y = slice(g, x, starts, ends, along and along.values, steps and steps.values)
    return intervals.settle(g, y)
  end,
}

local function check_blocks(node)
  return validate.rank(node.inputs[1], 4) and validate.positive(node, "blocksize")
end

op "DepthToSpace" {
  inputs = { "x" },
  types = { x = types.all },
  attrs = { blocksize = attr.required.int, mode = "DCR" },
  check = function(node)
    validate.choice(node, "mode", { "DCR", "CRD" })
    if check_blocks(node) then
      local x, block = node.inputs[1], node.attrs.blocksize
      expect(x.shape[2] % block ^ 2 == 0, "the channels of %s do not fill blocks of %d", x, block)
    end
  end,
  lower = function(g, node, x)
    local block, n, c, h, w = node.attrs.blocksize, table.unpack(x.shape)
    c = c // block // block
    local blocks = node.attrs.mode == "DCR"
        and g:transpose(g:reshape(x, { n, block, block, c, h, w }), { 0, 3, 4, 1, 5, 2 })
      or g:transpose(g:reshape(x, { n, c, block, block, h, w }), { 0, 1, 4, 2, 5, 3 })
    return g:reshape(blocks, { n, c, h * block, w * block })
  end,
}

op "SpaceToDepth" {
  inputs = { "x" },
  types = { x = types.all },
  attrs = { blocksize = attr.required.int },
  check = function(node)
    if check_blocks(node) then
      local x, block = node.inputs[1], node.attrs.blocksize
      local fits = sizes.require(x.shape[3] % block + x.shape[4] % block, 0)
      expect(fits, "the height and width of %s must be multiples of %d", x, block)
    end
  end,
  lower = function(g, node, x)
    local block, n, c, h, w = node.attrs.blocksize, table.unpack(x.shape)
    h, w = h // block, w // block
    local blocks = g:transpose(g:reshape(x, { n, c, h, block, w, block }), { 0, 3, 5, 1, 2, 4 })
    return g:reshape(blocks, { n, c * block * block, h, w })
  end,
}
