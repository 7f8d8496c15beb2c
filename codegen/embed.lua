-- Build tool: lua embed.lua TABLE FILE... prints C that defines an EmbeddedFile table.
local name = arg[1]
local paths = { table.unpack(arg, 2) }
table.sort(paths)

local function escape(character)
  return character == "\n" and '\\n"\n"' or ("\\%03o"):format(character:byte())
end

local function literal(bytes)
  return ('"%s", %d'):format(bytes:gsub('[%c"\\?\128-\255]', escape), #bytes)
end

print('#include "ir/embedded.h"')
print(("const EmbeddedFile %s[] = {"):format(name))
for _, path in ipairs(paths) do
  local file = assert(io.open(path, "rb"))
  local text = file:read("a")
  file:close()
  path = path:gsub("^.*/generated/", "")
  -- Parsing the rules would be half of the time that a small model takes.
  local bytecode = path:find("%.lua$") and string.dump(assert(load(text, "=" .. path))) or ""
  print(('{"%s",\n%s,\n%s},'):format(path, literal(text), literal(bytecode)))
end
print("{NULL, NULL, 0, NULL, 0}};")
