-- NEON as every AArch64 CPU has it.
local tiles = { { 8, 1 }, { 7, 1 }, { 8, 2 }, { 7, 2 }, { 4, 4 } }

target "neon" {
  extends = "portable",
  header = "vector/neon.h",
  jit = "emulated", built_in = "aarch64", flash = false,
  lanes = 4, registers = 32, by_lane = true, alignment = 16,
  -- The portable ones, and a longer tile of two rows, whose loop would otherwise be too short.
  tiles = {
    { 1, 1 }, { 1, 4 }, { 1, 8 }, { 2, 4 }, { 2, 8 }, { 4, 2 }, { 4, 3 }, { 6, 2 }, { 8, 1 },
    { 7, 2 }, { 8, 2 }, { 6, 3 }, { 7, 3 }, { 4, 4 }, { 5, 4 }, { 6, 4 },
  },
  integer = {
    lanes = 4, single = { { 1, 4 }, { 1, 1 } }, depthwise = 4,
    words = { depth = 4, group = 1, rate = 1, tiles = tiles },
  },
}
