-- The optimisers' steps.
local list = import "lib/list"
local validate = import "lib/validate"

-- The tensors are all the parameters, all their gradients, then each of `states` kinds of state.
-- `step` gives one parameter's new value and new states.
local function optimizer(name, states, attrs, step)
  op("ai.onnx.preview.training." .. name) {
    inputs = { "rate", "count", "tensors..." },
    outputs = { "updated..." },
    types = { rate = types.float, count = { "int64" }, tensors = types.float },
    attrs = attrs,
    check = function(node)
      validate.scalar(node.inputs[1])
      validate.scalar(node.inputs[2])
      local parameters = (#node.inputs - 2) / (2 + states)
      local fits = parameters % 1 == 0 and #node.outputs == parameters * (1 + states)
      expect(fits, "each parameter needs %d inputs and %d outputs", 2 + states, 1 + states)
    end,
    lower = function(g, node, rate, count, ...)
      local tensors, results = { ... }, {}
      local parameters = #tensors // (2 + states)
      for i = 1, parameters do
        local own = list.filter(tensors, function(_, at) return (at - i) % parameters == 0 end)
        local x = own[1]
        local function scalar(value) return g:cast(g:reshape(value, {}), x.type) end
        local gradient = own[2] + x * node.attrs.norm_coefficient
        local updated = { step(g, node, scalar(rate), scalar(count), x, gradient, own[3], own[4]) }
        for kind, value in ipairs(updated) do
          results[(kind - 1) * parameters + i] = value
        end
      end
      return table.unpack(results, 1, #node.outputs)
    end,
  }
end

local ADAGRAD = { decay_factor = 0.0, epsilon = 1e-6, norm_coefficient = 0.0 }

optimizer("Adagrad", 1, ADAGRAD, function(g, node, rate, count, x, gradient, squares)
  squares = squares + gradient * gradient
  rate = rate / (count * node.attrs.decay_factor + 1)
  return x - rate * gradient / (g:sqrt(squares) + node.attrs.epsilon), squares
end)

local ADAM =
  { alpha = 0.9, beta = 0.999, epsilon = 1e-6, norm_coefficient = 0.0, norm_coefficient_post = 0.0 }

optimizer("Adam", 2, ADAM, function(g, node, rate, count, x, gradient, velocity, squares)
  local attrs = node.attrs
  velocity = velocity * attrs.alpha + gradient * (1 - attrs.alpha)
  squares = squares * attrs.beta + gradient * gradient * (1 - attrs.beta)
  local correction = g:sqrt(1 - attrs.beta ^ count) / (1 - attrs.alpha ^ count)
  rate = g:where(g:greater(count, 0), rate * correction, rate)
  x = x - rate * velocity / (g:sqrt(squares) + attrs.epsilon)
  return x * (1 - attrs.norm_coefficient_post), velocity, squares
end)

local MOMENTUM = {
  alpha = attr.required.float,
  beta = attr.required.float,
  mode = attr.required.string,
  norm_coefficient = attr.required.float,
}

optimizer("Momentum", 1, MOMENTUM, function(g, node, rate, count, x, gradient, velocity)
  local attrs = node.attrs
  validate.choice(node, "mode", { "standard", "nesterov" })
  velocity = velocity * attrs.alpha + g:where(g:greater(count, 0), gradient * attrs.beta, gradient)
  local direction = attrs.mode == "nesterov" and gradient + velocity * attrs.alpha or velocity
  return x - rate * direction, velocity
end)
