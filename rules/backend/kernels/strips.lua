-- Packs narrow weights into the strips of runtime/coded/format.h, and remembers what products have
-- packed, so that a Gather from the same table can read it too.
local native = import "native"
local coded = import "lib/coded"
local float = import "backend/kernels/float"
local list = import "lib/list"
local numeric = import "lib/numeric"
local tiles = import "backend/kernels/tiles"

local strips = {}

local HALVES = { "bfloat16", "float16" }
local KINDS = {
  float32 = "CODED_FLOAT32", float16 = "CODED_FLOAT16", bfloat16 = "CODED_BFLOAT16",
  uint8 = "CODED_BYTES",
}

-- The half type in which a float32 constant is to be stored, if any.
function strips.half_type(x) return x._stored_as ~= "float32" and x._stored_as or nil end

-- The twins of --precision read halves as they are.
function strips.are_narrow(node, target)
  local w = not target.is_twin and coded.operand(node)
  return w and (strips.half_type(w) and w.size >= coded.FEWEST or coded.place_of(node)) and true
end

local function stored(g, x) return g:cast(x, strips.half_type(x) or x.type) end

-- A node's weights as a matrix of lib/coded.lua. Floats are codes that have no `bits`.
function strips.matrix_of(g, node)
  local w, columns, trailing = coded.operand(node)
  if not w.constant then
    return coded.matrix_at(g, coded.place_of(node))
  end
  local depth, codes = w.size // columns, stored(g, w)
  codes = trailing and g:transpose(g:reshape(codes, { depth, columns }), { 1, 0 }) or codes
  return { codes = g:reshape(codes, { columns, depth }), depth = depth, block = depth }
end

local function paired(g, codes)
  local pairs = g:reshape(g:pad_axis(codes, 1, 0, codes:dim(1) % 2, 0), { codes:dim(0), -1, 2 })
  local low, high = table.unpack(g:split(pairs, 2, { 1, 1 }))
  return g:squeeze(low | high << 4, { 2 })
end

