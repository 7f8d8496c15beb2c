-- Dropout, which does nothing outside training.
local random = import "lib/random"
local validate = import "lib/validate"

local function keep_all(g, node, x)
  local mask_type = node.opset < 10 and x.type or "bool"
  return x, node.outputs[2] and g:broadcast(g:scalar(mask_type, 1), x.shape) or nil
end

op "Dropout" {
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
  check = function(node)
    validate.scalar(node.inputs[2])
    validate.scalar(node.inputs[3])
  end,
  lower = function(g, node, x, ratio, training)
    if not training or training.value == 0 or ratio and ratio.scalar == 0 then
      return keep_all(g, node, x)
    end
    ratio = g:reshape(g:cast(ratio or g:scalar("float32", 0.5), "float32"), {})
    local bits = random.bits(g, node, node.attrs.seed, x.shape)
    local kept = g:greater_equal(random.uniform(g, bits, "float32", 0, 1), ratio)
    return g:where(kept, x / g:cast(1 - ratio, x.type), 0), kept
  end,
}
