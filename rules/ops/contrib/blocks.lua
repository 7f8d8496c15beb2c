-- Weights quantised in blocks, as language models are published. They are expanded to floats.
local list = import "lib/list"
local validate = import "lib/validate"

local NOTE = "the weights are expanded to float32 at compile time"

-- The first `count` codes of each row of bytes, low bits first.
local function unpacked(g, bytes, bits, count)
  local shifts = g:iota("uint8", 8 // bits) * bits
  local codes = (g:unsqueeze(bytes, { bytes.rank }) >> shifts) & (1 << bits) - 1
  local rows = g:reshape(codes, list.with(bytes.shape, bytes.rank, bytes:dim(-1) * 8 // bits))
  return g:slice(rows, rows.rank - 1, 0, count, 1)
end

-- What is left of each block of a row after a trip through int8, scaled by its largest magnitude.
local function through_bytes(g, a, size)
  local depth = a:dim(-1)
  local padded = g:pad_axis(a, a.rank - 1, 0, -depth % size, 0)
  local blocks = g:reshape(padded, { padded.size // size, size })
  local largest = g:reduce("max", g:abs(blocks), { 1 })
  local codes = g:round(blocks * g:where(g:equal(largest, 0), largest, 127 / largest))
  return g:slice(g:reshape(codes * (largest / 127), padded.shape), a.rank - 1, 0, depth, 1)
end

-- The lower levels only allow what ONNX Runtime does not do, and so does 4 for other weights.
local function quantizes_input(node)
  local attrs, _, codes, _, zeros = node.attrs, table.unpack(node.inputs)
  return attrs.accuracy_level == 4
    and attrs.bits ~= 2
    and attrs.block_size <= 256
    and codes.constant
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
  note = NOTE .. "; `accuracy_level` 4 rounds the input to int8, as in ONNX Runtime",
  check = function(node)
    local attrs, _, codes, scales, _, groups, bias = node.attrs, table.unpack(node.inputs)
    expect(not groups, "the deprecated input g_idx is not supported")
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
  lower = function(g, node, a, codes, scales, zeros, _, bias)
    local rows, bits, size = node.attrs.N, node.attrs.bits, node.attrs.block_size
    local function per_block(values)
      return g:cast(g:reshape(values, { scales.size, 1 }), a.type)
    end
    if zeros and zeros.type == "uint8" then
      zeros = unpacked(g, g:reshape(zeros, { rows, -1 }), bits, scales.size // rows)
    end
    local blocks = g:cast(unpacked(g, g:reshape(codes, { scales.size, -1 }), bits, size), a.type)
    local weights = (blocks - (zeros and per_block(zeros) or 1 << bits - 1)) * per_block(scales)
    weights = g:slice(g:reshape(weights, { rows, -1 }), 1, 0, node.attrs.K, 1)
    a = quantizes_input(node) and through_bytes(g, a, size) or a
    local y = g:op("MatMul", { a, g:transpose(weights, { 1, 0 }) })
    return bias and y + bias or y
  end,
}

op "com.microsoft.GatherBlockQuantized" {
  inputs = { "codes", "indices", "scales", "zero_points?" },
  types = {
    codes = { "int4", "uint4", "uint8" },
    indices = { "int32", "int64" },
    scales = types.float,
    zero_points = "codes",
  },
  attrs = { bits = 4, block_size = 128, gather_axis = 0, quantize_axis = 1 },
  note = NOTE,
  check = function(node)
    local codes, _, scales = table.unpack(node.inputs)
    validate.choice(node, "bits", { 2, 4, 8 })
    if expect(ShapesAreSameRank(codes, scales)) and codes.type == "uint8" then
      local is_last = codes:axis(node.attrs.quantize_axis) == codes.rank - 1
      expect(is_last, "quantize_axis must be the last axis of the packed %s", codes)
    end
  end,
  lower = function(g, node, codes, indices, scales, zeros)
    local attrs, bits = node.attrs, node.attrs.bits
    if codes.type == "uint8" then
      codes = unpacked(g, codes, bits, codes:dim(-1) * 8 // bits)
      zeros = zeros and unpacked(g, zeros, bits, scales:dim(-1))
        or g:constant("uint8", scales.shape, 1 << bits - 1)
    end
    local blocks = { axis = attrs.quantize_axis, block_size = attrs.block_size }
    local values = g:op("DequantizeLinear", { codes, scales, zeros }, blocks)
    return g:op("Gather", { values, indices }, { axis = attrs.gather_axis })
  end,
}
