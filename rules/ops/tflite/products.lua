-- Sums of products in TFLite's three forms: float, integer, and hybrid, where float inputs are
-- quantised as they arrive to meet integer weights.
local coded = import "lib/coded"
local common = import "ops/tflite/common"
local linear = import "lib/linear"
local list = import "lib/list"
local quantized = import "lib/quantized"

local products = {}

-- One scale for each of `count` output channels, which lie along `axis` of the weights.
function products.channel_scales(weights, axis, count)
  local quantization = common.quantization(weights)
  if #quantization.scales == 1 then
    return list.filled(count, quantization.scale)
  elseif weights:axis(quantization.axis) ~= weights:axis(axis) then
    fail("%s must have its scales along axis %d", weights, weights:axis(axis))
  end
  return quantization.scales
end

-- The same for matrices [units inputs] that are stacked.
function products.stacked_scales(matrices)
  local scales = {}
  for _, matrix in ipairs(matrices) do
    scales = list.join(scales, products.channel_scales(matrix, 0, matrix.shape[1]))
  end
  return scales
end

-- Integer weights without their zero point, widened if they have one.
function products.symmetric(g, weights)
  local zeros = common.quantization(weights).zero_points
  if list.all(zeros, function(zero) return zero == 0 end) then
    return types.info(weights.type).bits < 8 and g:cast(weights, "int8") or weights
  end
  local _, zero = common.scale(weights)
  return g:cast(weights, common.is_8_bit(weights) and "int16" or "int32") - zero
end

-- Early converters marked the int8 weights of hybrid operators as uint8.
function products.hybrid_weights(g, weights)
  return weights.type == "uint8" and g:bitcast(weights, "int8") or g:cast(weights, "int8")
end

-- The part of an epilogue that scales each channel. `wide` sums have 64 bits.
function products.scaling(g, factors, wide)
  local settings = { rounding = wide and "single" or "double" }
  settings.accumulator = wide and "int64" or nil
  local convert = wide and quantized.short_multiplier or quantized.multiplier
  settings.multiplier, settings.shift = quantized.multipliers(g, factors, convert)
  return settings
end

-- What takes each channel's sums to `result`. If `narrow`, the product of the input's and
-- a weight's scale is `narrowed`.
function products.factors(x, scales, result, narrow)
  local scale, output_scale = common.scale(x), common.scale(result)
  return list.map(scales, function(weight)
    return (narrow and common.narrowed(scale * weight) or scale * weight) / output_scale
  end)
end

-- A factor that leaves every sum its sign, and overflows none.
local SIGN_KEEPING = 0.75

-- Takes the channels whose factors are beyond fixed point from their signs to their bounds.
local function saturate(g, y, factors, settings)
  if not list.any(factors, quantized.saturates) then
    return y
  end
  local function flag(factor) return quantized.saturates(factor) and 1 or 0 end
  local beyond, zero = g:vector("bool", list.map(factors, flag)), settings.output_zero
  y = g:where(beyond & g:greater(y, zero), settings.high, y)
  return g:where(beyond & g:less(y, zero), settings.low, y)
end

-- The epilogue that applies those factors, and a function that finishes the product's result.
-- `attrs` has the `activation` and perhaps `int32_sums`.
function products.epilogue(g, x, scales, bias, result, attrs, narrow)
  local zero, output_zero = select(2, common.scale(x)), select(2, common.scale(result))
  local factors = products.factors(x, scales, result, narrow)
  local has_int32_sums = bias and bias.type == "int32" or not bias and attrs.int32_sums == 1
  local held = list.map(factors, function(factor)
    return quantized.saturates(factor) and SIGN_KEEPING or factor
  end)
  local settings = products.scaling(g, held, x.type == "int16" and not has_int32_sums)
  settings.bias = bias and g:reshape(bias, { -1 }) or nil
  settings.input_zero, settings.output_zero, settings.type = zero, output_zero, result.type
  settings.low, settings.high = common.bounds(result, attrs.activation)
  return settings, function(y) return saturate(g, y, factors, settings) end
end

-- Quantises x by its range over `axes`. Gives the int8 values, the scale and any zero point.
local function quantize_by_range(g, x, axes, asymmetric)
  if not asymmetric then
    local range = g:reduce("max", g:abs(x), axes)
    range = g:where(g:equal(range, 0), 127, range)
    return g:cast(g:round_away(x * (127 / range)), "int8"), range / 127
  end
  local low = g:cast(g:min(g:reduce("min", x, axes), 0), "float64")
  local high = g:cast(g:max(g:reduce("max", x, axes), 0), "float64")
  local step = g:where(g:equal(low, high), 1, (high - low) / 255)
  -- The two ends agree but for rounding, which decides the tie of a range such as -1 to 1.
  local below, above = -low / step, high / step
  local zero = g:where(g:less(128 + below, 127 + above), below - 128, 127 - above)
  zero = g:cast(g:clamp(g:round_away(zero), -128, 127), "float32")
  local scale = g:cast(step, "float32")
  return g:cast(g:round_away(x * (1 / scale) + zero), "int8"), scale, g:cast(zero, "int32")
