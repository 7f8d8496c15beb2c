-- Custom operators: turns `shape`, `init` and a C `source` into a `lower` that builds a Call.
local guard = import "host/guard"
local list = import "lib/list"
local targets = (import "backend/tables").targets
local user = import "host/user"

local custom = {}

-- A target without a source of its own takes that of the one it extends.
local function source_for(sources, name)
  return sources[name] or source_for(sources, targets[name].extends or "portable")
end

local C_KEYWORDS = [[ auto break case char const continue default do double else enum extern float
  for goto if inline int long register restrict return short signed sizeof static struct switch
  typedef union unsigned void volatile while ]]

local function identifier(name)
  if not name:find("^[%a_][%w_]*$") or C_KEYWORDS:find("%s" .. name .. "%s") then
    guard.mistake('"%s" is not a C name', name)
  end
  return name
end

-- The other attributes, such as strings, serve only `shape` and `init`.
local function numeric_attributes(record, node)
  local numeric = {}
  for name, value in pairs(node.attrs) do
    local kind = record.declared[name].kind
    if kind == "int" or kind == "float" or kind == "bool" then
      numeric[name] = value
    end
  end
  return numeric
end

local function field_type(value)
  if type(value) == "boolean" then
    return "int"
  end
  local kind = math.type(value)
    or guard.mistake("a kernel's parameters are numbers, bools and lists, not %s", value)
  return kind == "integer" and "int64_t" or "float"
end

-- Each list comes with its length, as NAME_count.
local function with_lengths(fields)
  local result = list.merge(fields)
  for name, value in pairs(fields) do
    if type(value) == "table" then
      result[name], result[name .. "_count"] = #value > 0 and value or { 0 }, #value
    end
  end
  return result
end

-- The struct's members, as C and as `g:call` wants them.
local function declare_fields(fields)
  local schema = {}
  return table.concat(list.map(list.keys(fields), function(name)
    local value = fields[name]
    local count = type(value) == "table" and #value or nil
    local floats = count and list.any(value, function(each) return field_type(each) == "float" end)
    local element = not count and field_type(value) or floats and "float" or "int64_t"
    schema[name] = { type = element, count = count }
    return ("    %s %s%s;\n"):format(element, identifier(name), count and "[" .. count .. "]" or "")
  end)), schema
end

-- The line at which `text` starts in the record's file, which is where C errors should point.
local function line_of(record, text)
  local files = list.filter(user.files, function(each) return each.path == record.file end)
  local file = files[1].text
  local start = 1
  for _ = 2, record.line do
    start = file:find("\n", start, true) + 1
  end
  local at = file:find(text, start, true) or file:find(text, 1, true)
  return at and select(2, file:sub(1, at - 1):gsub("\n", "")) + 1 or record.line
end

local function hash(text)
  local value = 2166136261
  for i = 1, #text do
    value = (value ~ text:byte(i)) * 16777619 & 0xffffffff
  end
  return ("%08x"):format(value)
end

local function port_names(specs)
  return list.map(specs, function(spec) return identifier((spec:gsub("%?$", ""))) end)
end

-- Adds the kernel's pointers, and the sizes that its struct tells of them. Gives the tensors by
-- name, and the pointers as a schema lists them.
local function describe_operands(names, tensors, qualifier, signature, fields)
  local named = {}
  return named, list.map(names, function(name, i)
    local tensor = tensors[i]
    local element = tensor and types.info(tensor.type).c_name or "void"
    table.insert(signature, ("%s%s *%s"):format(qualifier, element, identifier(name)))
    named[name], fields[name .. "_size"] = tensor, tensor and list.product(tensor.shape) or 0
    fields[name .. "_shape"] = tensor and tensor.shape or {}
    return { name = name, type = element }
  end)
end

