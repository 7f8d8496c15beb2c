-- ONNX's linear quantisation: real = (x - zero) * scale. Here a scale and a zero point are tensors
-- that broadcast against x, known or not, and an omitted zero point is `false`.
local builder = import "host/builder"
local list = import "lib/list"
import "lib/quantized"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local linear = {}

linear.bytes = { "int8", "uint8" }

-- The one value of a tensor, if it may shape the code. An omitted zero point is 0.
function linear.known(tensor)
  return not tensor and 0 or tensor.constant and tensor.scalar or nil
end

local function scalar(g, tensor)
  return tensor and g:reshape(tensor, {})
end

-- Checks and reshapes a scale or zero point that is one value, or a vector along `axis` of `x`.
function linear.along(g, tensor, x, axis)
  if not tensor or tensor.size == 1 then
    return scalar(g, tensor)
  end
  axis = x:axis(axis)
  if tensor.rank ~= 1 or tensor.size ~= x:dim(axis) then
    fail("%s must hold one value, or one for each index on axis %d of %s", tensor, axis, x)
  end
  return g:reshape(tensor, list.with(list.filled(x.rank, 1), axis + 1, tensor.size))
end

-- A `check` for the inputs at these positions, which must be single values.
function linear.scalars(...)
  local positions = { ... }
  return function(node)
    for _, position in ipairs(positions) do
      validate.scalar(node.inputs[position])
    end
  end
end

-- The quotient is rounded to the scale's type, then to the result's.
function linear.quantize(g, x, scale, zero, saturate)
  local value = g:cast(g:cast(x, scale.type) / scale, "float32")
  value = types.info(zero.type).float and value or g:round(value)
  value = linear.known(zero) == 0 and value or value + g:cast(zero, "float32")
  return saturate == 0 and g:cast_unbounded(value, zero.type) or g:cast(value, zero.type)
end

function linear.dequantize(g, x, scale, zero, type)
  local exact = types.info(x.type).float and "float32" or "int32"
  local value = g:cast(x, exact)
  value = linear.known(zero) == 0 and value or value - g:cast(zero, exact)
  return g:cast(g:cast(value, "float32") * g:cast(scale, "float32"), type or scale.type)
end

-- Integer kernels are built around the scales of their inputs and results. Those of weights only
-- change the multipliers, so external weights may bring others.
function linear.scale_of(g, x, scale)
  local long_axes = list.filter(x.shape, function(size) return size ~= 1 end)
  local is_weight = x.constant and (#long_axes > 1 or x.type == "int32")
  return is_weight and not options.integer_only and scale or g:fixed(scale)
end

-- The two composites that the rewrites of QDQ graphs look for. Here the zero point is required.
function builder.quantize(g, x, scale, zero)
  return g:composite("quantize", { x, scale, zero }, {}, linear.quantize)
end

-- Not folded, so that those rewrites still see integer weights.
function builder.dequantize(g, x, scale, zero)
  return g:composite("dequantize", { x, scale, zero }, { fold = false }, linear.dequantize)
end

-- x - zero, as weights for an integer Conv or MatMul.
function linear.centered(g, x, zero)
  if linear.known(zero) == 0 and x.type == "int8" then
    return x
  end
  local words = g:cast(x, "int16")
  return zero and words - g:cast(zero, "int16") or words
end

-- The input of an integer Conv or MatMul, and its `input_zero`.
function linear.input(g, x, zero)
  local known = linear.known(zero)
  return known and x or linear.centered(g, x, zero), known or 0
end

-- round(sum * multiplier) + zero, saturated to `type`.
function linear.requantize(g, sum, multiplier, zero, type)
  local value = g:round(g:cast(sum, "float32") * multiplier)
  return g:cast(zero and value + g:cast(zero, "float32") or value, type)
end

-- Requantises `product(epilogue)`, inside it where the multiplier is by channel and the zero known.
function linear.scaled(g, product, channels, multiplier, zero, type)
  local known, info = linear.known(zero), types.info(type)
  if not known or multiplier.size > 1 and multiplier:dim(-1) ~= multiplier.size then
    return linear.requantize(g, product {}, multiplier, zero, type)
  end
  return product {
    multiplier = g:broadcast(g:reshape(multiplier, { -1 }), { channels }), rounding = "float",
    type = type, output_zero = known, low = info.lowest, high = info.highest,
  }
end

-- The epilogue for `depth` products of bytes whose sum is to become a float, and so may not wrap.
function linear.unbounded(depth)
  return { accumulator = 255 * 255 * sizes.most(depth) >= 1 << 31 and "int64" or nil }
end

-- (a - a_zero) (b - b_zero) for matrices. A zero point that is not known stays out of a bare
-- product, which can then multiply bytes.
function linear.matmul(g, a, a_zero, b, b_zero, epilogue)
  local w = linear.centered(g, b, b_zero)
  if not linear.known(a_zero) and w.constant and not epilogue.multiplier then
    local type = epilogue.accumulator or "int32"
    local excess = g:cast(a_zero, type) * g:sum(g:cast(w, type), { w.rank - 2 })
    if excess.rank > 2 or excess:dim(0) ~= 1 then
      return g:matmul(a, w, epilogue) - excess
    end
    local bias = (epilogue.bias or 0) - g:reshape(excess, { -1 })
    return g:matmul(a, w, list.merge(epilogue, { bias = bias }))
  end
  local x, zero = linear.input(g, a, a_zero)
  return g:matmul(x, w, list.merge(epilogue, { input_zero = zero }))
end

-- A table for `lookup` that leaves every value as it is, is none.
function linear.lookup(g, x, entries)
  local lowest = types.info(x.type).lowest
  local same = entries.type == x.type and numeric.is_known(entries)
    and list.equal(entries.values, list.range(lowest, lowest + 255))
  return same and x or g:lookup(x, entries)
end

return linear
