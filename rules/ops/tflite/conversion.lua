-- TFLite's conversions between types, and between reals and steps.
local coded = import "lib/coded"
local common = import "ops/tflite/common"
local complex = import "ops/tflite/complex"
local intervals = import "lib/intervals"
local quantized = import "lib/quantized"

local single = common.single

op "tflite.QuantizeLinear" {
  inputs = { "x" },
  types = { x = { "float32", "int8", "uint8", "int16", "int32" } },
  check = function(node)
    expect(TypeAnyOf(common.declared(node), { "int8", "uint8", "int16", "int32" }))
  end,
  lower = function(g, node, x)
    local result = node.outputs[1]
    local scale, zero = common.scale(result)
    if common.is_float(x) and options.integer_only then
      return g:quantize(x, g:scalar("float32", scale), g:scalar(result.type, zero))
    elseif common.is_float(x) then
      return g:cast(g:round_away(x / scale) + zero, result.type)
    end
    local factor = common.scale(x) / scale
    if quantized.saturates(factor) and common.is_quantized(result) then
      return common.store(g, common.scaled(g, common.centered(g, x), factor), result)
    end
    local multiplier, shift = quantized.multiplier(factor)
    local settings = { rounding = "double", type = result.type, output_zero = zero }
    return quantized.requantize(g, common.centered(g, x), multiplier, shift, settings)
  end,
}

op "tflite.DequantizeLinear" {
  inputs = { "x" },
  types = {
    x = { "float32", "float16", "bfloat16", "int2", "int4", "uint4", "int8", "uint8", "int16" },
  },
  lower = function(g, _, x)
    if options.integer_only and not x.constant and not common.is_float(x) then
      local scale, zero = common.scale(x)
      return g:dequantize(x, g:scalar("float32", scale), g:scalar(x.type, zero))
    end
    return common.dequantize(g, x)
  end,
}

op "tflite.DequantizeBlocks" {
  inputs = { "codes", "scales" },
  types = { codes = { "int2", "int4", "int8" }, scales = { "float16", "bfloat16", "float32" } },
  attrs = { block_size = attr.required.int },
  note = "stands before the readers of weights with blockwise quantisation",
  check = function(node)
    local block, codes, scales = node.attrs.block_size, table.unpack(node.inputs)
    local fits = block > 0 and codes.rank > 0 and codes.size > 0 and codes:dim(-1) % block == 0
      and scales.size * block == codes.size
    expect(fits, "%s must have one scale for each %d along the rows of %s", scales, block, codes)
  end,
  lower = function(g, node, codes, scales)
    local rows, block = codes.size // codes:dim(-1), node.attrs.block_size
    scales = g:cast(g:reshape(scales, { rows, -1 }), "float32")
    local zero = g:scalar(codes.type, 0)
    local reals = coded.in_blocks(g, g:reshape(codes, { rows, -1 }), scales, zero, block)
    return g:reshape(reals, codes.shape)
  end,
}

op "tflite.FakeQuant" {
  inputs = { "x" },
  types = { x = { "float32" } },
  attrs = { min = attr.required.float, max = attr.required.float, bits = 8, narrow_range = 0 },
  check = function(node)
    local attrs = node.attrs
    expect(attrs.min < attrs.max, "min must be below max")
    expect(attrs.bits >= 2 and attrs.bits <= 16, "bits must be from 2 to 16")
  end,
  lower = function(g, node, x)
    local attrs = node.attrs
    local low, high = attrs.narrow_range, (1 << attrs.bits) - 1
    local scale = single(single(attrs.max - attrs.min) / (high - low))
    local nearest = common.round(single(low - single(attrs.min / scale)))
    local zero = math.max(low, math.min(high, nearest))
    local least = single((low - zero) * scale)
    local shifted = g:clamp(x, least, single((high - zero) * scale)) - least
    return g:round_away(shifted * single(1 / scale)) * scale + least
  end,
}

-- A complex number loses its imaginary part, and a real one gains a zero.
op "tflite.Cast" {
  inputs = { "x" },
  attrs = { from_complex = 0, to_complex = 0 },
  rounds = true,
  lower = function(g, node, x)
    local from, to = node.attrs.from_complex == 1, node.attrs.to_complex == 1
    if to then
      return from and x or complex.from_real(g, g:cast(x, "float32"))
    end
    return intervals.cast(g, from and complex.real(g, x) or x, common.declared(node).type)
  end,
}

op "tflite.BitCast" {
  inputs = { "x" },
  note = "between types of one size",
  lower = function(g, node, x) return g:bitcast(x, common.declared(node).type) end,
}

op "tflite.Bucketize" {
  inputs = { "x" },
  types = { x = { "float32", "float64", "int32", "int64" } },
  attrs = { boundaries = attr.required.floats },
  lower = function(g, node, x)
    local boundaries = g:cast(g:vector("float32", node.attrs.boundaries), "float64")
    local passed = g:less_equal(boundaries, g:unsqueeze(g:cast(x, "float64"), { -1 }))
    return g:reshape(g:sum(g:cast(passed, "int32"), { x.rank }), x.shape)
  end,
}