local function declared_outputs(record, node)
  local outputs = table.pack(record.shape(node))
  guard.heed(outputs[1], outputs[2])
  guard.stop_if_failed()
  if outputs.n ~= #record.outputs then
    guard.mistake("`shape` gives %d outputs for %d", outputs.n, #record.outputs)
  end
  for i = 1, outputs.n do
    local output = outputs[i]
    local has_fields = type(output) == "table" or getmetatable(output) == "tensor"
    if not (has_fields and output.type and type(output.shape) == "table") then
      guard.mistake("`shape` must give { type = ..., shape = { ... } }, but gives %s", output)
    end
  end
  return { table.unpack(outputs) }
end

local function lower(record, g, node)
  local outputs = declared_outputs(record, node)
  local input_names, output_names = port_names(record.inputs), port_names(record.outputs)
  local prepared = guard.known_keys(
    "result of `init`",
    record.init and record.init(g, node) or {},
    { parameters = true, tables = true, scratch = true }
  )
  local inputs = list.map(input_names, function(_, i) return node.inputs[i] or false end)
  for _, name in ipairs(list.keys(prepared.tables or {})) do
    table.insert(input_names, name)
    table.insert(inputs, prepared.tables[name])
  end
  local signature, fields, schema = {}, {}, { workspace = prepared.scratch and "scratch" or nil }
  inputs, schema.inputs = describe_operands(input_names, inputs, "const ", signature, fields)
  outputs, schema.outputs = describe_operands(output_names, outputs, "", signature, fields)
  signature[#signature + 1] = prepared.scratch and "void *scratch" or nil
  fields = with_lengths(list.merge(fields, numeric_attributes(record, node), prepared.parameters))

  local pointers, members, declared = table.concat(signature, ", "), declare_fields(fields)
  local name = record.name:gsub("%W", "_"):lower() .. "_" .. hash(members .. pointers)
  local unused = "(void)p" .. pointers:gsub("[^,*]*%*([%w_]+),?", ", (void)%1")
  local function text_of(body)
    return ("typedef struct {\n%s} %s_parameters;\n\n"):format(members, name)
      .. ("KERNEL void %s(const %s_parameters *p, %s) {\n"):format(name, name, pointers)
      .. ("    %s;\n#line %d\n%s\n}\n"):format(
        unused,
        line_of(record, body),
        (body:gsub("%s+$", ""))
      )
  end
  local body = source_for(record.source, options.target)
  schema.type, schema.fields = name .. "_parameters", declared
  local attrs = {
    source = text_of(body), portable_source = text_of(record.source.portable),
    source_file = record.file, source_line = line_of(record, body),
  }
  return g:call {
    kernel = name, inputs = inputs, outputs = outputs, parameters = fields,
    workspace = prepared.scratch or nil, custom = { schema = schema, attrs = attrs },
  }
end

-- A C compiler would notice only after the kernel's end, in code that is not the user's.
local function check_braces(name, target, body)
  local code = body
  for _, aside in ipairs { "/%*.-%*/", "//[^\n]*", "'[{}]'", '"[^\n]-"' } do
    code = code:gsub(aside, "")
  end
  local opened, closed = select(2, code:gsub("{", "")), select(2, code:gsub("}", ""))
  if opened ~= closed then
    guard.mistake('op "%s": the %s source has %d { but %d }', name, target, opened, closed)
  end
end

function custom.complete(record)
  local name = record.name
  if record.lower or not (record.source and record.shape and record.inputs) then
    guard.mistake('op "%s" needs either `lower`, or `inputs`, `shape` and `source`', name)
  end
  local sources = type(record.source) == "string" and { portable = record.source } or record.source
  record.source = guard.known_keys("target", sources, targets)
  if not sources.portable then
    guard.mistake('op "%s" needs a portable source, which is its reference', name)
  end
  for _, target in ipairs(list.keys(sources)) do
    check_braces(name, target, sources[target])
  end
  record.outputs = record.outputs or { "y" }
  local taken = { p = true, scratch = true }
  for _, port in ipairs(list.join(port_names(record.inputs), port_names(record.outputs))) do
    if taken[port] then
      guard.mistake('op "%s": the kernel has another parameter named %s', name, port)
    end
    taken[port] = true
  end
  record.lower = function(g, node) return lower(record, g, node) end
end

return custom
