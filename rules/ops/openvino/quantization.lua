-- OpenVINO's two spellings of quantised values, as the composites that a QDQ graph has: the layer
-- FakeQuantize, and integers that are converted, shifted and scaled.
local common = import "ops/openvino/common"
local folding = import "lib/folding"
local linear = import "lib/linear"
local list = import "lib/list"
local numeric = import "lib/numeric"

local quantization = {}

-- Bounds in float32 put zero about a tenth as far from a level as this, in steps.
local ZERO_TOLERANCE = 3e-4

-- One number if all its elements are equal, so that it counts as being for the whole tensor.
local function shrunk(g, tensor)
  return tensor.scalar and g:scalar(tensor.type, tensor.scalar) or tensor
end

-- The scale and the level of zero for `steps` steps between two bounds, if zero is at a level.
local function grid(g, low, high, steps)
  local scale = (high - low) / steps
  if not folding.is_positive(scale) then
    return nil
  end
  local exact = -low / scale
  local level = g:round(exact)
  local fits = g:abs(exact - level).statistics.maximum <= ZERO_TOLERANCE
    and level.statistics.minimum >= 0 and level.statistics.maximum <= steps
  return fits and { scale = shrunk(g, scale), level = level } or nil
end

local function stored(g, levels, first, type) return g:cast(levels + first, type) end

-- The arithmetic is that of OpenVINO's CPU plugin: two multiply-adds around a rounding to even.
local function level_of(g, x, low, high, steps)
  local scale = steps / (high - low)
  return g:round(g:clamp(x, g:min(low, high), g:max(low, high)) * scale - low * scale)
end

local function in_floats(g, steps, x, low, high, output_low, output_high)
  local y = level_of(g, x, low, high, steps) * ((output_high - output_low) / steps) + output_low
  if numeric.is_known(high - low) and folding.is_positive(high - low) then
    return y
  end
  local above = g:where(g:greater(x, g:max(low, high)), output_high, y)
  return g:where(g:less_equal(x, g:min(low, high)), output_low, above)
end

local function are_bounds_of(x, bounds)
  return list.all(bounds, function(bound)
    return bound.constant and bound.size > 0 and bound.rank <= x.rank
      and list.all(bound.shape, function(size, i)
        return size == 1 or size == x.shape[i + x.rank - bound.rank]
      end)
  end)
end

-- Levels count from the first value of int8, or of uint8 where the layer gives those very numbers.
local function in_integers(g, steps, x, ...)
  local suits = x.constant and x.rank >= 2 and steps <= 255
    or not x.constant and (steps == 254 or steps == 255)
  if x.type ~= "float32" or not suits or not are_bounds_of(x, { ... }) then
    return nil
  end
  local low, high, output_low, output_high =
    table.unpack(list.map({ ... }, function(bound) return g:fixed(bound) end))
  local input, output = grid(g, low, high, steps), grid(g, output_low, output_high, steps)
  if not (output and (input or x.constant and folding.is_positive(high - low))) then
    return nil
  end
  local type = output.scale.scalar == 1 and output_low.scalar == 0 and "uint8" or "int8"
  local first = type == "uint8" and 0 or -((steps + 1) // 2)
  local codes
  if x.constant then
    codes = stored(g, level_of(g, x, low, high, steps), first, type)
  else
    x = steps < 255 and g:clamp(x, shrunk(g, low), shrunk(g, high)) or x
    codes = g:quantize(x, input.scale, shrunk(g, stored(g, input.level, first, type)))
  end
  return g:dequantize(codes, output.scale, shrunk(g, stored(g, output.level, first, type)))
end

common.layer "FakeQuantize" {
  inputs = { "x", "input_low", "input_high", "output_low", "output_high" },
  types = {
    x = types.float,
    input_low = "x",
    input_high = "x",
    output_low = "x",
    output_high = "x",
  },
  attrs = { levels = attr.required.int, auto_broadcast = "numpy" },
  note = "in integers if zero is one of 255 or 256 levels; weights may have fewer",
  check = function(node)
    common.broadcasts(node)
    expect(node.attrs.levels >= 2, "levels must be at least 2")
  end,
  lower = function(g, node, ...)
    return in_integers(g, node.attrs.levels - 1, ...) or in_floats(g, node.attrs.levels - 1, ...)
  end,
}

local function source_node(tensor, op)
  local node = tensor.producer
  return node and node.domain == "openvino" and node.op == op and node or nil
end

-- The narrow integers that a tensor of the model is converted from.
local function codes_behind(tensor)
  local node = source_node(tensor, "Cast")
  local x = node and node.inputs[1]
  if x and not x.container and types.info(x.type).integer then
    return types.info(x.type).bits <= 8 and x or nil
  end
  return x and x.type == "float32" and node.attrs.stays_wide ~= 0 and codes_behind(x) or nil
end

-- (Convert(codes) - zero) * scale, where `shifted` is the first factor as the model has it.
function quantization.decompressed(g, shifted, scale)
  local difference = source_node(shifted, "Sub")
  local codes = codes_behind(difference and difference.inputs[1] or shifted)
  if not codes or shifted.type ~= "float32" or codes.constant and codes.rank < 2 then
    return nil
  end
  local real_zero = difference and difference.inputs[2] or g:scalar("float32", 0)
  if not are_bounds_of(codes, { scale, real_zero }) then
    return nil
  end
  local zero = g:cast(g:fixed(real_zero), codes.type)
  local is_exact = (g:cast(zero, "float32") - g:fixed(real_zero)).scalar == 0
  scale = shrunk(g, linear.scale_of(g, codes, scale))
  return is_exact and g:dequantize(codes, scale, shrunk(g, zero)) or nil
end

return quantization
