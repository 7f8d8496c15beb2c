-- The arithmetic of TFLite's recurrent cells. A cell has `prepare(g, x)`, for all that needs no
-- state, and `step(g, prepared, states...)`. An LSTM's weights are lists by gate, `false` where
-- absent.
local common = import "ops/tflite/common"
local fixed = import "lib/fixed_point"
local list = import "lib/list"
local products = import "ops/tflite/products"
local tables = import "ops/tflite/tables"

local cells = {}
local INPUT, FORGET, CELL, OUTPUT = 1, 2, 3, 4
local single = common.single

function cells.activate(g, x, activation)
  return activation == "tanh" and g:tanh(x) or common.activate(g, x, activation)
end

function cells.rnn(attrs, weights, recurrent, bias)
  return {
    prepare = function(g, x)
      return products.dense(g, x, { weights }, bias, attrs.asymmetric_inputs)
    end,
    step = function(g, row, hidden)
      local sum = row + products.dense(g, hidden, { recurrent }, nil, attrs.asymmetric_inputs)
      return cells.activate(g, sum, attrs.activation)
    end,
  }
end

-- Without an input gate, the cell takes in as much as it forgets.
local function gates_of(w) return list.range(w.input[INPUT] and INPUT or FORGET, OUTPUT) end

local function of_gates(w, by_gate)
  return list.map(gates_of(w), function(gate)
    return by_gate[gate] or fail("gate %d lacks weights or a bias that the others have", gate)
  end)
end

-- The columns of each gate.
local function split_gates(g, w, sums)
  local gates, parts = gates_of(w), {}
  local width = sums:dim(-1) // #gates
  for i, gate in ipairs(gates) do
    parts[gate] = g:slice(sums, 1, (i - 1) * width, width)
  end
  return parts
end

-- With layer normalisation, the bias comes after it.
local function early_bias(g, w)
  return not w.norm[FORGET] and g:concat(of_gates(w, w.bias), 0) or nil
end

local function clip(g, x, limit) return limit > 0 and g:clamp(x, -limit, limit) or x end

local function normalize(g, x)
  local centered = x - g:mean(x, { 1 })
  return centered / g:sqrt(g:mean(centered * centered, { 1 }) + 1e-8)
end

local function float_lstm(_, attrs, w)
  local function dense(g, x, matrices, bias)
    return products.dense(g, x, matrices, bias, attrs.asymmetric_inputs)
  end
  local function step(g, row, hidden, cell)
    local sums = split_gates(g, w, row + dense(g, hidden, of_gates(w, w.recurrent)))
    local function gate(which, state)
      local sum = sums[which]
      sum = w.peephole[which] and sum + state * common.dequantize(g, w.peephole[which]) or sum
      return w.norm[which] and normalize(g, sum) * w.norm[which] + w.bias[which] or sum
    end
    local forget = g:sigmoid(gate(FORGET, cell))
    local input = sums[INPUT] and g:sigmoid(gate(INPUT, cell)) or 1 - forget
    cell = forget * cell + input * cells.activate(g, gate(CELL), attrs.activation)
    cell = clip(g, cell, attrs.cell_clip)
    hidden = g:sigmoid(gate(OUTPUT, cell)) * cells.activate(g, cell, attrs.activation)
    if w.projection then
      local projected = dense(g, hidden, { w.projection }, w.projection_bias)
      hidden = clip(g, projected, attrs.projection_clip)
    end
    return hidden, cell
  end
  return {
    prepare = function(g, x) return dense(g, x, of_gates(w, w.input), early_bias(g, w)) end,
    step = step,
  }
end

local GATE_BITS = 3 -- integer bits of a gate's 16-bit sum
local GATE_SCALE = 2 ^ (GATE_BITS - 15)

local function saturate(g, x) return g:clamp(x, -32768, 32767) end

-- Rows in the quantisation of `like` times the gates' matrices, in the gates' scale.
local function gate_sums(g, x, like, matrices, bias, type)
  local scale, zero = common.scale(like)
  for _, matrix in ipairs(matrices) do
    expect(TypeNotPerAxisQuantized(matrix))
  end
  local factors = list.map(products.stacked_scales(matrices), function(weight)
    return (common.micro and scale * weight or single(scale * weight)) / GATE_SCALE
  end)
  local settings = products.scaling(g, factors, like.type == "int16")
  settings.bias, settings.input_zero, settings.type = bias, zero, type
  return g:matmul(x, g:transpose(g:concat(matrices, 0), { 1, 0 }), settings)
