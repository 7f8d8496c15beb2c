-- Functions of a scaled value, by table. `f` takes a float32 vector, and runs at compile time.
local fixed = import "lib/fixed_point"
local numeric = import "lib/numeric"
local quantized = import "lib/quantized"
local scaled = import "lib/scaled"
local softmax = import "lib/quantized_softmax"

local functions = {}

local TOP = 32767 -- of a table's entries
local PROBES, FEWEST_SPANS, MOST_SPANS = 2048, 8, 512
local GOOD_ERROR, WORST_ERROR = 2, 256 -- in the entries' steps

-- f at first, first + step and so on, within what the format can store.
local function sampler(g, value, f, format)
  local low, high = -math.huge, math.huge
  if format then
    low, high = quantized.bounds(format, format.type)
    low, high = (low - format.zero) * format.scale, (high - format.zero) * format.scale
  end
  return function(first, step, count)
    local reals = f(g:cast((g:iota("float64", count) * step + first) * value.scale, "float32"))
    return g:clamp(g:where(g:equal(reals, reals), reals, 0), low, high)
  end
end

-- The format's own scale saves a rescaling, where it is nearly as fine.
local function entry_scale(reals, format)
  local finest = math.max(scaled.reach { real = reals }, 1e-30) / TOP
  local is_words = format and format.type == "int16" and format.zero == 0
  return is_words and format.scale < 4 * finest and format.scale or finest
end

local function entries(g, reals, scale)
  return g:cast(g:round(reals / scale), "int16")
end

-- Leaves out the ends over which the function stays put.
local function varying_range(sample, low, high, unit)
  local step = (high - low) / PROBES
  local reals = sample(low, step, PROBES + 1).values
  local first, last = 1, #reals
  while first < last - 1 and math.abs(reals[first + 1] - reals[1]) < unit / 2 do
    first = first + 1
  end
  while last > first + 1 and math.abs(reals[last - 1] - reals[#reals]) < unit / 2 do
    last = last - 1
  end
  return math.floor(low + (first - 1) * step), math.ceil(low + (last - 1) * step)
end

local function chord_error(sample, low, step, spans)
  local parts = math.min(step, 4)
  local reals, worst = sample(low, step / parts, spans * parts + 1).values, 0
  for i = 0, spans * parts - 1 do
    local knot = i - i % parts + 1
    local chord = reals[knot] + (reals[knot + parts] - reals[knot]) * (i % parts) / parts
    worst = math.max(worst, math.abs(reals[i + 1] - chord))
  end
  return worst
end

-- The widest spans, of 2^bits, that follow the function well; nil if even the narrowest stray.
local function span_bits(sample, low, high, unit)
  local function spans(bits) return ((high - low) >> bits) + 1 end
  local bits = 14
  while bits > 0 and spans(bits) < FEWEST_SPANS do
    bits = bits - 1
  end
  while true do
    local stray = chord_error(sample, low, 1 << bits, spans(bits)) / unit
    if stray <= GOOD_ERROR or bits == 0 or spans(bits - 1) > MOST_SPANS + 1 then
      return stray <= WORST_ERROR and bits or nil, spans(bits)
    end
    bits = bits - 1
  end
end

-- f(value), to 16 bits of what `format` stores or, without one, of f's whole range. Nil if a table
-- cannot follow it. `high` narrows the domain.
function functions.apply(g, value, f, format, high)
  value = value.bound > 1 << 22 and scaled.normalized(g, value, 1 << 22) or value
  local sample, low = sampler(g, value, f, format), -value.bound
  if numeric.is_byte(value.x) then
    local lowest = types.info(value.x.type).lowest
    local reals = sample(lowest - value.zero, 1, 256)
    local scale = entry_scale(reals, format)
    local index = g:cast(value.x, "int32") - lowest
    return scale < math.huge and scaled.stored(g:gather(entries(g, reals, scale), index), scale, 0)
  end
  high = high or value.bound
  local scale = entry_scale(sample(low, (high - low) / PROBES, PROBES + 1), format)
  if scale == math.huge then
    return nil
  end
  for _ = 1, 2 do
    low, high = varying_range(sample, low, high, scale)
  end
  local bits, spans = span_bits(sample, low, high, scale)
  if bits then
    local knots = entries(g, sample(low, 1 << bits, spans + 1), scale)
    local place = g:clamp(scaled.centered(g, value), low, high) - low
    local base = g:cast(g:gather(knots, place >> bits), "int32")
    local rise = g:cast(g:gather(knots, (place >> bits) + 1), "int32") - base
    local y = base + (rise * (place & (1 << bits) - 1) + (1 << bits >> 1) >> bits)
    return scaled.wide(y, scale, TOP + 1)
  end
end

-- TFLite's softmax of bytes gives any type its whole range. It sums at most 2^12 shares.
local function softmax_of_bytes(g, value, axis, format)
  local x = g:move_axis(value.x, axis, -1)
  local _, powers = softmax.distance_tables(g, value.scale)
  local direct = format and format.scale == 1 / 256 and types.info(format.type).bits == 8
  local info = types.info(direct and format.type or "int16")
  local y = g:move_axis(g:quantized_softmax(x, powers, info.name), -1, axis)
  return scaled.stored(y, 2.0 ^ -info.bits, info.lowest)
end

function functions.softmax(g, value, axis, format)
  local length = value.x:dim(axis)
  if numeric.is_byte(value.x) and length < 1 << 9 and value.scale > 2 ^ -20 then
    return softmax_of_bytes(g, value, axis, format)
  end
  local below = scaled.add(g, value, scaled.like(value, g:reduce("max", value.x, { axis })), true)
  local powers = length <= 1 << 15
    and functions.apply(g, below, function(x) return g:exp(x) end, nil, 0)
  if powers then
    local total = g:sum(powers.x, { axis })
    return scaled.wide(g:div((powers.x << 15) + (total >> 1), total), 2.0 ^ -15, 1 << 15)
  end
end

-- A square root, which is too steep near 0 for a table.
function functions.root(g, value)
  value = scaled.normalized(g, value, 1 << 29)
  local x = g:max(value.x, 0)
  local y = g:rescale(x, fixed.inverse_root(g, x))
  return scaled.wide(y, math.sqrt(value.scale), math.sqrt(value.bound) + 1)
end

-- (x - mean) / sqrt(variance + epsilon) over the last axis, for at most 16 bits.
function functions.standardize(g, value, epsilon)
  local length, axes = value.x:dim(-1), { value.x.rank - 1 }
  local bits = math.floor(math.log((1 << 22) / value.bound, 2))
  local x, unit = g:cast(scaled.centered(g, value), "int64") << bits, value.scale / 2 ^ bits
  local apart = x - g:div(g:sum(x, axes), length)
  local floor = math.floor(math.min(epsilon / unit ^ 2, 2 ^ 60) + 1)
  local variance = g:div(g:sum(apart * apart, axes), length) + floor
  -- An even shift brings the variance within 31 bits, and half of it comes off the result.
  local excess = (32 - g:leading_zeros(g:cast(variance >> 30, "int32")) + 1) >> 1
  local reduced = g:cast(variance >> g:cast(excess * 2, "int64"), "int32")
  local multiplier, shift = fixed.inverse_root(g, g:max(reduced, 2))
  local y = g:rescale(g:cast(apart, "int32"), multiplier, shift - excess + 14)
  return scaled.wide(y, 2.0 ^ -14, (math.sqrt(length) + 1) * 2 ^ 14)
end

return functions
