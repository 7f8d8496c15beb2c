-- The quantiser's own policy: how wide each layer is, and what it may assume of a primitive. A
-- user's `quantize` records come later, and so win.
local list = import "lib/list"

quantize "scheme" {
  precision = function(_, facts) return facts.scheme end,
}

-- Rounding errors go round a recurrence again and again.
local cells = { "GRU", "LSTM", "RNN", "Cell$", "Sequence$", "SVDF" }

quantize "recurrence" {
  precision = function(node, facts)
    local is_cell = list.any(cells, function(name) return node.op:find(name) end)
    return (is_cell or facts.recurrent) and "int16" or nil
  end,
}

local policy = {}

local function is_variable(tensor) return tensor and not tensor.constant end

local function keeps_channels(node)
  local x, y = node.inputs[1], node.output
  return x.rank > 0 and y.rank > 0 and x:dim(-1) == y:dim(-1)
end

local function bound(node, position) return node.inputs[position].scalar end

local function bounds(node) return { bound(node, 2) or -math.huge, bound(node, 3) or math.huge } end

local function only_first_varies(node)
  return not list.any(list.slice(node.inputs, 2), is_variable) and keeps_channels(node)
end

local function of_equal_terms(node)
  return list.all(node.inputs, function(x)
    return is_variable(x) and list.equal(x.shape, node.output.shape)
  end)
end

local function by_operation(node)
  local operation = node.attrs.operation
  return (operation == "max" or operation == "min") and "selection"
    or (operation == "add" or operation:find("^arg")) and "whole" or nil
end

-- For each head:
--   role      product, selection (of its first input's elements), joining (of all its inputs'),
--             clamp, elementwise, whole (any other arithmetic), softmax or control
--   scalable  whether scaling each channel of its inputs scales that of its result alike
--   limits    the inputs beyond which its result no longer changes
--   image     the results that it can give
local heads = {
  Conv = { role = "product" },
  ConvTranspose = { role = "product" },
  MatMul = { role = "product" },
  View = { role = "selection" },
  Gather = { role = "selection" },
  Reshape = { role = "selection", scalable = keeps_channels },
  Pool = { role = by_operation, scalable = keeps_channels },
  window_average = { role = "elementwise", scalable = keeps_channels },
  Reduce = {
    role = by_operation,
    scalable = function(node) return not list.find(node.attrs.axes, node.output.rank - 1) end,
  },
  Concat = { role = "joining" },
  Pad = {
    role = "joining",
    scalable = function(node) return keeps_channels(node) and bound(node, 2) == 0 end,
  },
  Scatter = { role = function(node) return node.attrs.operation == "copy" and "joining" end },
  Loop = { role = "control" },
  If = { role = "control" },
  softmax = { role = "softmax" },
  layer_norm = { role = "whole" },
  clamp = {
    role = function(node) return bound(node, 2) and bound(node, 3) and "clamp" or "elementwise" end,
    scalable = function(node) return (bound(node, 2) or 1) <= 0 and (bound(node, 3) or -1) >= 0 end,
    limits = bounds,
    image = bounds,
  },
  add = { scalable = of_equal_terms },
  sub = { scalable = of_equal_terms },
  mul = { scalable = only_first_varies },
  div = { scalable = only_first_varies },
  leaky_relu = { scalable = only_first_varies },
  sigmoid = { limits = { -11, 11 }, image = { 0, 1 } },
  tanh = { limits = { -6, 6 }, image = { -1, 1 } },
  silu = { limits = { -12, math.huge } },
  hard_swish = { limits = { -3, math.huge } },
  gelu = { limits = { -5, math.huge } },
  gelu_tanh = { limits = { -5, math.huge } },
}

-- These jump or have poles, so a step of their input can be all of their result.
local abrupt = {
  "log", "tan", "floor", "ceil", "round", "round_away", "sign", "mod", "rem", "bitcast",
}

-- Nil if the primitive stays in float.
function policy.describe(node)
  local facts = heads[node.head] or {}
  local function fact(name)
    if type(facts[name]) == "function" then
      return facts[name](node)
    end
    return facts[name]
  end
  local is_smooth = node.op == "Map" and not list.find(abrupt, node.head)
  local role = fact "role" or not facts.role and is_smooth and "elementwise"
  local described = { scalable = fact "scalable", limits = fact "limits", image = fact "image" }
  return role and list.merge(described, { role = role }) or nil
end

local function unless_transposed(attribute)
  return function(node) return (node.attrs[attribute] or 0) ~= 0 and 0 or 1 end
end

-- For the schemes that narrow only weights. By operator: the position of each input that is
-- weights, and the axis along which their output channels lie.
policy.weights = {
  MatMul = { [2] = -1 },
  Gemm = { [2] = unless_transposed "transB" },
  Conv = { [2] = 0 },
  ConvTranspose = { [2] = 1 },
  Gather = { [1] = function(node) return node.attrs.axis end },
  RNN = { [2] = 1, [3] = 1 },
  GRU = { [2] = 1, [3] = 1 },
  LSTM = { [2] = 1, [3] = 1 },
  ["tflite.FullyConnected"] = { [2] = 0 },
  ["tflite.Conv"] = { [2] = 0 },
  ["tflite.ConvTranspose"] = { [2] = 0 },
  ["tflite.EmbeddingLookup"] = { [2] = 0 },
  ["tflite.Gather"] = { [1] = 0 },
  ["tflite.LSTM"] = { false, 0, 0, 0, 0, 0, 0, 0, 0 },
  ["openvino.MatMul"] = { [2] = unless_transposed "transpose_b" },
  ["openvino.Conv"] = { [2] = 0 },
  ["openvino.ConvTranspose"] = { [2] = 1 },
  ["openvino.Gather"] = { [1] = 0 },
}

return policy
