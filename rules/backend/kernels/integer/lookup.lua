-- Functions of one byte, as tables. Rescaling and rectifying give tables that lie on one or two
-- lines, which take fewer instructions to compute than to look up.
local numeric = import "lib/numeric"
local problem = import "backend/kernels/integer/problem"
local sizes = import "host/sizes"

local LOWEST, HIGHEST, WORD = -128, 127, 1 << 15
local FEWEST_FOR_LINES = 1024 -- elements; below that the search would not pay

-- At this slope, the range [least, most) of the sums at zero that give every entry from `first` to
-- `last`; and which way the slope must go to widen it. An entry at a bound has only one limit.
local function sums_at_zero(curve, first, last, slope, shift)
  local least, most, below, above = -1 << 40, 1 << 40, 0, 0
  for x = first, last do
    local y = curve[x]
    local from = (y << shift + 16) - 256 * x * slope
    local to = from + (1 << shift + 16)
    if y > curve.low and from > least then
      least, below = from, x
    end
    if y < curve.high and to < most then
      most, above = to, x
    end
  end
  return least, most, below - above
end

-- The most bits of fraction that leave the slope and the offset within a word.
local function finest_shift(curve, first, last)
  local steepest, shift = 1, 7
  for x = first + 1, last do
    steepest = math.max(steepest, math.abs(curve[x] - curve[x - 1]))
  end
  while shift > 0 and steepest << shift + 8 > WORD do
    shift = shift - 1
  end
  return shift
end

-- An integer_byte_line through those entries, if the search finds one.
local function line_with_shift(curve, first, last, shift)
  local lowest, highest = -WORD, WORD - 1
  while lowest <= highest do
    local slope = (lowest + highest) // 2
    local least, most, direction = sums_at_zero(curve, first, last, slope, shift)
    least, most = math.max(least, -WORD << 16), math.min(most, WORD - 1 << 16)
    for fraction = 0, least < most and 255 or -1 do
      local offset = -((fraction * slope - least) // 65536)
      if fraction * slope + (offset << 16) < most and math.abs(offset) < WORD then
        return { fraction = fraction, slope = slope, offset = offset, shift = shift }
      end
    end
    if direction > 0 then
      lowest = slope + 1
    else
      highest = slope - 1
    end
  end
end

local function line_through(curve, first, last)
  local shift = finest_shift(curve, first, last)
  return line_with_shift(curve, first, last, shift)
    or shift > 0 and line_with_shift(curve, first, last, shift - 1)
end

-- The kernel's parameters for lines, of which the first goes as far as it can.
local function as_lines(entries, type)
  local lowering, values = types.info(type).lowest - LOWEST, entries.values
  local low, high = math.min(table.unpack(values)), math.max(table.unpack(values))
  local curve = { low = low - lowering, high = high - lowering }
  for x = LOWEST, HIGHEST do
    curve[x] = values[x - LOWEST + 1] - lowering
  end
  local corner, beyond, first = LOWEST, HIGHEST + 1, nil
  while beyond - corner > 1 do
    local middle = (corner + beyond + 1) // 2
    local line = line_through(curve, LOWEST, middle)
    corner, beyond, first = line and middle or corner, line and beyond or middle, line or first
  end
  local second = corner < HIGHEST and line_through(curve, corner + 1, HIGHEST) or false
  return first and (second or corner == HIGHEST) and {
    line_count = second and 2 or 1, corner = corner, first = first, second = second,
    result = problem.result({ low = low, high = high }, type),
  }
end

kernel "integer-lookup" {
  ops = { "lookup" },
  ranged = true,
  accepts = function(node)
    local y = node.output
    return (numeric.is_byte(y) or y.type == "int32") and sizes.most(y.size) < 1 << 30,
      "the entries are not bytes or int32, or the input is too large"
  end,
  lower = function(g, node, target)
    local x, entries, y = node.inputs[1], node.inputs[2], node.output
    local in_bytes = numeric.is_byte(y)
    local may_have_lines = in_bytes and target.integer.byte_lines and numeric.is_known(entries)
      and sizes.most(y.size) >= FEWEST_FOR_LINES
    local parameters = may_have_lines and as_lines(entries, y.type)
      or { line_count = 0, corner = 0, first = false, second = false, result = false }
    parameters.count, parameters.flip = y.size, x.type == "int8" and 128 or 0
    return g:call {
      kernel = in_bytes and "integer_lookup" or "integer_lookup_wide",
      inputs = { x = x, entries = entries }, outputs = { y = y },
      parameters = parameters, in_place = in_bytes and { "x" } or nil,
    }
  end,
}
