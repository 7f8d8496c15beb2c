-- 32-bit Arm with NEON.
target "armv7-neon" {
  header = "vector/armv7_neon.h",
  architecture = "arm",
  lanes = 4,
  registers = 16,
  alignment = 16,
  by_lane = true,
  kernels = import "kernels/order",
}
