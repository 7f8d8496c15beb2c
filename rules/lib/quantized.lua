-- Quantised arithmetic that formats and kernels share. Each composite's body is the definition that
-- its kernels must match bit for bit.
local builder = import "host/builder"
local list = import "lib/list"
local numeric = import "lib/numeric"

local quantized = {}

-- A factor that fixed point cannot hold takes all but zero past the ends of any result. Converters
-- write one for a tensor that was always zero in calibration. SATURATING does the same.
function quantized.saturates(real) return math.abs(real) >= 2 ^ 30 end

quantized.SATURATING = 1 << 20

-- TFLite's fixed-point form: real = multiplier * 2^(shift - 31), with 2^30 <= |multiplier| < 2^31.
-- What is too small to scale any int32 becomes zero.
function quantized.multiplier(real)
  if real ~= real or quantized.saturates(real) then
    fail("the scales give a factor of %g, which fixed point cannot hold", real)
  elseif real == 0 then
    return 0, 0
  end
  local fraction, shift = math.abs(real), 0
  while fraction >= 1 do
    fraction, shift = fraction / 2, shift + 1
  end
  while fraction < 0.5 do
    fraction, shift = fraction * 2, shift - 1
  end
  local multiplier = math.floor(fraction * 2 ^ 31 + 0.5)
  if multiplier == 1 << 31 then
    multiplier, shift = 1 << 30, shift + 1
  end
  if shift < -31 then
    return 0, 0
  end
  return real < 0 and -multiplier or multiplier, shift
end

