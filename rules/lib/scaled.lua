-- Arithmetic on reals that are held as integers, with no floats at run time. A scaled value is
-- { x, scale, zero, bound }: real = (x - zero) * scale, and |x - zero| never exceeds the bound,
-- which keeps every step within an int32. A constant is { real = a float tensor } until it meets a
-- scale. A format is { type, scale, zero }, with the optional stored bounds `low` and `high`.
local list = import "lib/list"
local quantized = import "lib/quantized"

local scaled = {}

local ROOMY = 1 << 29 -- `rescale` may double its operand on the way

function scaled.stored(x, scale, zero)
  local info = types.info(x.type)
  local bound = math.max(info.highest - zero, zero - info.lowest)
  return { x = x, scale = scale, zero = zero, bound = bound }
end

local function wide(x, scale, bound)
  return { x = x, scale = scale, zero = 0, bound = math.max(math.ceil(bound), 1) }
end
scaled.wide = wide

-- The same scale, for other elements.
function scaled.like(value, x)
  return list.merge(value, { x = x })
end

function scaled.centered(g, value)
  local x = g:cast(value.x, "int32")
  return value.zero == 0 and x or x - value.zero
end

-- The largest real magnitude that it can have.
function scaled.reach(value)
  local statistics = value.real and value.real.statistics
  return statistics and math.max(statistics.maximum, -statistics.minimum, 0)
    or value.bound * value.scale
end

local function is_near(a, b)
  return math.abs(a - b) <= 1e-6 * math.abs(b)
end

local function spare_bits(bound, room)
  return math.floor(math.log(room / bound, 2))
end

-- The value as int32 steps of `scale`, saturated far beyond any stored type.
function scaled.steps(g, value, scale)
  if value.real then
    return g:cast(g:clamp(g:round(g:cast(value.real, "float64") / scale), -ROOMY, ROOMY), "int32")
  end
  local x, bound = scaled.centered(g, value), value.bound
  local ratio = math.min(value.scale / scale, ROOMY)
  if is_near(ratio, 1) then
    return x
  elseif bound * ratio > ROOMY then
    bound = math.floor(ROOMY / ratio)
    x = g:clamp(x, -bound, bound)
  end
  local multiplier, shift = quantized.multiplier(ratio)
  if multiplier == 1 << 30 then
    return shift > 0 and x << shift - 1 or g:rounding_shift(x, 1 - shift)
  end
  -- Eight bits between the two roundings make them as good as one.
  local early = math.min(spare_bits(bound, 2 * ROOMY), shift + 8)
  if early > math.max(shift, 0) then
    x, shift = x << early, shift - early
  end
  return g:rescale(x, multiplier, shift)
end

-- In a scale that is the value's own times a power of two, and just fits `room`.
function scaled.normalized(g, value, room)
  local reach = math.max(scaled.reach(value), 1e-30)
  local scale = value.real and reach / room or value.scale / 2 ^ spare_bits(value.bound, room)
  return wide(scaled.steps(g, value, scale), scale, reach / scale)
end

local function variables(values)
  return list.filter(values, function(value) return not value.real end)
end

local function has_whole_steps(g, constant, scale)
  local steps = g:cast(constant.real, "float64") / scale
  return g:abs(steps - g:round(steps)).statistics.maximum < 1e-4
end

-- The values as int32 in one scale that loses nothing and holds their sum.
local function aligned(g, values)
  local scale = variables(values)[1].scale
  local reach = list.sum(list.map(values, scaled.reach))
  local exact = list.all(values, function(value)
    return value.real and has_whole_steps(g, value, scale) or value.scale == scale
  end)
  if not exact or reach / scale > ROOMY then
    scale = scale / 2 ^ spare_bits(reach / scale, ROOMY)
  end
  return list.map(values, function(value)
    return wide(scaled.steps(g, value, scale), scale, scaled.reach(value) / scale)
  end)
end

-- `choose(tensors)` only picks among its operands' elements, or compares them.
function scaled.choice(g, values, choose)
  local first = values[1]
  local alike = list.all(values, function(value)
    return value.x and first.x and value.x.type == first.x.type and value.scale == first.scale
      and value.zero == first.zero
  end)
  values = alike and values or aligned(g, values)
  local result = scaled.like(values[1], choose(list.map(values, function(v) return v.x end)))
  for _, value in ipairs(values) do
    result.bound = math.max(result.bound, value.bound)
  end
  return result
end

function scaled.add(g, a, b, subtract)
  a, b = table.unpack(aligned(g, { a, b }))
  return wide(subtract and a.x - b.x or a.x + b.x, a.scale, a.bound + b.bound)
end

function scaled.times(g, value, factor)
  if factor > 0 then
    return list.merge(value, { scale = value.scale * factor })
  end
  value = value.bound > ROOMY and scaled.normalized(g, value, ROOMY) or value
  local x = scaled.centered(g, value)
  return factor < 0 and wide(-x, value.scale * -factor, value.bound) or wide(x * 0, value.scale, 1)
end

function scaled.multiply(g, a, b)
  if a.real then
    a, b = b, a
  end
  if b.real and b.real.size == 1 and b.real.rank <= a.x.rank then
    return scaled.times(g, a, b.real.value)
  elseif not b.real and a.bound * 1.0 * b.bound <= 2 * ROOMY then
    return wide(scaled.centered(g, a) * scaled.centered(g, b), a.scale * b.scale, a.bound * b.bound)
  end
  a, b = scaled.normalized(g, a, ROOMY), scaled.normalized(g, b, ROOMY)
  return wide(g:high_multiply(a.x, b.x), a.scale * b.scale * 2 ^ 31, a.bound / 2 ^ 31 * b.bound + 1)
end

-- The divisor must have at most 16 bits, so that the quotient keeps 13.
function scaled.divide(g, a, b)
  a = scaled.normalized(g, a, ROOMY)
  return wide(g:div(a.x, scaled.centered(g, b)), a.scale / b.scale, a.bound)
end

-- `total(x)` adds up at most `count` elements for each result, into int32.
function scaled.sum(g, value, count, total)
  if value.bound * 1.0 * count > ROOMY then
    value = scaled.normalized(g, value, ROOMY / count)
  end
  local sum = total(value.x)
  if value.zero ~= 0 then
    local taps = total(g:constant("int32", value.x.shape, 1))
    sum = sum - (taps.scalar and g:scalar("int32", taps.scalar) or taps) * value.zero
  end
  return wide(sum, value.scale, value.bound * count)
end

function scaled.store(g, value, format)
  local info = types.info(format.type)
  local low, high = quantized.bounds(format, format.type)
  if value.x.type == format.type and value.zero == format.zero
    and is_near(value.scale, format.scale) then
    return low == info.lowest and high == info.highest and value.x or g:clamp(value.x, low, high)
  end
  local x = g:clamp(scaled.steps(g, value, format.scale), low - format.zero, high - format.zero)
  return g:cast(format.zero == 0 and x or x + format.zero, format.type)
end

return scaled
