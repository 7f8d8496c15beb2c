-- Dropout, as it is outside training.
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
