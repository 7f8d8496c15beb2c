-- ONNX's conversions between real and quantised values.
local coded = import "lib/coded"
local linear = import "lib/linear"
local list = import "lib/list"

local CODES = {
  "int2", "uint2", "int4", "uint4", "int8", "uint8", "int16", "uint16",
  "float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz", "float4e2m1",
}
local REALS = { "float32", "float16", "bfloat16" }
local SCALES = list.join(REALS, { "float8e8m0" })

local function check_blocks(tensor, x, axis, block)
  local shape = list.with(x.shape, axis + 1, (x:dim(axis) + block - 1) // block)
  if not list.equal(tensor.shape, shape) then
    fail("%s must have the shape %s, for blocks of %d on axis %d", tensor, shape, block, axis)
  end
  return shape, shape[axis + 1]
end

-- Repeats each value of a blocked scale or zero point over its block.
local function unblocked(g, tensor, x, axis, block)
  local size, shape, blocks = x:dim(axis), check_blocks(tensor, x, axis, block)
  block = math.min(block, size)
  local apart = g:unsqueeze(tensor, { axis + 1 })
  local repeated = g:broadcast(apart, list.with(apart.shape, axis + 2, block))
  return g:slice(g:reshape(repeated, list.with(shape, axis + 1, blocks * block)), axis, 0, size, 1)
end

local function aligned(g, attrs, tensor, x)
  if attrs.block_size < 0 then
    fail("block_size is %d, but must not be negative", attrs.block_size)
  elseif attrs.block_size > 0 and tensor.size ~= 1 then
    return unblocked(g, tensor, x, x:axis(attrs.axis), attrs.block_size)
  end
  return linear.along(g, tensor, x, attrs.axis)
end

local function stated_type(attrs, name, choices)
  local type = attrs[name] ~= 0 and types.from_onnx(attrs[name])
  if attrs[name] ~= 0 and not list.find(choices, type) then
    fail("%s is %d, but must name one of: %s", name, attrs[name], table.concat(choices, ", "))
  end
  return type
end

local quantize = {
  inputs = { "x", "scale", "zero_point?" },
  types = {
    x = list.join(REALS, { "int32" }), scale = list.join(SCALES, { "int32" }), zero_point = CODES,
  },
  attrs = { axis = 1, block_size = 0, output_dtype = 0, precision = 0, saturate = 1 },
  rounds = true,
  lower = function(g, node, x, scale, zero)
    local attrs = node.attrs
    local type = stated_type(attrs, "output_dtype", CODES)
    if type and zero and type ~= zero.type then
      fail("output_dtype is %s, but the zero point %s is %s", type, zero, zero.type)
    end
    local precision = stated_type(attrs, "precision", REALS)
      or list.find(REALS, scale.type) and scale.type or "float32"
    scale = aligned(g, attrs, g:cast(g:fixed(scale), precision), x)
    zero = zero and aligned(g, attrs, zero, x) or g:scalar(type or "uint8", 0)
    if x.type == "float32" and precision == "float32" and types.info(zero.type).integer then
      return g:quantize(x, scale, zero)
    end
    return linear.quantize(g, x, scale, zero, attrs.saturate)
  end,
}

-- Weights that kernels can decode: the blocks run along the rows of a matrix.
local function blocked_weights(g, attrs, x, scale, zero)
  local axis = x:axis(attrs.axis)
  local function as_rows(tensor)
    return g:reshape(g:move_axis(tensor, axis, -1), { -1, tensor:dim(axis) })
  end
  local function by_block(tensor)
    return tensor.size == 1 and g:reshape(tensor, {})
      or check_blocks(tensor, x, axis, attrs.block_size) and as_rows(tensor)
  end
  local block = math.min(attrs.block_size, x:dim(axis))
  local rows = coded.in_blocks(g, as_rows(x), by_block(scale), by_block(zero), block)
  local others = list.filter(x.shape, function(_, i) return i ~= axis + 1 end)
  return g:move_axis(g:reshape(rows, list.join(others, { -1 })), -1, axis)
end

local dequantize = {
  inputs = { "x", "scale", "zero_point?" },
  types = { x = list.join(CODES, { "int32" }), scale = SCALES, zero_point = "x" },
  attrs = { axis = 1, block_size = 0, output_dtype = 0 },
  lower = function(g, node, x, scale, zero)
    local attrs = node.attrs
    local type = stated_type(attrs, "output_dtype", REALS)
      or list.find(REALS, scale.type) and scale.type or "float32"
    scale = g:cast(linear.scale_of(g, x, scale), "float32")
    if attrs.block_size > 0 and scale.size > 1 and coded.suits(x) and not options.integer_only then
      return g:cast(blocked_weights(g, attrs, x, scale, zero or g:scalar(x.type, 0)), type)
    end
    scale = aligned(g, attrs, scale, x)
    zero = zero and aligned(g, attrs, zero, x) or g:scalar(x.type, 0)
    if type == "float32" and types.info(x.type).integer or coded.suits(x) then
      return g:cast(g:dequantize(x, scale, zero), type)
    end
    return linear.dequantize(g, x, scale, zero, type)
  end,
}

op "QuantizeLinear"(list.merge(quantize, { since = 10 }))
op "DequantizeLinear"(list.merge(dequantize, { since = 10 }))
op "com.microsoft.QuantizeLinear"(quantize)
op "com.microsoft.DequantizeLinear"(dequantize)

op "DynamicQuantizeLinear" {
  since = 11,
  inputs = { "x" },
  outputs = { "y", "scale", "zero_point" },
  types = { x = { "float32" } },
  note = "an input that is all zeros gets the scale 1, as in ONNX Runtime",
  lower = function(g, _, x)
    local flat = g:reshape(x, { x.size })
    local low = g:min(g:reshape(g:reduce("min", flat, { 0 }), {}), 0)
    local high = g:max(g:reshape(g:reduce("max", flat, { 0 }), {}), 0)
    local scale = g:where(g:equal(low, high), 1, (high - low) / 255)
    local zero = g:cast(g:round(-low / scale), "uint8")
    return g:quantize(x, scale, zero), scale, zero
  end,
}
