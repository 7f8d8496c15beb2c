-- x86-64 with AVX2 and FMA: Haswell, Zen and later.
target "avx2" {
  header = "vector/avx2.h",
  architecture = "x86_64",
  lanes = 8,
  registers = 16,
  alignment = 32,
  kernels = import "kernels/order",
}
