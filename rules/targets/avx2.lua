-- x86-64 with AVX2 and FMA: Haswell, Zen and later.
target "avx2" {
  extends = "portable",
  header = "vector/avx2.h",
  jit = "built_in", built_in = "x86_64", flash = false,
  lanes = 8, registers = 16, alignment = 64,
  tiles = {
    { 1, 1 }, { 1, 4 }, { 1, 8 }, { 2, 4 }, { 4, 2 }, { 4, 3 }, { 6, 2 }, { 8, 1 }, { 5, 2 },
  },
  integer = {
    lanes = 8, segment = 8, single = { { 1, 4 }, { 1, 1 } }, depthwise = 4, byte_lines = true,
    words = { depth = 2, group = 2, rate = 1, tiles = { { 8, 1 }, { 7, 1 }, { 6, 2 }, { 5, 2 } } },
    -- Bytes take as many instructions as words, and so pay only where weights are used once.
    bytes = { depth = 4, group = 4, rate = 1, input = "int8", symmetric = true, tiles = {} },
    short_sums = {
      depth = 8, group = 4, rate = 1.6, input = "uint8", tiles = { { 8, 1 }, { 7, 1 } },
    },
  },
}
