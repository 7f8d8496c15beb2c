-- TFLite's LSTM, RNN and SVDF. Their states are inputs, whose next values are further outputs.
local common = import "ops/tflite/common"
local cells = import "ops/tflite/cells"
local list = import "lib/list"
local products = import "ops/tflite/products"

-- Runs a cell over x [batch time values], or [time batch values]. The cell's `prepare` does at once
-- what needs no state, and its `step` gives the next states, of which the first is the result.
local function scan(g, x, cell, states, time_major, backward)
  local rows = cell.prepare(g, time_major == 1 and x or g:transpose(x, { 1, 0, 2 }))
  local count = rows.shape[1]
  local final, stacks = g:loop {
    count = g:scalar("int64", count),
    capacity = count,
    carried = states,
    body = function(body, step, carried)
      local row = body:gather(rows, backward and count - 1 - step or step, 0)
      local following = { cell.step(body, row, table.unpack(carried)) }
      return following, { following[1] }
    end,
  }
  local y = backward and g:flip(stacks[1], 0) or stacks[1]
  return time_major == 1 and y or g:transpose(y, { 1, 0, 2 }), final
end

-- A state may be stored flat.
local function as_rows(g, states, batch)
  return list.map(states, function(state) return g:reshape(state, { batch, -1 }) end)
end

local function as_stored(g, values, states)
  local function reshaped(state, i) return g:reshape(values[i], state.shape) end
  return table.unpack(list.map(states, reshaped))
end

local function run_sequence(g, x, cell, states, time_major, backward)
  local batch = x:dim(time_major)
  local y, final = scan(g, x, cell, as_rows(g, states, batch), time_major, backward)
  return y, as_stored(g, final, states)
end

local function run_once(g, x, cell, states)
  local final = { cell.step(g, cell.prepare(g, x), table.unpack(as_rows(g, states, x.shape[1]))) }
  return final[1], as_stored(g, final, states)
end

local lstm_weights = {
  "input_to_input?", "input_to_forget", "input_to_cell", "input_to_output",
  "hidden_to_input?", "hidden_to_forget", "hidden_to_cell", "hidden_to_output",
  "cell_to_input?", "cell_to_forget?", "cell_to_output?",
  "input_bias?", "forget_bias", "cell_bias", "output_bias",
  "projection?", "projection_bias?",
}
local lstm_norms = { "input_norm?", "forget_norm?", "cell_norm?", "output_norm?" }
local lstm_inputs = list.join({ "x" }, lstm_weights, { "hidden", "cell" }, lstm_norms)

local lstm_attributes = {
  activation = "tanh",
  cell_clip = 0.0,
  projection_clip = 0.0,
  asymmetric_inputs = 0,
  gate_scales = attr.floats,
  hidden_scale = attr.float,
  hidden_zero_point = 0,
}

-- The cell whose weights are the inputs from `first` on. Gates are input, forget, cell and output.
local function lstm_cell(node, first, states, norms)
  local function four(position)
    return list.map({ 0, 1, 2, 3 }, function(i) return node.inputs[position + i] or false end)
  end
  local peepholes = four(first + 8)
  return cells.lstm(node.inputs[1], node.attrs, {
    input = four(first),
    recurrent = four(first + 4),
    peephole = { peepholes[1], peepholes[2], false, peepholes[3] },
    bias = four(first + 11),
    projection = node.inputs[first + 15],
    projection_bias = node.inputs[first + 16],
    norm = norms and four(norms) or { false, false, false, false },
    hidden = states[1],
    cell = states[2],
  })
end

op "tflite.LSTM" {
  inputs = lstm_inputs,
  outputs = { "y", "hidden?", "cell?" },
  types = { x = { "float32", "int8", "int16" } },
  attrs = list.merge(lstm_attributes, { time_major = 0, diagonal = 0 }),
  note = "no layer normalisation in integers",
  check = function(node)
    expect(TensorNumDimensionsAreCorrect(node.inputs[1], 3))
    expect(node.attrs.diagonal == 0, "diagonal recurrent weights are not supported")
  end,
  lower = function(g, node, x)
    local states = list.slice(node.inputs, 19, 20)
    return run_sequence(g, x, lstm_cell(node, 2, states, 21), states, node.attrs.time_major)
  end,
}

op "tflite.LSTMCell" {
  inputs = lstm_inputs,
  outputs = { "y", "hidden?", "cell?" },
  types = { x = { "float32", "int8" } },
  attrs = list.merge(lstm_attributes, { kernel = "full" }),
  note = "the full kernel",
  check = function(node)
    expect(TensorNumDimensionsAreCorrect(node.inputs[1], 2))
    expect(node.attrs.kernel == "full", "only the full kernel is supported")
  end,
  lower = function(g, node, x)
    local states = list.slice(node.inputs, 19, 20)
    return run_once(g, x, lstm_cell(node, 2, states, 21), states)
  end,
}

