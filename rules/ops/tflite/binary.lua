-- TFLite's arithmetic, comparisons and choices, all with broadcasting.
local common = import "ops/tflite/common"
local conform = import "lib/conform"
local fixed = import "lib/fixed_point"
local quantized = import "lib/quantized"
local sizes = import "host/sizes"
local tables = import "ops/tflite/tables"

local map, narrowed = common.map, common.narrowed

-- `real(g, a, b)` serves floats and plain integers, and `stored(g, a, b, result, attrs)` quantised
-- ones. If `raw`, TFLite ignores quantisation.
local function binary(name, record)
  op("tflite." .. name) {
    inputs = { "a", "b" },
    types = { a = record.types or common.number, b = record.second or "a" },
    attrs = record.attrs,
    conform = conform.broadcast,
    check = record.check,
    lower = function(g, node, a, b)
      local attrs = node.attrs
      if not common.is_quantized(a) or record.raw then
        local is_bare = common.micro and name == "Add" and a.type == "int32"
        local activation = record.attrs and not is_bare and attrs.activation or "none"
        return common.activate(g, record.real(g, a, b), activation)
      elseif not record.stored then
        fail("quantised %s inputs are not supported", a.type)
      end
      return record.stored(g, a, b, node.outputs[1], attrs)
    end,
  }
end

local function arithmetic(name, stored, attrs)
  binary(name, {
    attrs = attrs or { activation = "none" },
    check = common.keeps_type,
    real = map(name:lower()),
    stored = stored,
  })
end

-- With int16 scales that are all powers of two, the finer input is rounded before the sum.
local function power_of_two_sum(g, a, b, result, subtract)
  local exponent = tables.power_of_two(common.scale(result))
  local terms = {}
  for i, term in ipairs { a, b } do
    local own = tables.power_of_two(common.scale(term))
    if not exponent or not own or own > exponent then
      return nil
    end
    terms[i] = g:rounding_shift(g:cast(term, "int32"), exponent - own)
  end
  return subtract and terms[1] - terms[2] or terms[1] + terms[2]
end

local function shared_scale(a, b) return 2 * math.max(common.scale(a), (common.scale(b))) end

-- x in steps of `scale`, with `shift` more bits.
local function aligned(g, x, scale, shift)
  return common.scaled(g, common.centered(g, x) << shift, common.scale(x) / scale)
end

-- TFLite has no sum whose result is so much finer than its terms, so this one cannot overflow.
local function magnified_sum(g, a, b, result, subtract)
  local shift, shared = common.is_8_bit(a) and 20 or 15, shared_scale(a, b)
  local factor = shared / ((1 << shift) * common.scale(result))
  if factor >= 1 then
    local most = math.floor((1 << 17) / factor) + 1
    a, b = aligned(g, a, shared, shift), aligned(g, b, shared, shift)
    return common.scaled(g, g:clamp(subtract and a - b or a + b, -most, most), factor)
  end
end

local function sum(subtract)
  return function(g, a, b, result, attrs)
    local may_shift = a.type == "int16" and attrs.power_of_two == 1 and not common.micro
    local shifted = may_shift and power_of_two_sum(g, a, b, result, subtract)
      or magnified_sum(g, a, b, result, subtract)
    if shifted then
      return common.store(g, shifted, result, attrs.activation)
    end
    local settings = { rounding = "double", subtract = subtract }
    settings.a_scale, settings.a_zero = common.scale(a)
    settings.b_scale, settings.b_zero = common.scale(b)
    settings.output_scale, settings.output_zero = common.scale(result)
    settings.low, settings.high = common.bounds(result, attrs.activation)
    return g:quantized_add(a, b, settings)
  end
end

arithmetic("Add", sum(false), { activation = "none", power_of_two = 0 })
arithmetic("Sub", sum(true), { activation = "none", power_of_two = 0 })

local function product_factor(a, b, result)
  return common.product_factor(common.scale(a), common.scale(b), (common.scale(result)))
end

local function scaled_product(g, a, b, result)
  local product = common.centered(g, a) * common.centered(g, b)
  return common.scaled(g, product, product_factor(a, b, result))
end

local function product_settings(a, b, result, activation)
  local function zero(x) return (select(2, common.scale(x))) end
  local settings = { a_zero = zero(a), b_zero = zero(b), output_zero = zero(result) }
  settings.multiplier, settings.shift = quantized.multiplier(product_factor(a, b, result))
  settings.low, settings.high = common.bounds(result, activation)
  return settings
end

arithmetic("Mul", function(g, a, b, result, attrs)
  if quantized.saturates(product_factor(a, b, result)) then
    return common.store(g, scaled_product(g, a, b, result), result, attrs.activation)
  end
  return g:quantized_multiply(a, b, product_settings(a, b, result, attrs.activation))
end)

arithmetic("Div", function(g, a, b, result, attrs)
  local factor = narrowed(common.scale(a) / narrowed(common.scale(b) * common.scale(result)))
  local divisor = common.centered(g, b)
  local dividend = common.centered(g, a) * g:sign(divisor)
  if quantized.saturates(factor) then
    return common.store(g, common.scaled(g, dividend, factor), result, attrs.activation)
  end
  local multiplier, shift = quantized.multiplier(factor)
  local inverse, inverse_shift = fixed.reciprocal(g, g:max(g:abs(divisor), 1), 31)
  local headroom = g:leading_zeros(dividend ~ (dividend >> 31)) - 1
  local quotient = g:high_multiply(dividend << headroom, inverse)
  local value = g:rescale(quotient, multiplier, shift - inverse_shift - headroom)
  return common.store(g, value, result, attrs.activation)
end)

