-- Types a node's attributes by its record's declarations. XML gives them as text.
local formulas = import "lib/formulas"
local guard = import "host/guard"
local list = import "lib/list"

local attributes = {}

local special = { inf = math.huge, infinity = math.huge, nan = -(0 / 0) }
local truth = { [true] = true, [false] = false, [1] = true, [0] = false }
truth["true"], truth["false"], truth["1"], truth["0"] = true, false, true, false

local function parse_number(word)
  local sign, name = word:lower():match("^([+-]?)(%a+)$")
  if name then
    return special[name] and (sign == "-" and -special[name] or special[name])
  end
  return word == "-0" and -0.0 or tonumber(word)
end

local function decode(word)
  return (word:gsub("%%(%x%x)", function(code) return string.char(tonumber(code, 16)) end))
end

local function handle_of(kind)
  return function(value) return getmetatable(value) == kind and value or nil end
end

-- `accept` gives the value as this kind, or nil; `parse` reads one word of text.
local kinds = {
  int = {
    noun = "a whole number",
    parse = parse_number,
    accept = function(value)
      if type(value) == "boolean" then
        return value and 1 or 0
      end
      return type(value) == "number" and math.tointeger(value) or nil
    end,
  },
  size = {
    noun = "a whole number",
    parse = function(word) return parse_number(word) or formulas.read(decode(word)) end,
    accept = function(value)
      local is_number = type(value) == "number" or getmetatable(value) == "size"
      return is_number and math.tointeger(value) or nil
    end,
  },
  float = {
    noun = "a number",
    parse = parse_number,
    accept = function(value) return type(value) == "number" and value * 1.0 or nil end,
  },
  bool = { noun = "true or false", parse = tostring, accept = function(v) return truth[v] end },
  string = {
    noun = "text",
    parse = decode,
    accept = function(value) return type(value) == "string" and value or nil end,
  },
  tensor = { noun = "a tensor", parse = tostring, accept = handle_of("tensor") },
  graph = { noun = "a graph", parse = tostring, accept = handle_of("graph") },
}

local Declaration = {}

local function declaration(kind, is_list, required, default)
  local fields = { kind = kind, is_list = is_list, required = required, default = default }
  return setmetatable(fields, Declaration)
end

local function declarations(required)
  local result = {}
  for kind in pairs(kinds) do
    result[kind] = declaration(kind, false, required)
  end
  for _, kind in ipairs { "int", "size", "float", "string" } do
    result[kind .. "s"] = declaration(kind, true, required)
  end
  return result
end

local function checked(fields)
  return setmetatable(fields, {
    __index = function(_, name) guard.unknown("attribute type", name, fields) end,
  })
end

attributes.declarations = declarations(false)
attributes.declarations.required = checked(declarations(true))
checked(attributes.declarations)

local kind_of = { integer = "int", float = "float", boolean = "bool", string = "string" }

local function kind_of_value(value)
  return kind_of[math.type(value) or type(value)]
end

-- From a record's `attrs`, where a default stands for its type.
function attributes.declare(attrs)
  local declared = {}
  for name, default in pairs(attrs or {}) do
    if type(name) ~= "string" then
      guard.mistake("`attrs` gives each attribute a default or a type: { gain = 1.0 }")
    elseif getmetatable(default) == Declaration then
      declared[name] = default
    elseif type(default) == "table" then
      local has_float = list.any(default, function(item) return math.type(item) == "float" end)
      local kind = has_float and "float" or kind_of_value(default[1] or 0)
      declared[name] = declaration(kind, true, false, default)
    else
      declared[name] = declaration(kind_of_value(default), false, false, default)
    end
    if not declared[name].kind then
      guard.mistake('attribute "%s" cannot default to a %s', name, type(default))
    end
  end
  return declared
end

local function words_of(text, declared)
  if declared.kind == "string" and not declared.is_list then
    return { text }
  end
  local words = {}
  for word in text:gmatch(declared.kind == "size" and text:find "%(" and "%S+" or "[^%s,]+") do
    words[#words + 1] = word
  end
  return words
end

-- Halfway from the largest float32 to the next power of two, which rounds to infinity.
local FLOAT32_OVERFLOW = 2.0 ^ 128 - 2.0 ^ 103

-- Only digits can be too large: "inf" says what it means.
local function check_range(name, word, number, is_double)
  if math.abs(number) >= (is_double and math.huge or FLOAT32_OVERFLOW) and word:find("%d") then
    guard.fail(
      'attribute "%s" is a %s, which cannot hold %s; infinity is written as inf',
      name,
      is_double and "float64" or "float32",
      word
    )
  end
end

local function convert(name, value, declared, is_double)
  local kind, text = kinds[declared.kind], type(value) == "table" and value.text
  local items = text and words_of(text, declared) or type(value) == "table" and value or { value }
  local result, sound = {}, declared.is_list or #items == 1
  for i, item in ipairs(items) do
    if text then
      result[i] = kind.accept(kind.parse(item))
    else
      result[i] = kind.accept(item)
    end
    if text and result[i] and declared.kind == "float" then
      check_range(name, item, result[i], is_double)
    end
    sound = sound and result[i] ~= nil
  end
  if not sound then
    local comma = text and not declared.is_list and text:find("^%s*[+-]?%d+,%d+%s*$")
    guard.fail(
      'attribute "%s" must be %s%s, but is "%s"%s',
      name,
      declared.is_list and "a list, each " or "",
      kind.noun,
      text or value,
      comma and "; a decimal point is written as a dot" or ""
    )
  end
  if declared.is_list then
    return result
  end
  return result[1]
end

-- The typed attributes with defaults filled in. Refuses unknown, missing and mistyped ones.
function attributes.resolve(record, given)
  local declared, resolved = record.declared, {}
  -- A model's floats are float32, but for OpenVINO's and the primitives'.
  local is_double = record.domain == "openvino" or record.domain == "ingot"
  for _, name in ipairs(list.keys(given)) do
    if declared[name] then
      resolved[name] = convert(name, given[name], declared[name], is_double)
    elseif not record.ignore_other_attrs then
      guard.fail('has no attribute "%s"%s', name, guard.suggestion(name, list.keys(declared)))
    end
  end
  local missing
  for name, wanted in pairs(declared) do
    if resolved[name] == nil then
      resolved[name] = wanted.default
      if wanted.is_list and wanted.default then
        resolved[name] = convert(name, wanted.default, wanted)
      end
      missing = wanted.required and (not missing or name < missing) and name or missing
    end
  end
  if missing then
    guard.fail('needs the attribute "%s"', missing)
  end
  return resolved
end

return attributes