-- The 16-bit multiplier with which TFLite scales an int64 accumulator, for `single` rounding.
function quantized.short_multiplier(real)
  local multiplier, shift = quantized.multiplier(real)
  return math.min((multiplier + 0x8000) // 0x10000, 0x7fff), shift + 16
end

-- The `multiplier` and `shift` operands for a list of factors. `convert` is one of the two above.
function quantized.multipliers(g, reals, convert)
  local multipliers, shifts = {}, {}
  for i, real in ipairs(reals) do
    multipliers[i], shifts[i] = (convert or quantized.multiplier)(real)
  end
  return g:vector("int32", multipliers), g:vector("int32", shifts)
end

-- The bounds that `settings` gives a result of this type.
function quantized.bounds(settings, type)
  local info = types.info(type)
  return settings.low or info.lowest, settings.high or info.highest
end

-- Adds the zero point, clamps and narrows. Clamping comes first, so that the sum cannot wrap.
local function narrow(g, scaled, settings, type)
  local low, high = quantized.bounds(settings, type)
  local zero = settings.output_zero or 0
  if types.info(type).bits >= 32 then
    scaled = g:cast(scaled, "int64")
  end
  local clamped = g:clamp(scaled, low - zero, high - zero)
  return g:cast(zero == 0 and clamped or clamped + zero, type)
end

local roundings = {}

function roundings.double(g, sum, multiplier, shift)
  return g:rescale(g:cast(sum, "int32"), multiplier, shift)
end

function roundings.single(g, sum, multiplier, shift)
  local count = g:scalar("int64", 31) - g:cast(shift, "int64")
  local half = g:scalar("int64", 1) << (count - 1)
  return (g:cast(sum, "int64") * g:cast(multiplier, "int64") + half) >> count
end

-- Beside a float multiplier, the shift is the fraction of the bias, in so many parts.
quantized.parts_of_one = 1 << 16

function roundings.float(g, sum, multiplier, shift)
  local real = g:cast(sum, "float32")
  real = shift and real + g:cast(shift, "float32") / quantized.parts_of_one or real
  return g:cast(g:round(real * multiplier), "int32")
end

-- Scales an accumulator. `settings` has `rounding`, `type`, `output_zero`, `low` and `high`.
function quantized.requantize(g, sum, multiplier, shift, settings)
  local scaled = roundings[settings.rounding](g, sum, multiplier, shift)
  return narrow(g, scaled, settings, settings.type)
end

-- The epilogue of an integer Conv, ConvTranspose or MatMul as Maps, given the node's bare sum.
function quantized.epilogue(g, node, sum)
  local bias, _, multiplier, shift = table.unpack(node.inputs, 3, 6)
  sum = bias and sum + bias or sum
  return multiplier and quantized.requantize(g, sum, multiplier, shift, node.attrs) or sum
end

local function centered(g, x, zero)
  return g:cast(x, "int32") - zero
end

local sums = {}

function sums.double(g, a, b, s)
  a = g:rescale(centered(g, a, s.a_zero) << s.left_shift, s.a_multiplier, s.a_shift)
  b = g:rescale(centered(g, b, s.b_zero) << s.left_shift, s.b_multiplier, s.b_shift)
  return g:rescale(s.subtract == 1 and a - b or a + b, s.multiplier, s.shift)
end

-- The products are exact in float64, which keeps a C compiler from fusing them with the sum.
function sums.float(g, a, b, s)
  local function real(x, zero, scale)
    return g:cast(g:cast(centered(g, x, zero), "float64") * scale, "float32")
  end
  a, b = real(a, s.a_zero, s.a_scale), real(b, s.b_zero, s.b_scale)
  return g:cast(g:round((s.subtract == 1 and a - b or a + b) / s.output_scale), "int32")
end

function sums.fused(g, a, b, s)
  local function fused(x, ratio, addend)
    return g:cast(g:cast(x, "float64") * ratio + g:cast(addend, "float64"), "float32")
  end
  local sum = fused(a, s.a_ratio, fused(b, s.b_ratio, g:scalar("float32", s.offset)))
  return g:cast(g:round(sum), "int32")
end

-- Each takes the settings of `quantized_add` to the attributes that its rounding needs.
local sum_attributes = {}

function sum_attributes.double(s, type)
  local common = 2 * math.max(s.a_scale, s.b_scale)
  local attrs = { a_zero = s.a_zero, b_zero = s.b_zero, output_zero = s.output_zero }
  attrs.left_shift = types.info(type).bits == 8 and 20 or 15
  attrs.a_multiplier, attrs.a_shift = quantized.multiplier(s.a_scale / common)
  attrs.b_multiplier, attrs.b_shift = quantized.multiplier(s.b_scale / common)
  attrs.multiplier, attrs.shift =
    quantized.multiplier(common / ((1 << attrs.left_shift) * s.output_scale))
  return attrs
end

function sum_attributes.float(s)
  return {
    a_scale = s.a_scale, b_scale = s.b_scale, output_scale = s.output_scale,
    a_zero = s.a_zero, b_zero = s.b_zero, output_zero = s.output_zero,
  }
end

function sum_attributes.fused(s)
  local float32 = numeric.single
  local a, b = float32(s.a_scale / s.output_scale), float32(s.b_scale / s.output_scale)
  local zeros = float32(a * s.a_zero + float32(b * s.b_zero))
  return { a_ratio = a, b_ratio = b, offset = float32(s.output_zero - zeros) }
end

-- The composite below, from the attributes of one that exists.
function quantized.add(g, a, b, attrs)
  return g:composite("quantized_add", { a, b }, attrs, function(body, left, right)
    return narrow(body, sums[attrs.rounding](body, left, right, attrs), attrs, a.type)
  end)
end

-- a + b, broadcast, in their common 8- or 16-bit type. `settings` has `a_scale`, `a_zero`,
-- `b_scale`, `b_zero`, `output_scale`, `output_zero`, optional `low` and `high`, and `rounding`:
--   double  TFLite's fixed point
--   float   dequantise, add and quantise in float32, as a QDQ graph says
--   fused   ONNX Runtime's QLinearAdd, which is two fused multiply-adds
-- With the first two, `subtract = true` gives a - b.
function builder.quantized_add(g, a, b, settings)
  local type = a.type
  local attrs = sum_attributes[settings.rounding](settings, type)
  attrs.rounding, attrs.subtract = settings.rounding, settings.subtract and 1 or 0
  attrs.low, attrs.high = quantized.bounds(settings, type)
  return quantized.add(g, a, b, attrs)
end

-- TFLite's a * b, broadcast, in the type of a. `settings` has `a_zero`, `b_zero`, `output_zero`,
-- `low`, `high`, and the product's `multiplier` and `shift`. With a `positive_multiplier` and a
-- `positive_shift` it is PRelu, and they scale a alone wherever that is not negative.
function builder.quantized_multiply(g, a, b, settings)
  return g:composite("quantized_multiply", { a, b }, settings, function(body, left, right)
    local s = settings
    left = centered(body, left, s.a_zero)
    local y = body:rescale(left * centered(body, right, s.b_zero), s.multiplier, s.shift)
    if s.positive_multiplier then
      local positive = body:rescale(left, s.positive_multiplier, s.positive_shift)
      y = body:where(body:less(left, 0), y, positive)
    end
    return narrow(body, y, s, a.type)
  end)
end

-- A composite's attributes, as the settings that would build it again.
function quantized.settings(node)
  local settings = list.merge(node.attrs)
  settings.composite, settings.body = nil, nil
  return settings
end

-- TFLite's average of channels-last integers: the raw sum over the number of real taps, ties away
-- from zero. `settings` has Pool's `kernel`, `strides` and `pads`, and optional `low` and `high`.
function builder.quantized_average_pool(g, x, settings)
  local window = { kernel = settings.kernel, strides = settings.strides, pads = settings.pads }
  local attrs = list.merge(window)
  attrs.low, attrs.high = quantized.bounds(settings, x.type)
  window.operation = "add"
  return g:composite("quantized_average_pool", { x }, attrs, function(body, input)
    local plane = list.join({ 1 }, list.slice(input.shape, 2, input.rank - 1), { 1 })
    local count = body:pool(body:constant("int32", plane, 1), window)
    local sum = body:pool(input, window)
    local average = body:div(sum + body:sign(sum) * (count >> 1), count)
    return narrow(body, average, attrs, input.type)
  end)
end

-- Every value of an 8-bit type in ascending order: compute on it to make a table for `lookup`.
function quantized.domain(g, type)
  local info = types.info(type)
  return g:vector(type, list.range(info.lowest, info.highest))
end

-- entries[x - lowest], for an 8-bit x and a vector of 256 entries.
function builder.lookup(g, x, entries)
  return g:composite("lookup", { x, entries }, {}, function(body, input, table)
    return body:gather(table, centered(body, input, types.info(input.type).lowest), 0)
  end)
end

return quantized
