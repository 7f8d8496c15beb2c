-- Chooses how a dense float product is cut up: the register tile, the blocks kept in the cache,
-- and the parts for threads. Costs are counted in the time of one vector multiply-add.
local sizes = import "host/sizes"

local tiles = {}

local most = sizes.most

function tiles.groups_of(size, total) return (total + size - 1) // size end

function tiles.round_up(total, size) return tiles.groups_of(size, total) * size end

-- A step is bound by its multiplications, by its loads, or by the latency of one multiplication.
local function step_cost(target, rows, vectors)
  -- A single row uses each weight once, so they come from beyond the first-level cache.
  local loads = (rows == 1 and 2 or 1) * vectors + (target.by_lane and rows / 4 or rows)
  return math.max(rows * vectors, 1.15 * loads, 9) + 0.25 * loads + 0.25
end

-- The tiles in a column. If its rows vary, that is scaled by how well tiles fit the whole range.
function tiles.down(height, rows)
  if not sizes.varies(rows) then
    return tiles.groups_of(height, rows)
  end
  local total, count, sample = 0, 0, most(rows)
  repeat
    total, count, sample = total + tiles.groups_of(height, sample) / sample, count + 1, sample // 2
  until sample < math.max(sizes.least(rows), 4)
  return total / count * most(rows)
end

-- The cheapest tile for a result of this size, with its cost for each step of the depth.
function tiles.choose(target, rows, columns)
  local best
  for _, shape in ipairs(target.tiles) do
    local height, vectors = table.unpack(shape)
    if height <= most(rows) then
      local width = vectors * target.lanes
      local panels = tiles.groups_of(width, most(columns))
      local cost = tiles.down(height, rows) * panels * step_cost(target, height, vectors)
      if not best or cost < best.cost then
        best = { rows = height, vectors = vectors, width = width, panels = panels, cost = cost }
      end
    end
  end
  return best
end

-- A Call's `few`: rows that do not fill one tile go one at a time, over the same panels.
function tiles.few(tile, rows)
  local parameters = { ["tile.rows"] = 1, ["tile.prefetch"] = 0 }
  return { rows = rows, least = tile.rows, parameters = parameters }
end

-- Splits `rows` into equal blocks of whole tiles, each of about `limit` rows or fewer.
function tiles.block(tile, rows, limit)
  local blocks = tiles.groups_of(math.max(limit, tile.rows), most(rows))
  return tiles.round_up(tiles.groups_of(blocks, most(rows)), tile.rows)
end

-- Rows in a block. Weights that stay in the cache by themselves can be passed over often, and small
-- blocks then write each row of the result while its neighbours are still near.
function tiles.block_rows(target, tile, rows, row_bytes, weight_bytes)
  local cache = target.cache
  local budget = most(weight_bytes) <= cache.second and cache.first // 2 or cache.second
  return tiles.block(tile, rows, math.max(budget // most(row_bytes), 4 * tile.rows))
end

-- The rows in a call's first block.
function tiles.first_block(block, rows)
  return sizes.varies(rows) and math.min(block, rows) or block
end

-- The `tile` parameter. While the tiles of a block use one panel, they fetch the next from memory.
function tiles.parameter(target, tile, block_rows, weight_bytes, result_bytes, by_panels)
  local passes = tiles.groups_of(tile.rows, block_rows)
  local streams = most(weight_bytes) > target.cache.second and most(passes) > 1
  return {
    rows = tile.rows, vectors = tile.vectors,
    prefetch = streams and tiles.groups_of(math.max(passes, 2), 4 * tile.width) or 0,
    far = most(result_bytes or 0) > target.cache.second, by_panels = by_panels or 0,
  }
end

-- Waking a thread takes microseconds, so each part gets at least this much work.
local PART_COST = 20000

function tiles.parts(cost, items)
  return math.max(math.min(options.threads, most(items), math.floor(most(cost) / PART_COST)), 1)
end

-- The rows of tiles in the largest part, when parts share out the items of blocks and panels.
local function longest_part(work, block, parts)
  local tile_rows, panels = work.tile.rows, work.panels
  local items = tiles.groups_of(block, work.rows) * panels
  local function before(item)
    local done = item // panels * block
    local height = math.max(math.min(block, work.rows - done), 0)
    return tiles.groups_of(tile_rows, math.min(done, work.rows)) * panels
      + item % panels * tiles.groups_of(tile_rows, height)
  end
  local longest = 0
  for part = 1, parts do
    longest = math.max(longest, before(items * part // parts) - before(items * (part - 1) // parts))
  end
  return longest
end

-- A thread with this many rows repays reading all the weights. It then keeps to the same rows from
-- layer to layer, and need not fetch them from another core's cache.
local OWN_ROWS = 64

-- Shares one product between threads. `work` has its `tile`, `rows`, `panels`, `block`, `cost`, and
-- whether its weights are `heavy`: larger than its other operand. Gives the parts, the rows in a
-- block, and 1 if the parts take whole panels. No choice here changes the order of a sum.
function tiles.share(work)
  local height, panels, fewest = work.tile.rows, work.panels, sizes.least(work.rows)
  work.rows = most(work.rows)
  local parts = tiles.parts(work.cost, tiles.groups_of(height, work.rows) * panels)
  if parts == 1 then
    return 1, work.block, 0
  elseif fewest >= OWN_ROWS * parts then
    local blocks = tiles.round_up(tiles.groups_of(work.block, work.rows), parts)
    work.block = tiles.round_up(tiles.groups_of(blocks, work.rows), height)
  elseif work.heavy and tiles.round_up(panels, parts) <= 1.07 * panels then
    return parts, work.block, 1
  end
  local best, shortest = work.block, longest_part(work, work.block, parts)
  for block = work.block - height, math.max(work.block // (2 * parts), height), -height do
    local longest = longest_part(work, block, parts)
    if longest < 0.98 * shortest then
      best, shortest = block, longest
    end
  end
  return math.min(parts, tiles.groups_of(best, work.rows) * panels), best, 0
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
