-- AArch64 with 8-bit dot products: Cortex-A55, Cortex-A76, Neoverse N1 and later.
target "neon-dotprod" {
  header = "vector/neon_dotprod.h",
  architecture = "aarch64",
  lanes = 4,
  registers = 32,
  alignment = 16,
  by_lane = true,
  kernels = import "kernels/order",
}
