-- Plain C99, for any CPU. Every other target extends it.
target "portable" {
  header = "vector/portable.h",
  jit = "source", built_in = "any", flash = true,
  lanes = 1, registers = 32, by_lane = false, alignment = 8,
  -- For 32 registers; `avx512` shares them.
  tiles = {
    { 1, 1 }, { 1, 4 }, { 1, 8 }, { 2, 4 }, { 4, 2 }, { 4, 3 }, { 6, 2 }, { 8, 1 },
    { 7, 2 }, { 8, 2 }, { 6, 3 }, { 7, 3 }, { 4, 4 }, { 5, 4 }, { 6, 4 },
  },
  integer = {
    lanes = 1,
    compact = {
      room = 512, step = 4, unit = 1, tap_lanes = 4, weights = "uint8", order = { 4, 5, 1, 2 },
      keeps_bytes = false, word_loads = false, product = 4, staging = 8,
    },
  },
  cache = { line = 64, first = 24 * 1024, second = 192 * 1024 },
  kernels = {
    "integer-tiled", "integer-compact", "integer-direct", "integer-pool", "integer-add",
    "integer-lookup", "integer-multiply", "integer-softmax", "integer-logistic",
    "integer-bilinear", "legacy-bilinear", "integer-squash", "integer-quantize",
    "gather-coded", "gather", "sort", "forest", "suppress", "search-words", "true-places",
    "widen-halves", "resample-f32", "fourier-f32", "banded-f32",
    "bottleneck-f32", "matmul-dots", "matmul-coded", "expand-coded", "strassen-f32",
    "pointwise-f32", "depthwise-f32", "repeat-channels", "join-groups",
    "conv-through-blocks", "winograd-f32", "winograd-signal-f32", "winograd-shallow-f32",
    "shallow-conv-f32", "winograd-strided-f32", "conv-f32", "matmul-f32", "pool-f32", "softmax-f32",
    "layer-norm-f32", "attention-f32", "average-f32", "convert-floats",
    -- These restate a node as others, which are selected in turn. The last ones accept anything.
    "empty-product", "split-activation", "conv-transpose-by-phases", "conv-by-slices",
    "pool-by-slices", "conv-generic", "matmul-generic", "pool-generic",
  },
}
