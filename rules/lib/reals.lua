-- The facts of lib/intervals.lua for floats that are computed from sizes, as in `ceil(height / 7)`.
--
-- A float lies from `low` to `high`. It may also be known to be `numerator / denominator`, a size
-- over a number, give or take `error`; that is none in the calls where the fraction is whole.
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"

local reals = {}

local FLOAT32_EXACT, LARGEST_DENOMINATOR, LARGEST = 1 << 24, 1 << 16, 1 << 52
local POWER_ERROR = 1e-5

local function is_finite(fact) return fact.low > -LARGEST and fact.high < LARGEST end

local function is_dyadic(denominator) return denominator & (denominator - 1) == 0 end

-- Notes the fraction, unless float32's rounding could carry it past a whole number.
local function with_fraction(fact, numerator, denominator, error)
  local largest = math.max(-sizes.least(numerator), sizes.most(numerator))
  error = error + (is_dyadic(denominator) and 0 or largest / denominator / FLOAT32_EXACT)
  if largest <= FLOAT32_EXACT and denominator <= LARGEST_DENOMINATOR then
    if error * denominator < 0.5 then
      fact.numerator, fact.denominator, fact.error = numerator, denominator, error
    end
  end
  return fact
end

function reals.of_number(value)
  local fact, denominator = { low = value, high = value }, 1
  while is_finite(fact) and denominator <= LARGEST_DENOMINATOR do
    if value * denominator % 1 == 0 then
      return with_fraction(fact, math.tointeger(value * denominator), denominator, 0)
    end
    denominator = denominator * 2
  end
  return fact
end

local function rounded(value, type)
  return type == "float32" and numeric.single(value) or value + 0.0
end

-- `size` is the integer's formula, if it has one.
function reals.of_integer(low, high, size, type)
  local fact = { low = rounded(low, type), high = rounded(high, type) }
  return size and is_finite(fact) and with_fraction(fact, size, 1, 0) or fact
end

-- The bounds of the float as an integer, and its formula if it has one.
function reals.truncated(fact)
  if not is_finite(fact) then
    return -math.huge, math.huge
  end
  local function towards_zero(value) return value < 0 and math.ceil(value) or math.floor(value) end
  local top, bottom = fact.numerator, fact.denominator
  return towards_zero(fact.low), towards_zero(fact.high),
    bottom == 1 and top or top and math.max(top, 0) // bottom - math.max(-top, 0) // bottom
end

local function sum(a, b, sign)
  local common = math.max(a.denominator, b.denominator)
  if is_dyadic(a.denominator * b.denominator) or a.denominator == 1 or b.denominator == 1 then
    local first = a.numerator * (common // a.denominator)
    return first + b.numerator * (common // b.denominator) * (sign or 1), common, a.error + b.error
  end
end

local function floor(x) return x.numerator // x.denominator, 1, 0 end

local function ceil(x) return -(-x.numerator // x.denominator), 1, 0 end

local function picking(pick)
  return function(a, b)
    if a.error == 0 and b.error == 0 then
      local first, second = a.numerator * b.denominator, b.numerator * a.denominator
      return pick(first, second), a.denominator * b.denominator, 0
    end
  end
end

-- `value` is monotonic in each operand, so its extremes are at the operands' own. `fraction` gives
-- the result's numerator, denominator and inherited error, or nothing.
local operations = {
  add = { value = function(a, b) return a + b end, fraction = sum },
  sub = {
    value = function(a, b) return a - b end,
    fraction = function(a, b) return sum(a, b, -1) end,
  },
  mul = {
    value = function(a, b) return a * b end,
    fraction = function(a, b)
      if a.error == 0 and b.error == 0 then
        return a.numerator * b.numerator, a.denominator * b.denominator, 0
      end
    end,
  },
  div = {
    value = function(a, b) return a / b end,
    fraction = function(a, b)
      if a.error == 0 and b.error == 0 and not sizes.varies(b.numerator) then
        return a.numerator * b.denominator, a.denominator * b.numerator, 0
      end
    end,
  },
  neg = {
    value = function(x) return -x end,
    fraction = function(x) return -x.numerator, x.denominator, x.error end,
  },
  cast = {
    value = function(x) return x end,
    fraction = function(x) return x.numerator, x.denominator, x.error end,
  },
  floor = { value = function(x) return math.floor(x) end, fraction = floor },
  ceil = { value = function(x) return math.ceil(x) end, fraction = ceil },
  min = { value = function(a, b) return math.min(a, b) end, fraction = picking(math.min) },
  max = { value = function(a, b) return math.max(a, b) end, fraction = picking(math.max) },
  sqrt = { value = math.sqrt },
}

-- The fact of a scalar operation's result, or nil.
function reals.apply(name, type, a, b)
  local operands = { a, b }
  if not list.all(operands, is_finite) then
    return nil
  elseif name == "round" or name == "round_away" then
    return { low = math.ceil(a.low - 0.5) + 0.0, high = math.floor(a.high + 0.5) + 0.0 }
  elseif name == "pow" and a.low >= 0 and b.low == b.high and b.low > 0 then
    return { low = a.low ^ b.low * (1 - POWER_ERROR), high = a.high ^ b.low * (1 + POWER_ERROR) }
  end
  local operation = operations[name]
  if not operation or name == "div" and b.low <= 0 or name == "sqrt" and a.low < 0 then
    return nil
  end
  local fact = { low = math.huge, high = -math.huge }
  for _, first in ipairs { a.low, a.high } do
    for _, second in ipairs { (b or a).low, (b or a).high } do
      local value = rounded(operation.value(first, second), type)
      fact.low, fact.high = math.min(fact.low, value), math.max(fact.high, value)
    end
  end
  if operation.fraction and list.all(operands, function(x) return x.numerator end) then
    local numerator, denominator, error = operation.fraction(a, b)
    return numerator and with_fraction(fact, numerator, denominator, error) or fact
  end
  return fact
end

return reals
