-- Cortex-M52, M55 and M85: Helium, the M-profile vector extension.
target "helium" {
  extends = "portable",
  header = "vector/helium.h",
  jit = "emulated", built_in = "nowhere",
  lanes = 4, registers = 8,
  tiles = { { 1, 1 }, { 1, 4 }, { 4, 1 }, { 2, 2 } },
  integer = {
    lanes = 4,
    compact = {
      room = 576, step = 16, unit = 1, tap_lanes = 8, weights = "int8", order = { 1, 2, 4, 5 },
      keeps_bytes = true, word_loads = false, product = 0.14, staging = 0.3,
    },
  },
}
