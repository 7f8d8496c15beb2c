-- Build tool: lua tabulate.lua DESCRIBE FOLDER MACHINE RECORD... derives from the runtime and the
-- targets' records, and writes in FOLDER:
--
--   rules/backend/tables.lua   the targets, and each kernel's schema
--   built_in/TARGET/*.c        the kernels that are built into ingot on this machine
--   tables.mk                  the names of those targets and files
local describer, folder, machine = table.unpack(arg)
_G.import = function(name) return dofile("rules/" .. name .. ".lua") end
local list = import "lib/list"

local function describe(words)
  local pipe = assert(io.popen(describer .. table.concat(list.map(words, function(word)
    return " '" .. word .. "'"
  end))))
  local text = pipe:read("a")
  return pipe:close() and assert(load(text))() or os.exit(false)
end

-- An unchanged file keeps its time, so that make leaves its object alone.
local function write(name, lines)
  local path, text = folder .. "/" .. name, table.concat(lines, "\n") .. "\n"
  local old <close> = io.open(path, "rb")
  if not old or old:read("a") ~= text then
    assert(os.execute(('mkdir -p "$(dirname "%s")"'):format(path)))
    assert(assert(io.open(path, "wb")):write(text)):close()
  end
end

local function literal(value)
  return type(value) ~= "table" and ("%q"):format(value)
    or "{" .. table.concat(list.map(list.keys(value), function(key)
      return ("[%q] = %s"):format(key, literal(value[key]))
    end), ", ") .. "}"
end

local runtime = describe {}
local schema = dofile("codegen/tables/schema.lua")(runtime)
schema.targets = dofile("codegen/tables/targets.lua")({ table.unpack(arg, 4) }, schema.constants)

-- The names that the target's runtime defines, once its header is seen to agree with its record.
local function ask(target)
  local integer = target.integer
  local function has(macro, value)
    return value and ("(defined %s && %s == %d)"):format(macro, macro, value)
      or ("(!defined %s)"):format(macro)
  end
  local compact = not integer.words and integer.compact or {}
  local claims = {
    has("COMPACT_ROOM", compact.room), has("COMPACT_STEP", compact.step),
    has("COMPACT_UNIT", compact.unit), has("COMPACT_TAP_LANES", compact.tap_lanes),
    ("(%sdefined COMPACT_KEEPS_BYTES)"):format(compact.keeps_bytes and "" or "!"),
    has("VF32_LANES", target.lanes), has("VF32_REGISTERS", target.registers),
    has("VI32_LANES", integer.lanes > 1 and integer.lanes),
    has("WORD_DEPTH", integer.words and integer.words.depth),
    has("BYTE_DEPTH", integer.bytes and integer.bytes.depth),
    has("SHORT_DEPTH", integer.short_sums and integer.short_sums.depth),
    has("MATRIX_DEPTH", integer.matrices and integer.matrices.depth),
    ("(%sdefined HAVE_QUADS)"):format(integer.quads and "" or "!"),
    ("(%sdefined HAVE_BYTE_LINES)"):format(integer.byte_lines and "" or "!"),
    ("(%sdefined HAVE_FMA_LANE)"):format(target.by_lane and "" or "!"),
  }
  local words = list.map(list.keys(runtime.arities), function(name) return "vf32_" .. name end)
  local answers = describe(list.join({ target.header }, claims, words, list.keys(schema.kernels)))
  for _, claim in ipairs(claims) do
    assert(answers[claim], ("%s: %s does not meet %s"):format(target.name, target.header, claim))
  end
  return answers
end

-- The kernels that --precision adds, once their header is seen to agree with the record.
local function ask_half(target)
  local half = target.half
  local claim = ("(VHALF_LANES == %d && HALF_STEP == %d)"):format(half.lanes, half.step)
  local answers = describe(list.join({ half.header, claim }, list.keys(schema.kernels)))
  assert(answers[claim], ("%s: %s does not meet %s"):format(target.name, half.header, claim))
  return list.filter(list.keys(schema.kernels), function(name)
    local is_used = half.winograd_points or not name:find("^half_winograd")
    return answers[name] and not target.defines[name] and is_used
  end)
end

-- A call with fewer rows than its tile takes them one at a time, at the tile's width.
local function with_single_rows(tiles)
  local all, seen = list.slice(tiles), {}
  for _, tile in ipairs(tiles) do
    seen[tile[2]] = seen[tile[2]] or tile[1] == 1
  end
  for vectors = 1, 8 do
    all[#all + 1] = seen[vectors] == false and { 1, vectors } or nil
  end
  return all
end

-- No parameter is constant in the kernels that are built in, so they hold a copy of their loops for
-- each tile that selection may choose.
local function dispatch(tiles, rows, vectors, call)
  return ("switch (%s * 16 + %s) { %s default: abort(); }"):format(rows, vectors,
    table.concat(list.map(tiles, function(tile)
      return ("case %d: %s; break; "):format(tile[1] * 16 + tile[2], call:format(tile[1], tile[2]))
    end)))
end

local function prelude(target)
  -- With ranged rows, weights that stay bytes may take any tile of words.
  local tiles =
    list.merge(target.integer_tiles, { FORM_WORDS_BY_BYTES = target.integer_tiles.FORM_WORDS })
  local forms = list.map(list.keys(tiles), function(form)
    local call = "integer_tiled_fitted(p, form, %d, %d, band)"
    local cases = dispatch(tiles[form], "p->tile_rows", "p->tile_vectors", call)
    return ("if (form == %s) %s"):format(form, cases)
  end)
  return {
    "#define INGOT_BUILT_IN", "#include <stdlib.h>", '#include "codegen/engines/built_in.h"',
    ('#include "runtime/%s"'):format(target.header),
    "#define WITH_TILE(shape, function, ...) "
      .. dispatch(with_single_rows(target.tiles), "(shape).rows", "(shape).vectors",
        "function(%d, %d, __VA_ARGS__)"),
    "#define integer_tiled_any(p, form, band) " .. table.concat(forms, " "),
  }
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

local function write_half_unit(target, id, kernels)
  local path = ("built_in/%s/half.c"):format(target.name)
  local entries = list.map(kernels, function(name) return ("{BUILT_IN(%s)}, "):format(name) end)
  write(path, list.join(prelude(list.merge(target, target.half)), {
    '#include "runtime/half/kernels.h"',
    ("static const BuiltIn table[] = {%s{NULL, NULL}};"):format(table.concat(entries)),
    "static const BuiltIn *const tables[] = {table, NULL};",
    ('const BuiltInTarget built_in_%s_half = {"%s", cpu_is_supported, tables, NULL};')
      :format(id, target.name),
  }))
  return folder .. "/" .. path
end

-- Writes a file for each header that has kernels, and one for the rest. Gives their paths.
local function write_units(target, id)
  local units, last = {}, {}
  local function add(header, name)
    units[header] = (units[header] or "") .. ("{BUILT_IN(%s)}, "):format(name)
  end
  for _, name in ipairs(list.keys(schema.kernels)) do
    if target.defines[name] then
      add(schema.kernels[name].header, name)
    end
  end
  for _, name in ipairs(list.keys(runtime.arities)) do
    if target.defines["vf32_" .. name] then
      local operands = ("a, b, c"):sub(1, 3 * runtime.arities[name] - 2)
      last[#last + 1] = STRIP:gsub("NAME", name)
        :gsub("WHOLE", (operands:gsub("%a", "vf32_load(%0 + i)")))
        :gsub("PARTIAL", (operands:gsub("%a", "vf32_load_partial(%0 + i, (int)(count - i))")))
      add("runtime/vector_loops.h", ("strip_%s_float32_float32"):format(name))
    end
  end
  if target.integer.amx then
    last[#last + 1] = "static int built_in_has_amx(void) { return amx_is_granted(); }"
    add("runtime/vector_loops.h", "built_in_has_amx")
  end
  local function table_of(header) return "built_in_" .. id .. header:gsub("%W", "_") end
  local tables = list.map(list.keys(units), table_of)
  last[#last + 1] = ([[extern const BuiltIn %s[];
static const BuiltIn *const tables[] = {%s, NULL};
%s
const BuiltInTarget built_in_%s = {"%s", cpu_is_supported, tables, %s};]]):format(
    table.concat(tables, "[], "), table.concat(tables, ", "),
    target.half and ("extern const BuiltInTarget built_in_%s_half;"):format(id) or "",
    id, target.name, target.half and ("&built_in_%s_half"):format(id) or "NULL")
  return list.map(list.keys(units), function(header)
    local path = ("built_in/%s/%s.c"):format(target.name, header:sub(9, -3):gsub("/", "-"))
    write(path, list.join(
      prelude(target), { ('#include "%s"'):format(header) },
      header == "runtime/vector_loops.h" and last or {},
      { ("const BuiltIn %s[] = {%s{NULL, NULL}};"):format(table_of(header), units[header]) }
    ))
    return folder .. "/" .. path
  end)
end

-- A target is better than those that it extends, and the best comes first.
local names, built_in, makefile = list.keys(schema.targets), {}, {}
table.sort(names, function(a, b)
  local difference = schema.targets[a].depth - schema.targets[b].depth
  return difference > 0 or difference == 0 and a < b
end)
for _, name in ipairs(names) do
  local target = schema.targets[name]
  target.defines = ask(target)
  local half_kernels = target.half and ask_half(target) or {}
  if target.built_in == machine or target.built_in == "any" then
    table.insert(built_in, name)
    local id = name:gsub("-", "_")
    local paths = write_units(target, id)
    paths[#paths + 1] = target.half and write_half_unit(target, id, half_kernels)
    table.insert(makefile, ("built_in_sources_%s := %s"):format(name, table.concat(paths, " ")))
  end
  for _, kernel in ipairs(half_kernels) do
    target.defines[kernel] = true
  end
end
write("rules/backend/tables.lua", { "return " .. literal(schema) })
write("tables.mk", list.join(makefile, { "BUILT_IN_TARGETS ?= " .. table.concat(built_in, " ") }))
