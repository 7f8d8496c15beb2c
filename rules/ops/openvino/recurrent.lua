-- OpenVINO's recurrent cells and sequences, as ONNX's LSTM, GRU and RNN.
local common = import "ops/openvino/common"
local list = import "lib/list"
local validate = import "lib/validate"

-- `order` picks ONNX's gates from OpenVINO's: for an LSTM, i o f c from f i c o.
local kinds = {
  LSTM = {
    states = { "hidden", "cell" },
    order = { 2, 4, 1, 3 },
    activations = { "sigmoid", "tanh", "tanh" },
  },
  GRU = { states = { "hidden" }, order = { 1, 2, 3 }, activations = { "sigmoid", "tanh" } },
  RNN = { states = { "hidden" }, order = { 1 }, activations = { "tanh" } },
}

local function by_gate(g, x, count)
  if x.rank < 2 or x.shape[2] % count ~= 0 then
    fail("%s needs a second axis that its gates, %d in all, divide", x, count)
  end
  return g:split(x, 1, list.filled(count, x.shape[2] // count))
end

local function reordered(g, x, order)
  local gates = by_gate(g, x, #order)
  return g:concat(list.map(order, function(gate) return gates[gate] end), 1)
end

-- OpenVINO sums ONNX's two biases, except that of a GRU's candidate when it is reset.
local function biases(g, bias, kind, attrs)
  if attrs.linear_before_reset == 0 then
    return g:pad_axis(reordered(g, bias, kind.order), 1, 0, bias.shape[2], 0)
  end
  local update, reset, candidate, recurrent = table.unpack(by_gate(g, bias, 4))
  return g:concat(
    { update, reset, candidate, g:pad_axis(recurrent, 1, 2 * update.shape[2], 0, 0) },
    1
  )
end

-- x is [batch time values], a state [batch directions size] and the result [batch directions time
-- size].
local function run(g, name, attrs, x, states, lengths, weights, recurrent, bias)
  local kind = kinds[name]
  local activations = attrs.activations or kind.activations
  for _, activation in ipairs(activations) do
    if not list.find({ "relu", "sigmoid", "tanh" }, activation) then
      fail("the activation %q is not supported", activation)
    end
  end
  local settings = {
    direction = attrs.direction,
    clip = attrs.clip > 0 and attrs.clip or nil,
    activations = attrs.direction == "bidirectional" and list.join(activations, activations)
      or activations,
    linear_before_reset = name == "GRU" and attrs.linear_before_reset or nil,
  }
  local function swapped(tensor) return g:transpose(tensor, { 1, 0, 2 }) end
  local operands = list.join({
    swapped(x),
    reordered(g, weights, kind.order),
    reordered(g, recurrent, kind.order),
    bias and biases(g, bias, kind, attrs) or false,
    lengths and lengths.scalar ~= x.shape[2] and g:cast(lengths, "int32") or false,
  }, list.map(states, swapped))
  local results = { g:op(name, operands, settings, { outputs = 1 + #states }) }
  return g:transpose(results[1], { 2, 1, 0, 3 }), list.map(list.slice(results, 2), swapped)
end

for name, kind in pairs(kinds) do
  local count = #kind.states
  local attrs =
    { activations = attr.strings, clip = 0.0, linear_before_reset = 0, direction = "forward" }

  common.layer(name) {
    inputs = list.join(
      { "x" },
      kind.states,
      { "lengths", "weights", "recurrent_weights", "bias" }
    ),
    outputs = list.join({ "y" }, list.map(kind.states, function(state) return state .. "?" end)),
    types = { x = types.float },
    attrs = attrs,
    check = function(node) validate.rank(node.inputs[1], 3) end,
    lower = function(g, node, x)
      local states = list.slice(node.inputs, 2, count + 1)
      local y, final = run(g, name, node.attrs, x, states, table.unpack(node.inputs, count + 2))
      return y, table.unpack(final)
    end,
  }

  common.layer(name .. "Cell") {
    inputs = list.join({ "x" }, kind.states, { "weights", "recurrent_weights", "bias?" }),
    outputs = list.with(kind.states, 2, count > 1 and "cell?" or nil),
    types = { x = types.float },
    attrs = list.merge(attrs, { input_forget = 0, weights_format = "fico" }),
    check = function(node)
      validate.rank(node.inputs[1], 2)
      validate.choice(node, "input_forget", { 0 })
      validate.choice(node, "weights_format", { "fico" })
    end,
    lower = function(g, node)
      local operands = list.map(
        node.inputs,
        function(input, i) return input and g:unsqueeze(input, { i <= count + 1 and 1 or 0 }) end
      )
      local states = list.slice(operands, 2, count + 1)
      local _, final =
        run(g, name, node.attrs, operands[1], states, nil, table.unpack(operands, count + 2))
      return table.unpack(list.map(final, function(state) return g:squeeze(state, { 1 }) end))
    end,
  }
end
