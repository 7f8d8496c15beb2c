-- NEON as every AArch64 CPU has it.
target "neon" {
  header = "vector/neon.h",
  architecture = "aarch64",
  lanes = 4,
  registers = 32,
  alignment = 16,
  by_lane = true,
  kernels = import "kernels/order",
}
