-- TFLite's softmax of 8-bit values over the last axis, and the parts that its LogSoftmax shares.
local builder = import "host/builder"
local fixed = import "lib/fixed_point"
local list = import "lib/list"
local quantized = import "lib/quantized"

local softmax = {}

local DISTANCE_BITS, SUM_BITS = 5, 12 -- integer bits of x - max, and of the sum of exponentials

function softmax.below_maximum(g, x)
  return g:cast(g:reduce("max", x, { x.rank - 1 }), "int32") - g:cast(x, "int32")
end

-- For each distance 0 to 255 below the maximum: x - max in Q5, or its least, and exp of that in Q0.
function softmax.distance_tables(g, scale)
  local factor = math.min(scale, 32 - 2 ^ -26)
  local multiplier, shift = quantized.multiplier(factor)
  shift = shift + 31 - DISTANCE_BITS
  if factor <= 0 or shift < 0 then
    fail("beta times the input's scale is %g, which is too small", factor)
  end
  local distances = g:vector("int32", list.range(0, 255))
  local near = g:less_equal(distances, (31 << (31 - DISTANCE_BITS)) >> shift)
  local scaled = g:where(near, g:rescale(-distances, multiplier, shift), -0x7fffffff)
  return scaled, g:where(near, fixed.format(g, 32):exp(scaled, DISTANCE_BITS), 0)
end

function softmax.total(g, exponentials)
  return g:sum(g:rounding_shift(exponentials, SUM_BITS), { exponentials.rank - 1 })
end

-- `powers` is the second of the tables above. The shares from 0 to 1 fill the whole of `type`.
function builder.quantized_softmax(g, input, powers, type)
  local info = types.info(type)
  local function shares(_, x, entries)
    local exponentials = g:gather(entries, softmax.below_maximum(g, x), 0)
    local inverse, shift = fixed.reciprocal(g, softmax.total(g, exponentials), SUM_BITS)
    local share = g:rounding_shift(g:high_multiply(exponentials, inverse), shift + (31 - info.bits))
    return g:cast(g:min(share + info.lowest, info.highest), type)
  end
  return g:composite("quantized_softmax", { input, powers }, { type = type }, shares)
end

return softmax
