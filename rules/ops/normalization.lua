-- Normalisations. Narrow floats are computed in float32, whatever the parameters' types.
local axes = import "lib/axes"
local folding = import "lib/folding"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

local EPSILON = numeric.single(1e-5)

local function widened(g, x) return g:cast(x, numeric.working_type(x)) end

-- `values` in the type of `x`, lined up with its channels.
local function per_channel(g, values, x)
  return axes.align(g, g:cast(values, x.type), math.min(x.rank - 1, 1), x.rank)
end

-- The mean, x less the mean, and the variance: two passes, which do not cancel.
local function moments(g, x, over)
  local mean = g:mean(x, over)
  local centered = x - mean
  return mean, centered, g:mean(centered * centered, over)
end

local function check_parameters(node, shape)
  for i = 2, #node.inputs do
    validate.shape(node.inputs[i], shape)
  end
end

-- A vector is a batch with one channel.
local function check_channel_parameters(node)
  local x = node.inputs[1]
  return validate.rank_from(x, 1) and check_parameters(node, { x.shape[2] or 1 })
end

-- With constant statistics this folds to x * factor + shift, which rewrites move into a Conv.
local function batch_normalize(g, node, x, scale, bias, mean, variance)
  local wide = widened(g, x)
  local factor = per_channel(g, scale, wide)
    / g:sqrt(per_channel(g, variance, wide) + node.attrs.epsilon)
  mean, bias = per_channel(g, mean, wide), per_channel(g, bias, wide)
  local offset = folding.product(mean, factor)
  return g:cast(offset and wide * factor + (bias - offset) or (wide - mean) * factor + bias, x.type)
end

local function batch_train(g, node, x, scale, bias, old_mean, old_variance)
  local mean, _, variance = moments(g, widened(g, x), list.join({ 0 }, axes.from(x, 2)))
  mean, variance = g:reshape(mean, old_mean.shape), g:reshape(variance, old_mean.shape)
  local function running(old, new)
    local momentum = node.attrs.momentum
    return g:cast(g:cast(old, new.type) * momentum + new * (1 - momentum), old.type)
  end
  local y = batch_normalize(g, node, x, scale, bias, mean, variance)
  return y, running(old_mean, mean), running(old_variance, variance)
end

local BATCH = {
  inputs = { "x", "scale", "bias", "mean", "variance" },
  types = {
    x = types.float,
    scale = types.float,
    bias = "scale",
    mean = types.float,
    variance = "mean",
  },
}

op "BatchNormalization"(list.merge(BATCH, {
  attrs = { epsilon = EPSILON, momentum = 0.9, spatial = 1 },
  note = "training only from opset 14",
  check = function(node)
    if node.attrs.spatial ~= 0 then
      return check_channel_parameters(node)
    end
    check_parameters(node, list.slice(node.inputs[1].shape, 2))
  end,
  lower = batch_normalize,
}))

op "BatchNormalization"(list.merge(BATCH, {
  since = 14,
  outputs = { "y", "running_mean?", "running_variance?" },
  attrs = { epsilon = EPSILON, momentum = 0.9, training_mode = 0 },
  check = function(node)
    check_channel_parameters(node)
    local running = node.outputs[2] or node.outputs[3]
    expect(node.attrs.training_mode ~= 0 or not running, "running statistics need training_mode 1")
  end,
  lower = function(g, node, ...)
    return (node.attrs.training_mode ~= 0 and batch_train or batch_normalize)(g, node, ...)
  end,
}))

local AFFINE = {
  inputs = { "x", "scale", "bias" },
  types = { x = types.float, scale = "x", bias = "x" },
  widen = true,
}

op "InstanceNormalization"(list.merge(AFFINE, {
  attrs = { epsilon = EPSILON },
  check = function(node)
    return validate.rank_from(node.inputs[1], 3) and check_channel_parameters(node)
  end,
  lower = function(g, node, x, scale, bias)
    local _, centered, variance = moments(g, x, axes.from(x, 2))
    local factor = per_channel(g, scale, x) / g:sqrt(variance + node.attrs.epsilon)
    return centered * factor + per_channel(g, bias, x)
  end,
}))