-- [columns count] -> [strip word], where each strip is [count lanes].
local function in_strips(g, x, lanes)
  local turned = tiles.pack(g, g:with_rank(x, 3), lanes)
  local rows = g:reshape(turned, { turned:dim(1), -1 })
  local short = -rows:dim(1) % (4 // types.info(x.type).bytes)
  return native.as_words(g:pad_axis(rows, 1, 0, short, 0))
end

-- The scales of a model that was trained in halves are often halves, whatever the file calls them.
local function without_loss(g, x)
  for _, type in ipairs(x.type == "float32" and numeric.is_known(x) and HALVES or {}) do
    local narrow = g:cast(x, type)
    if g:equal(g:cast(narrow, "float32"), x).scalar == 1 then
      return narrow
    end
  end
  return x
end

-- What each block or column has, as it will be stored. One scale for a column takes its gain in.
local function factors_of(g, matrix)
  local shape = { matrix.codes:dim(0), tiles.groups_of(matrix.block, matrix.depth) }
  local scales, zeros, gains = matrix.scales, matrix.zeros, matrix.gains
  if gains.scalar ~= 1 and shape[2] == 1 then
    scales, gains = g:cast(scales, "float32") * gains, nil
  end
  scales = stored(g, scales)
  return {
    scales = g:broadcast(shape[2] > 1 and without_loss(g, scales) or scales, shape),
    zeros = not zeros.scalar and g:broadcast(stored(g, zeros), shape),
    gains = gains and gains.scalar ~= 1 and g:broadcast(gains, { shape[1], 1 }),
  }
end

-- The packed weights and their `coded_format`. The depth is padded to a multiple of `step`.
function strips.pack(g, matrix, lanes, step)
  local codes, length = matrix.codes, tiles.round_up(matrix.depth, step)
  local format = {
    codes = matrix.bits == 4 and "CODED_NIBBLES" or KINDS[codes.type],
    strips = tiles.groups_of(lanes, codes:dim(0)),
    block = matrix.block < matrix.depth and matrix.block or length,
    zero = matrix.zeros and matrix.zeros.scalar or 0,
  }
  if matrix.bits then
    codes = matrix.bits == 4 and not matrix.paired and paired(g, codes) or codes
    codes = native.as_words(g:pad_axis(codes, 1, 0, length * matrix.bits // 8 - codes:dim(1), 0))
  end
  local sections, factors = { in_strips(g, codes, lanes) }, matrix.bits and factors_of(g, matrix)
  local words = sections[1]:dim(1)
  for _, name in ipairs { "scales", "zeros", "gains" } do
    local x = factors and factors[name] or false
    format[name], format[name .. "_at"] = x and KINDS[x.type], x and 4 * words
    if x then
      table.insert(sections, in_strips(g, x, lanes))
      words = words + sections[#sections]:dim(1)
    end
  end
  format.strip_bytes = 4 * words
  return g:concat(sections, 1), format
end

-- What a float kernel would prefetch, scaled to the size of these weights.
function strips.prefetch(bytes, format, lanes, depth)
  return tiles.groups_of(32, bytes * tiles.groups_of(lanes * depth, 8 * format.strip_bytes))
end

-- A panel is decoded once for each block of rows, so the blocks are long.
function strips.block_rows(target, tile, rows, row_bytes, weight_bytes)
  local usual = tiles.block_rows(target, tile, rows, row_bytes, weight_bytes)
  return math.max(usual, tiles.block(tile, rows, 192))
end

-- Turns the settings of a float convolution's Call into those of `kernel`, which decodes the
-- weights into `floats` more of workspace.
function strips.convolution(g, node, target, call, kernel, floats)
  local matrix, p = strips.matrix_of(g, node), call.parameters
  local weights, format = strips.pack(g, matrix, target.lanes, coded.GROUP)
  call.kernel, call.inputs.weights = kernel, weights
  call.workspace = (call.workspace or 0) + 4 * floats
  p.tile.prefetch = strips.prefetch(p.tile.prefetch, format, target.lanes, matrix.depth)
  return float.nested(call, "conv", { format = format })
end

-- Quantised weights as tiles.pack would give them, decoded into scratch in each run.
function strips.decoded_panels(g, node, target, tile)
  local matrix = strips.matrix_of(g, node)
  local weights, format = strips.pack(g, matrix, target.lanes, coded.GROUP)
  return g:call {
    kernel = "decode_panels", inputs = { weights = weights },
    outputs = { y = { type = "float32", shape = { 1, tile.panels, matrix.depth, tile.width } } },
    parameters = {
      depth = matrix.depth, vectors = tile.vectors, panels = tile.panels, format = format,
    },
  }
end

-- For each model's graph, what its products have packed.
local packings = {}

-- External weights can be retrained, so there only parts of one parameter count as equal.
local function stems_of(matrix)
  local parts = { matrix.codes, matrix.scales, matrix.zeros, matrix.gains }
  return list.map(parts, function(x) return x.retrainable and x._stem or false end)
end

local function key_of(columns, depth, type) return ("%d %d %s"):format(columns, depth, type) end

local function packings_like(node, key)
  local graph = node._main_graph
  packings[graph] = packings[graph] or {}
  packings[graph][key] = packings[graph][key] or {}
  return packings[graph][key]
end

function strips.remember(node, matrix, weights, lanes, step)
  local key = key_of(node.output:dim(-1), matrix.depth, matrix.codes.type)
  local packing = { weights = weights, lanes = lanes, step = step, stems = stems_of(matrix) }
  table.insert(packings_like(node, key), packing)
end

-- If a later product has packed just this Gather's table: those weights, their format and lanes.
function strips.shared(g, node)
  local x = node.inputs[1]
  local type = x.constant and (strips.half_type(x) or x.type) or "uint8"
  local others = packings_like(node, key_of(x:dim(0), x.size // x:dim(0), type))
  local matrix = others[1] and strips.matrix_of(g, node)
  local own, format, layout
  for _, other in ipairs(others) do
    if other.weights.constant and list.equal(other.stems, stems_of(matrix)) then
      if not (layout and layout.lanes == other.lanes and layout.step == other.step) then
        layout, own, format = other, strips.pack(g, matrix, other.lanes, other.step)
      end
      if native.same_bytes(own, other.weights) then
        return other.weights, format, other.lanes
      end
    end
  end
end

return strips
