-- TFLite's activations and other functions of one value.
local common = import "ops/tflite/common"
local fixed = import "lib/fixed_point"
local quantized = import "lib/quantized"
local tables = import "ops/tflite/tables"

local narrowed, single = common.narrowed, common.single

-- `real(g, x, attrs)` serves floats and plain integers, and `stored(g, x, result, attrs)` quantised
-- ones.
local function unary(name, record)
  op("tflite." .. name) {
    inputs = { "x" },
    types = { x = record.types or (record.stored and common.real or types.float) },
    attrs = record.attrs,
    check = common.keeps_type,
    lower = function(g, node, x)
      local plain = record.types and not common.is_quantized(x)
      if common.is_float(x) or plain then
        return record.real(g, x, node.attrs)
      elseif not record.stored then
        fail("quantised %s input is not supported", x.type)
      end
      return record.stored(g, x, node.outputs[1], node.attrs)
    end,
  }
end

local function map(operation)
  return function(g, x) return g:map(operation, x) end
end

local function by_table(transform)
  return function(g, x, result, attrs)
    return tables.apply(g, function(_, real) return transform(g, real, attrs) end, x, result)
  end
end

-- `compute` takes x less its zero point to an int32 in the result's scale.
local function in_integers(compute, activation)
  return function(g, x, result, attrs)
    local _, zero = common.scale(x)
    return common.tabulate(g, x, function(_, stored)
      local value = compute(g, g:cast(stored, "int32") - zero, x, result, attrs)
      return common.store(g, value, result, activation)
    end)
  end
end

local function rescaled(g, value, x, result)
  return common.scaled(g, value, common.ratio(x, result))
end

for _, name in ipairs { "Floor", "Ceil", "Round", "Sin", "Cos" } do
  unary(name, { real = map(name:lower()) })
end

unary("Exp", { real = map "exp", stored = by_table(tables.exact "exp") })

-- LiteRT goes through floats, and cuts the fraction off.
unary("Sqrt", {
  real = map "sqrt",
  stored = in_integers(function(g, value, x, result)
    local root = g:sqrt(g:cast(value, "float32") * common.scale(x))
    return g:cast(root / common.scale(result), "int32")
  end),
})

unary("Neg", { types = common.number, real = map "neg" })
unary("Sign", { types = common.number, real = map "sign" })
unary("Square", { types = common.number, real = function(_, x) return x * x end })
unary("Not", { types = { "bool" }, real = function(_, x) return ~x end })

unary("Abs", {
  types = common.number,
  real = map "abs",
  stored = in_integers(function(g, value, ...) return rescaled(g, g:abs(value), ...) end),
})

-- TFLite Micro clamps the stored values, and pays no heed to the result's scale.
local function relu6_as_stored(g, x) return g:clamp(x, common.bounds(x, "relu6")) end

for _, name in ipairs { "Relu", "Relu1", "Relu6", "Relu0To1" } do
  unary(name, {
    real = function(g, x) return common.activate(g, x, name:lower()) end,
    stored = common.micro and name == "Relu6" and relu6_as_stored
      or in_integers(rescaled, name:lower()),
  })
end

unary("LeakyRelu", {
  attrs = { alpha = 0.2 },
  real = function(g, x, attrs) return g:leaky_relu(x, attrs.alpha) end,
  stored = in_integers(function(g, value, x, result, attrs)
    local slope = common.product_factor(common.scale(x), attrs.alpha, common.scale(result))
    return g:where(g:less(value, 0), common.scaled(g, value, slope), rescaled(g, value, x, result))
  end),
})

-- Where a function has no value, TFLite's table holds the nearest end of the result's range.
local function for_positive(transform, otherwise)
  return function(g, x, result)
    local scale, zero = common.scale(result)
    local edge = single((types.info(result.type)[otherwise] - zero) * scale)
    local function guarded(_, real) return g:where(g:greater(real, 0), transform(g, real), edge) end
    return tables.apply(g, guarded, x, result)
  end