-- Opset 18 has a scale and a bias for each group, and opset 21 for each channel.
for _, since in ipairs { 18, 21 } do
  op "GroupNormalization"(list.merge(AFFINE, {
    since = since,
    attrs = { epsilon = EPSILON, num_groups = attr.required.int, stash_type = 1 },
    check = function(node)
      local x, groups = node.inputs[1], node.attrs.num_groups
      if validate.rank_from(x, 2) and validate.positive(node, "num_groups") then
        local message = "the channels of %s do not split into %d groups"
        expect(x.shape[2] % groups == 0, message, x, groups)
        check_parameters(node, { since == 18 and groups or x.shape[2] })
      end
    end,
    lower = function(g, node, x, scale, bias)
      local groups = node.attrs.num_groups
      local shape = { x.shape[1], groups, x.shape[2] // groups, list.product(x.shape, 3) }
      local _, centered, variance = moments(g, g:reshape(x, shape), { 2, 3 })
      local factor = g:reshape(scale, { groups, -1, 1 }) / g:sqrt(variance + node.attrs.epsilon)
      return g:reshape(centered * factor + g:reshape(bias, { groups, -1, 1 }), x.shape)
    end,
  }))
end

local function check_layer(node)
  local x = node.inputs[1]
  validate.rank_from(x, 1)
  for i = 2, #node.inputs do
    if node.inputs[i] then
      expect(ShapesAreBroadcastCompatible(x, node.inputs[i], x))
    end
  end
end

local function layer_normalize(g, x, axis, scale, bias, epsilon)
  local inner = list.slice(x.shape, axis + 1)
  local width = list.product(inner)
  local rows = g:reshape(x, list.join(list.slice(x.shape, 1, axis), { width }))
  local function normalize(factor, shift)
    local function row(values) return g:reshape(g:broadcast(values, inner), { width }) end
    return g:reshape(g:layer_norm(rows, row(factor), row(shift), epsilon), x.shape)
  end
  local zero = g:scalar(x.type, 0)
  if scale.rank <= #inner and (bias or zero).rank <= #inner then
    return normalize(scale, bias or zero)
  end
  return normalize(g:scalar(x.type, 1), zero) * scale + (bias or zero)
end

-- ONNX Runtime's optimiser writes it into models older than opset 17.
op "LayerNormalization" {
  inputs = { "x", "scale", "bias?" },
  outputs = { "y", "mean?", "inverse_deviation?" },
  types = { x = types.float, scale = "x", bias = "x" },
  attrs = { axis = -1, epsilon = EPSILON, stash_type = 1 },
  check = check_layer,
  lower = function(g, node, x, scale, bias)
    local axis, epsilon, wide = x:axis(node.attrs.axis), node.attrs.epsilon, widened(g, x)
    local y = layer_normalize(g, wide, axis, widened(g, scale), bias and widened(g, bias), epsilon)
    y = g:cast(y, x.type)
    if not (node.outputs[2] or node.outputs[3]) then
      return y
    end
    local stash = numeric.type_attribute(node, "stash_type")
    local mean, _, variance = moments(g, wide, axes.from(x, axis))
    return y, g:cast(mean, stash), g:cast(1 / g:sqrt(variance + epsilon), stash)
  end,
}

op "RMSNormalization" {
  since = 23,
  inputs = { "x", "scale" },
  types = { x = types.float, scale = types.float },
  attrs = { axis = -1, epsilon = EPSILON, stash_type = 1 },
  check = check_layer,
  lower = function(g, node, x, scale)
    local wide = widened(g, x)
    local power = g:mean(wide * wide, axes.from(x, x:axis(node.attrs.axis)))
    local y = wide * (1 / g:sqrt(power + node.attrs.epsilon)) * g:cast(scale, wide.type)
    return g:cast(y, scale.type)
  end,
}

local PLAIN = { inputs = { "x" }, types = { x = types.float }, widen = true }

op "MeanVarianceNormalization"(list.merge(PLAIN, {
  since = 9,
  attrs = { axes = { 0, 2, 3 } },
  lower = function(g, node, x)
    local _, centered, variance = moments(g, x, axes.sorted(node.attrs.axes, x.rank))
    return centered / (g:sqrt(variance) + 1e-9)
  end,
}))

op "LpNormalization"(list.merge(PLAIN, {
  attrs = { axis = -1, p = 2 },
  check = function(node) validate.choice(node, "p", { 1, 2 }) end,
  lower = function(g, node, x)
    local over = { x:axis(node.attrs.axis) }
    local norm = node.attrs.p == 1 and g:sum(g:abs(x), over) or g:sqrt(g:sum(x * x, over))
    return g:where(g:equal(norm, 0), 0, x / norm)
  end,
}))

op "LRN"(list.merge(PLAIN, {
  attrs = { alpha = 1e-4, beta = 0.75, bias = 1.0, size = attr.required.int },
  check = function(node)
    validate.rank_from(node.inputs[1], 2)
    validate.positive(node, "size")
  end,
  lower = function(g, node, x)
    local attrs, last = node.attrs, g:channels_last(x)
    local squares = g:pad_axis(last * last, x.rank - 1, (attrs.size - 1) // 2, attrs.size // 2, 0)
    local strides = list.join({ 1 }, list.strides(squares.shape))
    local shifted = g:view(squares, list.join({ attrs.size }, last.shape), strides, 0)
    local base = g:squeeze(g:sum(shifted, { 0 }), { 0 }) * (attrs.alpha / attrs.size) + attrs.bias
    -- The usual exponent needs only square roots, which have vector instructions.
    local divisor = attrs.beta == 0.75 and g:sqrt(base * g:sqrt(base)) or base ^ attrs.beta
    return g:channels_first(last / divisor)
  end,
}))
