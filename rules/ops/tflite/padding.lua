-- TFLite's operators that add margins or take them off.
local common = import "ops/tflite/common"
local sizes = import "host/sizes"
local tensors = import "lib/tensors"

local index = common.index

local function zero_point(x) return common.is_quantized(x) and x.quantization.zero_point or 0 end

-- [[before after]...] as all the befores and then all the afters.
local function by_side(g, margins)
  return g:transpose(g:reshape(margins, { -1, 2 }), { 1, 0 }).values
end

op "tflite.Pad" {
  inputs = { "x", "pads", "value?" },
  types = { pads = index, value = "x" },
  attrs = { mode = "constant" },
  check = function(node)
    local x, pads = node.inputs[1], node.inputs[2]
    expect(pads.size == 2 * x.rank, "%s needs two values for each axis of %s", pads, x)
  end,
  lower = function(g, node, x, pads, value)
    if node.attrs.mode == "constant" and not sizes.are_known(pads) then
      local amounts = g:reshape(g:transpose(g:reshape(pads, { -1, 2 }), { 1, 0 }), { -1 })
      value = value or g:scalar(x.type, zero_point(x))
      return g:op("Pad", { x, g:cast(amounts, "int64"), value }, {})
    elseif node.attrs.mode == "constant" then
      return g:pad(x, by_side(g, pads), value and g:reshape(value, {}) or zero_point(x))
    end
    return tensors.mirror_pad(g, x, by_side(g, pads), node.attrs.mode)
  end,
}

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
    local filler = common.micro and 0 or zero_point(x)
    return tensors.space_to_batch(g, x, block.values, by_side(g, pads), filler)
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
