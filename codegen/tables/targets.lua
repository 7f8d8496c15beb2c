-- Reads the records of rules/targets/, gives each what it inherits, and checks it. docs/kernels.md
-- explains the keys.
local list = import "lib/list"

local TILES = { ["*"] = { "number", "number" } }
local function form(more)
  local keys = { depth = "number", group = "number", rate = "number", tiles = TILES }
  return list.merge(keys, more)
end

-- A key that ends in ? may be left out or false, and a string lists what the value may be.
local KEYS = {
  name = "string", ["extends?"] = "string", header = "string", alignment = "number",
  jit = "built_in source emulated none", built_in = "any x86_64 aarch64 nowhere",
  lanes = "number", registers = "number", by_lane = "boolean", tiles = TILES, flash = "boolean",
  cache = { line = "number", first = "number", second = "number" },
  kernels = { ["*"] = "string" },
  ["half?"] = {
    type = "float16 bfloat16", header = "string", lanes = "number", step = "number",
    ["amx?"] = "boolean", ["tiles?"] = TILES, ["winograd_points?"] = { "number", "number" },
  },
  integer = {
    lanes = "number", ["segment?"] = "number", ["quads?"] = "boolean", ["amx?"] = "boolean",
    ["byte_lines?"] = "boolean",
    ["single?"] = TILES,
    ["depthwise?"] = "number", ["words?"] = form {},
    ["bytes?"] = form { input = "int8 uint8", symmetric = "boolean" },
    ["short_sums?"] = form { input = "uint8" },
    compact = {
      room = "number", step = "number", unit = "number", tap_lanes = "number",
      weights = "int8 uint8", order = { "number", "number", "number", "number" },
      keeps_bytes = "boolean", word_loads = "boolean", product = "number", staging = "number",
    },
    ["matrices?"] = form { input = "int8 uint8", pairing = "number" },
  },
}

local function check(path, value, wanted)
  if type(wanted) == "string" then
    local choices = " " .. wanted .. " "
    local fits = type(value) == wanted or choices:find(" " .. tostring(value) .. " ", 1, true)
    return assert(fits, ("%s is %s, but must be: %s"):format(path, value, wanted))
  end
  assert(type(value) == "table", path .. " must be a table")
  for key, item in pairs(value) do
    local keys = wanted[key] or wanted[key .. "?"] or math.type(key) and wanted["*"]
    if item or not wanted[key .. "?"] then
      check(path .. "." .. key, item, keys or error(("%s has no key %s"):format(path, key), 0))
    end
  end
  for key in pairs(wanted) do
    assert(value[key] ~= nil or tostring(key):find("[?*]$"), ("%s lacks %s"):format(path, key))
  end
end

-- The tiles of each integer form, by the form's enumerator in runtime/integer/tiled.h.
local function integer_tiles(integer)
  local function with_single(each) return each and list.join(integer.single, each.tiles) end
  return integer.words and {
    FORM_WORDS = with_single(integer.words), FORM_WORDS_BY_BYTES = integer.single,
    FORM_DEPTHWISE = { { integer.depthwise, 2 } }, FORM_BYTES = with_single(integer.bytes),
    FORM_SHORT_SUMS = with_single(integer.short_sums) or nil,
    FORM_MATRICES = integer.matrices and integer.matrices.tiles,
  } or {}
end

local function check_tiles(name, tiles, most_rows, most_vectors, most_sums)
  for _, tile in ipairs(tiles) do
    local rows, vectors = table.unpack(tile)
    local fits = rows <= most_rows and vectors <= most_vectors and rows * vectors <= most_sums
    assert(fits and math.min(rows, vectors) >= 1,
      ("%s: the kernels have no room for a tile of %d by %d"):format(name, rows, vectors))
  end
end

return function(paths, limits)
  local written, targets = {}, {}
  local function target(name)
    assert(not written[name], "two targets are named " .. name)
    return function(body) written[name] = list.merge(body, { name = name }) end
  end
  for _, path in ipairs(paths) do
    assert(loadfile(path, "t", { target = target }))()
  end
  local function resolve(name)
    local own = written[name] or error(("there is no target %s"):format(name), 0)
    local parent = own.extends and resolve(own.extends) or { depth = 0 }
    local integer = list.merge(parent.integer or {}, own.integer)
    local kernels = list.join(own.kernels or {}, parent.kernels or {})
    local merged = { integer = integer, kernels = kernels, depth = parent.depth + 1 }
    merged.tiles = type(own.tiles) == "string" and resolve(own.tiles).tiles or nil
    merged.half = own.half and list.merge(parent.half or {}, own.half)
    return list.merge(parent, own, merged)
  end
  for name in pairs(written) do
    local each = resolve(name)
    check(name, each, list.merge(KEYS, { depth = "number" }))
    local tiles = list.join(each.tiles, each.half and each.half.tiles or {})
    check_tiles(name, tiles, limits.TILE_ROWS, limits.TILE_VECTORS, limits.MOST_SUMS)
    each.integer_tiles = integer_tiles(each.integer)
    for _, shapes in pairs(each.integer_tiles) do
      check_tiles(name, shapes, limits.INTEGER_TILE_ROWS, 4, limits.INTEGER_TILE_VECTORS)
    end
    targets[name] = each
  end
  return targets
end
