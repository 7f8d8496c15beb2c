-- TFLite's normalisations over the last axis.
local common = import "ops/tflite/common"
local fixed = import "lib/fixed_point"

-- The quantised result always has the scale 1/128.
op "tflite.LpNormalization" {
  inputs = { "x" },
  types = { x = { "float32", "int8", "uint8" } },
  attrs = { activation = "none" },
  check = function(node) expect(node.attrs.activation == "none", "it can have no activation") end,
  lower = function(g, node, x)
    local axes = { x:axis(-1) }
    if common.is_float(x) then
      return x / g:max(g:sqrt(g:sum(x * x, axes)), 1e-6)
    end
    local value = common.centered(g, x)
    local multiplier, shift = fixed.inverse_root(g, g:sum(value * value, axes))
    local y = x.type == "int8" and g:rescale(value, multiplier, shift + 7)
      or g:rescale(value * 128, multiplier, shift)
    return common.store(g, y, node.outputs[1])
  end,
}

op "tflite.LRN" {
  inputs = { "x" },
  types = { x = { "float32" } },
  attrs = { radius = attr.required.int, bias = 1.0, alpha = 1.0, beta = 0.5 },
  check = common.has_rank(4),
  lower = function(g, node, x)
    local attrs, size = node.attrs, 2 * node.attrs.radius + 1
    local alpha = attrs.alpha * size -- ONNX divides it by the size
    local settings = { size = size, alpha = alpha, beta = attrs.beta, bias = attrs.bias }
    return common.channels_last(g, "LRN", { x }, settings)
  end,
}
