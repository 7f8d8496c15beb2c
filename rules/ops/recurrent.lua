-- RNN, GRU and LSTM. Each direction projects all of its inputs at once, then loops over time.
local list = import "lib/list"
local recurrent = import "lib/recurrent"

-- The operator that each is, with the defaults of the alpha and beta that it takes.
local activations = {
  relu = { "Relu" }, tanh = { "Tanh" }, sigmoid = { "Sigmoid" }, softplus = { "Softplus" },
  softsign = { "Softsign" }, affine = { "Affine", 1, 0 }, scaledtanh = { "ScaledTanh", 1, 1 },
  leakyrelu = { "LeakyRelu", 0.01 }, thresholdedrelu = { "ThresholdedRelu", 1 },
  hardsigmoid = { "HardSigmoid", 0.2, 0.5 }, elu = { "Elu", 1 },
}

-- The directions, each true if it runs backward.
local directions = { forward = { false }, reverse = { true }, bidirectional = { false, true } }

-- The functions of all directions. Each takes the next alpha and beta only if it has one. The
-- third of an LSTM acts on the cell state, which is not clipped.
local function activation_functions(attrs, defaults)
  local alphas = list.slice(attrs.activation_alpha or {})
  local betas = list.slice(attrs.activation_beta or {})
  return list.map(attrs.activations or list.join(defaults, defaults), function(name, i)
    local known = activations[name:lower()] or fail("there is no activation %q", name)
    local alpha = known[2] and (table.remove(alphas, 1) or known[2])
    local beta = known[3] and (table.remove(betas, 1) or known[3])
    local clip = (i - 1) % #defaults < 2 and attrs.clip
    return function(g, x)
      x = clip and g:clamp(x, -clip, clip) or x
      return g:op(known[1], { x }, { alpha = alpha, beta = beta })
    end
  end)
end

-- A cell's `step` takes the projected input and the states, and gives the next states.
local cells = {
  RNN = {
    gates = 1,
    activations = { "Tanh" },
    states = { "h" },
    step = function(g, layer, x, hidden)
      return layer.functions[1](g, layer.project(g, hidden, layer.r, nil, x))
    end,
  },
  GRU = {
    gates = 3,
    activations = { "Sigmoid", "Tanh" },
    states = { "h" },
    attrs = { linear_before_reset = 0 },
    keeps_recurrent_bias = true,
    step = function(g, layer, x, hidden)
      return recurrent.gru_cell(g, x, hidden, {
        weights = layer.r,
        bias = layer.recurrent_bias,
        linear_before_reset = layer.attrs.linear_before_reset ~= 0,
        gate = layer.functions[1],
        candidate = layer.functions[2],
      })
    end,
  },
  LSTM = {
    gates = 4,
    activations = { "Sigmoid", "Tanh", "Tanh" },
    states = { "h", "c" },
    attrs = { input_forget = 0 },
    step = function(g, layer, x, hidden, cell)
      local sums, peepholes = {}, {}
      sums.input, sums.output, sums.forget, sums.cell =
        recurrent.gates(g, layer.project(g, hidden, layer.r, nil, x), 4)
      if layer.attrs.input_forget ~= 0 then
        sums.forget = nil
      end
      if layer.p then
        peepholes.input, peepholes.output, peepholes.forget = recurrent.gates(g, layer.p, 3)
      end
      local gate, candidate, squash = table.unpack(layer.functions)
      local kind = { peepholes = peepholes, gate = gate, candidate = candidate, squash = squash }
      return recurrent.lstm_cell(g, sums, cell, kind)
    end,
  },
}

local function hidden_size(cell, r) return r.shape[cell.transposed and 2 or 3] end