local function prefixed(prefix, names)
  return list.map(names, function(name) return prefix .. name end)
end

op "tflite.BidirectionalLSTM" {
  inputs = list.join(
    { "x" },
    prefixed("forward_", lstm_weights),
    prefixed("backward_", lstm_weights),
    prefixed("forward_", { "hidden", "cell" }),
    prefixed("backward_", { "hidden", "cell" }),
    list.map(list.range(1, 9), function(i) return "auxiliary_" .. i .. "?" end)
  ),
  outputs = { "results..." },
  types = { x = { "float32" } },
  attrs = list.merge(lstm_attributes, { time_major = 1, merge_outputs = 0 }),
  note = "no auxiliary input",
  check = function(node)
    expect(TensorNumDimensionsAreCorrect(node.inputs[1], 3))
    expect(not node.inputs[40], "an auxiliary input is not supported")
  end,
  lower = function(g, node, x)
    local function run(first, state, backward)
      local states = list.slice(node.inputs, state, state + 1)
      local cell = lstm_cell(node, first, states)
      return { run_sequence(g, x, cell, states, node.attrs.time_major, backward) }
    end
    local ahead, back = run(2, 36, false), run(19, 38, true)
    local y = { ahead[1], back[1] }
    y = node.attrs.merge_outputs == 1 and { g:concat(y, 2) } or y
    return table.unpack(list.join(y, list.slice(ahead, 2), list.slice(back, 2)))
  end,
}

local rnn = {
  inputs = { "x", "weights", "recurrent_weights", "bias", "hidden" },
  outputs = { "y", "hidden?" },
  types = { x = { "float32" }, recurrent_weights = "weights", bias = "x", hidden = "x" },
}

op "tflite.RNN"(list.merge(rnn, {
  attrs = { activation = "tanh", asymmetric_inputs = 0, time_major = 0 },
  check = common.has_rank(3),
  lower = function(g, node, x, weights, recurrent, bias, hidden)
    local cell = cells.rnn(node.attrs, weights, recurrent, bias)
    return run_sequence(g, x, cell, { hidden }, node.attrs.time_major)
  end,
}))

op "tflite.RNNCell"(list.merge(rnn, {
  attrs = { activation = "tanh", asymmetric_inputs = 0 },
  check = common.has_rank(2),
  lower = function(g, node, x, weights, recurrent, bias, hidden)
    return run_once(g, x, cells.rnn(node.attrs, weights, recurrent, bias), { hidden })
  end,
}))

local function svdf_features(g, node, x, weights, state)
  if common.is_float(x) then
    return products.dense(g, x, { weights }, nil, node.attrs.asymmetric_inputs)
  end
  local scale, zero = common.scale(x)
  local factor = common.product_factor(scale, common.scale(weights), common.scale(state))
  local sums = g:matmul(x, g:transpose(weights, { 1, 0 }), { input_zero = zero })
  return common.store(g, common.scaled(g, sums, factor), state)
end

-- Each filter keeps its last few features, and each unit sums `rank` filters over that memory.
op "tflite.SVDF" {
  inputs = { "x", "feature_weights", "time_weights", "bias?", "state" },
  outputs = { "y", "state?" },
  types = { x = { "float32", "int8" } },
  attrs = { rank = 1, activation = "none", asymmetric_inputs = 0 },
  check = function(node)
    for i = 1, 3 do
      expect(TensorNumDimensionsAreCorrect(node.inputs[i], 2))
    end
    expect(node.attrs.rank > 0, "the rank must be positive")
  end,
  lower = function(g, node, x, feature_weights, time_weights, bias, state)
    local batch, filters, memory = x.shape[1], table.unpack(time_weights.shape)
    local older = g:slice(g:reshape(state, { batch, filters, memory }), 2, 1, memory - 1)
    local newest = svdf_features(g, node, x, feature_weights, state)
    local kept = g:concat({ older, g:unsqueeze(newest, { 2 }) }, 2)
    local function total(terms)
      local sums = g:sum(g:reshape(terms, { batch, -1, node.attrs.rank * memory }), { 2 })
      return bias and g:squeeze(sums, { 2 }) + bias or g:squeeze(sums, { 2 })
    end
    local following, result = g:reshape(kept, state.shape), node.outputs[1]
    if common.is_float(x) then
      local y = total(kept * common.dequantize(g, time_weights))
      return cells.activate(g, y, node.attrs.activation), following
    end
    local scale, zero = common.scale(state)
    local factor = common.product_factor(scale, common.scale(time_weights), common.scale(result))
    local sums = total((g:cast(kept, "int32") - zero) * g:cast(time_weights, "int32"))
    return common.store(g, common.scaled(g, sums, factor), result), following
  end,
}
