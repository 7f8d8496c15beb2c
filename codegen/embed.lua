-- Build tool: lua embed.lua TABLE FILE... prints C that defines an EmbeddedFile table.
local name = arg[1]
local paths = { table.unpack(arg, 2) }
table.sort(paths)

local function escape(character)
  return character == "\n" and '\\n"\n"' or ("\\%03o"):format(character:byte())
end

print('#include "ir/embedded.h"')
print(("const EmbeddedFile %s[] = {"):format(name))
for _, path in ipairs(paths) do
  local file = assert(io.open(path, "rb"))
  local text = file:read("a")
  file:close()
  print(('{"%s",\n"%s", %d},'):format(path, text:gsub('[%c"\\?\128-\255]', escape), #text))
end
print("{NULL, NULL, 0}};")
