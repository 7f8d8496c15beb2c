-- x86-64 with AVX-512 and VNNI: Cascade Lake, Zen 4 and later.
local tiles = { { 8, 1 }, { 7, 1 }, { 8, 2 }, { 7, 2 }, { 6, 4 }, { 5, 4 } }

target "avx512" {
  extends = "avx2",
  header = "vector/avx512.h",
  lanes = 16, registers = 32, alignment = 64,
  tiles = "portable",
  kernels = { "half-combine", "half-sum-rows" },
  half = {
    type = "bfloat16", header = "vector/avx512_bfloat16.h", lanes = 16, step = 2, amx = true,
    tiles = { { 1, 1 }, { 1, 4 }, { 8, 1 }, { 7, 2 }, { 8, 2 }, { 7, 3 }, { 5, 4 }, { 6, 4 } },
  },
  integer = {
    lanes = 16, quads = true, amx = true, short_sums = false,
    words = { depth = 2, group = 2, rate = 2, tiles = tiles },
    bytes = { depth = 4, group = 4, rate = 4, input = "uint8", symmetric = false, tiles = tiles },
  },
}
