-- Build tool for the tables of built_in.h.
--
--   lua tabulate.lua index "TARGET..." "UNIT..."     prints the list of targets
--   lua tabulate.lua units TARGET FOLDER HEADER...   writes FOLDER/UNIT.c for each of these runtime
--                                                    headers, and FOLDER/strips.c
--
-- `units` reads the target's whole runtime, preprocessed with -dD, to learn what the target has.

local function read(path)
  local file = io.open(path, "rb")
  local text = file and file:read("a")
  return file and file:close() and text
end

-- An unchanged file keeps its time, so that make leaves its object alone.
local function write(path, lines)
  local text = table.concat(lines, "\n") .. "\n"
  if read(path) ~= text then
    assert(assert(io.open(path, "wb")):write(text)):close()
  end
end

local function identifier(text)
  return (text:gsub("%W", "_"))
end

local function print_index(targets, units)
  print('#include "codegen/engines/built_in.h"')
  local rows = ""
  for target in targets:gmatch("%S+") do
    local id, tables = identifier(target), {}
    for unit in units:gmatch("%S+") do
      tables[#tables + 1] = ("built_in_%s_%s"):format(id, identifier(unit))
      print(("extern const BuiltIn %s[];"):format(tables[#tables]))
    end
    print(("int built_in_%s_is_supported(void);"):format(id))
    print(("static const BuiltIn *const %s[] = {%s, NULL};"):format(id, table.concat(tables, ", ")))
    rows = rows .. ('{"%s", built_in_%s_is_supported, %s},'):format(target, id, id)
  end
  print(("const BuiltInTarget built_in_targets[] = {%s {NULL, NULL, NULL}};"):format(rows))
end

-- The functions and macros that the preprocessed text defines.
local function defined_names(text)
  local names = {}
  for line in text:gmatch("[^\n]+") do
    for name in line:gmatch(line:find("^static") and " ([%w_]+)%(" or "#define ([%w_]+)") do
      names[name] = true
    end
  end
  return names
end

local STRIP = [[
static TARGET void strip_NAME_float32_float32(size_t count, float *y, const float *a,
                                              const float *b, const float *c) {
    size_t i = 0;
    (void)b, (void)c;
    for (; i + VF32_LANES <= count; i += VF32_LANES)
        vf32_store(y + i, vf32_NAME(WHOLE));
    if (i < count)
        vf32_store_partial(y + i, vf32_NAME(PARTIAL), (int)(count - i));
}]]

local function add_strips(lines, functions, defined)
  local operation = '{"([%w_]+)", (%d), [%w_| ]+, SIGNATURE_SAME'
  for name, arity in read("compiler/ir/scalar.c"):gmatch(operation) do
    if defined["vf32_" .. name] then
      local operands = ("a, b, c"):sub(1, 3 * arity - 2)
      lines[#lines + 1] = STRIP:gsub("NAME", name)
        :gsub("WHOLE", (operands:gsub("%a", "vf32_load(%0 + i)")))
        :gsub("PARTIAL", (operands:gsub("%a", "vf32_load_partial(%0 + i, (int)(count - i))")))
      functions[#functions + 1] = ("strip_%s_float32_float32"):format(name)
    end
  end
end

local function add_kernels(functions, header, defined)
  for name in read(header):gmatch("\nKERNEL %w+%s+([%w_]+)%(") do
    if defined[name] then
      functions[#functions + 1], defined[name] = name, nil
    end
  end
end

local function write_units(target, folder, headers)
  local id, defined = identifier(target), defined_names(io.read("a"))
  local function start(header)
    return {
      "#define INGOT_BUILT_IN",
      '#include "codegen/engines/built_in.h"',
      ('#include "runtime/vector/%s.h"'):format(id),
      '#include "codegen/engines/built_in_tiles.h"',
      ('#include "%s"'):format(header),
    }
  end
  local function finish(unit, lines, functions)
    lines[#lines + 1] = ("const BuiltIn built_in_%s_%s[] = {"):format(id, identifier(unit))
    for _, name in ipairs(functions) do
      lines[#lines + 1] = ("{BUILT_IN(%s)},"):format(name)
    end
    lines[#lines + 1] = "{NULL, NULL}};"
    write(("%s/%s.c"):format(folder, unit), lines)
  end

  for _, header in ipairs(headers) do
    local functions = {}
    add_kernels(functions, header, defined)
    finish(header:match("^runtime/(.*)%.h$"):gsub("/", "-"), start(header), functions)
  end
  local lines, functions = start("runtime/vector_loops.h"), {}
  add_strips(lines, functions, defined)
  lines[#lines + 1] = ("int built_in_%s_is_supported(void) {"):format(id)
  lines[#lines + 1] = "    return cpu_is_supported();\n}"
  finish("strips", lines, functions)
end

if arg[1] == "index" then
  print_index(arg[2], arg[3])
else
  write_units(arg[2], arg[3], { table.unpack(arg, 4) })
end
