-- nm -A -P OBJECT... | lua circles.lua fails if C files use each other in a circle.

-- Real recursion: a node may hold a graph, so whatever reads one is entered again from below.
-- Each entry is a file, and the name through which it re-enters.
local recursive = {
  ["compiler/formats/openvino/bodies"] = "openvino_import_network",
  ["compiler/formats/tflite/control"] = "tflite_import_operators",
  ["compiler/formats/xml/module"] = "xml_read_body",
}

local owners, uses = {}, {}
for line in io.lines() do
  local path, name, kind = line:match("/objects/(.*)%.o: (%S+) (%a)")
  uses[path] = uses[path] or {}
  if kind == "U" then
    table.insert(uses[path], name)
  elseif kind:find("%u") then
    owners[name] = path
  end
end

local sound, finished, trail, excused = true, {}, {}, {}

local function visit(path)
  trail[path] = #trail + 1
  for _, name in ipairs(uses[path]) do
    local owner = owners[name]
    if recursive[path] == name then
      excused[path] = true
    elseif owner and not finished[owner] then
      table.insert(trail, ("%s.c uses %s"):format(path, name))
      if trail[owner] then
        print("a circle: " .. table.concat(trail, ", ", trail[owner]))
        sound = false
      else
        visit(owner)
      end
      table.remove(trail)
    end
  end
  finished[path], trail[path] = true, nil
end

local paths = {}
for path in pairs(uses) do
  table.insert(paths, path)
end
table.sort(paths)
for _, path in ipairs(paths) do
  if not finished[path] then
    visit(path)
  end
end
for path, name in pairs(recursive) do
  if not excused[path] then
    print(("%s.c no longer uses %s: take it out of tools/circles.lua"):format(path, name))
    sound = false
  end
end
os.exit(sound and #paths > 0)
