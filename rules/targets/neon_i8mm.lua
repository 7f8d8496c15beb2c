-- AArch64 with 8-bit matrix multiplication: Cortex-A510, Cortex-X2, Neoverse V1 and later.
target "neon-i8mm" {
  header = "vector/neon_i8mm.h",
  architecture = "aarch64",
  lanes = 4,
  registers = 32,
  alignment = 16,
  by_lane = true,
  kernels = import "kernels/order",
}
