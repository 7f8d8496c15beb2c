-- AArch64 with 8-bit dot products: Cortex-A55, Cortex-A76, Neoverse N1 and later.
-- Six rows by four vectors would take every register, and clang then spills.
local tiles = { { 8, 1 }, { 7, 1 }, { 8, 2 }, { 7, 2 }, { 4, 4 }, { 5, 4 } }

target "neon-dotprod" {
  extends = "neon",
  header = "vector/neon_dotprod.h",
  kernels = { "half-combine", "half-sum-rows" },
  half = {
    type = "float16", header = "vector/neon_dotprod_float16.h", lanes = 8, step = 1,
    winograd_points = { 0.625, 1.5 },
  },
  integer = {
    quads = true,
    bytes = { depth = 4, group = 4, rate = 4, input = "int8", symmetric = false, tiles = tiles },
  },
}