end

unary("Log", { real = map "log", stored = for_positive(tables.exact "log", "lowest") })

local function inverse_root(g, x) return 1 / g:sqrt(x) end

local inverse_root_in_integers = in_integers(function(g, value, x, result)
  local factor = 1 / narrowed(narrowed(math.sqrt(common.scale(x))) * common.scale(result))
  local multiplier, shift = fixed.inverse_root(g, g:max(value, 0))
  local root = g:rescale(g:scalar("int32", 1), multiplier, shift + 20)
  multiplier, shift = quantized.multiplier(factor)
  return g:where(g:greater(value, 0), g:rescale(root, multiplier, shift - 20), 65535)
end)

local inverse_root_by_table = for_positive(inverse_root, "highest")

unary("Rsqrt", {
  real = inverse_root,
  stored = function(g, x, result)
    local tabled = x.type == "int16" and not common.micro
    return (tabled and inverse_root_by_table or inverse_root_in_integers)(g, x, result)
  end,
})

-- TFLite Micro works in Q4, and gives the extremes for what that might not hold.
local function squashed_in_integers(operation, result_bits)
  return in_integers(function(g, value, x)
    local multiplier, shift = quantized.multiplier(common.scale(x) * 2 ^ 27)
    local f, radius = fixed.format(g, 32), math.floor(15 * 2 ^ (27 - shift))
    local y = f[operation](f, g:rescale(value, multiplier, shift), 4)
    y = g:rounding_shift(y, 31 - result_bits)
    return g:where(g:less_equal(value, -radius), -256, g:where(g:less(value, radius), y, 256))
  end)
end

local function squashing(name, transform, exponents, result_bits)
  local operation = name:lower()
  unary(name, {
    real = map(operation),
    stored = function(g, x, result)
      if x.type == "int8" and common.micro then
        return squashed_in_integers(operation, result_bits)(g, x, result)
      elseif common.is_8_bit(x) then
        return tables.apply(g, transform, x, result)
      end
      return tables.squash(g, operation, x, exponents)
    end,
  })
end

squashing("Sigmoid", function(g, x) return 1 / (tables.exact "exp"(g, -x) + 1) end, { -12 }, 8)
squashing("Tanh", tables.exact "tanh", { -12, -11 }, 7)

local function elu(g, x) return g:op("Elu", { x }, {}) end

unary("Elu", { real = elu, stored = by_table(elu) })

local function gelu(g, x, attrs) return g:op("Gelu", { x }, { approximate = attrs.approximate }) end

unary("Gelu", { attrs = { approximate = "none" }, real = gelu, stored = by_table(gelu) })

-- x times a gate that runs from 0 at -3 to 1 at 3, all in 16 bits.
local hard_swish_8_bit = in_integers(function(g, value, x, result)
  local f, fine_scale = fixed.format(g, 16), common.scale(x) / 128
  local function short(factor)
    local multiplier, shift = quantized.short_multiplier(common.micro and factor or single(factor))
    return multiplier, shift - 16
  end
  local multiplier, shift = short(fine_scale / common.scale(result))
  local gate_multiplier, gate_shift = short(fine_scale / (3 / 32768))
  local fine = value * 128
  local gate = f:saturating_shift(fine, math.min(math.max(gate_shift - 1, 0), 15))
  gate = f:multiply(gate, gate_multiplier)
  gate = gate_shift > 0 and f:saturating_shift(gate, 1) or g:rounding_shift(gate, -gate_shift)
  local product = g:div(((gate + 32768) >> 1) * f:multiply(fine, multiplier), 32768)
  if shift > 0 then
    fail("the result's scale is over 128 times finer than the input's")
  end
  return g:rounding_shift(product, -shift)
end)

unary("HardSwish", {
  real = map "hard_swish",
  stored = function(g, x, result)
    expect(TypeAnyOf(x, { "float32", "int8", "uint8" }))
    return hard_swish_8_bit(g, x, result)
  end,
})