end

-- `multiply(stored)` gives integer sums. `scheme` has the `axes` that share a scale, whether the
-- range is `asymmetric`, and for each channel the weights' `scales` and `totals`.
function products.hybrid(g, x, scheme, multiply)
  local stored, scale, zero = quantize_by_range(g, x, scheme.axes, scheme.asymmetric)
  local sums = multiply(stored)
  if zero then
    sums = sums - g:cast(zero, sums.type) * g:cast(scheme.totals, sums.type)
  end
  return g:cast(sums, "float32") * (scale * g:vector("float32", scheme.scales))
end

-- Float rows times int8 weights [... inputs units].
function products.hybrid_matmul(g, x, weights, scales, asymmetric)
  local scheme = { axes = { x.rank - 1 }, asymmetric = asymmetric == 1, scales = scales }
  scheme.totals = g:sum(g:cast(weights, "int32"), { weights.rank - 2 })
  local function multiply(stored) return g:matmul(stored, weights, linear.unbounded(x:dim(-1))) end
  return products.hybrid(g, x, scheme, multiply)
end

-- Likewise for `codes` [units inputs] that stay narrow, with `scales` [units blocks].
local function hybrid_in_blocks(g, x, codes, scales, asymmetric)
  local units, block = codes:dim(0), codes:dim(1) // scales:dim(1)
  local weights = coded.in_blocks(g, codes, scales, g:scalar(codes.type, 0), block)
  local sums = g:sum(g:cast(g:reshape(codes, { units, -1, block }), "int32"), { 2 })
  local totals = g:sum(g:cast(g:squeeze(sums, { 2 }), "float32") * scales, { 1 })
  local scheme = {
    axes = { x.rank - 1 }, asymmetric = asymmetric, scales = { 1 },
    totals = g:reshape(totals, { units }),
  }
  return products.hybrid(g, x, scheme, function(stored)
    return g:matmul(coded.from_bytes(g, stored, block), g:transpose(weights, { 1, 0 }))
  end)
end

local function blocks_behind(weights)
  local maker = weights.producer
  return maker and maker.domain == "tflite" and maker.op == "DequantizeBlocks" and maker
end

local function hybrid_dense(g, x, matrices, asymmetric)
  local maker = blocks_behind(matrices[1])
  if maker then
    local codes, scales = table.unpack(maker.inputs)
    scales = g:cast(g:reshape(scales, { codes:dim(0), -1 }), "float32")
    return hybrid_in_blocks(g, x, codes, scales, true)
  end
  local stacked, scales = g:concat(matrices, 0), products.stacked_scales(matrices)
  if types.info(stacked.type).bits < 8 and coded.suits(stacked) then
    local column = g:constant("float32", { #scales, 1 }, scales)
    return hybrid_in_blocks(g, x, stacked, column, asymmetric == 1)
  end
  local weights = products.hybrid_weights(g, g:transpose(stacked, { 1, 0 }))
  return products.hybrid_matmul(g, x, weights, scales, asymmetric)
end

-- Float rows times a list of weights [units inputs], side by side, plus any bias.
function products.dense(g, x, matrices, bias, asymmetric)
  if common.is_float(matrices[1]) and not (#matrices == 1 and blocks_behind(matrices[1])) then
    return g:matmul(x, g:transpose(g:concat(matrices, 0), { 1, 0 }), { bias = bias or nil })
  end
  local y = hybrid_dense(g, x, matrices, asymmetric)
  return bias and y + bias or y
end

-- Checks the operands of an operator with weights.
function products.check(node, x, weights, bias, channels)
  if common.is_float(x) then
    expect(TypeAnyOf(weights, { x.type, "int8", "uint8", "int4", "int2" }))
    if bias then
      expect(TypesAreEqual(x, bias))
    end
  else
    local signed = { "int8", "int4", "int2", "int16" }
    expect(TypeAnyOf(weights, x.type == "uint8" and { "uint8" } or signed))
    expect(TypeAnyOf(common.declared(node), { x.type, "int16" }))
    expect(TypeNotPerAxisQuantized(x))
    if bias then
      expect(TypeAnyOf(bias, x.type == "int16" and { "int32", "int64" } or { "int32" }))
    end
  end
  if bias and channels then
    expect(bias.size == channels, "bias %s does not suit %d output channels", bias, channels)
  end
end

return products
