-- TFLite Micro's compressed constants, which are expanded at compile time. The `guide` starts with
-- 16 bytes that name the method, and goes on with its tables. Codes have their highest bit first.
local common = import "ops/tflite/common"
local list = import "lib/list"

local HEADER_BYTES = 16

local flat = (import "lib/axes").flat

-- The first `count` codes of `width` bits each.
local function unpacked(g, bytes, count, width)
  local bits = (g:reshape(bytes, { -1, 1 }) >> g:flip(g:iota("uint8", 8), 0)) & 1
  local rows = g:reshape(g:slice(flat(g, bits), 0, 0, count * width), { count, width })
  return flat(g, g:sum(g:cast(rows, "int32") << g:flip(g:iota("int32", width), 0), { 1 }))
end

-- What follows the header, as little-endian elements.
local function entries(g, guide, type)
  local size = types.info(type).bytes
  local count, unsigned = (guide.size - HEADER_BYTES) // size, "uint" .. 8 * size
  local bytes = g:reshape(g:slice(guide, 0, HEADER_BYTES, count * size), { count, size })
  local words = flat(g, g:sum(g:cast(bytes, unsigned) << g:iota(unsigned, size) * 8, { 1 }))
  return type == "bool" and g:cast(words, type) or g:bitcast(words, type)
end

-- Each code picks from a table. There is one for all, or one for each index of an axis.
local function looked_up(g, codes, guide, header, result, shape)
  local axis, width, stride = header[6] >> 4, header[6] & 7, header[7]
  local indices = g:reshape(unpacked(g, codes, list.product(shape), width), shape)
  if axis < #shape then
    local starts = g:iota("int32", shape[axis + 1]) * stride
    indices = indices + g:reshape(starts, list.with(list.filled(#shape, 1), axis + 1, -1))
  end
  return g:gather(entries(g, guide, result.type), indices, 0)
end

-- A set bit takes the next value, and a clear one stands for zero.
local function unpruned(g, codes, guide, _, result, shape)
  local present = unpacked(g, codes, list.product(shape), 1)
  local values = g:pad_axis(entries(g, guide, result.type), 0, 1, 0, 0)
  local y = g:gather(values, g:reshape(g:prefix("add", present, 0), shape), 0)
  local zero = result.quantization and common.zero_points(g, result, #shape, result.type) or 0
  return g:where(g:reshape(g:cast(present, "bool"), shape), y, zero)
end

-- An entry has a bit that says it is final, 4 bits of length and a value. A final one gives the
-- element and the bits that it used. Any other leads on to a table, which is indexed by one bit
-- more than its length.
local function huffman_decoded(g, codes, guide, header, result, shape)
  local entry_bits, first_width = header[6] & 1 == 1 and 32 or 16, (header[6] >> 4) + 1
  local tables, bytes = entries(g, guide, "uint" .. entry_bits).values, codes.values
  local position = 0
  local function peek(width)
    local window = 0
    for i = 1, 3 do
      window = window << 8 | (bytes[position // 8 + i] or 0)
    end
    return (window >> (24 - position % 8 - width)) & ((1 << width) - 1)
  end
  local function element(start, width)
    local place = start + peek(width)
    local entry = tables[place + 1] or fail("a Huffman code leads outside its tables")
    local length, value = (entry >> (entry_bits - 5)) & 15, entry & ((1 << (entry_bits - 5)) - 1)
    local final = entry >> (entry_bits - 1) == 1
    position = position + (final and math.min(length, width) or width)
    if position > 8 * #bytes then
      fail("the Huffman codes end too early")
    end
    if final then
      return value
    end
    return element(place + value, length + 1)
  end
  local values, bits = {}, types.info(result.type).bits
  for i = 1, list.product(shape) do
    values[i] = element(0, first_width) & ((1 << bits) - 1)
  end
  return g:bitcast(g:constant("uint" .. bits, shape, values), result.type)
end

local methods = { [0] = looked_up, huffman_decoded, unpruned }

op "tflite.TFLM_DECODE" {
  inputs = { "codes", "guide" },
  types = { codes = { "uint8" }, guide = "codes" },
  attrs = { shape = attr.required.ints },
  note = "expanded at compile time",
  lower = function(g, node, codes, guide)
    guide = flat(g, guide)
    local header = g:slice(guide, 0, 0, HEADER_BYTES).values
    local method, version = header[1], header[5]
    if not methods[method] or version ~= 1 then
      fail("version %d of compression method %d is not supported", version, method)
    end
    return methods[method](g, codes, guide, header, common.declared(node), node.attrs.shape)
  end,
}
