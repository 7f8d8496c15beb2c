-- Weights quantised in blocks, as language models are published.
local coded = import "lib/coded"
local list = import "lib/list"
local validate = import "lib/validate"

-- The scales [rows blocks] as they are stored, and the rows' gains if they are bytes in such units.
local function stored_scales(g, scales, rows)
  local node = scales.lowered.producer
  if node and node.head == "dequantize" then
    local bytes, gains, zero = table.unpack(node.inputs)
    if bytes.type == "uint8" and zero.scalar == 0 and list.equal(gains.shape, { rows, 1 }) then
      return g:reshape(bytes, { rows, -1 }), gains
    end
  end
  return g:cast(g:reshape(scales, { rows, -1 }), "float32")
end

-- A matrix of lib/coded.lua, from rows of bytes that are full of codes.
local function packed_matrix(g, attrs, rows, codes, scales, zeros)
  local bits, matrix = attrs.bits, { block = attrs.block_size, bits = math.max(attrs.bits, 4) }
  codes = g:reshape(codes, { rows, -1 })
  matrix.depth = codes:dim(1) * 8 // bits
  matrix.paired = bits == 4 and matrix.block % 2 == 0
  matrix.codes = (matrix.paired or bits == 8) and codes or coded.unpacked(g, codes, bits)
  matrix.scales, matrix.gains = stored_scales(g, scales, rows)
  zeros = zeros and g:reshape(zeros, { rows, -1 })
  if zeros and zeros.type == "uint8" then
    zeros = g:slice(coded.unpacked(g, zeros, bits), 1, 0, matrix.scales:dim(1))
  end
  matrix.zeros = zeros or g:scalar("uint8", 1 << bits - 1)
  return matrix
end

-- GPTQ names each step's block. If that only shuffles the steps, they are put back in order, in the
-- matrix and in the rows of `a`, which is returned. Otherwise each step becomes a block of its own.
local function regroup(g, matrix, groups, a)
  local depth = a:dim(-1)
  groups = g:slice(groups, 0, 0, depth)
  local codes = matrix.paired and coded.unpacked(g, matrix.codes, 4) or matrix.codes
  matrix.codes, matrix.depth, matrix.paired = g:slice(codes, 1, 0, depth), depth, false
  local sorted, order = g:sort(groups, 0, false, depth)
  if g:equal(sorted, g:iota("int32", depth) / matrix.block).scalar == 1 then
    matrix.codes = g:gather(matrix.codes, order, 1)
    return g:gather(a, order, -1)
  end
  matrix.block, matrix.scales = 1, g:gather(matrix.scales, groups, 1)
  matrix.zeros = matrix.zeros.rank > 0 and g:gather(matrix.zeros, groups, 1) or matrix.zeros
  return a
end

-- ONNX Runtime rounds the input in shorter blocks than the weights' if those are longer than this.
local LONGEST_ROUNDED_BLOCK = 256

-- The lower levels only allow what ONNX Runtime does not do, and so does 4 for other weights.
local function quantizes_input(node)
  local attrs, _, codes, _, zeros, groups = node.attrs, table.unpack(node.inputs)
  return attrs.accuracy_level == 4
    and (attrs.bits ~= 2 or attrs.block_size >= 32 and attrs.block_size <= 128)
    and codes.constant
    and not groups
    and (not zeros or zeros.type == "uint8")
end

op "com.microsoft.MatMulNBits" {
  inputs = { "a", "codes", "scales", "zero_points?", "groups?", "bias?" },
  types = {
    a = types.float,
    codes = { "uint8" },
    scales = "a",
    zero_points = list.join(types.float, { "uint8" }),
    groups = { "int32" },
    bias = "a",
  },
  attrs = {
    K = attr.required.int,
    N = attr.required.int,
    accuracy_level = 0,
    bits = 4,
    block_size = attr.required.int,
    weight_prepacked = 0,
  },
  widen = true,
  note = "`accuracy_level` 4 rounds the input to int8, as in ONNX Runtime",
  check = function(node)
    local attrs, _, codes, scales, _, groups, bias = node.attrs, table.unpack(node.inputs)
    local names_each = not groups or groups.rank == 1 and groups.size >= attrs.K
    expect(names_each, "%s must name a block for each of %d steps", groups, attrs.K)
    validate.shape(bias, { attrs.N })
    validate.choice(node, "accuracy_level", { 0, 1, 2, 3, 4 })
    validate.choice(node, "weight_prepacked", { 0 })
    if validate.choice(node, "bits", { 2, 4, 8 }) and validate.positive(node, "block_size") then
      local blocks = -(-attrs.K // attrs.block_size)
      local fits = scales.size == attrs.N * blocks
        and codes.size * 8 == scales.size * attrs.block_size * attrs.bits
      expect(fits, "%s and %s must hold %d rows of %d blocks", codes, scales, attrs.N, blocks)
    end
  end,
  lower = function(g, node, a, codes, scales, zeros, groups, bias)
    local matrix = packed_matrix(g, node.attrs, node.attrs.N, codes, scales, zeros)
    a = groups and regroup(g, matrix, groups, a) or a
    local weights = g:cast(g:slice(coded.weights(g, matrix), 1, 0, node.attrs.K), a.type)
    local rounded_block = math.min(matrix.block, LONGEST_ROUNDED_BLOCK)
    a = quantizes_input(node) and coded.through_bytes(g, a, rounded_block) or a
    local y = g:op("MatMul", { a, g:transpose(weights, { 1, 0 }) })
    return bias and y + bias or y
  end,
}

-- In order, as the quantiser does to decode the weights of other operators.
local function takes_every_row(g, indices, codes, axis)
  return indices.constant and list.equal(indices.shape, { codes:dim(axis) }) and axis == 0
    and g:equal(indices, g:iota(indices.type, indices.size)).scalar == 1
end

op "com.microsoft.GatherBlockQuantized" {
  inputs = { "codes", "indices", "scales", "zero_points?" },
  types = {
    codes = { "int4", "uint4", "uint8" },
    indices = { "int32", "int64" },
    scales = types.float,
    zero_points = "codes",
  },
  attrs = { bits = 4, block_size = 128, gather_axis = 0, quantize_axis = 1 },
  check = function(node)
    local codes, _, scales = table.unpack(node.inputs)
    local has_bits = validate.choice(node, "bits", { 2, 4, 8 })
    if expect(ShapesAreSameRank(codes, scales)) and has_bits and codes.type == "uint8" then
      local is_last = codes:axis(node.attrs.quantize_axis) == codes.rank - 1
      expect(is_last, "quantize_axis must be the last axis of the packed %s", codes)
      if validate.positive(node, "block_size") then
        local blocks = -(-codes:dim(-1) * 8 // (node.attrs.bits * node.attrs.block_size))
        validate.shape(scales, list.with(codes.shape, codes.rank, blocks))
      end
    end
  end,
  lower = function(g, node, codes, indices, scales, zeros)
    local attrs = node.attrs
    local values
    if codes.type == "uint8" then
      local matrix = packed_matrix(g, attrs, codes.size // codes:dim(-1), codes, scales, zeros)
      values = g:reshape(coded.weights(g, matrix), list.with(codes.shape, codes.rank, matrix.depth))
      values = g:cast(values, scales.type)
    else
      local blocks = { axis = attrs.quantize_axis, block_size = attrs.block_size }
      values = g:op("DequantizeLinear", { codes, scales, zeros }, blocks)
    end
    if takes_every_row(g, indices, codes, attrs.gather_axis) then
      return values
    end
    return g:op("Gather", { values, indices }, { axis = attrs.gather_axis })
  end,
}
