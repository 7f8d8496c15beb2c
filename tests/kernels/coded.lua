-- lua coded.lua SEED ROUNDS MODE prints a graph of layers with narrow weights, in awkward shapes.
--
--   plain    its outputs are the layers'
--   ranged   likewise, and every product has N rows
--   twins    each layer has a twin with float32 weights that are worked out here, and the one
--            output is their largest difference
local seed, rounds, mode = tonumber(arg[1]), tonumber(arg[2]), arg[3]
math.randomseed(seed)
local random, count, differences = math.random, 0, {}

local function pick(items) return items[random(#items)] end

local function words(items) return table.concat(items, " ") end

local function filled(size, make)
  local items = {}
  for i = 1, size do
    items[i] = make(i - 1)
  end
  return items
end

local function name()
  count = count + 1
  return "t" .. count
end

local function input(type, shape)
  local own = name()
  print(('<input name="%s" type="%s" shape="%s"/>'):format(own, type, words(shape)))
  return own
end

local function constant(type, shape, values)
  local own, text = name(), '<constant name="%s" type="%s" shape="%s">%s</constant>'
  print(text:format(own, type, words(shape), words(values)))
  return own
end

local function node(op, inputs, attrs)
  local own, text = name(), '<node op="%s" inputs="%s" outputs="%s" %s/>'
  print(text:format(op, words(inputs), own, attrs or ""))
  return own
end

local function scalar(type, value) return constant(type, {}, { value }) end

local function reshape(x, shape)
  return node("Reshape", { x, constant("int64", { #shape }, shape) })
end

-- Few bits, so that every half type holds them.
local function reals(size) return filled(size, function() return random(-32, 32) / 128 end) end

local function scales_for(size, range)
  return filled(size, function() return random(1, 16) / 32 / range end)
end

local function integers(size, low, high)
  return filled(size, function() return random(low, high) end)
end

local RANGES = { int8 = { -128, 127 }, uint8 = { 0, 255 }, int4 = { -8, 7 }, uint4 = { 0, 15 } }

-- Each of these gives a matrix [columns depth], and its values.
local function halves(columns, depth)
  local values = reals(columns * depth)
  local stored = constant(pick { "float16", "bfloat16" }, { columns, depth }, values)
  return node("Cast", { stored }, 'to="1"'), values
end

local function dequantized(columns, depth, block)
  local type = pick { "int8", "uint8", "int4", "uint4" }
  local low, high = table.unpack(RANGES[type])
  local blocks = block and (depth + block - 1) // block or 1
  local shape = block and { columns, blocks } or pick { { columns }, { columns }, {} }
  local size, offset = shape[1] and columns * blocks or 1, random(2) == 1
  local codes, scales = integers(columns * depth, low, high), scales_for(size, high - low + 1)
  local zeros = offset and integers(size, low, high) or integers(size, 0, 0)
  local w = node("DequantizeLinear", {
    constant(type, { columns, depth }, codes),
    constant(pick { "float32", "float16" }, shape, scales), constant(type, shape, zeros),
  }, ('output_dtype="1" axis="%d" block_size="%d"'):format(block and 1 or 0, block or 0))
  return w, filled(#codes, function(i)
    local at = size == 1 and 1 or i // depth * blocks + i % depth // (block or depth) + 1
    return (codes[i + 1] - zeros[at]) * scales[at]
  end)
end

local function blocked(columns, depth)
  return dequantized(columns, depth, pick { 8, 16, 24, 32 })
end

-- Two matrices, which may or may not be coded alike.
local function stacked(columns, depth)
  local block, half = pick { 8, 16, false } or nil, columns // 2
  local top, values = dequantized(half, depth, block)
  local bottom, more = dequantized(columns - half, depth, block)
  table.move(more, 1, #more, #values + 1, values)
  return node("Concat", { top, bottom }, 'axis="0"'), values
end

local function packed(codes, rows, bits)
  local length, per_byte, bytes = #codes // rows, 8 // bits, {}
  local row_bytes = (length + per_byte - 1) // per_byte
  for i = 0, #codes - 1 do
    local at = i // length * row_bytes + i % length // per_byte + 1
    bytes[at] = (bytes[at] or 0) | codes[i + 1] << i % length % per_byte * bits
  end
  return constant("uint8", { rows, row_bytes }, bytes)
end

-- The operands of MatMulNBits, its attributes, and the values.
local function in_bits(columns, depth, block)
  local bits, blocks = pick { 2, 4, 4, 4, 8, 8 }, (depth + block - 1) // block
  local size, top, offset = columns * blocks, (1 << bits) - 1, random(2) == 1
  local codes, scales = integers(size * block, 0, top), scales_for(size, top + 1)
  local zeros = offset and integers(size, 0, top) or integers(size, 1 << bits - 1, 1 << bits - 1)
  local operands = {
    packed(codes, columns, bits), constant("float32", { columns, blocks }, scales),
    offset and packed(zeros, columns, bits) or nil,
  }
  local values = filled(columns * depth, function(i)
    local at = i // depth * blocks * block + i % depth
    return (codes[at + 1] - zeros[at // block + 1]) * scales[at // block + 1]
  end)
  return operands, ('bits="%d" block_size="%d"'):format(bits, block), values, bits
end

local function finish(y, twin)
  if mode == "twins" then
    local difference = node("Abs", { node("Sub", { y, twin() }) })
    table.insert(differences, node("ReduceMax", { difference }, 'keepdims="0"'))
  else
    print(('<output name="%s"/>'):format(y))
  end
end

-- A function that adds the same seeded bias, residual and activation to any result.
local function epilogue(shape, bias_shape, channels)
  local bias = random(3) > 1 and constant("float32", bias_shape, reals(channels))
  local residual = random(3) == 1 and node("Neg", { input("float32", shape) })
  local activation = pick { "Identity", "Relu", "Sigmoid" }
  return function(y)
    y = bias and node("Add", { y, bias }) or y
    return node(activation, { residual and node("Add", { y, residual }) or y })
  end
end

local function some_rows() return mode == "ranged" and "N" or pick { 1, 1, 2, 3, 4, 7, 13 } end

local function times(x, w) return node("MatMul", { x, node("Transpose", { w }) }) end

local function product(weights)
  local rows, columns, depth = some_rows(), random(9, 75), pick { 32, 64, random(29, 100) }
  local x, w, values = input("float32", { rows, depth }), weights(columns, depth)
  local ending = epilogue({ rows, columns }, { columns }, columns)
  local function twin() return ending(times(x, constant("float32", { columns, depth }, values))) end
  finish(ending(times(x, w)), twin)
end

-- Rows that int8 holds exactly, so that no tie decides the result: each block starts with 127.
local function whole_rows(rows, depth, block)
  local x = node("Mul", { input("float32", { rows, depth }), scalar("float32", 120) })
  local bounds = { scalar("float32", -127), scalar("float32", 127) }
  local starts = filled(depth, function(i) return i % block == 0 and 1 or 0 end)
  local units = filled(depth, function(i) return 1 / (128 << i // block % 3) end)
  x = node("Clip", { node("Round", { x }), table.unpack(bounds) })
  x = node("Where", { constant("bool", { depth }, starts), bounds[2], x })
  return node("Mul", { x, constant("float32", { depth }, units) })
end

local function multiply_bits(x, operands, attrs, columns, depth, level)
  local sizes = ('%s N="%d" K="%d" accuracy_level="%d"'):format(attrs, columns, depth, level)
  return node("com.microsoft.MatMulNBits", { x, table.unpack(operands) }, sizes)
end

local function product_of_bits(level)
  local rows, columns, block = some_rows(), random(9, 75), pick { 16, 32, 32, 64 }
  local depth = pick { 64, 96, random(29, 100) }
  local x, operands, attrs, values = whole_rows(rows, depth, block), in_bits(columns, depth, block)
  local ending = epilogue({ rows, columns }, { columns }, columns)
  local function twin() return ending(times(x, constant("float32", { columns, depth }, values))) end
  finish(ending(multiply_bits(x, operands, attrs, columns, depth, level)), twin)
end

local function some_indices(size)
  local any = input("int64", { some_rows() })
  local spread = node("Mul", { any, scalar("int64", random(size)) })
  return node("Mod", { node("Add", { spread, scalar("int64", size - 1) }), scalar("int64", size) })
end

local function floats(columns, depth)
  local values = reals(columns * depth)
  return constant("float32", { columns, depth }, values), values
end

local function lookup(weights, is_tied)
  local size, depth = random(9, 75), random(29, 70)
  local indices, w, values = some_indices(size), weights(size, depth)
  local function layer(table)
    local rows = node("Gather", { table, indices })
    return is_tied and times(rows, table) or rows
  end
  finish(layer(w), function() return layer(constant("float32", { size, depth }, values)) end)
end

local function lookup_of_bits(is_tied)
  local size, depth = random(9, 75), pick { 32, 64 }
  local indices, operands, attrs, values = some_indices(size), in_bits(size, depth, depth // 2)
  local inputs = { operands[1], indices, table.unpack(operands, 2) }
  local y = node("com.microsoft.GatherBlockQuantized", inputs, attrs)
  finish(is_tied and multiply_bits(y, operands, attrs, size, depth, 0) or y, function()
    local w = constant("float32", { size, depth }, values)
    local rows = node("Gather", { w, indices })
    return is_tied and times(rows, w) or rows
  end)
end

local CONVOLUTIONS = {
  { kernel = 1, stride = 1, side = 5 }, { kernel = 3, stride = 2, side = 9 },
  { kernel = 3, stride = 1, side = 12, channels = 32 },
}

local function convolution(weights, layer)
  local size, side, columns = layer.kernel, layer.side, random(25, 50)
  local channels, images = layer.channels or random(16, 28), mode == "ranged" and "N" or 1
  local x = input("float32", { images, channels, side, side })
  local w, values = weights(columns, size * size * channels)
  local reached = (side - 1) // layer.stride + 1
  local gains = random(2) == 1 and constant("float32", { columns, 1, 1 }, reals(columns))
  local ending = epilogue({ images, columns, reached, reached }, { columns, 1, 1 }, columns)
  local function convolve(matrix)
    local filters = reshape(matrix, { columns, size, size, channels })
    local attrs = ('auto_pad="SAME_UPPER" strides="%d %d"'):format(layer.stride, layer.stride)
    local y = node("Conv", { x, node("Transpose", { filters }, 'perm="0 3 1 2"') }, attrs)
    return ending(gains and node("Mul", { y, gains }) or y)
  end
  finish(convolve(w), function() return convolve(constant("float32", { #values }, values)) end)
end

print('<graph name="coded" opset="23">')
local formats = { halves, dequantized, blocked }
for round = seed, seed + rounds - 1 do
  for i, weights in ipairs(formats) do
    product(weights)
    convolution(weights, CONVOLUTIONS[(round + i) % 3 + 1])
  end
  product(stacked)
  for _, level in ipairs { 0, 4, 4, 4 } do
    product_of_bits(level)
  end
  lookup(formats[round % 3 + 1], false)
  lookup(pick { floats, table.unpack(formats) }, true)
  lookup_of_bits(round % 2 == 0)
end
if mode == "twins" then
  print(('<output name="%s"/>'):format(node("Max", differences)))
end
print("</graph>")
