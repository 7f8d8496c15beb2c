-- Functions of quantised values by table, as TFLite builds and reads them. A `transform` takes the
-- builder and a float32 tensor, and runs at compile time.
local common = import "ops/tflite/common"
local list = import "lib/list"
local quantized = import "lib/quantized"

local tables = {}
local single = common.single

-- A function that is correctly rounded, as the C library's nearly always is.
function tables.exact(operation)
  return function(g, x)
    return g:cast(g:map(operation, g:cast(x, "float64")), x.type)
  end
end

local function entries_8_bit(g, transform, x, result)
  local scale, zero = common.scale(x)
  local output_scale, output_zero = common.scale(result)
  local real = (g:cast(quantized.domain(g, x.type), "float32") - zero) * scale
  return g:cast(g:round_away(transform(g, real) * single(1 / output_scale)) + output_zero, x.type)
end

-- 513 knots, each moved by half the error that interpolation makes in the middle of its span.
-- `type` is that of the arithmetic.
function tables.knots(g, type, transform, scale, zero, output_scale, output_zero)
  local function held(real) return type == "float32" and single(real) or real end
  scale, output_scale = held(scale), held(output_scale)
  local low, high = held(scale * (-32768 - zero)), held(scale * (32767 - zero))
  local output_low = held(output_scale * (-32768 - output_zero))
  local gain = held(65536 / held(held(output_scale * (32767 - output_zero)) - output_low))
  local step = held(high - low) / 512
  local places = g:iota(type, 513) * step + low
  local values = transform(g, places) * gain
  local samples = g:round_away(g:slice(values, 0, 0, 512))
  local middles = g:round_away(transform(g, g:slice(places, 0, 0, 512) + step / 2) * gain)
  local guesses = g:round_away((g:slice(values, 0, 1, 512) + samples) / 2)
  local last = g:round_away(transform(g, g:vector(type, { high })) * gain)
  return g:cast(g:concat({ samples - g:round_away((guesses - middles) / 2), last }, 0), "int16")
end

local function neighbours(g, knots, index)
  return g:cast(g:gather(knots, index, 0), "int32"), g:cast(g:gather(knots, index + 1, 0), "int32")
end

-- x is an int32 in the range of int16, and so is the result.
function tables.interpolate(g, x, knots)
  local base, following = neighbours(g, knots, (x >> 7) + 256)
  local slope = g:cast(g:cast(following - base, "int16"), "int32")
  return base + ((slope * (x & 127) + 64) >> 7)
end

function tables.apply(g, transform, x, result)
  if common.is_8_bit(x) then
    return g:lookup(x, entries_8_bit(g, transform, x, result))
  end
  local scale, zero = common.scale(x)
  local knots = tables.knots(g, "float32", transform, scale, zero, common.scale(result))
  return g:cast(tables.interpolate(g, g:cast(x, "int32"), knots), "int16")
end

-- sigmoid(i / 24) in 0.16, each raised by half the sag of the chords beside it.
local function sigmoid_knots(g)
  local function sigmoid(i)
    return 65536 / (1 + math.exp(-i / 24))
  end
  local knots = list.map(list.range(0, 254), function(i)
    return common.round(1.5 * sigmoid(i) - (sigmoid(i - 0.5) + sigmoid(i + 0.5)) / 4)
  end)
  return g:vector("uint16", list.join(knots, { 65535 }))
end

-- The table at |x|, which has `bits` bits between knots, and `beyond` past the last.
local function sigmoid_of_magnitude(g, x, knots, bits, beyond)
  local magnitude = g:abs(x)
  local index = magnitude >> bits
  local base, following = neighbours(g, knots or sigmoid_knots(g), g:min(index, 254))
  local value = (base << bits) + (magnitude & ((1 << bits) - 1)) * (following - base)
  return g:where(g:less(index, 255), value, beyond)
end

-- Both take an int32 with the scale 1 / (3 * 4096), and give Q0.15.
function tables.sigmoid(g, x, knots)
  local value = sigmoid_of_magnitude(g, x, knots, 9, 0x7fff << 10)
  return (g:where(g:less(x, 0), (1 << 25) - 1 - value, value) + (1 << 9)) >> 10
end

function tables.tanh(g, x, knots)
  local value = sigmoid_of_magnitude(g, x, knots, 8, 0xffff << 8) - (1 << 23)
  return (g:where(g:less(x, 0), -1 - value, value) + (1 << 7)) >> 8
end

-- The exponent, if TFLite counts the scale as a power of two.
function tables.power_of_two(scale)
  local exponent = math.log(scale, 2)
  return math.abs(exponent - common.round(exponent)) < 1e-3 and common.round(exponent) or nil
end

-- One of the two above, on int16. Scales near 2 to one of the `exponents` count as exact.
function tables.squash(g, operation, x, exponents)
  local scale = common.scale(x)
  local exponent = tables.power_of_two(scale)
  local multiplier, shift = 3 * 4096 * (list.find(exponents, exponent) and 2 ^ exponent or scale), 0
  while multiplier <= 32767 / 2 and shift <= 30 do
    multiplier, shift = multiplier * 2, shift + 1
  end
  local attrs =
    { multiplier = math.floor(multiplier), shift = shift, is_tanh = operation == "tanh" and 1 or 0 }
  return g:composite("quantized_squash", { x, sigmoid_knots(g) }, attrs, function(_, words, knots)
    local argument = (g:cast(words, "int32") * attrs.multiplier + (1 << shift >> 1)) >> shift
    return g:cast(tables[operation](g, argument, knots), "int16")
  end)
end

return tables
