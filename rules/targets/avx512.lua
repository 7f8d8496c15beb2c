-- x86-64 with AVX-512 and VNNI: Cascade Lake, Zen 4 and later.
target "avx512" {
  header = "vector/avx512.h",
  architecture = "x86_64",
  lanes = 16,
  registers = 32,
  alignment = 64,
  kernels = import "kernels/order",
}
