-- Finds the steps of `integer_tile_short_sums` whose products must be added in 32 bits.
local band = import "backend/kernels/integer/band"

local short_sums = {}

-- The time of a long step over that of a short one.
local LONG_COST = 2.2

-- `packed` is [blocks steps vectors 2 lanes 4], and a 16-bit sum takes a pair from each half. It
-- fits if the weights of each sign total at most 128: if |total| + the total of |w| is within 256.
local function long_steps(g, packed)
  local w = g:reshape(g:cast(packed, "int16"), { -1, 2, packed:dim(-2) * 2, 2 })
  local function total(x) return g:sum(x, { 1, 3 }) end
  local reach = g:reshape(g:abs(total(w)) + total(g:abs(w)), { packed:dim(0), packed:dim(1), -1 })
  return g:cast(g:greater(g:reduce("max", reach, { 2 }), 256), "int8")
end

-- The mean time of a step, over that of a short one.
function short_sums.cost(g, packed)
  local long = long_steps(g, packed)
  return 1 + (LONG_COST - 1) * g:sum(g:cast(long, "int32"), { 0, 1 }).scalar / long.size
end

-- Each block's weights, and then its steps' marks, padded to keep the next block aligned.
function short_sums.marked(g, packed, alignment)
  local function by_block(x) return g:reshape(x, { packed:dim(0), -1 }) end
  local marks = band.pad_to(g, by_block(long_steps(g, packed)), 1, alignment)
  return g:concat({ by_block(packed), marks }, 1)
end

return short_sums
