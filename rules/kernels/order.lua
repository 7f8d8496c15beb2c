-- The kernel records that a target tries, best first.
local list = import "lib/list"

local float = {
  "bottleneck-f32",
  "pointwise-f32",
  "depthwise-f32",
  "repeat-channels",
  "join-groups",
  "conv-through-blocks",
  "winograd-f32",
  "winograd-signal-f32",
  "shallow-conv-f32",
  "conv-f32",
  "matmul-f32",
  "pool-f32",
  "softmax-f32",
  "layer-norm-f32",
  "attention-f32",
}

-- These restate a node as others, which are selected in turn. The last ones accept anything.
local fallbacks = {
  "empty-product",
  "split-activation",
  "conv-transpose-by-phases",
  "conv-by-slices",
  "pool-by-slices",
  "conv-generic",
  "matmul-generic",
  "pool-generic",
}

return list.join(
  (import "kernels/integer").names,
  (import "kernels/movement").names,
  float,
  fallbacks
)