end

-- Takes output gate times tanh(cell), in Q0.30, to the stored hidden state.
local function integer_hidden(g, product, flavour, attrs, w)
  local scale, zero = attrs.hidden_scale, attrs.hidden_zero_point
  if not scale or scale == 0 then
    scale, zero = common.scale(w.hidden)
  end
  local info = types.info(w.hidden.type)
  local hidden = common.scaled(g, product, flavour.factor(2 ^ -30 / scale)) + zero
  hidden = g:cast(g:clamp(hidden, info.lowest, info.highest), w.hidden.type)
  if not w.projection then
    return hidden
  end
  local settings = { bias = w.projection_bias or nil, input_zero = zero }
  local sums = g:matmul(hidden, g:transpose(w.projection, { 1, 0 }), settings)
  local factor = single(single(common.scale(w.projection) * scale) / common.scale(w.hidden))
  local limit = math.min(127, math.floor(single(attrs.projection_clip / common.scale(w.hidden))))
  return clip(g, common.store(g, common.scaled(g, sums, factor), w.hidden), limit)
end

-- LiteRT uses gemmlowp's functions. TFLite Micro, which alone has int16 cells, uses tables,
-- saturates the recurrent sum by itself, and keeps the hidden state's factor in double.
local flavours = {
  litert = {
    recurrent = "int32",
    sigmoid = function(g, x) return fixed.logistic(g, x, GATE_BITS, false) end,
    tanh = function(g, x, bits) return fixed.logistic(g, x, bits, true) end,
    shift = function(g, x, count) return g:rounding_shift(x, count) end,
    factor = single,
  },
  micro = {
    recurrent = "int16",
    sigmoid = function(g, x) return tables.sigmoid(g, x * 3) end,
    tanh = function(g, x, bits)
      local right = math.max(0, GATE_BITS - bits)
      return tables.tanh(g, (x * (3 << math.max(0, bits - GATE_BITS)) + (1 << right >> 1)) >> right)
    end,
    shift = function(g, x, count) return common.scaled(g, x, 2 ^ -count) end,
    factor = function(real) return real end,
  },
}

local function integer_lstm(x, attrs, w)
  local flavour = (common.micro or x.type == "int16") and flavours.micro or flavours.litert
  local cell_scale = common.scale(w.cell)
  local exponent = tables.power_of_two(cell_scale)
  if w.norm[FORGET] then
    fail("layer normalisation in an integer LSTM is not supported")
  elseif not exponent or exponent > -9 or exponent < -15 then
    fail("the cell's scale is %g, but must be a power of two from 2^-15 to 2^-9", cell_scale)
  end
  local limit = math.min(32767, math.floor(attrs.cell_clip / cell_scale))

  local function step(g, row, hidden, cell)
    local matrices = of_gates(w, w.recurrent)
    local recurrent = gate_sums(g, hidden, w.hidden, matrices, nil, flavour.recurrent)
    local sums = split_gates(g, w, saturate(g, g:cast(row, "int32") + g:cast(recurrent, "int32")))
    local function gate(which, state)
      local sum, peephole = sums[which], w.peephole[which]
      if peephole then
        local factor = 2 ^ exponent * common.scale(peephole) / GATE_SCALE
        sum = saturate(g, sum + common.scaled(g, state * g:cast(peephole, "int32"), factor))
      end
      return flavour.sigmoid(g, sum)
    end
    cell = g:cast(cell, "int32")
    local forget = gate(FORGET, cell)
    local input = sums[INPUT] and gate(INPUT, cell) or 32767 - forget
    local added = flavour.shift(g, input * flavour.tanh(g, sums[CELL], GATE_BITS), 30 + exponent)
    cell = clip(g, saturate(g, flavour.shift(g, forget * cell, 15) + added), limit)
    local product = gate(OUTPUT, cell) * flavour.tanh(g, cell, 15 + exponent)
    return integer_hidden(g, product, flavour, attrs, w), g:cast(cell, "int16")
  end
  return {
    prepare = function(g, rows)
      return gate_sums(g, rows, x, of_gates(w, w.input), early_bias(g, w), "int16")
    end,
    step = step,
  }
end

function cells.lstm(x, attrs, weights)
  return (common.is_float(x) and float_lstm or integer_lstm)(x, attrs, weights)
end

return cells
