-- TFLite's random numbers, in their distributions but not in TensorFlow's stream.
local common = import "ops/tflite/common"
local random = import "lib/random"

for name, transform in pairs { RandomNormal = random.normal, RandomUniform = random.uniform } do
  op("tflite." .. name) {
    inputs = { "shape" },
    types = { shape = common.index },
    lower = function(g, node, shape)
      return transform(g, random.bits(g, node, nil, shape.values), "float32", 0, 1)
    end,
  }
end

op "tflite.Multinomial" {
  inputs = { "logits", "count" },
  types = { logits = { "float32" }, count = common.index },
  check = common.has_rank(2),
  lower = function(g, node, logits, count)
    local classes = random.classes(g, node, nil, random.weights_of(g, logits), count.value)
    return g:cast(classes, node.output.type or "int64")
  end,
}
