-- lua includes.lua FILE... fails if a file includes against the directions of docs/architecture.md.
local allowed = {
  ["runtime"] = "",
  ["compiler/ir"] = "ir",
  ["compiler/formats"] = "ir formats",
  ["compiler/reference"] = "ir reference runtime",
  ["compiler/script"] = "ir reference script lua",
  ["passes"] = "ir reference script passes",
  ["codegen"] = "ir runtime codegen",
  ["compiler/driver"] = "ir formats reference script passes codegen driver",
  ["compiler/driver/commands"] = "driver/ingot.h driver/commands",
}
local layers = "ir formats reference script passes codegen driver runtime"

local function folder_of(path)
  repeat
    path = path:match("^(.*)/")
  until not path or allowed[path]
  return path
end

local function starts_with_any(header, prefixes)
  for prefix in prefixes:gmatch("%S+") do
    if header == prefix or header:sub(1, #prefix + 1) == prefix .. "/" then
      return true
    end
  end
  return false
end

local sound = true
for _, path in ipairs(arg) do
  local folder, number = folder_of(path), 0
  for line in io.lines(path) do
    number = number + 1
    local header = line:match('^#%s*include "(.-)"') or (line:find("^#include <la?u[ax]") and "lua")
    local ours = header and (starts_with_any(header, layers .. " lua") or header:find("^compiler/"))
    if ours and not starts_with_any(header, allowed[folder]) then
      print(("%s:%d: %s may not include %s"):format(path, number, folder, header))
      sound = false
    end
  end
end
os.exit(sound)
