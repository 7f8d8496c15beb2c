-- The epilogue of the compact kernels, for runtime/integer/compact_finish.h.
local band = import "backend/kernels/integer/band"
local folding = import "lib/folding"
local list = import "lib/list"
local numeric = import "lib/numeric"
local problem = import "backend/kernels/integer/problem"

local results = {}

-- The bytes of an element.
function results.size(tensor) return types.info(tensor.type).bits // 8 end

-- A value for each channel, with whole blocks of four for each group.
function results.in_blocks(g, values, groups)
  return g:reshape(band.pad_to(g, g:reshape(values, { groups, -1 }), 1, 4), { -1, 4 })
end

-- Multipliers of 31 bits, and shifts to the right, if every factor is known to be below a quarter.
-- What scales all to zero gets the longest shift.
local function normalized(p)
  if not (numeric.is_known(p.multiplier) and numeric.is_known(p.shift)) then
    return nil
  end
  local multipliers, shifts = p.multiplier.values, p.shift.values
  local single = p.result.rounding == "ROUNDING_SINGLE"
  for i, multiplier in ipairs(multipliers) do
    local right = -shifts[i]
    while single and multiplier > 0 and multiplier < 1 << 30 do
      multiplier, right = multiplier * 2, right + 1
    end
    if multiplier == 0 or multiplier > 0 and right > 31 then
      multiplier, right = 1 << 30, 32
    elseif multiplier < 1 << 30 or right < 2 then
      return nil
    end
    multipliers[i], shifts[i] = multiplier, right
  end
  return multipliers, shifts
end

-- By rounding, and then by the bytes of a result.
local quick = {
  ROUNDING_DOUBLE = { "COMPACT_BOUNDED", "COMPACT_WORDS", [4] = "COMPACT_LONGS" },
  ROUNDING_SINGLE = { [2] = "COMPACT_SINGLE" },
  ROUNDING_FLOAT = { "COMPACT_FLOAT" },
}

local function quick_finishing(result, y)
  local fits = problem.fits(y.type, result.low, result.high) and math.abs(result.zero) <= 1 << 15
    and problem.fits(y.type, result.zero, result.zero)
  local finishing = fits and quick[result.rounding][results.size(y)]
  if finishing == "COMPACT_BOUNDED" and result.high - result.low == 255 then
    return result.zero == -128 and "COMPACT_RECTIFIED" or "COMPACT_DOUBLE"
  end
  return finishing
end

-- The finishing, and its multipliers and shifts.
local function choose(g, p, y, target)
  if p.result.rounding == "ROUNDING_NONE" then
    return "COMPACT_SUMS", list.filled(2, g:constant("int32", { 1 }, 0))
  end
  local finishing = not p.long and quick_finishing(p.result, y)
  if p.result.rounding == "ROUNDING_FLOAT" then
    local is_finite = numeric.is_known(p.multiplier) and folding.is_finite(p.multiplier)
    if finishing and is_finite and not p.shift then
      return finishing, { p.multiplier }
    end
    local fractions = p.shift or g:constant("int32", p.multiplier.shape, 0)
    return "COMPACT_ANY_FLOAT", { p.multiplier, g:bitcast(fractions, "float32") }
  end
  local multipliers, shifts = normalized(p)
  if not (finishing and multipliers) then
    return "COMPACT_ANY_" .. p.result.rounding:match("_(.*)"), { p.multiplier, p.shift }
  elseif target.integer.lanes == 1 then
    multipliers = list.map(multipliers, function(each) return 2 * each - (1 << 32) end)
    shifts = list.map(shifts, function(right) return right - 1 end)
  else
    shifts = list.map(shifts, function(right) return -right end)
  end
  return finishing, { g:vector("int32", multipliers), g:vector("int32", shifts) }
end

-- The `results` parameter, and the `scales` operand.
function results.describe(g, p, y, groups, target)
  local finishing, parts = choose(g, p, y, target)
  local uniform = p.result.uniform or not p.multiplier
  parts = list.map(parts, function(values)
    return uniform and g:constant(values.type, { 1, 4 }, values.scalar)
      or results.in_blocks(g, values, groups)
  end)
  return {
    finishing = finishing, result = list.merge(p.result, { wide = p.long or false }),
    size = results.size(y), scale_step = uniform and 0 or 16 * #parts,
  }, g:concat(parts, 1)
end

return results
