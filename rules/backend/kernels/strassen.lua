-- Large float32 products by Strassen's method, where a cost model says that it is faster.
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

-- Costs for a vector from each quarter: adding up those of a or b, and those of the result.
local OPERAND_COST, RESULT_COST = 14, 40

-- A block's slice of a, with as much again for its sums, should stay in the second-level cache.
local MOST_SLICE, MOST_PAIRS = 512, 72

-- The method mixes each row's rounding errors, and NaNs, with its neighbour's. So the two must be
-- positions in one image or sequence, never two items of a batch.
local function pairs_rows(node)
  local x, w = node.inputs[1], node.inputs[2]
  if node.op == "Conv" then
    local pixels = x.size // x.shape[1] // x:dim(-1)
    return geometry.is_pointwise(node) and (x.shape[1] == 1 or pixels % 2 == 0)
  end
  return x.rank > 2 and x.size == x:dim(-2) * x:dim(-1) and w.rank == 2 and w.constant
end

local function plan(node, target)
  local depth, columns = node.inputs[1]:dim(-1), node.output:dim(-1)
  local rows, slices = node.output.size // columns, tiles.groups_of(MOST_SLICE, depth)
  while depth % (2 * target.lanes * slices) ~= 0 and depth // slices > 64 do
    slices = slices + 1
  end
  if rows < 32 or depth % (2 * target.lanes * slices) ~= 0 then
    return nil
  end
  local pairs, half = rows // 2, depth // slices // 2
  local tile = tiles.choose(target, pairs, tiles.groups_of(2, columns))
  local block = tiles.block(tile, pairs, MOST_PAIRS)
  local vectors = tile.panels * tile.vectors
  local sums = half * (pairs / target.lanes + tiles.groups_of(block, pairs) * vectors)
  local cost = slices * (7 * half * tile.cost + OPERAND_COST * sums + RESULT_COST * pairs * vectors)
    + rows % 2 * depth * tiles.choose(target, 1, columns).cost
  return {
    rows = rows, depth = depth, columns = columns, slices = slices, half = half, tile = tile,
    block = block, cost = cost, share = cost / (depth * tiles.choose(target, rows, columns).cost),
  }
end

-- With wider vectors the sums wait for the cache so long that nothing is gained.
local function objection(node, target)
  local suits = target.lanes == 4 and not target.flash and options.optimize ~= "memory"
  if not suits or sizes.varies(node.inputs[1].size) or not pairs_rows(node) then
    return true
  end
  local found = plan(node, target)
  return not found or found.share * (target.rival or 1) > 0.95
end

kernel "strassen-f32" {
  ops = { "Conv", "MatMul" },
  accepts = float.accepts_unless(objection),
  lower = function(g, node, target)
    local x, w, bias, residual = table.unpack(node.inputs, 1, 4)
    local p = plan(node, target)
    local tile, width = p.tile, p.tile.width
    local parts, block, by_panels = tiles.share {
      tile = tile, rows = p.rows // 2, panels = tile.panels, block = p.block, cost = p.cost,
      heavy = p.columns > 2 * p.rows,
    }
    w = node.op == "MatMul" and g:transpose(w, { 1, 0 }) or w
    w = g:pad_axis(g:reshape(w, { 1, p.columns, p.depth }), 1, 0, -p.columns % (2 * width), 0)
    local passes = tiles.groups_of(tile.rows, block)
    return g:call {
      kernel = "strassen_f32",
      inputs = {
        a = x, b = tiles.pack(g, w, width), bias = tiles.pack_bias(g, bias, 1, 2 * width),
        residual = residual or false,
      },
      outputs = { y = node.output },
      parameters = {
        rows = p.rows, columns = p.columns, slices = p.slices, half = p.half,
        a_stride = p.depth, residual_stride = p.columns, y_stride = p.columns,
        tile = {
          rows = tile.rows, vectors = tile.vectors, by_panels = by_panels,
          far = p.slices > 1 or node.output.bytes > target.cache.second,
          prefetch = w.bytes > target.cache.second and tiles.groups_of(3 * passes, 8 * width) or 0,
        },
        block_pairs = block, parts = parts, activation = float.activation(node),
      },
      workspace = 4 * (4 * p.half * (block + width) + 2 * block * width), parts = parts,
      in_place = float.in_place(x, node.inputs[2], residual),
      row_strides = { a = "a_stride", residual = "residual_stride", y = "y_stride" },
    }
  end,
}
