-- Cortex-M4, M7 and M33: the DSP instructions.
target "cortex-m-dsp" {
  extends = "portable",
  header = "vector/cortex_m_dsp.h",
  jit = "emulated", built_in = "nowhere",
  integer = {
    compact = {
      room = 576, step = 4, unit = 4, tap_lanes = 4, weights = "int8", order = { 5, 1, 4, 2 },
      keeps_bytes = false, word_loads = true, product = 1, staging = 1.5,
    },
  },
}
