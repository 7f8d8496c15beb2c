-- Quantised addition and multiplication; runtime/integer/add.h explains the line.
local list = import "lib/list"
local numeric = import "lib/numeric"
local problem = import "backend/kernels/integer/problem"
local sizes = import "host/sizes"

local function real(multiplier, shift)
  return multiplier * 2.0 ^ (shift - 31)
end

-- For each rounding: its kernel's own parameters, and the line that it follows, as the slopes of a
-- and b, the offset, and the most that its roundings can stray beyond float32's.
local roundings = {
  double = {
    fields = {
      "left_shift", "a_multiplier", "a_shift", "b_multiplier", "b_shift", "multiplier", "shift",
    },
    line = function(s)
      local factor = real(s.multiplier, s.shift)
      local unit = factor * 2.0 ^ s.left_shift
      return unit * real(s.a_multiplier, s.a_shift), unit * real(s.b_multiplier, s.b_shift), 0,
        3 * factor
    end,
  },
  float = {
    fields = { "a_scale", "b_scale", "output_scale" },
    line = function(s) return s.a_scale / s.output_scale, s.b_scale / s.output_scale, 0 end,
  },
  fused = {
    fields = { "a_ratio", "b_ratio", "offset" },
    line = function(s) return s.a_ratio, s.b_ratio, s.offset end,
  },
}

local function nearest(x)
  return math.floor(x + 0.5)
end

-- The line is true in the middle of the type. The margin covers its drift from there, and the
-- rounding of the exact code: four float32 roundings of the largest sum, unless it states its own.
local function integer_line(s, type)
  local a, b, offset, stray = roundings[s.rounding].line(s)
  local largest = 255 * (math.abs(a) + math.abs(b)) + math.abs(offset) + 2
  local middle = types.info(type).lowest + 128
  local zero, shift = (s.output_zero or 0) - middle, 28
  while shift >= 16 and (largest + math.abs(zero)) * 2.0 ^ shift >= 2 ^ 31 do
    shift = shift - 1
  end
  if shift < 16 or largest ~= largest then
    return nil
  end
  local unit = 2.0 ^ shift
  a, b = a * unit, (s.subtract == 1 and -b or b) * unit
  local line = { shift = shift, a_weight = nearest(a), b_weight = nearest(b) }
  local drift = 128 * (math.abs(a - line.a_weight) + math.abs(b - line.b_weight))
  line.margin = 2 + math.ceil(drift + (stray or largest * 2 ^ -22) * unit)
  local at_middle = (middle - (s.a_zero or 0)) * a + (middle - (s.b_zero or 0)) * b
  line.offset = nearest((offset + zero + 0.5) * unit + at_middle) + line.margin
    - middle * (line.a_weight + line.b_weight)
  return line
end

-- Whether an operand is read in order, again and again: all its broadcast axes come first.
local function repeats(x, y)
  local first = 1
  while first <= x.rank and x.shape[first] == 1 do
    first = first + 1
  end
  return x.size == list.product(y.shape, y.rank - x.rank + first, y.rank)
    and (x.size == y.size or not sizes.varies(x.size))
end

local function accepts_pair(node)
  local a, b, y = node.inputs[1], node.inputs[2], node.output
  if a.type ~= b.type or not (numeric.is_byte(a) or a.type == "int16") then
    return false, "the operands are not both int8, uint8 or int16"
  elseif y.size == 0 or sizes.most(y.size) >= 1 << 30 then
    return false, "the result is empty or too large"
  end
  local spares = options.optimize ~= "memory" or repeats(a, y) and repeats(b, y)
  return spares, "it would copy an operand to broadcast it"
end

-- The operands, their periods as integer_repeated takes them, and those that may be overwritten.
local function pair(g, node, target)
  local y, inputs, periods, in_place = node.output, {}, {}, {}
  for i, name in ipairs { "a", "b" } do
    local x = node.inputs[i]
    if x.size == y.size or not repeats(x, y) then
      inputs[name], periods[i] = x.size == y.size and x or g:broadcast(x, y.shape), 0
      in_place[#in_place + 1] = name
    else
      local row, lanes = g:reshape(x, { 1, -1 }), target.integer.lanes
      local extra = lanes > 1 and 4 * lanes or 0
      local copies = g:broadcast(row, { (x.size + extra - 1) // x.size + 1, x.size })
      inputs[name], periods[i] = extra > 0 and copies or x, x.size
    end
  end
  return inputs, periods, in_place[1] and in_place
end

local function suits_vectors(multiplier, shift)
  return not multiplier or multiplier >= 0 and math.abs(shift) <= 31
end

kernel "integer-add" {
  ops = { "quantized_add" },
  ranged = true,
  accepts = accepts_pair,
  lower = function(g, node, target)
    local inputs, periods, in_place = pair(g, node, target)
    local s, type = node.attrs, node.output.type
    local zeros = { s.a_zero or 0, s.b_zero or 0, s.output_zero or 0 }
    local in_bytes = numeric.is_byte(node.output) and problem.fits(type, s.low, s.high)
      and list.all(zeros, function(zero) return problem.fits(type, zero, zero) end)
    local parameters = {
      sum = {
        count = node.output.size, subtract = s.subtract or 0, a_zero = zeros[1], b_zero = zeros[2],
        a_period = periods[1], b_period = periods[2],
        result = problem.result(s, type), line = in_bytes and integer_line(s, type) or false,
      },
    }
    for _, field in ipairs(roundings[s.rounding].fields) do
      parameters[field] = s[field]
    end
    if s.rounding == "double" then
      parameters.in_vectors = problem.fits(type, s.low, s.high)
        and problem.fits(type, zeros[3], zeros[3]) and suits_vectors(s.multiplier, s.shift)
        and suits_vectors(s.a_multiplier, s.a_shift) and suits_vectors(s.b_multiplier, s.b_shift)
    end
    return g:call {
      kernel = "integer_add_" .. s.rounding, inputs = inputs, outputs = { y = node.output },
      parameters = parameters, in_place = in_place,
    }
  end,
}

kernel "integer-multiply" {
  ops = { "quantized_multiply" },
  ranged = true,
  accepts = accepts_pair,
  lower = function(g, node, target)
    local s, type = node.attrs, node.output.type
    local inputs, periods, in_place = pair(g, node, target)
    local vectors = problem.fits(type, s.low, s.high)
      and problem.fits(type, s.output_zero, s.output_zero) and suits_vectors(s.multiplier, s.shift)
      and suits_vectors(s.positive_multiplier, s.positive_shift)
    return g:call {
      kernel = "integer_multiply", inputs = inputs, outputs = { y = node.output },
      parameters = {
        count = node.output.size, a_period = periods[1], b_period = periods[2],
        a_zero = s.a_zero, b_zero = s.b_zero, multiplier = s.multiplier, shift = s.shift,
        rectifies = s.positive_multiplier ~= nil, positive_multiplier = s.positive_multiplier or 0,
        positive_shift = s.positive_shift or 0, in_vectors = vectors,
        result = problem.result(s, type),
      },
      in_place = in_place,
    }
  end,
}
