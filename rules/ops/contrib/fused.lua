-- What ONNX Runtime's optimiser makes of layers and their activations, taken apart again.
local list = import "lib/list"
local validate = import "lib/validate"
local window = import "lib/window"

local function gelu(name, bias_port, apply)
  op("com.microsoft." .. name) {
    inputs = { "x", bias_port },
    types = { x = types.float, bias = bias_port and "x" },
    widen = true,
    check = function(node)
      local x, bias = table.unpack(node.inputs)
      return bias and validate.rank_from(x, 1) and validate.shape(bias, { x:dim(-1) })
    end,
    lower = function(g, _, x, bias) return g[apply](g, bias and x + bias or x) end,
  }
end

gelu("Gelu", nil, "gelu")
gelu("BiasGelu", "bias", "gelu")
gelu("FastGelu", "bias?", "gelu_tanh")

op "com.microsoft.QuickGelu" {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { alpha = 1.702 },
  lower = function(g, node, x) return g:op("Swish", { x }, { alpha = node.attrs.alpha }) end,
}

-- The attributes that each activation's parameters stand for, in order.
local PARAMETERS = {
  Clip = { "min", "max" },
  Elu = { "alpha" },
  HardSigmoid = { "alpha", "beta" },
  HardSwish = {},
  LeakyRelu = { "alpha" },
  ParametricSoftplus = { "alpha", "beta" },
  Relu = {},
  ScaledTanh = { "alpha", "beta" },
  Selu = { "alpha", "gamma" },
  Sigmoid = {},
  Softplus = {},
  Softsign = {},
  Tanh = {},
  ThresholdedRelu = { "alpha" },
}

local function check_activation(node)
  return node.attrs.activation and validate.choice(node, "activation", list.keys(PARAMETERS))
end

local function activate(g, node, y, parameter)
  local name, attrs = node.attrs.activation, {}
  for i, key in ipairs(PARAMETERS[name] or {}) do
    attrs[key] = parameter(i, key)
  end
  return name and g:op(name, { y }, attrs, { opset = name == "Clip" and 6 or nil }) or y
end

local function only(attrs, declared)
  local kept = {}
  for name in pairs(declared) do
    kept[name] = attrs[name]
  end
  return kept
end

local CONV = list.merge(window.attrs, { group = 1 })

op "com.microsoft.FusedConv" {
  inputs = { "x", "w", "bias?", "residual?" },
  types = { x = types.float, w = "x", bias = "x", residual = "x" },
  attrs = list.merge(CONV, { activation = attr.string, activation_params = attr.floats }),
  widen = true,
  check = check_activation,
  lower = function(g, node, x, w, bias, residual)
    local y = g:op("Conv", { x, w, bias }, only(node.attrs, CONV))
    validate.shape(residual, y.shape)
    local given = node.attrs.activation_params or {}
    return activate(g, node, residual and y + residual or y, function(i) return given[i] end)
  end,
}

local GEMM = { alpha = 1.0, beta = 1.0, transA = 0, transB = 0 }

op "com.microsoft.FusedGemm" {
  inputs = { "a", "b", "c?" },
  types = { a = types.float, b = "a", c = "a" },
  attrs = list.merge(GEMM, {
    activation = attr.string,
    activation_alpha = attr.float,
    activation_beta = attr.float,
    activation_gamma = attr.float,
  }),
  widen = true,
  check = check_activation,
  lower = function(g, node, a, b, c)
    local y = g:op("Gemm", { a, b, c }, only(node.attrs, GEMM))
    return activate(g, node, y, function(_, key) return node.attrs["activation_" .. key] end)
  end,
}

local function transposed(g, x, batch, matrix)
  x = batch ~= 0 and x.rank > 2 and g:move_axis(x, 0, x.rank - 2) or x
  return matrix ~= 0 and x.rank > 1 and g:move_axis(x, x.rank - 1, x.rank - 2) or x
end

op "com.microsoft.FusedMatMul" {
  inputs = { "a", "b" },
  types = { a = types.float, b = "a" },
  attrs = { alpha = 1.0, transA = 0, transB = 0, transBatchA = 0, transBatchB = 0 },
  widen = true,
  lower = function(g, node, a, b)
    local attrs = node.attrs
    a = transposed(g, a, attrs.transBatchA, attrs.transA)
    b = transposed(g, b, attrs.transBatchB, attrs.transB)
    local y = g:op("MatMul", { a, b })
    return attrs.alpha == 1 and y or y * attrs.alpha
  end,
}
