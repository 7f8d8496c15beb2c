-- The fixed-point functions that TFLite takes from gemmlowp, step for step, since their rounding
-- errors are part of the result. Values are held in int32 tensors. Qn has n integer bits.
local fixed = {}

local Format = {}
Format.__index = Format

-- Arithmetic on numbers of 16 or 32 bits.
function fixed.format(g, bits)
  return setmetatable({ g = g, bits = bits, one = (1 << (bits - 1)) - 1 }, Format)
end

function Format:constant(real, integer_bits)
  local raw = math.floor(math.abs(real) * 2 ^ (31 - (integer_bits or 0)) + 0.5)
  local dropped = 32 - self.bits
  raw = (raw + (1 << dropped >> 1)) >> dropped
  return real < 0 and -raw or raw
end

function Format:multiply(a, b)
  if self.bits == 32 then
    return self.g:high_multiply(a, b)
  end
  return (a * b + (1 << 14)) >> 15
end

function Format:saturating_shift(x, count)
  local g, limit = self.g, self.one >> count
  return g:where(g:greater(x, limit), self.one, g:max(x, -limit - 1) << count)
end

-- exp(x) in Q0, for -1/4 <= x < 0 in Q0: four terms around -1/8.
local function exp_near_zero(f, input)
  local g, center = f.g, f:constant(math.exp(-1 / 8))
  local x = input + f:constant(1 / 8)
  local square = f:multiply(x, x)
  local cube, fourth = f:multiply(square, x), f:multiply(square, square)
  local upper = f:multiply(g:rounding_shift(fourth, 2) + cube, f:constant(1 / 3))
  local sum = f:multiply(x + g:rounding_shift(upper + square, 1), center) + center
  return f.bits == 16 and g:min(sum, f.one) or sum
end

-- exp(x) in Q0, for x <= 0.
function Format:exp(x, integer_bits)
  local g, fraction_bits = self.g, self.bits - 1 - integer_bits
  local quarter = 1 << (fraction_bits - 2)
  local near = (x & (quarter - 1)) - quarter
  local result, rest = exp_near_zero(self, near << integer_bits), near - x
  for power = -2, math.min(4, integer_bits - 1) do
    local absent = g:equal(rest & (1 << (fraction_bits + power)), 0)
    result = g:where(absent, result, self:multiply(result, self:constant(math.exp(-2 ^ power))))
  end
  if integer_bits > 5 then
    result = g:where(g:less(x, -(32 << fraction_bits)), 0, result)
  end
  return g:where(g:equal(x, 0), self.one, result)
end

-- 2 / (1 + x) in Q2, for 0 <= x <= 1 in Q0, by Newton's method.
local function two_over_one_plus(f, x)
  local half = (x >> 1) + (1 << (f.bits - 2))
  local guess = f:multiply(half, f:constant(-32 / 17, 2)) + f:constant(48 / 17, 2)
  for _ = 1, 3 do
    local miss = f:constant(1, 2) - f:multiply(half, guess)
    guess = guess + f:saturating_shift(f:multiply(guess, miss), 2)
  end
  return guess
end

function Format:one_over_one_plus(x)
  return self:saturating_shift(two_over_one_plus(self, x), 1)
end

function Format:sigmoid(x, integer_bits)
  local g = self.g
  local upper = self:one_over_one_plus(self:exp(-g:abs(x), integer_bits))
  local signed = g:where(g:less(x, 0), self.one - upper, upper)
  return g:where(g:equal(x, 0), self:constant(1 / 2), signed)
end

function Format:tanh(x, integer_bits)
  local g = self.g
  local ratio = two_over_one_plus(self, self:exp(-g:abs(x), integer_bits + 1))
  return g:sign(x) * self:saturating_shift(ratio - self:constant(1, 2), 2)
end

-- Either of those in 16 bits, as a composite that a kernel may take.
function fixed.logistic(g, x, integer_bits, is_tanh)
  local attrs = { integer_bits = integer_bits, is_tanh = is_tanh and 1 or 0 }
  return g:composite("fixed_logistic", { x }, attrs, function(body, input)
    return Format[is_tanh and "tanh" or "sigmoid"](fixed.format(body, 16), input, integer_bits)
  end)
end

-- 1 / x = result / 2^shift, with the result in Q0, for x > 0.
function fixed.reciprocal(g, x, integer_bits)
  local zeros = g:leading_zeros(x)
  local fraction = (x << zeros) & 0x7fffffff
  return fixed.format(g, 32):one_over_one_plus(fraction), integer_bits - zeros
end

-- The multiplier and shift with which `rescale` divides by the square root of an integer.
function fixed.inverse_root(g, input)
  local f = fixed.format(g, 32)
  local pairs_left = ((g:leading_zeros(input) - 1) >> 1) - 1
  local normal = g:where(g:less(pairs_left, 0), input >> 2, input << (pairs_left * 2))
  local half = g:rounding_shift(normal >> 1, 1)
  local x = g:constant("int32", input.shape, f:constant(1, 3))
  for _ = 1, 5 do
    local cube = f:saturating_shift(f:multiply(f:multiply(x, x), x), 6)
    x = f:saturating_shift(f:multiply(x, f:constant(1.5, 3)) - f:multiply(half, cube), 3)
  end
  local shift, tiny = pairs_left - 11, g:less_equal(input, 1)
  x = f:multiply(x, f:constant(math.sqrt(0.5))) << g:max(shift, 0)
  return g:where(tiny, f.one, x), g:where(tiny, 0, g:min(shift, 0))
end

-- log(x) in Q5, for x >= 1 in Q12: a power of the root of two, and a rational function of the rest.
function fixed.log(g, x)
  local f = fixed.format(g, 32)
  local root_half, fourth_root_half = f:constant(0.5 ^ 0.5), f:constant(0.5 ^ 0.25)
  local quarter = f:constant(1 / 4, 6)
  local upper = g:leading_zeros(x)
  local lower = g:leading_zeros(f:multiply(x, root_half)) - 1
  local overflows = g:greater(x, g:scalar("int32", f.one) >> lower)
  local r = g:min(
    f:saturating_shift(f:multiply(x << (upper - 1), root_half), 1),
    g:where(overflows, f.one, x << lower))
  local power = g:max(((12 - upper) << 25) + quarter, ((12 - lower) << 25) - quarter)

  local p, q = (r >> 1) + (fourth_root_half + 1) // 2, (r - fourth_root_half) * 2
  local square = f:multiply(q, q)
  local numerator = f:multiply(q, r) + f:multiply(f:multiply(q, square), 117049297)
  local denominator =
    f:multiply(p, q + f:multiply(square, 127690142) + 1057819769) + f:multiply(q, 638450708)
  local rest = f:multiply(g:rounding_shift(numerator, 6), f:one_over_one_plus(denominator))
  return f:saturating_shift(f:multiply(power, f:constant(math.log(2))) + rest, 1)
end

return fixed