binary("SquaredDifference", {
  check = common.keeps_type,
  real = function(_, a, b)
    local difference = a - b
    return difference * difference
  end,
  stored = function(g, a, b, result)
    local shift, shared = common.is_8_bit(a) and 7 or 0, shared_scale(a, b)
    local difference = aligned(g, a, shared, shift) - aligned(g, b, shared, shift)
    local factor = shared * shared / ((1 << 2 * shift) * common.scale(result))
    return common.store(g, common.scaled(g, difference * difference, factor), result)
  end,
})

binary("PRelu", {
  types = common.real,
  second = common.real,
  check = function(node)
    local x, slope = table.unpack(node.inputs)
    common.keeps_type(node)
    expect(TypeAnyOf(slope, { x.type, x.type == "int16" and "int8" or nil }))
  end,
  real = map "leaky_relu",
  stored = function(g, x, slope, result)
    local ratio = common.ratio(x, result)
    if quantized.saturates(math.max(ratio, product_factor(x, slope, result))) then
      local value, negative = common.centered(g, x), scaled_product(g, x, slope, result)
      local y = g:where(g:less(value, 0), negative, common.scaled(g, value, ratio))
      return common.store(g, y, result)
    end
    local settings = product_settings(x, slope, result)
    settings.positive_multiplier, settings.positive_shift = quantized.multiplier(ratio)
    return g:quantized_multiply(x, slope, settings)
  end,
})

binary("Max", { real = map "max", raw = true })
binary("Min", { real = map "min", raw = true })
binary("Pow", { real = map "pow" })
binary("Mod", { real = map "mod", raw = true })
binary("And", { real = map "bit_and", types = { "bool" } })
binary("Or", { real = map "bit_or", types = { "bool" } })
binary("BitwiseXor", { real = map "bit_xor", types = types.integer, raw = true })

binary("RightShift", {
  types = types.integer,
  raw = true,
  real = function(g, a, b) return a >> g:clamp(b, 0, types.info(a.type).bits - 1) end,
})

binary("FloorDiv", {
  raw = true,
  real = function(g, a, b)
    if common.is_float(a) then
      return g:floor(a / b)
    end
    return g:div(a, b) - g:cast(~g:equal(g:mod(a, b), g:rem(a, b)), a.type)
  end,
})

binary("Atan2", {
  types = types.float,
  real = function(g, y, x)
    local function negative(value) return g:less(value, 0) | g:less(1 / value, 0) end
    local angle = g:where(g:equal(y, 0), 0, g:atan(g:abs(y / x)))
    angle = g:where(negative(x), math.pi - angle, angle)
    return g:where(negative(y), -angle, angle)
  end,
})

local comparisons = {
  Equal = map "equal",
  NotEqual = function(g, a, b) return ~g:equal(a, b) end,
  Less = map "less",
  LessOrEqual = map "less_equal",
  Greater = function(g, a, b) return g:greater(a, b) end,
  GreaterOrEqual = function(g, a, b) return g:greater_equal(a, b) end,
}

for name, compare in pairs(comparisons) do
  binary(name, {
    types = types.all,
    real = compare,
    stored = function(g, a, b) return compare(g, aligned(g, a, 1, 8), aligned(g, b, 1, 8)) end,
  })
end

op "tflite.Sum" {
  inputs = { "terms..." },
  conform = conform.broadcast,
  check = function(node)
    expect(TypeAnyOf(node.inputs[1], { "float32", "int32", "int8" }))
    expect(TypesAreEqual(table.unpack(node.inputs)))
  end,
  lower = function(g, node, first, ...)
    if first.type ~= "int8" then
      for _, term in ipairs { ... } do
        first = first + term
      end
      return first
    end
    -- TFLite Micro gives every term the first one's quantisation, and starts from a stored zero.
    local scale, zero = common.scale(first)
    local total = (g:cast(first, "int32") - 2 * zero) << 19
    for _, term in ipairs { ... } do
      total = total + ((g:cast(term, "int32") - zero) << 19)
    end
    local result = node.outputs[1]
    local factor = scale / (1 << 19) / common.scale(result)
    return common.store(g, common.scaled(g, total, factor), result)
  end,
}

op "tflite.Where" {
  inputs = { "condition", "a", "b" },
  types = { condition = { "bool" }, b = "a" },
  conform = conform.broadcast,
  lower = function(g, _, condition, a, b) return g:where(condition, a, b) end,
}

-- The older form, in which a condition of one axis picks whole rows.
op "tflite.Select" {
  inputs = { "condition", "a", "b" },
  types = { condition = { "bool" }, b = "a" },
  check = function(node)
    local _, a, b = table.unpack(node.inputs)
    return sizes.agree(a.size, b.size) or expect(ShapesAreSameTotalSize(a, b))
  end,
  lower = function(g, _, condition, a, b)
    while condition.rank < a.rank do
      condition = g:unsqueeze(condition, { -1 })
    end
    return g:op("Where", { condition, a, b }, {})
  end,
}
