-- The losses that are left of training in a model.
local axes = import "lib/axes"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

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
