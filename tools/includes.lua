-- lua includes.lua FILE... fails if a file includes or imports against the directions of
-- docs/architecture.md.
local below_driver = "ir formats reference script passes codegen driver/ingot.h driver/library"
local for_operators = "lib ops host/builder host/guard host/operators host/sizes"
local allowed = {
  ["runtime"] = "",
  ["compiler/ir"] = "ir",
  ["compiler/formats"] = "ir formats",
  ["compiler/reference"] = "ir reference runtime",
  ["compiler/script"] = "ir reference script lua",
  ["passes"] = "ir reference script passes",
  ["codegen"] = "ir runtime codegen",
  ["compiler/driver"] = below_driver
    .. " driver/verification driver/quantization driver/depfile.h driver/growth.h",
  ["compiler/driver/library"] = below_driver,
  ["compiler/driver/reports"] = below_driver .. " driver/reports",
  ["compiler/driver/commands"] = "driver/ingot.h driver/commands",
  ["rules"] = for_operators,
  ["rules/host"] = "lib host backend",
  ["rules/backend"] = "lib host backend",
}
local layers = "ir formats reference script passes codegen driver runtime lua compiler "
  .. "lib ops host backend rewrites checks targets"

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
      or line:match('import[ (]"(.-)"')
    local ours = header and starts_with_any(header, layers)
    if ours and not starts_with_any(header, allowed[folder]) then
      print(("%s:%d: %s may not include %s"):format(path, number, folder, header))
      sound = false
    end
  end
end
os.exit(sound)
