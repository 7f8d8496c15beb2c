-- Chooses how a dense float product is cut up: the register tile, the blocks kept in the cache,
-- and the parts for threads. Costs are counted in the time of one vector multiply-add.
local list = import "lib/list"

local tiles = {}

-- What a kernel may expect to keep in the second-level cache, beside what streams through it.
tiles.cache_bytes = 192 * 1024

-- Rows and vectors; the same shapes as in codegen/engines/built_in_tiles.h.
local common = { { 1, 1 }, { 1, 4 }, { 1, 8 }, { 2, 4 }, { 4, 2 }, { 4, 3 }, { 6, 2 }, { 8, 1 } }
local shapes = {
  [16] = list.join(common, { { 5, 2 } }),
  [32] = list.join(
    common,
    { { 7, 2 }, { 8, 2 }, { 6, 3 }, { 7, 3 }, { 4, 4 }, { 5, 4 }, { 6, 4 } }
  ),
}

function tiles.groups_of(size, total) return (total + size - 1) // size end

function tiles.round_up(total, size) return tiles.groups_of(size, total) * size end

-- Multiplying by lane holds a vector of each row in a register.
local function fits(target, rows, vectors)
  return not target.by_lane or rows * vectors + rows + math.min(vectors, 3) <= target.registers
end

-- A step is bound by its multiplications, by its loads, or by the latency of one multiplication.
local function step_cost(target, rows, vectors)
  local loads = vectors + (target.by_lane and rows / 4 or rows)
  return math.max(rows * vectors, 1.15 * loads, 9) + 0.25 * loads + 0.25
end

-- The cheapest tile for a result of this size, with its cost for each step of the depth.
function tiles.choose(target, rows, columns)
  local best
  for _, shape in ipairs(shapes[target.registers]) do
    local height, vectors = table.unpack(shape)
    if height <= rows and fits(target, height, vectors) then
      local width = vectors * target.lanes
      local panels = tiles.groups_of(width, columns)
      local cost = tiles.groups_of(height, rows) * panels * step_cost(target, height, vectors)
      if not best or cost < best.cost then
        best = { rows = height, vectors = vectors, width = width, panels = panels, cost = cost }
      end
    end
  end
  return best
end

-- Splits `rows` into equal blocks of whole tiles, each of about `most` rows or fewer.
function tiles.block(tile, rows, most)
  local blocks = tiles.groups_of(math.max(most, tile.rows), rows)
  return tiles.round_up(tiles.groups_of(blocks, rows), tile.rows)
end

-- Rows in a block. Weights that stay in the cache by themselves can be passed over often, and small
-- blocks then write each row of the result while its neighbours are still near.
function tiles.block_rows(tile, rows, row_bytes, weight_bytes)
  local budget = weight_bytes <= tiles.cache_bytes and 12 * 1024 or tiles.cache_bytes
  return tiles.block(tile, rows, math.max(budget // row_bytes, 4 * tile.rows))
end

-- The `tile` parameter. While the tiles of a block use one panel, they fetch the next from memory.
function tiles.parameter(tile, block_rows, weight_bytes)
  local passes = tiles.groups_of(tile.rows, block_rows)
  local streams = weight_bytes > tiles.cache_bytes and passes > 1
  return {
    rows = tile.rows,
    vectors = tile.vectors,
    prefetch = streams and tiles.groups_of(passes, 4 * tile.width) or 0,
  }
end

-- Waking a thread takes microseconds, so each part gets at least this much work.
local part_cost = 20000

function tiles.parts(cost, items)
  return math.max(math.min(options.threads, items, math.floor(cost / part_cost)), 1)
end

-- [group columns depth] -> [group panel depth width], padded with zeros.
function tiles.pack(g, weights, width)
  local groups, columns, depth = table.unpack(weights.shape)
  local padded = g:pad_axis(weights, 1, 0, -columns % width, 0)
  return g:transpose(g:reshape(padded, { groups, -1, width, depth }), { 0, 1, 3, 2 })
end

-- Pads each group's share of a bias to whole panels.
function tiles.pack_bias(g, bias, groups, width)
  if not bias or bias.size // groups % width == 0 then
    return bias or false
  end
  return g:pad_axis(g:reshape(bias, { groups, -1 }), 1, 0, -(bias.size // groups) % width, 0)
end

return tiles
