-- TFLite's Softmax and LogSoftmax over the last axis.
local common = import "ops/tflite/common"
local fixed = import "lib/fixed_point"
local softmax = import "lib/quantized_softmax"
local tables = import "ops/tflite/tables"

local below_maximum, total = softmax.below_maximum, softmax.total

local function softmax_8_bit(g, x, beta, result)
  local _, powers = softmax.distance_tables(g, beta * common.scale(x))
  return g:quantized_softmax(x, powers, result.type)
end

-- One table gives exp from -10 to 0, and another 1 / (1 + x) from 0 to 1.
local function softmax_16_bit(g, x, beta)
  local type, unit = common.litert and "float64" or "float32", 2 / 65535
  local exp = tables.knots(g, type, tables.exact "exp", 10 / 65535, 32767, unit, 0)
  local inverses =
    tables.knots(g, type, function(_, v) return 1 / (v + 1) end, 1 / 65535, -32768, unit, 0)
  local factor = common.narrowed(common.scale(x) * beta) / (10 / 65535)
  local position = common.scaled(g, -below_maximum(g, x), factor) + 32767
  local exponentials = tables.interpolate(g, g:clamp(position, -32768, 32767), exp)
  local sum = g:sum(exponentials, { x.rank - 1 })
  local zeros = g:leading_zeros(sum)
  local fraction = g:rounding_shift(sum << (zeros - 1), 14) - (3 << 15)
  local inverse = tables.interpolate(g, g:clamp(fraction, -32768, 32767), inverses)
  return g:cast(g:clamp(g:rounding_shift(exponentials * inverse, 31 - zeros), 0, 32767), "int16")
end

op "tflite.Softmax" {
  inputs = { "x" },
  types = { x = common.real },
  attrs = { beta = 1.0, axis = -1 },
  check = function(node)
    local x = node.inputs[1]
    expect(TensorNumDimensionsAreGreaterOrEqualTo(x, 1))
    expect(node.attrs.axis == -1, "the axis must be -1")
    if not common.is_float(x) then
      expect(TypeAnyOf(common.declared(node), { x.type, "int16" }))
    end
  end,
  lower = function(g, node, x)
    local beta = node.attrs.beta
    if common.is_float(x) then
      return g:softmax(beta == 1 and x or x * beta, x.rank - 1)
    end
    return (common.is_8_bit(x) and softmax_8_bit or softmax_16_bit)(g, x, beta, node.outputs[1])
  end,
}

-- The result's scale is always 1/16, and its zero point the highest value.
op "tflite.LogSoftmax" {
  inputs = { "x" },
  types = { x = { "float32", "int8", "uint8" } },
  check = function(node)
    expect(TensorNumDimensionsAreGreaterOrEqualTo(node.inputs[1], 1))
    common.keeps_type(node)
  end,
  lower = function(g, _, x)
    if common.is_float(x) then
      return g:op("LogSoftmax", { x }, { axis = -1 })
    end
    local scaled, entries = softmax.distance_tables(g, (common.scale(x)))
    local distances, info = g:cast(below_maximum(g, x), "uint8"), types.info(x.type)
    local log_sum = fixed.log(g, total(g, g:lookup(distances, entries)))
    local difference = g:lookup(distances, g:max(scaled, -17 * (1 << 26))) - log_sum
    return g:cast(g:max(g:rounding_shift(difference, 22) + info.highest, info.lowest), x.type)
  end,
}
