-- `g:call`: builds a Call, and holds it to the schema that the build reads from the kernel's C.
local native = import "native"
local g = import "host/builder"
local guard = import "host/guard"
local list = import "lib/list"
local scalars = import "backend/scalars"
local sizes = import "host/sizes"
local tables = import "backend/tables"

local SETTINGS = {
  kernel = true, inputs = true, outputs = true, parameters = true, workspace = true, parts = true,
  in_place = true, lead = true, row_strides = true, macs = true, custom = true, few = true,
}

-- Each name must be given, though `false` will do for an operand that is NULL or a field that is 0.
local function check_names(what, given, known)
  guard.known_keys(what, given, known)
  for name in pairs(known) do
    if given[name] == nil then
      local missing = list.filter(list.keys(known), function(key) return given[key] == nil end)
      guard.mistake('the %s "%s" is missing', what, missing[1])
    end
  end
end

local function checked_value(attrs, path, value, type)
  local range = scalars[type]
  if not range then
    return tables.types[type].enumerators[value] and value
      or guard.unknown(type, value, tables.types[type].enumerators)
  end
  value = value == true and 1 or value or 0
  local size = sizes.varies(value) and range ~= "real" and value
  value = size and sizes.most(size) or value
  local number = math.type(value) and (range == "real" and value or math.tointeger(value))
    or guard.mistake("the parameter %s is %s, which is no %s", path, value, type)
  if range ~= "real" and (number < range[1] or number > range[2]) then
    guard.fail("its kernel cannot take %d as %s", number, path)
  end
  if range.narrows and math.abs(number) > (attrs.largest_size or 0x7fff) then
    attrs.largest_size = math.abs(number)
  end
  return size or number
end

local function flatten(attrs, prefix, given, fields)
  check_names("parameter of " .. attrs.kernel .. prefix:sub(2, -2), given, fields)
  for name, value in pairs(given) do
    local field, path = fields[name], prefix .. name
    local members = (tables.types[field.type] or field).fields
    if value and members then
      flatten(attrs, path .. ".", value, members)
    elseif value and field.count then
      if type(value) ~= "table" or #value ~= field.count then
        guard.mistake("the parameter %s is %s, but needs %d values", path, value, field.count)
      end
      attrs[path] = list.map(value, function(item)
        return checked_value(attrs, path, item, field.type)
      end)
    elseif value then
      attrs[path] = checked_value(attrs, path, value, field.type)
    end
  end
end

-- The operands of one side, in the kernel's order. Notes the position of each among all.
local function placed(kernel, given, pointers, positions, names)
  local known = {}
  for _, pointer in ipairs(pointers) do
    table.insert(names, pointer.name)
    known[pointer.name], positions[pointer.name] = true, #names
  end
  check_names("operand of " .. kernel, given, known)
  return list.map(pointers, function(pointer)
    local operand = given[pointer.name]
    if operand and pointer.type ~= "void" and types.info(operand.type).c_name ~= pointer.type then
      guard.mistake("%s takes %s as %s, not %s", kernel, pointer.name, pointer.type, operand.type)
    end
    return operand
  end)
end

-- In the calls where `rows` is below `least`, these parameters and this kernel stand instead.
local function add_few(attrs, few)
  guard.known_keys("key of `few`", few, { rows = 1, least = 1, parameters = 1, kernel = 1 })
  if not sizes.at_most(few.least, few.rows) then
    attrs.shortfall, attrs.few_kernel = few.least - few.rows, few.kernel
    for path, value in pairs(few.parameters) do
      attrs["few." .. path] = value
      attrs["p." .. path] = attrs["p." .. path] or 0
    end
  end
end

function g:call(settings)
  local name, custom = guard.known_keys("setting", settings, SETTINGS).kernel, settings.custom or {}
  local schema = custom.schema
    or tables.targets[options.target].defines[name] and tables.kernels[name]
    or guard.unknown("kernel of " .. options.target, name, tables.kernels)
  local attrs = list.merge(custom.attrs or {}, {
    kernel = name, parameter_type = schema.type, arguments = {}, fallible = schema.fallible or nil,
    workspace = sizes.most(settings.workspace), parts = sizes.most(settings.parts),
    real_parts = sizes.varies(settings.parts) and settings.parts or nil, lead = settings.lead,
    macs = sizes.most(settings.macs), asks_amx = schema.asks_amx,
  })
  for _, extra in ipairs { "workspace", "parts" } do
    if (schema[extra] == nil) ~= (attrs[extra] == nil) then
      guard.mistake("%s %s `%s`", name, schema[extra] and "needs" or "takes no", extra)
    end
  end
  flatten(attrs, "p.", settings.parameters, schema.fields or tables.types[schema.type].fields)
  if settings.few then
    add_few(attrs, settings.few)
  end
  local positions = {}
  local inputs = placed(name, settings.inputs, schema.inputs, positions, attrs.arguments)
  local outputs = placed(name, settings.outputs, schema.outputs, positions, attrs.arguments)
  local function position(operand)
    return positions[operand] or guard.unknown("operand of " .. name, operand, positions)
  end
  if settings.in_place then
    attrs.in_place = list.map(settings.in_place, function(input) return position(input) - 1 end)
  end
  for operand, field in pairs(settings.row_strides or {}) do
    attrs.row_strides = attrs.row_strides or list.filled(#attrs.arguments, "-")
    if field and settings.inputs[operand] ~= false then
      attrs.row_strides[position(operand)] = attrs["p." .. field] and field
        or guard.mistake('%s has no parameter "%s" for a row stride', name, field)
    end
  end
  attrs.arguments[#attrs.arguments + 1] = schema.workspace
  if attrs.source and not custom.ranged and guard.has_ranged_input { inputs = inputs } then
    guard.fail("an operator with its own C cannot take a size that is chosen at run time")
  end
  return native.primitive("Call", inputs, attrs, outputs)
end
