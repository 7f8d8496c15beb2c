-- 32-bit Arm with NEON.
target "armv7-neon" {
  extends = "portable",
  header = "vector/armv7_neon.h",
  jit = "emulated", built_in = "nowhere", flash = false,
  lanes = 4, registers = 16, by_lane = true, alignment = 16,
  tiles = { { 1, 1 }, { 1, 4 }, { 1, 8 }, { 2, 4 }, { 4, 2 } },
  integer = {
    lanes = 4, single = { { 1, 4 }, { 1, 1 } }, depthwise = 4,
    words = { depth = 4, group = 1, rate = 1, tiles = { { 8, 1 }, { 7, 1 }, { 4, 2 } } },
  },
}
