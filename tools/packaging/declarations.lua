-- Prints ingot.h as a ctypes module, so that Python's view of the library cannot go stale.
-- Usage: declarations.lua ingot.h LIBRARY
local header = assert(io.open(arg[1])):read("a"):gsub("/%*.-%*/", "")

local known = {
  void = "None", bool = "c_bool", int = "c_int", unsigned = "c_uint", float = "c_float",
  double = "c_double", char = "c_char", size_t = "c_size_t", int64_t = "c_int64",
  uint64_t = "c_uint64",
}
local opaque = { void = true }

local function ctype(base, stars)
  local result = known[base] or opaque[base] and "None" or error("unknown type " .. base)
  for level = 1, #stars do
    result = level == 1 and base == "char" and "c_char_p"
      or level == 1 and opaque[base] and "c_void_p"
      or ("POINTER(%s)"):format(result)
  end
  return result
end

local function split(declaration)
  local base, rest = declaration:match("^%s*([%w_]+)(.*)$")
  return assert(base, declaration), rest
end

-- "*name[3]" gives the name and the type.
local function declarator(base, text)
  local stars, name, count = text:gsub("%s", ""):match("^(%**)([%w_]*)%[?([%w_]*)%]?$")
  assert(stars, "cannot read " .. text)
  return name, ctype(base, stars) .. (count ~= "" and " * " .. count or "")
end

print("# Written by the build from ingot.h.\nfrom ctypes import *\n")
print(("LIBRARY = %q\nFUNCTIONS = {}"):format(arg[2]))
for name, value in header:gmatch("#define (INGOT_[%w_]+) +([^\n]+)") do
  print(("%s = %s"):format(name, (value:gsub("(%d)u", "%1"))))
end

local rest = header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("#[^\n]*", "")
rest = rest:gsub("%f[%w_]const%f[^%w_]", ""):gsub("%b{}", function(body)
  return (body:gsub(";", "|"))
end)
for statement in rest:gmatch("%s*([^;]+);") do
  local kind, body, name = statement:match("^typedef (%a+) (%b{}) ([%w_]+)$")
  if kind == "struct" then
    print(("class %s(Structure):\n    _fields_ = ["):format(name))
    for member in body:sub(2, -2):gmatch("([^|]+)|") do
      local base, declarators = split(member)
      for each in declarators:gmatch("[^,]+") do
        print(("        (%q, %s),"):format(declarator(base, each)))
      end
    end
    print("    ]")
    known[name] = name
  elseif kind == "enum" or statement:find("^typedef int ") then
    known[statement:match("[%w_]+$")] = "c_int"
  elseif statement:find("^typedef struct") then
    opaque[statement:match("[%w_]+$")] = true
  elseif statement:find("^typedef") then
    known[assert(statement:match("%(%*([%w_]+)%)"), statement)] = "c_void_p"
  else
    local head, parameters = statement:match("^(.-)%((.*)%)$")
    local called, result = declarator(split(head))
    local types = { result }
    for parameter in parameters:gsub("^void$", ""):gmatch("[^,]+") do
      types[#types + 1] = select(2, declarator(split(parameter)))
    end
    print(("FUNCTIONS[%q] = [%s]"):format(called, table.concat(types, ", ")))
  end
end
