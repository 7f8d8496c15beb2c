-- The float composites. Each carries its decomposition until a kernel takes it.
local g = import "host/builder"

-- Narrow floats are computed in float32 throughout, and rounded once.
local function composite(name, inputs, attrs, body)
  local type = inputs[1].type
  for i, input in ipairs(inputs) do
    inputs[i] = types.info(input.type).narrow and g:cast(input, "float32") or input
  end
  return g:cast(g:composite(name, inputs, attrs, body), type)
end

function g:softmax(logits, axis)
  axis = logits:axis(axis)
  return composite("softmax", { logits }, { axis = axis }, function(_, x)
    local powers = g:exp(x - g:reduce("max", x, { axis }))
    return powers / g:sum(powers, { axis })
  end)
end

local function per_channel(x, value, default)
  value = type(value) == "userdata" and value or g:scalar(x.type, value or default)
  return g:broadcast(g:with_rank(value, 1), { x:dim(-1) })
end

function g:layer_norm(input, scale, bias, epsilon)
  local inputs = { input, per_channel(input, scale, 1), per_channel(input, bias, 0) }
  return composite("layer_norm", inputs, { epsilon = epsilon * 1.0 }, function(_, x, gain, shift)
    local centered = x - g:mean(x, { -1 })
    return centered / g:sqrt(g:mean(centered * centered, { -1 }) + epsilon) * gain + shift
  end)
end

function g:attention(queries, keys, values, scale, bias, nan_as_zero)
  local inputs = { queries, keys, values, bias or nil }
  local attrs = { scale = scale * 1.0, nan_as_zero = nan_as_zero and 1 or 0 }
  return composite("attention", inputs, attrs, function(_, q, k, v, mask)
    local scores = g:matmul(q, k) * scale
    local weights = g:softmax(mask and scores + mask or scores, -1)
    return g:matmul(nan_as_zero and g:where(g:equal(weights, weights), weights, 0) or weights, v)
  end)
end
