-- The element types, and lists of them for records' `types` and for TypeAnyOf.
local native = import "native"
local guard = import "host/guard"

local types = { float = {}, signed = {}, unsigned = {}, integer = {}, number = {}, all = {} }
local by_name, by_code = {}, {}
local Info = guard.strictness("field of a type")

local largest_finite = {
  float4e2m1 = 6.0,
  float8e4m3fn = 448.0,
  float8e4m3fnuz = 240.0,
  float8e5m2 = 57344.0,
  float8e5m2fnuz = 57344.0,
  float8e8m0 = 0x1p127,
  float16 = 65504.0,
  bfloat16 = 0x1.fep127,
  float32 = 0x1.fffffep127,
  float64 = 0x1.fffffffffffffp1023,
}

-- Lua's integers are signed, so the highest uint64 reads as -1, with the right bits.
local function limits(info)
  if info.float then
    return -largest_finite[info.name], largest_finite[info.name]
  elseif info.signed then
    return -1 << (info.bits - 1), ~(-1 << (info.bits - 1))
  end
  return 0, info.integer and ~(-1 << info.bits) or 1
end

for _, info in ipairs(native.types()) do
  info.lowest, info.highest = limits(info)
  by_name[info.name], by_code[info.onnx] = setmetatable(info, Info), info.name
  local member = {
    float = info.float,
    signed = info.signed,
    unsigned = info.integer and not info.signed,
    integer = info.integer,
    number = info.integer or info.float,
    all = true,
  }
  for class, belongs in pairs(member) do
    if belongs then
      table.insert(types[class], info.name)
    end
  end
end

function types.info(name)
  return by_name[name] or guard.unknown("type", name, by_name)
end

function types.from_onnx(code)
  return by_code[code]
    or guard.fail("ONNX's type %s%s is not supported", code, code == 8 and " (string)" or "")
end

return guard.strict("field of `types`", types)
