-- Float32 products with a constant matrix that is mostly zeros, in a band, on either side.
local native = import "native"
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

-- A narrow tile is slower than a dense product's, so the bands must be well under the whole.
local MOST_KEPT, SMALLEST, LARGEST = 0.3, 256, 1 << 19

local function is_sparse(w)
  return numeric.is_known(w) and w.size >= SMALLEST and w.size <= LARGEST
    and w.statistics.zeros >= (1 - MOST_KEPT) * w.size
end

-- The constant, and whether its rows are the filters. Nil if the node has no sparse matrix.
local function filters_of(node)
  local a, b = node.inputs[1], node.inputs[2]
  if node.op == "Conv" then
    return geometry.is_pointwise(node) and is_sparse(b) and b or nil, true
  elseif b.constant then
    return b.size == b:dim(-1) * b:dim(-2) and is_sparse(b) and b or nil, false
  end
  return a.size == a:dim(-1) * a:dim(-2) and is_sparse(a) and a or nil, true
end

-- Each panel's first row and number of rows in one list, and the panels' values in another.
local function pack(node, lanes)
  local w, by_rows = filters_of(node)
  local values, last = w.values, w:dim(-1)
  local depth, count = by_rows and last or w.size // last, by_rows and w.size // last or last
  local function at(k, filter)
    return filter < count and values[1 + (by_rows and filter * last + k or k * last + filter)] or 0
  end
  local bands, panels = {}, {}
  for filter = 0, count - 1, lanes do
    local first, after
    for i = 0, depth * lanes - 1 do
      if at(i // lanes, filter + i % lanes) ~= 0 then
        first, after = first or i // lanes, i // lanes + 1
      end
    end
    first, after = first or 0, after or 1
    table.move({ first, after - first }, 1, 2, #bands + 1, bands)
    for i = first * lanes, after * lanes - 1 do
      panels[#panels + 1] = at(i // lanes, filter + i % lanes)
    end
  end
  return bands, panels, count
end

local function objection(node, target)
  local w = filters_of(node)
  if not w then
    return true
  end
  local _, panels = pack(node, target.lanes)
  return #panels > MOST_KEPT * w.size and "its zeros do not lie outside narrow bands"
end

local function swapped(g, x) return g:move_axis(x, x.rank - 1, x.rank - 2) end

local function tallest_narrow_tile(target, rows)
  local tile = { rows = 1, vectors = 1, width = target.lanes }
  for _, shape in ipairs(target.tiles) do
    tile.rows = shape[2] == 1 and shape[1] <= rows and math.max(shape[1], tile.rows) or tile.rows
  end
  return tile
end

-- `y` is what the result is to be like.
local function call(g, node, target, a, bias, residual, y)
  local bands, panels, columns = pack(node, target.lanes)
  local rows, depth = a.size // a:dim(-1), a:dim(-1)
  local tile = tallest_narrow_tile(target, sizes.most(rows))
  local block = tiles.block_rows(target, tile, rows, 4 * depth, 4 * #panels)
  local parts = tiles.parts(rows * (#panels // target.lanes), tiles.groups_of(block, rows))
  local weights = g:vector("float32", panels)
  native.store_as(weights, filters_of(node)._stored_as)
  return g:call {
    kernel = "banded_f32",
    inputs = {
      a = a, panels = weights, bands = g:vector("int32", bands),
      bias = tiles.pack_bias(g, bias, 1, target.lanes), residual = residual or false,
    },
    outputs = { y = y },
    parameters = {
      rows = rows, depth = depth, columns = columns, tile = tiles.parameter(target, tile, block, 0),
      block_rows = block, parts = parts, activation = float.activation(node),
    },
    parts = parts, macs = rows * #panels, few = tiles.few(tile, rows),
  }
end

kernel "banded-f32" {
  ops = { "MatMul", "Conv" },
  ranged = true,
  accepts = float.accepts_unless(objection),
  lower = function(g, node, target)
    local a, b, bias, residual = table.unpack(node.inputs, 1, 4)
    if b.constant then
      return call(g, node, target, a, bias, residual, node.output)
    end
    local shape = node.output.shape
    local added = bias and (residual and residual + bias or g:broadcast(bias, shape)) or residual
    local across = { table.unpack(shape) }
    across[#shape - 1], across[#shape] = shape[#shape], shape[#shape - 1]
    local y = { type = "float32", shape = across }
    return swapped(g, call(g, node, target, swapped(g, b), false, added and swapped(g, added), y))
  end,
}
