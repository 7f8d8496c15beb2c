-- The C types that a kernel's numbers may have: "real", or the least and the greatest value. One
-- that `narrows` has as few as 16 bits on some CPUs.
local least, greatest = math.mininteger, math.maxinteger

return {
  float = "real", double = "real",
  int32_t = { -(1 << 31), (1 << 31) - 1 }, int64_t = { least, greatest },
  int = { -(1 << 31), (1 << 31) - 1, narrows = true },
  ptrdiff_t = { -greatest, greatest, narrows = true }, size_t = { 0, greatest, narrows = true },
}
