-- The C types that a kernel's numbers may have: "real", or the least and the greatest value.
local int32, int64 = { -(1 << 31), (1 << 31) - 1 }, { math.mininteger, math.maxinteger }

return {
  float = "real", double = "real",
  int = int32, int32_t = int32, int64_t = int64, ptrdiff_t = int64, size_t = { 0, int64[2] },
}
