-- What is left of training in a model: Dropout, the losses and the optimisers' steps.
local axes = import "lib/axes"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

local function keep_all(g, node, x)
  local mask_type = node.opset < 10 and x.type or "bool"
  return x, node.outputs[2] and g:broadcast(g:scalar(mask_type, 1), x.shape) or nil
end

op "Dropout" {
  since = 7,
  inputs = { "x" },
  outputs = { "y", "mask?" },
  types = { x = types.float },
  attrs = { ratio = 0.5 },
  lower = keep_all,
}

op "Dropout" {
  since = 12,
  inputs = { "x", "ratio?", "training_mode?" },
  outputs = { "y", "mask?" },
  types = { x = types.float, ratio = types.float, training_mode = { "bool" } },
  attrs = { seed = attr.int },
  note = "training only with a ratio of 0",
  check = function(node)
    validate.scalar(node.inputs[2])
    validate.scalar(node.inputs[3])
  end,
  lower = function(g, node, x, ratio, training)
    if training and g:cast(training, "int32").value ~= 0 and not (ratio and ratio.value == 0) then
      fail "training_mode needs random numbers, which are not supported; export for inference"
    end
    return keep_all(g, node, x)
  end,
}

local function negative_log_likelihood(g, node, x, labels, weights)
  local ignored = node.attrs.ignore_index
  labels = g:cast(labels, "int64")
  local counts = ignored and ~g:equal(labels, ignored) or g:scalar("bool", 1)
  -- A negative label is out of range, where a Gather would count it from the end.
  labels = g:where(counts, g:where(g:less(labels, 0), x.shape[2], labels), 0)
  local picked = g:op("GatherElements", { x, g:unsqueeze(labels, { 1 }) }, { axis = 1 })
  local weight = weights and g:gather(weights, labels, 0) or g:scalar(x.type, 1)
  local losses = g:where(counts, -g:squeeze(picked, { 1 }) * weight, 0)
  local function total(values)
    return g:reshape(g:sum(g:broadcast(values, labels.shape), axes.all(labels)), {})
  end
  if node.attrs.reduction == "mean" then
    return total(losses) / total(g:where(counts, weight, 0))
  end
  return node.attrs.reduction == "sum" and total(losses) or losses
end

local LOSS = {
  since = 12,
  inputs = { "x", "labels", "weights?" },
  types = { x = types.float, labels = numeric.index_types, weights = "x" },
  attrs = { ignore_index = attr.int, reduction = "mean" },
  widen = true,
  check = function(node)
    local x, labels, weights = table.unpack(node.inputs)
    validate.choice(node, "reduction", { "none", "sum", "mean" })
    if validate.rank_from(x, 2) then
      validate.shape(labels, list.join({ x.shape[1] }, list.slice(x.shape, 3)))
      validate.shape(weights, { x.shape[2] })
    end
  end,
}

op "NegativeLogLikelihoodLoss"(list.merge(LOSS, { lower = negative_log_likelihood }))

op "SoftmaxCrossEntropyLoss"(list.merge(LOSS, {
  outputs = { "loss", "log_probabilities?" },
  lower = function(g, node, x, labels, weights)
    local logs = g:op("LogSoftmax", { x }, { axis = 1 }, { opset = 13 })
    return negative_log_likelihood(g, node, logs, labels, weights), logs
  end,
}))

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
