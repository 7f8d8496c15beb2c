-- One step of a plain recurrent network, as TIM-VX and TFLite have it: act(x W' + b + h R').
local validate = import "lib/validate"

local activations = {
  none = function(_, x) return x end,
  relu = function(g, x) return g:relu(x) end,
  relu1 = function(g, x) return g:clamp(x, -1, 1) end,
  relu6 = function(g, x) return g:clamp(x, 0, 6) end,
  tanh = function(g, x) return g:tanh(x) end,
  sigmoid = function(g, x) return g:sigmoid(x) end,
  hard_sigmoid = function(g, x) return g:op("HardSigmoid", { x }, {}) end,
}

op "RNNCell" {
  note = "not ONNX's: act(x W' + b + h R') of x, W, b, h and R, "
    .. "with the new state as a second output",
  inputs = { "x", "w", "bias?", "state", "r" },
  outputs = { "y", "new_state?" },
  types = { x = types.float, w = "x", state = "x", r = "x" },
  attrs = { activation = "tanh" },
  widen = true,
  check = function(node)
    local x, w, bias, state, r = table.unpack(node.inputs)
    expect(
      activations[node.attrs.activation],
      'the activation "%s" is not none, relu, relu1, relu6, tanh, sigmoid or hard_sigmoid',
      node.attrs.activation
    )
    expect(BiasAndWeightsTypesMatch(bias, w))
    if validate.rank(x, 2) and validate.rank(w, 2) then
      local units = w:dim(0)
      validate.shape(w, { units, x:dim(1) })
      validate.shape(r, { units, units })
      validate.shape(state, { x:dim(0), units })
      validate.shape(bias, { units })
    end
  end,
  lower = function(g, node, x, w, bias, state, r)
    local sum = g:matmul(x, g:transpose(w, { 1, 0 }), { bias = bias })
      + g:matmul(state, g:transpose(r, { 1, 0 }))
    local y = activations[node.attrs.activation](g, sum)
    return y, y
  end,
}
