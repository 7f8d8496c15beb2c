-- Parses the runtime's kernels, with their parameter types and its named numbers, from its tokens.
-- A kernel or a parameter type outside this grammar is an error:
--
--   KERNEL void|int NAME(const TYPE *p, const T *input..., T *output... [, void *workspace]
--                        [, int part] [, int has_amx])
--   typedef struct { TYPE field, field[COUNT]; ... } NAME;      typedef enum { A, B } NAME;
local schema = { kernels = {}, types = {}, constants = {} }
local bodies, scalars = {}, import "backend/scalars"

-- The tokens from `at` up to `closer`, as lists parted by `separator`; and the closer's position.
local function groups(tokens, at, separator, closer)
  local found = { {} }
  while tokens[at] ~= closer do
    if tokens[at] == separator then
      table.insert(found, {})
    elseif tokens[at] ~= "restrict" then
      table.insert(found[#found], tokens[at])
    end
    at = at + 1
  end
  return found, at
end

local function resolve(name)
  if scalars[name] or schema.types[name] then
    return name
  end
  local fields = {}
  for _, line in ipairs(bodies[name] or error(name .. " cannot be the type of a parameter", 0)) do
    for _, field in ipairs(line[1] and groups(line, 2, ",", nil) or {}) do
      local count = #field == 4 and field[2] == "["
        and (tonumber(field[3]) or schema.constants[field[3]])
      assert(#field == 1 or count, ("%s: cannot read %s"):format(name, table.concat(field)))
      fields[field[1]] = { type = resolve(line[1]), count = count or nil }
    end
  end
  schema.types[name] = { fields = fields }
  return name
end

local function read_kernel(tokens, at, path)
  local result, name, arguments = tokens[at + 1], tokens[at + 2], groups(tokens, at + 4, ",", ")")
  local kernel = { header = path, fallible = result == "int", inputs = {}, outputs = {} }
  local function take(position, pattern)
    local found = table.concat(arguments[position] or {}, " "):match(pattern)
    return found and table.remove(arguments, position) and found
  end
  local type = take(1, "^const (%S+) %* p$")
  kernel.asks_amx = take(#arguments, "^int (has_amx)$") and true
  kernel.parts = take(#arguments, "^int (part)$")
  kernel.workspace = take(#arguments, "^void %* (workspace)$")
  for _, side in ipairs { { "inputs", "const " }, { "outputs", "" } } do
    while table.concat(arguments[1] or {}, " "):find("^" .. side[2] .. "%S+ %* %S+$") do
      local words = table.remove(arguments, 1)
      table.insert(kernel[side[1]], { name = words[#words], type = words[#words - 2] })
    end
  end
  local sound = type and #arguments == 0 and (kernel.fallible or result == "void")
  assert(sound and not schema.kernels[name], ("%s: cannot read the kernel %s"):format(path, name))
  kernel.type, schema.kernels[name] = resolve(type), kernel
end

local function read_enum(tokens, at)
  local items, last = groups(tokens, at + 2, ",", "}")
  local enumerators = {}
  for _, item in ipairs(items) do
    if item[1] then
      enumerators[item[1]], schema.constants[item[1]] = true, #item == 3 and tonumber(item[3])
    end
  end
  if tokens[at - 1] == "typedef" then
    schema.types[tokens[last + 1]] = { enumerators = enumerators }
  end
end

return function(files)
  for _, tokens in ipairs(files) do
    for at, token in ipairs(tokens) do
      if token[2] == "define" and #token == 4 then
        schema.constants[token[3]] = tonumber(token[4])
      elseif token == "enum" and tokens[at + 1] == "{" then
        read_enum(tokens, at)
      elseif token == "typedef" and tokens[at + 1] == "struct" then
        local lines, last = groups(tokens, at + 3, ";", "}")
        bodies[tokens[last + 1]] = lines
      end
    end
  end
  for _, tokens in ipairs(files) do
    for at, token in ipairs(tokens) do
      if token == "KERNEL" then
        read_kernel(tokens, at, tokens.path)
      end
    end
  end
  return schema
end
