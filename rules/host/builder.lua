-- The builder `g`: arithmetic and the primitives that compute. It always builds in the innermost
-- open graph. host/layout.lua and host/control.lua add the rest.
local native = import "native"
local guard = import "host/guard"
local list = import "lib/list"
local registry = import "host/registry"
local sizes = import "host/sizes"

local g = {}
guard.strict("method of the builder", g)

local primitive = native.primitive

-- A large fill is a broadcast, so that the budget for folding decides whether it is stored.
function g:constant(element, shape, values)
  if type(values) ~= "table" then
    local count = list.product(shape)
    if sizes.varies(values) or sizes.varies(count) or count > 1 << 20 then
      return g:broadcast(g:scalar(element, values), shape)
    end
  elseif sizes.any_varies(values) then
    local held = types.info(element).narrow and "float32" or element
    return g:cast(primitive("Sizes", {}, { type = held, shape = shape, values = values }), element)
  end
  return native.constant(element, shape, values)
end

function g:scalar(type, value)
  return sizes.varies(value) and g:constant(type, {}, { value }) or native.constant(type, {}, value)
end

-- The same values, as ones that may shape the code even where weights are external.
function g:fixed(x) return x.constant and x.retrainable and native.fixed(x) or x end

function g:vector(type, values) return g:constant(type, { #values }, values) end

function g:iota(type, count)
  if sizes.varies(count) and sizes.most(count) <= 4096 then
    return g:slice(g:iota(type, sizes.most(count)), 0, 0, count)
  elseif sizes.most(count) <= 1024 then
    return g:vector(type, list.range(0, count - 1))
  end
  local ones = g:broadcast(g:scalar("int64", 1), { count })
  return g:cast(g:prefix("add", ones, 0) - 1, type)
end

local HALVES = { float16 = true, bfloat16 = true }

-- A cast that only an operator's type asks for is `implied`, and passes/widen.c drops it.
function g:cast(x, type)
  local from = x.type
  local changes_width = HALVES[type] and from == "float32" or HALVES[from] and type == "float32"
  local implied = changes_width and guard.may_skip_rounding() or nil
  return from == type and x
    or primitive("Map", { x }, { operation = "cast", type = type, implied = implied })
end

for _, operation in ipairs { "cast_unbounded", "bitcast" } do
  g[operation] = function(_, x, type)
    return x.type == type and x or primitive("Map", { x }, { operation = operation, type = type })
  end
end

local narrow = {}
for _, info in ipairs(native.types()) do
  narrow[info.name] = info.narrow
end

local function widen(x) return x and narrow[x.type] and g:cast(x, "float32") or x end

-- Computes narrow floats in float32, and rounds the first result.
local function compute(op, inputs, attrs)
  local type = inputs[1].type
  if not narrow[type] then
    return primitive(op, inputs, attrs)
  end
  local result, other = primitive(op, list.map(inputs, widen), attrs)
  return result.type == "float32" and g:cast(result, type) or result, other
end

-- A user's `x * 0.5` must not quietly become `x * 0`.
local function check_fits(number, type)
  local fraction = math.type(number) == "float" and number % 1 > 0
  if fraction and guard.running_user_code() and not types.info(type).float then
    guard.fail("%s is not a value of the type %s; cast the tensor first", number, type)
  end
end

function g:map(operation, ...)
  local operands, like = { ... }, nil
  local first = operation == "where" and 2 or 1
  for i = first, select("#", ...) do
    like = like or (getmetatable(operands[i]) == "tensor" and operands[i].type)
    assert(operands[i] ~= nil, "an operand is missing")
  end
  assert(like, "at least one operand must be a tensor; methods are called as g:name(...)")
  local widened = narrow[like] and first == 1
  for i, operand in ipairs(operands) do
    if getmetatable(operand) ~= "tensor" then
      check_fits(operand, like)
      operands[i] = g:scalar(i < first and "bool" or widened and "float32" or like, operand)
    elseif widened then
      operands[i] = widen(operand)
    end
  end
  local result = primitive("Map", operands, { operation = operation })
  return widened and result.type == "float32" and g:cast(result, like) or result
end

for operation in pairs(native.scalar_table()) do
  if not rawget(g, operation) then
    g[operation] = function(_, ...) return g:map(operation, ...) end
  end
end

function g:greater(a, b) return g:less(b, a) end

function g:greater_equal(a, b) return g:less_equal(b, a) end

function g:relu(x) return types.info(x.type).float and g:clamp(x, 0, math.huge) or g:max(x, 0) end

-- One axis, a list of them, or nil for all.
local function listed_axes(x, axes)
  return type(axes) == "number" and { axes } or axes or list.range(0, x.rank - 1)
end

function g:reduce(operation, x, axes)
  axes = list.map(listed_axes(x, axes), function(axis) return x:axis(axis) end)
  table.sort(axes)
  if #axes == 0 then
    return x
  end
  return (compute("Reduce", { x }, { operation = operation, axes = axes }))
end

function g:sum(x, axes) return g:reduce("add", x, axes) end

function g:mean(x, axes)
  axes = listed_axes(x, axes)
  local count = list.product(list.map(axes, function(axis) return x:dim(axis) end))
  return g:cast(g:sum(widen(x), axes) / count, x.type)
end

function g:prefix(operation, x, axis)
  return (compute("Prefix", { x }, { operation = operation, axis = x:axis(axis) }))
end

g.epilogue_inputs = { "bias", "residual", "multiplier", "shift" }

-- The primitives pass over attributes that they do not know, such as a user's misspelt one.
local function checked_settings(op, attrs)
  if guard.running_user_code() then
    guard.known_keys("setting", attrs, registry.find("ingot." .. op, 1).declared)
  end
  return attrs
end

local function product(op)
  return function(_, x, w, settings)
    local inputs, attrs = { x, w }, list.merge(settings or {})
    for i, name in ipairs(g.epilogue_inputs) do
      inputs[i + 2], attrs[name] = attrs[name] or false, nil
    end
    if attrs.activation_arguments then
      attrs.activation_arguments = list.map(
        attrs.activation_arguments,
        function(v) return v * 1.0 end
      )
    end
    return (compute(op, inputs, checked_settings(op, attrs)))
  end
end

g.matmul, g.conv, g.conv_transpose = product("MatMul"), product("Conv"), product("ConvTranspose")

function g:pool(x, settings) return (compute("Pool", { x }, checked_settings("Pool", settings))) end

local function as_indices(indices)
  local type = indices.type
  local plain = type == "int32" or type == "int64" or not types.info(type).integer
  return plain and indices or g:cast(indices, "int64")
end

function g:gather(x, indices, axis)
  return primitive("Gather", { x, as_indices(indices) }, { axis = x:axis(axis or 0) })
end

function g:scatter(x, indices, updates, operation)
  local build = (operation or "copy") == "copy" and primitive or compute
  return (
    build("Scatter", { x, as_indices(indices), updates }, { operation = operation or "copy" })
  )
end

function g:sort(x, axis, descending, count)
  local attrs = { axis = x:axis(axis), descending = descending and true or false, count = count }
  return compute("Sort", { x }, attrs)
end

function g:rebuild(node, inputs, changes)
  local attrs = list.merge(node.attrs)
  for name, value in pairs(changes or {}) do
    attrs[name] = value or nil
  end
  return g:remaking(node, primitive(node.op, inputs or node.inputs, attrs, node.outputs))
end

-- Gives the results back, once their producer is known to stand for the node.
function g:remaking(node, result, ...)
  native.remake(node, result)
  return result, ...
end

return g
