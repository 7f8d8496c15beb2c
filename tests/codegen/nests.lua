-- Prints a graph of seeded loop nests, each with its own inputs and output.
--
--   lua nests.lua SEED COUNT [SCALE]     SCALE lengthens one axis of each
local seed, count, scale = tonumber(arg[1]), tonumber(arg[2]), tonumber(arg[3] or 1)
math.randomseed(seed)

local function pick(items) return items[math.random(#items)] end

local names = 0
local function declare(format, ...)
  names = names + 1
  print(format:format("t" .. names, ...))
  return "t" .. names
end

local function integers(values)
  local format = '<constant name="%s" type="int64" shape="%d">%s</constant>'
  return declare(format, #values, table.concat(values, " "))
end

local function node(op, inputs, attributes)
  local format = '<node outputs="%s" op="%s" inputs="%s" %s/>'
  return declare(format, op, table.concat(inputs, " "), attributes or "")
end

local function input(shape, type)
  local format = '<input name="%s" type="%s" shape="%s"/>'
  return declare(format, type or "float32", table.concat(shape, " "))
end

local function with(shape, axis, size)
  local changed = table.move(shape, 1, #shape, 1, {})
  changed[axis] = size
  return changed
end

-- Each gives a tensor of the shape, laid out in its own way.
local layouts = {}

layouts[1] = input

layouts[2] = function(shape)
  local order, stored = {}, {}
  for axis = 1, #shape do
    table.insert(order, math.random(axis), axis - 1)
  end
  for axis, from in ipairs(order) do
    stored[from + 1] = shape[axis]
  end
  return node("Transpose", { input(stored) }, ('perm="%s"'):format(table.concat(order, " ")))
end
layouts[3] = layouts[2]

layouts[4] = function(shape)
  local axis, step = math.random(#shape), pick { 1, 2, -1 }
  local span = shape[axis] * math.abs(step)
  local x = layouts[math.random(2)](with(shape, axis, span + 2))
  local start, stop = integers { step > 0 and 1 or span }, integers { step > 0 and span + 1 or 0 }
  return node("Slice", { x, start, stop, integers { axis - 1 }, integers { step } })
end

layouts[5] = function(shape)
  return node("Expand", { input(with(shape, math.random(#shape), 1)), integers(shape) })
end

local BOOL, FLOAT, INT32 = 9, 1, 6
local small_types = { 2, 3, 4, 5 } -- uint8, int8, uint16, int16

local function cast(x, type) return node("Cast", { x }, ('to="%d"'):format(type)) end

local function number(type, value)
  return declare('<constant name="%s" type="%s" shape="">%s</constant>', type, value)
end

-- Each has other types than float32 inside. They start from inputs, since a last bit that differs
-- between engines could change a whole number.
local mixtures = {}

mixtures[1] = function(shape)
  local type = pick { "int8", "uint8", "int16", "uint16", "int32", "int64", "bool" }
  return node("Sin", { cast(input(shape, type), FLOAT) })
end

mixtures[2] = function(shape)
  local scaled = node("Mul", { pick(layouts)(shape), number("float32", pick { 3, 200, 70000 }) })
  local low, high = number("float32", pick { 0, -100.5 }), number("float32", pick { 126.7, 255 })
  local x = math.random(4) > 1 and node("Clip", { scaled, low, high }) or scaled
  return cast(cast(x, pick(small_types)), FLOAT)
end

mixtures[3] = function(shape)
  local x = cast(input(shape, pick { "int8", "uint8", "uint16" }), INT32)
  local offset = number("int32", pick { 3, -128, 20000001 })
  local moved = node(pick { "Add", "Sub", "Min", "Max" }, { x, offset })
  return cast(cast(moved, pick { 2, 3, 5, INT32, INT32, BOOL }), FLOAT)
end

mixtures[4] = function(shape)
  local flags = input(pick { shape, with(shape, math.random(#shape), 1) }, "bool")
  local test = node("Not", { node("Less", { input(shape), pick(layouts)(shape) }) })
  local mask = node(pick { "And", "Or", "Xor" }, { flags, test })
  return node("Where", { mask, input(shape), cast(flags, FLOAT) })
end

local function step(x, shape)
  local kind = math.random(8)
  if kind > 6 then
    return node("Add", { x, pick(mixtures)(shape) })
  end
  if kind == 1 then
    return node(pick { "Tanh", "Sigmoid", "Abs", "Neg", "Relu" }, { x })
  end
  local other = pick(layouts)(shape)
  if kind == 2 then
    return node("Where", { node("Less", { other, input(shape) }), x, other })
  end
  return node(pick { "Add", "Mul", "Sub", "Max" }, { x, other })
end

local endings = {}

endings[1] = function(x) return x end

endings[2] = function(x, shape)
  local axes = { math.random(#shape) - 1 }
  axes[2] = #shape > 2 and math.random(3) == 1 and (axes[1] + 2) % #shape or nil
  return node(pick { "ReduceSum", "ReduceMax", "ReduceMin", "ReduceMean" }, { x, integers(axes) })
end
endings[3] = endings[2]

endings[4] = function(x, shape)
  local axis = math.random(#shape)
  local parts = { x, pick(layouts)(with(shape, axis, math.random(9))) }
  return node("Concat", parts, ('axis="%d"'):format(axis - 1))
end

endings[5] = function(x, shape)
  local pads = {}
  for i = 1, 2 * #shape do
    pads[i] = math.random(0, 2)
  end
  return node("Pad", { x, integers(pads) })
end

-- These two ignore `x`, for the reason that mixtures do.
endings[6] = function(_, shape)
  local x = node("Mul", { pick(layouts)(shape), number("float32", pick { 2, 300 }) })
  x = node("Clip", { x, number("float32", pick { 0, -128 }), number("float32", pick { 127, 255 }) })
  return cast(node("Floor", { x }), pick { BOOL, table.unpack(small_types) })
end

-- With ties, and with NaNs from the square root.
endings[7] = function(_, shape)
  local x = node("Mul", { pick(layouts)(shape), number("float32", pick { 2, 50 }) })
  x = node("Floor", { x })
  if math.random(3) == 1 then
    x = node("Sqrt", { node("Add", { x, number("float32", 45) }) })
  end
  return node(pick { "ArgMax", "ArgMin" }, { x }, ('axis="%d"'):format(math.random(#shape) - 1))
end

-- Integers from end to end, long enough for blocks, and with a few planes to weave together.
endings[8] = function(_, shape)
  local type = pick { "int8", "uint8", "int16", "int32", "int64" }
  shape = { pick { 2, 3, 4, 18 }, shape[1], pick { 16, 35, 64, 150 } * scale }
  local order, stored = pick { { 0, 1, 2 }, { 1, 2, 0 }, { 2, 0, 1 }, { 0, 2, 1 } }, {}
  local turns = math.random(2) == 1
  for axis, from in ipairs(order) do
    stored[from + 1] = shape[axis]
  end
  local x = input(turns and shape or stored, type)
  x = node("Transpose", { x }, ('perm="%s"'):format(table.concat(order, " ")))
  x = math.random(3) == 1 and node(pick { "Max", "Add", "BitwiseXor" }, { x, number(type, 7) }) or x
  local axis, ending = math.random(3) - 1, math.random(3)
  return ending == 1 and x
    or ending == 2 and node(pick { "ArgMax", "ArgMin" }, { x }, ('axis="%d"'):format(axis))
    or node(pick { "ReduceMax", "ReduceMin", "ReduceSum" }, { x, integers { axis } })
end
endings[9] = endings[8]

print('<graph name="nests">')
for _ = 1, count do
  local shape = {}
  for axis = 1, math.random(3) do
    shape[axis] = pick(axis == 1 and { 1, 2, 3, 5, 8, 9 } or { 1, 3, 4, 7, 8, 9, 16, 17, 24, 33 })
  end
  local long = math.random(#shape)
  shape[long] = shape[long] * pick { 1, 1, 2, 9 } * scale
  local x = pick(layouts)(shape)
  for _ = 1, math.random(0, 3) do
    x = step(x, shape)
  end
  print(('<output name="%s"/>'):format(node("Identity", { pick(endings)(x, shape) })))
end
print("</graph>")