local function check(cell, node)
  local x, r, attrs = node.inputs[1], node.inputs[3], node.attrs
  local ways = directions[attrs.direction] or fail("there is no direction %q", attrs.direction)
  if x.rank ~= 3 or r.rank ~= 3 then
    fail("%s and %s must have rank 3", x, r)
  end
  local batch_first = (attrs.layout or 0) ~= 0
  local batch, size = x.shape[batch_first and 1 or 2], attrs.hidden_size or hidden_size(cell, r)
  local rows, state = cell.gates * size, { #ways, batch, size }
  if batch_first then
    state = { batch, #ways, size }
  end
  local shapes = {
    x.shape,
    { #ways, rows, x.shape[3] },
    { #ways, rows, size },
    { #ways, 2 * rows },
    { batch },
    state,
    state,
    { #ways, 3 * size },
  }
  if cell.transposed then
    shapes[2], shapes[3] = { #ways, x.shape[3], rows }, { #ways, size, rows }
  end
  for i, input in ipairs(list.slice(node.inputs, 1, #shapes)) do
    expect(not input or list.equal(input.shape, shapes[i]), "%s must be %s", input, shapes[i])
  end
  local needed = #ways * #cell.activations
  expect(not attrs.activations or #attrs.activations >= needed, "needs %d activations", needed)
end

-- Past the end of its own sequence, a batch item keeps its states and gives zeros.
local function run_direction(g, cell, layer, x)
  local bias, recurrent_bias
  if layer.b then
    bias, recurrent_bias = recurrent.gates(g, layer.b, 2)
    bias = cell.keeps_recurrent_bias and bias or bias + recurrent_bias
  end
  layer.recurrent_bias = recurrent_bias
  local finals, stacks = recurrent.scan(g, {
    inputs = { layer.project(g, x, layer.w, bias) },
    states = layer.states,
    reverse = layer.reverse,
    step = function(inner, states, rows, time)
      local following = { cell.step(inner, layer, rows[1], table.unpack(states)) }
      if not layer.lengths then
        return following, { following[1] }
      end
      local live = inner:less(time, layer.lengths)
      local kept = list.map(following, function(state, i)
        return inner:where(live, state, states[i])
      end)
      return kept, { inner:where(live, following[1], 0) }
    end,
  })
  return list.join(stacks, list.map(finals, function(state)
    return layer.lengths and g:where(g:greater(layer.lengths, 0), state, 0) or state
  end))
end

local function lower(cell, g, node, x, w, r, b, lengths, initial_h, initial_c, p)
  local attrs, count = node.attrs, #cell.activations
  local batch_first = (attrs.layout or 0) ~= 0
  local functions = activation_functions(attrs, cell.activations)
  x = batch_first and g:transpose(x, { 1, 0, 2 }) or x
  local results = list.map(directions[attrs.direction], function(reverse, way)
    local function own(tensor, axis)
      return tensor and g:squeeze(g:slice(tensor, axis or 0, way - 1, 1), { axis or 0 })
    end
    return run_direction(g, cell, {
      attrs = attrs,
      reverse = reverse,
      functions = list.slice(functions, (way - 1) * count + 1, way * count),
      project = cell.project or recurrent.project,
      w = cell.weights and cell.weights(node, own, "w") or own(w),
      r = cell.weights and cell.weights(node, own, "r") or own(r),
      b = own(b),
      p = own(p),
      lengths = lengths and g:unsqueeze(g:cast(lengths, "int64"), { 1 }),
      states = list.map(cell.states, function(_, i)
        return own((select(i, initial_h, initial_c)), batch_first and 1 or 0)
          or g:constant(x.type, { x.shape[2], hidden_size(cell, r) }, 0)
      end),
    }, x)
  end)
  return table.unpack(list.map(results[1], function(first, i)
    local axis = first.rank - 2
    local parts = list.map(results, function(result) return g:unsqueeze(result[i], { axis }) end)
    local y = g:concat(parts, axis)
    return batch_first and g:move_axis(y, axis + 1, 0) or y
  end))
end

local common_attrs = {
  activation_alpha = attr.floats,
  activation_beta = attr.floats,
  activations = attr.strings,
  clip = attr.float,
  direction = "forward",
  hidden_size = attr.int,
}

for _, name in ipairs(list.keys(cells)) do
  local cell = cells[name]
  local inputs, outputs = { "x", "w", "r", "b?", "sequence_lens?" }, { "y?" }
  local input_types = { x = types.float, w = "x", r = "x", b = "x", sequence_lens = { "int32" } }
  for _, state in ipairs(cell.states) do
    inputs[#inputs + 1], outputs[#outputs + 1] = "initial_" .. state .. "?", "y_" .. state .. "?"
    input_types["initial_" .. state] = "x"
  end
  if name == "LSTM" then
    inputs[#inputs + 1], input_types.p = "p?", "x"
  end
  for _, since in ipairs { 1, 14 } do
    op(name) {
      since = since,
      inputs = inputs,
      outputs = outputs,
      types = input_types,
      attrs = list.merge(common_attrs, cell.attrs or {}, since >= 14 and { layout = 0 } or {}),
      widen = true,
      check = function(node) check(cell, node) end,
      lower = function(...) return lower(cell, ...) end,
    }
  end
end

-- ONNX Runtime's dynamic quantiser makes this of an LSTM. The whole input is quantised at once, and
-- the hidden state at each step.
local quantized_lstm = list.merge(cells.LSTM, {
  transposed = true,
  weights = function(node, own, name)
    local values, scale = table.unpack(name == "w" and { 2, 9 } or { 3, 11 })
    return list.map({ values, scale, scale + 1 }, function(i) return own(node.inputs[i]) end)
  end,
  project = function(g, x, weights, bias, residual)
    local inputs = list.join({ x }, weights, { bias or false })
    local y = g:op("com.microsoft.DynamicQuantizeMatMul", inputs, {}, { opset = 1 })
    return residual and y + residual or y
  end,
})

op "com.microsoft.DynamicQuantizeLSTM" {
  inputs = {
    "x",
    "w",
    "r",
    "b?",
    "sequence_lens?",
    "initial_h?",
    "initial_c?",
    "p?",
    "w_scale",
    "w_zero_point",
    "r_scale",
    "r_zero_point",
  },
  outputs = { "y?", "y_h?", "y_c?" },
  types = {
    x = { "float32" },
    b = "x",
    sequence_lens = { "int32" },
    initial_h = "x",
    initial_c = "x",
    p = "x",
  },
  attrs = list.merge(common_attrs, cells.LSTM.attrs),
  check = function(node) check(quantized_lstm, node) end,
  lower = function(...) return lower(quantized_lstm, ...) end,
}
