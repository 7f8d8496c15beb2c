-- OpenVINO's matrix products and attention, as ONNX's.
local common = import "ops/openvino/common"
local tensors = import "lib/tensors"
local validate = import "lib/validate"

local layer = common.layer

layer "MatMul" {
  inputs = { "a", "b" },
  types = { b = "a" },
  attrs = { transA = 0, transB = 0 },
  lower = function(g, node, a, b)
    return tensors.matmul(g, a, b, node.attrs)
  end,
}

common.alias("Einsum", { "operands..." }, { attrs = { equation = attr.required.string } })

local function attention_mask(g, q, k, mask, causal)
  if causal ~= 0 then
    local rows = g:unsqueeze(g:iota("int32", q:dim(-2)), { 1 })
    mask = g:less_equal(g:iota("int32", k:dim(-2)), rows)
  end
  if mask and mask.type == "bool" then
    return g:where(mask, g:scalar(q.type, 0), -math.huge)
  end
  return mask and mask.rank > 0 and mask or nil
end

layer "ScaledDotProductAttention" {
  inputs = { "q", "k", "v", "mask?", "scale?" },
  types = { q = types.float, k = "q", v = "q", scale = "q" },
  attrs = { causal = 0 },
  check = function(node)
    for i = 1, 3 do
      validate.rank_from(node.inputs[i], 2)
    end
  end,
  lower = function(g, node, q, k, v, mask, scale)
    local factor = q:dim(-1) ^ -0.5
    if scale and scale.constant then
      factor = scale.value
    elseif scale then
      q, factor = q * scale, 1
    end
    mask = attention_mask(g, q, k, mask, node.attrs.causal)
    return g:attention(q, g:move_axis(k, k.rank - 1, k.rank - 2), v, factor, mask)
  end,
}
