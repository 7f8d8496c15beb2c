-- Takes the floats out of quantised arithmetic, for --integer-only and for the quantiser. These run
-- beside the rewrites of qdq.lua, and take what those leave or make with ONNX's rounding.
local graphs = import "lib/scaled_graphs"
local list = import "lib/list"
local numeric = import "lib/numeric"
local products = import "lib/scaled_products"
local quantized = import "lib/quantized"
local scaled = import "lib/scaled"

rewrite "round-product-in-fixed-point" {
  group = "fixed-point",
  match = "Conv|ConvTranspose|MatMul(...)",
  when = function(m) return m.root.attrs.rounding == "float" end,
  replace = function(g, m)
    local s, pending = m.root.attrs, products.of_integers(g, m.root, m.root.inputs[5])
    local format = { type = s.type, scale = 1, zero = s.output_zero or 0 }
    format.low, format.high = s.low, s.high
    return pending and products.store(g, pending, format)
  end,
}

rewrite "separate-residual" {
  group = "fixed-point",
  match = "Conv|ConvTranspose|MatMul(x, w, bias?, residual)",
  when = function(m) return not m.root.attrs.activation end,
  replace = function(g, m) return g:rebuild(m.root, { m.x, m.w, m.bias }) + m.residual end,
}

local function suit_kernels(a, b, format)
  return a.x.type == format.type and b.x.type == format.type
    and (numeric.is_byte(a.x) or format.type == "int16" and a.zero == 0 and b.zero == 0)
end

local function sum(g, a, b, format, subtract)
  if not suit_kernels(a, b, format) or math.max(a.scale, b.scale) > format.scale * 2 ^ 12 then
    return scaled.store(g, scaled.add(g, a, b, subtract), format)
  end
  return g:quantized_add(a.x, b.x, {
    rounding = "double", subtract = subtract, low = format.low, high = format.high,
    a_scale = a.scale, a_zero = a.zero, b_scale = b.scale, b_zero = b.zero,
    output_scale = format.scale, output_zero = format.zero,
  })
end

rewrite "round-sum-in-fixed-point" {
  group = "fixed-point",
  match = "quantized_add(a, b)",
  when = function(m) return m.root.attrs.rounding ~= "double" end,
  replace = function(g, m)
    local s = m.root.attrs
    local format = { type = m.a.type, scale = s.output_scale or 1, zero = s.output_zero or 0 }
    format.low, format.high = s.low, s.high
    local a = scaled.stored(m.a, s.a_scale or s.a_ratio, s.a_zero or 0)
    local b = scaled.stored(m.b, s.b_scale or s.b_ratio, s.b_zero or 0)
    if s.rounding == "float" then
      return sum(g, a, b, format, s.subtract == 1)
    end
    local offset = { real = g:scalar("float32", s.offset) }
    return scaled.store(g, scaled.add(g, scaled.add(g, a, b), offset), format)
  end,
}

-- Quantisation is monotonic, so a clamp before it becomes the format's bounds.
local function without_clamp(g, y, format)
  local node = y.producer
  if not node or node.head ~= "clamp" or not list.equal(node.inputs[1].shape, y.shape) then
    return y, format
  end
  local info, bounds = types.info(format.type), {}
  for i = 1, 2 do
    local bound = products.constant(g, node.inputs[i + 1])
    bound = bound and bound.scalar
    if not bound or bound ~= bound then
      return y, format
    end
    local steps = bound / format.scale + format.zero
    bounds[i] = math.floor(math.max(info.lowest, math.min(info.highest, steps)) + 0.5)
  end
  local low, high = math.min(bounds[1], bounds[2]), bounds[2]
  return node.inputs[1], list.merge(format, { low = low, high = high })
end

local function stored(tensor)
  local node = tensor.producer
  local format = node and node.head == "dequantize" and graphs.format(node)
  return format and scaled.stored(node.inputs[1], format.scale, format.zero)
end

-- The sum or product of two stored tensors, which have kernels.
local function of_pair(g, node, format)
  local head = node and not node.attrs.stays_float and node.head
  local a = (head == "add" or head == "sub" or head == "mul") and stored(node.inputs[1])
  local b = a and stored(node.inputs[2])
  if not b or not suit_kernels(a, b, format) then
    return nil
  elseif head ~= "mul" then
    return sum(g, a, b, format, head == "sub")
  elseif a.scale * b.scale < format.scale / 2 then
    local settings = { a_zero = a.zero, b_zero = b.zero, output_zero = format.zero }
    settings.multiplier, settings.shift = quantized.multiplier(a.scale * b.scale / format.scale)
    settings.low, settings.high = quantized.bounds(format, format.type)
    return g:quantized_multiply(a.x, b.x, settings)
  end
end

local function store(g, real, format)
  local y, bounded = without_clamp(g, real, format)
  local pending = products.pending(g, y)
  local direct = pending and products.store(g, pending, bounded) or of_pair(g, y.producer, bounded)
    or graphs.look_up_by_channel(g, y, bounded)
  local value = not direct and graphs.evaluator(g)(y, bounded)
  return direct or value and value.x and scaled.store(g, value, bounded)
end

rewrite "quantize-in-fixed-point" {
  group = "fixed-point",
  match = "quantize(y, _, _)",
  when = function(m) return graphs.format(m.root) and m.y.rank == m.root.output.rank end,
  replace = function(g, m) return store(g, m.y, graphs.format(m.root)) end,
}

-- A cast truncates, so it is taken only of whole numbers, as after `round`.
rewrite "cast-in-fixed-point" {
  group = "fixed-point",
  match = "cast(y)",
  when = function(m)
    local info = types.info(m.root.output.type)
    return numeric.is_float(m.y) and info.integer and (info.bits <= 16 or info.name == "int32")
  end,
  replace = function(g, m)
    local value = graphs.evaluator(g)(m.y)
    local format = { type = m.root.output.type, scale = 1, zero = 0 }
    return value and value.scale == 1 and scaled.store(g, value, format)
  end,
}

-- A `where` takes its own condition, which may then join a table.
rewrite "compare-in-fixed-point" {
  group = "fixed-point",
  match = "less|less_equal|equal|Reduce(...)",
  when = function(m)
    return m.root.output.is_output or not list.all(m.root.output.consumers, function(node)
      return node.op == "Map" and numeric.is_float(node.output)
    end)
  end,
  replace = function(g, m) return graphs.test(g, m.root.output) end,
}
