-- Build tool: lua twins.lua HEADER... prints runtime/half/twins.h, which restates over 16-bit
-- tensors what runtime/half/ names of the float32 code, and all that this uses in turn:
--
--   INLINE vf32 sum(const float *x)   becomes   INLINE vhalf half_sum(const uint16_t *x)
--
-- Code that touches no tensor or vector is shared, not restated. A function that runtime/half/
-- defines itself gets only a prototype. The twin of a kernel also reports overflow.
local KERNELS = {
  "matmul_f32", "conv_f32", "shallow_conv_f32", "winograd_f32", "winograd_strided_f32",
  "depthwise_f32", "bottleneck_f32", "pool_f32",
}

local function without_comments(text) return (text:gsub("/%*.-%*/", "")) end

local function names_in(text) return without_comments(text):gmatch("%f[%w_.>][%a_][%w_]*") end

local function twin_name(name)
  if name:find("^vf32") or name:find("^VF32") then
    return (name:gsub("^vf32", "vhalf"):gsub("^VF32", "VHALF"))
  end
  local stem = name:gsub("^float_", ""):gsub("_f32$", "_unchecked")
  return (name:find("^%u") and "HALF_" or "half_") .. stem
end

-- The functions, structs and macros of a header, by name. They are spelt as clang-format has them.
local function read_definitions(path, text, definitions)
  local comment, open = "", nil
  for line in text:gmatch("[^\n]*\n") do
    if not open and line:find("^ ?/?%*") then
      comment = comment .. line
    elseif not open then
      local starts = line:find("^%u+ .*%(") or line:find("^typedef struct {\n")
        or line:find("^#define %S+ ")
      open, comment = starts and { path = path, comment = comment, text = "" }, ""
    end
    if open then
      open.text = open.text .. line
      local macro = open.text:match("^#define ([%w_]+)")
      if macro and not line:find("\\\n") or not macro and line:find("^}") then
        local name = macro or line:match("^} ([%w_]+);") or open.text:match("([%w_]+)%(")
        definitions[name], open = open, nil
      end
    end
  end
end

local sources, own, own_text = {}, {}, ""
for _, path in ipairs(arg) do
  local file <close> = assert(io.open(path))
  local text = file:read("a")
  if path:find("^runtime/half/") or path:find("^runtime/vector/half_") then
    read_definitions(path, text, own)
    own_text = own_text .. text
  elseif not path:find("^runtime/vector/") then
    read_definitions(path, text, sources)
  end
end

local function with_half_elements(text)
  return (text:gsub("%f[%w_]float %*", "uint16_t *"):gsub("sizeof%(float%)", "sizeof(uint16_t)"))
end

-- Whether the name stands for something that depends on the type of the elements.
local function has_twin(name)
  local source = sources[name]
  if source and source.has_twin == nil then
    source.has_twin = with_half_elements(source.text) ~= source.text
    for used in names_in(source.text) do
      source.has_twin = source.has_twin or used ~= name and has_twin(used)
    end
  end
  return name:lower():find("^vf32") ~= nil or source and source.has_twin
end

-- Keeps continued lines under the brackets that they were under.
local function restated(text)
  local function rename(part)
    return (with_half_elements(part):gsub("%f[%w_.>][%a_][%w_]*", function(name)
      return has_twin(name) and twin_name(name) or nil
    end))
  end
  local lines, shifts = {}, {}
  for line in text:gmatch("[^\n]*\n") do
    local indent, shift = #line:match("^ *"), 0
    for _, open in ipairs(shifts) do
      shift = open.column <= indent and open.shift or shift
    end
    for column, bracket in line:gmatch("()([()])") do
      local before = line:sub(1, column)
      local open = { column = column, shift = shift + #rename(before) - #before }
      shifts[#shifts + (bracket == "(" and 1 or 0)] = bracket == "(" and open or nil
    end
    table.insert(lines, (" "):rep(indent + shift) .. rename(line:sub(indent + 1)))
  end
  return table.concat(lines)
end

local CHECKED = [[
KERNEL int %s(%s) {
    const int before = overflow_watch();
    %s(%s);
    return overflow_happened(before);
}
]]

local function checked_kernel(name, text)
  local parameters, arguments = text:match("KERNEL .-%((.-)%) {"):gsub("%s+", " "), {}
  for argument in (parameters .. ","):gmatch("([%w_]+),") do
    table.insert(arguments, argument)
  end
  local checked = name:match("(.*)_unchecked")
  return CHECKED:format(checked, parameters, name, table.concat(arguments, ", "))
end

local includes, pieces, kernels = {}, {}, {}

local function add(name)
  local source, twin = sources[name], twin_name(name)
  if not source or source.added or not has_twin(name) then
    local is_known = source or own[twin] or twin == "vhalf" or not has_twin(name)
    return assert(is_known, ("runtime/vector/half_*.h lack %s"):format(twin))
  end
  local is_vocabulary = own[twin] and own[twin].path:find("^runtime/vector/")
  local text = own[twin] and source.text:gsub(" {\n.*", ";\n") or source.comment .. source.text
  source.added = true
  if is_vocabulary then
    return
  end
  for used in names_in(text) do
    add(used)
  end
  if not includes[source.path] then
    includes[source.path] = true
    table.insert(includes, ('#include "../%s"\n'):format(source.path:sub(#"runtime/" + 1)))
  end
  text = restated(text)
  if source.text:find("^KERNEL void ") then
    table.insert(kernels, checked_kernel(twin, text))
  end
  table.insert(pieces, (text:gsub("KERNEL void", "INLINE void")))
end

for _, name in ipairs(KERNELS) do
  add(assert(sources[name] and name, name .. " is gone"))
end
local originals = {}
for name in pairs(sources) do
  originals[twin_name(name)] = has_twin(name) and name or originals[twin_name(name)]
end
for name in names_in(own_text) do
  if originals[name] then
    add(originals[name])
  end
end

print("/* Made by codegen/tables/twins.lua. */")
print("#if !defined(INGOT_HALF_TWINS_H) && defined(VHALF_LANES)\n#define INGOT_HALF_TWINS_H\n")
print(table.concat(includes))
print(table.concat(pieces, "\n"))
print(table.concat(kernels, "\n"))
print("#endif")
