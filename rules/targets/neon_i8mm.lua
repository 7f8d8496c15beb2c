-- AArch64 with 8-bit matrix multiplication: Cortex-A510, Cortex-X2, Neoverse V1 and later.
local tiles = { { 8, 1 }, { 8, 2 }, { 4, 4 } }

target "neon-i8mm" {
  extends = "neon-dotprod",
  header = "vector/neon_i8mm.h",
  half = { header = "vector/neon_i8mm_float16.h" },
  integer = {
    matrices = { depth = 8, group = 8, rate = 8, input = "int8", pairing = 0.5, tiles = tiles },
  },
}
