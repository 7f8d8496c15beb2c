-- Quantised weights that stay narrow. The composite `decode` gives a float32 matrix [rows depth]:
--
--     (codes - zeros[row block]) * (scales[row block] * gains[row])
--
-- It is not folded. Products and Gather read it through a View, and their kernels take its inputs.
-- A `matrix` is a table of those four tensors, of which all but the unsigned `codes` may be
-- scalars, with `depth`, `block`, `bits` (4 or 8), and `paired` if a byte holds two codes.
local layout = import "lib/layout"
local list = import "lib/list"
local numeric = import "lib/numeric"

local coded = {}

-- Fewer weights save less than the code that decodes them. A group is as in coded/format.h.
coded.FEWEST, coded.GROUP = 256, 8

local function groups_of(size, total) return (total + size - 1) // size end

-- Each row of bytes as its codes, low bits first.
function coded.unpacked(g, bytes, bits)
  local shifts = g:iota("uint8", 8 // bits) * bits
  local codes = (g:unsqueeze(bytes, { bytes.rank }) >> shifts) & (1 << bits) - 1
  return g:reshape(codes, list.with(bytes.shape, bytes.rank, bytes:dim(-1) * 8 // bits))
end

function coded.decoded(g, attrs, codes, scales, zeros, gains)
  codes = attrs.paired == 1 and coded.unpacked(g, codes, 4) or codes
  local function by_block(x)
    return g:cast(x.rank > 0 and g:unsqueeze(x, { 2 }) or x, "float32")
  end
  local blocks = g:reshape(codes, { codes:dim(0), codes:dim(1) // attrs.block, attrs.block })
  local reals = (g:cast(blocks, "float32") - by_block(zeros)) * (by_block(scales) * by_block(gains))
  return g:reshape(reals, codes.shape)
end

-- The weights that a matrix stands for.
function coded.weights(g, matrix)
  local per_byte, block = matrix.paired and 2 or 1, matrix.block
  local length = groups_of(block, matrix.depth) * block // per_byte
  local inputs = {
    g:pad_axis(matrix.codes, 1, 0, length - matrix.codes:dim(1), 0), matrix.scales, matrix.zeros,
    matrix.gains or g:scalar("float32", 1),
  }
  local attrs = { fold = false, block = block, bits = matrix.bits, paired = per_byte - 1 }
  local function body(_, ...) return coded.decoded(g, attrs, ...) end
  return g:slice(g:composite("decode", inputs, attrs, body), 1, 0, matrix.depth)
end

-- Whether integers are enough, and narrow enough, to be worth keeping so.
function coded.suits(codes)
  local info = types.info(codes.type)
  return codes.constant and info.integer and info.bits <= 8 and codes.size >= coded.FEWEST
end

local function unsigned(g, x)
  local info = types.info(x.type)
  local bytes = g:bitcast(g:cast(x, info.signed and "int8" or "uint8"), "uint8")
  return info.signed and bytes + (1 << info.bits - 1) or bytes
end

-- Integers [rows depth] of any narrow type, with scales and zero points [rows blocks] or scalar.
function coded.in_blocks(g, codes, scales, zeros, block)
  return coded.weights(g, {
    codes = unsigned(g, codes), scales = scales, zeros = unsigned(g, zeros), depth = codes:dim(1),
    block = block, bits = types.info(codes.type).bits <= 4 and 4 or 8,
  })
end

-- A tensor's axes as { size, stride } in its source, with those that follow each other joined.
local function joined_axes(shape, strides)
  local axes = {}
  for i, size in ipairs(shape) do
    local last = axes[#axes]
    if last and size > 1 and last[2] == size * strides[i] then
      axes[#axes] = { last[1] * size, strides[i] }
    elseif size > 1 then
      axes[#axes + 1] = { size, strides[i] }
    end
  end
  return axes
end

-- The axes before and after the point where `count` elements are left; nil if it is within one.
local function cut(axes, count)
  local before, after = list.slice(axes), {}
  while count > 1 do
    local size, stride = table.unpack(table.remove(before))
    local taken = math.min(size, count)
    if count % taken ~= 0 or size % taken ~= 0 then
      return nil
    end
    before[#before + 1] = taken < size and { size // taken, stride * taken } or nil
    table.insert(after, 1, { taken, stride })
    count = count // taken
  end
  return before, after
end

-- How something that changes every `period` codes lies along a column: "whole" if it is the same
-- throughout, "blocks" if a column runs through its periods in order, and otherwise nil.
local function spread(place, period)
  local function starts_period(axis) return axis[2] % period == 0 end
  local reach, first = place.offset % period, place.along[1]
  for _, axis in ipairs(place.along) do
    reach = reach + (axis[1] - 1) * axis[2]
  end
  local in_order = #place.along == 1 and first[2] == 1 and place.offset % period == 0
  return list.all(place.across, starts_period)
    and (reach < period and "whole" or in_order and "blocks") or nil
end

-- Where the `columns` columns of `w` lie in a `decode`, if a kernel can read them there: the axes
-- `across` them and `along` each. They are w's leading axes, or with `trailing` its last.
function coded.locate(w, columns, trailing)
  local source = layout.behind_reshapes(w)
  local view = { shape = { w.size }, strides = { 1 } }
  if source.producer and source.producer.op == "View" then
    view, source = source.producer.attrs, layout.behind_reshapes(source.producer.inputs[1])
  end
  local node = source.producer
  if not node or node.head ~= "decode" or math.type(w.size) ~= "integer" or w.size == 0 then
    return nil
  end
  local place = { node = node, offset = view.offset or 0, columns = columns }
  place.depth = w.size // columns
  local function is_forward(number) return math.type(number) == "integer" and number >= 0 end
  if not (list.all(view.strides, is_forward) and is_forward(place.offset)) then
    return nil
  end
  local axes = joined_axes(view.shape, view.strides)
  local first, last = cut(axes, trailing and columns or place.depth)
  place.across, place.along = trailing and last or first, trailing and first or last
  if not first or not list.all(node.inputs, function(x) return x.constant end) then
    return nil
  end
  local _, scales, zeros, gains = table.unpack(node.inputs)
  local lies = scales.rank + zeros.rank == 0 and "whole" or spread(place, node.attrs.block)
  place.block = lies == "blocks" and node.attrs.block or place.depth
  return (lies == "whole" or lies and place.block % coded.GROUP == 0)
    and (gains.rank == 0 or spread(place, source:dim(1)) == "whole") and place or nil
end

-- The output channels of a Conv's or MatMul's weights, or the rows of a Gather's table: the tensor,
-- their number, and whether they are its last axis. Nil for a node whose kernel cannot decode.
function coded.operand(node)
  local x, w = node.inputs[1], node.inputs[2]
  if node.op == "Gather" then
    return node.attrs.axis == 0 and x.rank > 1 and not w.constant and x or nil, x.shape[1], false
  elseif node.op == "Conv" and (node.attrs.group or 1) == 1 and w.rank <= 4 then
    return x.type == "float32" and w or nil, w:dim(0), false
  elseif node.op == "MatMul" and w.size == w:dim(-2) * w:dim(-1) then
    return x.type == "float32" and w or nil, w:dim(-1), true
  end
end

-- Where a node's quantised weights lie, if its kernel can decode them.
function coded.place_of(node)
  local w, columns, trailing = coded.operand(node)
  local place = w and not w.constant and coded.locate(w, columns, trailing)
  return place and (node.op == "Gather" or place.depth <= numeric.longest_float_sum) and place
end

local function column_of(axes, position)
  return list.map(axes, function(axis) return axis[position] end)
end

-- The matrix [columns depth] at a place.
function coded.matrix_at(g, place)
  local attrs, codes, scales, zeros, gains = place.node.attrs, table.unpack(place.node.inputs)
  local function by_period(x, period, count)
    local strides = list.map(place.across, function(axis) return axis[2] // period end)
    local shape = list.join(column_of(place.across, 1), { count })
    return x.rank == 0 and x or g:reshape(
      g:view(x, shape, list.join(strides, { 1 }), place.offset // period), { place.columns, count }
    )
  end
  local blocks = groups_of(place.block, place.depth)
  local matrix = {
    scales = by_period(scales, attrs.block, blocks), zeros = by_period(zeros, attrs.block, blocks),
    gains = by_period(gains, place.node.output:dim(1), 1),
    depth = place.depth, block = place.block, bits = attrs.bits,
    paired = attrs.paired == 1 and spread(place, 2) == "blocks",
  }
  if matrix.paired then
    matrix.codes = by_period(codes, 2, groups_of(2, place.depth))
  else
    local axes = list.join(place.across, place.along)
    codes = attrs.paired == 1 and coded.unpacked(g, codes, 4) or codes
    codes = g:view(codes, column_of(axes, 1), column_of(axes, 2), place.offset)
    matrix.codes = g:reshape(codes, { place.columns, place.depth })
  end
  return matrix
end

-- What is left of each block of a row after a trip through int8, scaled by its largest magnitude.
function coded.through_bytes(g, x, block)
  return g:composite("round_blocks", { x }, { block = block }, function(_, a)
    local depth = a:dim(-1)
    local padded = g:pad_axis(a, a.rank - 1, 0, -depth % block, 0)
    local blocks = g:reshape(padded, { padded.size // block, block })
    local largest = g:reduce("max", g:abs(blocks), { 1 })
    local codes = g:round(blocks * g:where(g:less(largest, 0x1p-100), 0, 127 / largest))
    return g:slice(g:reshape(codes * (largest / 127), padded.shape), a.rank - 1, 0, depth, 1)
  end)
end

-- An int8 tensor as floats, marked so that dot products can take it. `block` is its weights'.
function coded.from_bytes(g, x, block)
  local attrs = { block = (block % 32 == 0 or block == x:dim(-1)) and 32 or 16, whole = 1 }
  local function body(_, a) return g:round(a) end
  return g:composite("round_blocks", { g:cast(x, "float32") }, attrs, body)
end

return coded
