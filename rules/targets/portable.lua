-- Plain C99, for any CPU.
target "portable" {
  header = "vector/portable.h",
  architecture = "any",
  lanes = 1,
  registers = 32,
  alignment = 8,
  kernels = import "kernels/order",
}
