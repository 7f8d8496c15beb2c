-- Folds what follows a float Conv, ConvTranspose or MatMul into its weights and epilogue. This is
-- also how BatchNormalization, which lowers to x * scale + shift, disappears.
local folding = import "lib/folding"
local layout = import "lib/layout"
local list = import "lib/list"

local PRODUCT = "product:Conv|ConvTranspose|MatMul!"

local function is_open(m)
  return types.info(m.x.type).float
    and not m.product.attrs.activation
    and list.equal(m.product.output.shape, m.root.output.shape)
end

local function takes_channel_constant(m)
  return is_open(m) and layout.is_per_channel(m.c, m.product.output)
end

rewrite "fold-bias" {
  match = "add(" .. PRODUCT .. "(x, w, bias?, residual?), #c)",
  when = function(m) return takes_channel_constant(m) and (not m.bias or m.bias.constant) end,
  replace = function(g, m)
    local bias = layout.channel_vector(g, m.c, m.product.output)
    if m.bias then
      bias = folding.sum(m.bias, bias)
    end
    return bias and g:rebuild(m.product, { m.x, m.w, bias, m.residual })
  end,
}

-- Scaled, a large matrix of halves would be stored as float32, which costs more than the scaling.
local function would_widen(m)
  return m.product.op == "MatMul" and m.w._stored_as and m.w.size >= 1 << 16
end

rewrite "fold-scale" {
  match = {
    "mul(" .. PRODUCT .. "(x, #w, #bias?), #c)",
    "div(" .. PRODUCT .. "(x, #w, #bias?), #c)",
  },
  when = function(m) return takes_channel_constant(m) and not would_widen(m) end,
  replace = function(g, m)
    local scale =
      layout.channel_vector(g, m.root.head == "div" and 1 / m.c or m.c, m.product.output)
    local filters = list.with(list.filled(m.w.rank, 1), 1, scale.size)
    local w = folding.product(m.w, m.product.op == "MatMul" and scale or g:reshape(scale, filters))
    local bias = m.bias and folding.product(m.bias, scale)
    return w and (bias or not m.bias) and g:rebuild(m.product, { m.x, w, bias })
  end,
}

rewrite "fuse-residual" {
  group = "epilogue",
  match = "add(" .. PRODUCT .. "(x, w, bias?), other)",
  when = function(m)
    return is_open(m) and m.x.type == "float32" and m.other.size == m.root.output.size
  end,
  replace = function(g, m)
    return g:rebuild(m.product, { m.x, m.w, m.bias, g:reshape(m.other, m.root.output.shape) })
  end,
}

local ACTIVATION = "clamp|leaky_relu|sigmoid|tanh|silu|hard_swish|gelu|gelu_tanh"

rewrite "fuse-activation" {
  group = "epilogue",
  match = ACTIVATION .. "(" .. PRODUCT .. "(x, ...), ...)",
  when = function(m) return is_open(m) and m.x.type == "float32" end,
  replace = function(g, m)
    local operands = list.slice(m.root.inputs, 2)
    if list.all(operands, function(operand) return operand.scalar end) then
      local arguments = list.map(operands, function(operand) return operand.scalar end)
      return g:rebuild(m.product, m.product.inputs, {
        activation = m.root.head,
        activation_arguments = #arguments > 0 and arguments,
      })
    end
  end,
}
