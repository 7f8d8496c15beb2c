-- test.Sweep: one integer primitive of an awkward shape, chosen by a seed, on part of the inputs.
-- A third of the cases hold only the extremes of their types, which would saturate a shortcut.
local fixed = import "lib/fixed_point"
local list = import "lib/list"
local numeric = import "lib/numeric"
local quantized = import "lib/quantized"

local Dice = {}
Dice.__index = Dice

function Dice:between(low, high)
  self.state = self.state * 6364136223846793005 + 1442695040888963407
  return low + (self.state >> 24) % (high - low + 1)
end

function Dice:pick(choices) return choices[self:between(1, #choices)] end

function Dice:one_in(count) return self:between(1, count) == 1 end

function Dice:list(count, low, high)
  return list.map(list.range(1, count), function() return self:between(low, high) end)
end

function Dice:value(type)
  local info = types.info(type)
  return self:pick { info.lowest, info.highest, self:between(info.lowest, info.highest) }
end

-- From near one of the powers of two from 2^low to 2^high; some are the power itself, for ties.
function Dice:scale(low, high)
  local fraction = self:one_in(4) and 1 or 1 + self:between(0, 1 << 30) / (1 << 30)
  return fraction * 2.0 ^ self:between(low, high)
end

function Dice:input(g, type, shape)
  local info, count = types.info(type), list.product(shape)
  local source = self.inputs[type]
  local x = g:reshape(g:slice(source, 0, self:between(0, source.size - count), count, 1), shape)
  if not self.extreme then
    return x
  end
  local lowest, highest = g:scalar(type, info.lowest), g:scalar(type, info.highest)
  return g:where(g:equal(x & self:pick { 1, 15 }, 0), highest, lowest)
end

-- Mostly small weights. In an extreme case any four total 128, or just over: the edge of 16 bits.
function Dice:small_weights(g, shape)
  local sign = self:pick { -1, 1 }
  return g:constant("int8", shape, list.map(self:list(list.product(shape), 0, 999), function(roll)
    if self.extreme then
      return sign * (roll < 2 and 33 or 32)
    end
    return roll < 2 and self:value("int8") or roll % 41 - 20
  end))
end

-- Weights of a legacy model have had their zero point taken off, and need 9 bits.
function Dice:weights(g, shape, input_type)
  if self:one_in(8) then
    return self:input(g, "int8", shape)
  elseif self:one_in(4) then
    return self:small_weights(g, shape)
  end
  local nine_bits = input_type == "uint8" and self:one_in(2)
  local low = nine_bits and -self:pick { 0, 1, 255, self:between(0, 255) } or -128
  local high = nine_bits and self:one_in(4) and 255 or low + 255
  local values = list.map(
    self:list(list.product(shape), low, high),
    function(value) return self.extreme and (value % 8 == 0 and high or low) or value end
  )
  return g:constant(nine_bits and "int16" or "int8", shape, values)
end

function Dice:bounds(type)
  local info, zero = types.info(type), self:value(type)
  local low = self:pick { info.lowest, zero, self:between(info.lowest, zero) }
  return {
    output_zero = zero,
    low = low,
    high = self:pick { info.highest, self:between(low, info.highest) },
  }
end

-- The factors leave most results inside their type, but some are tiny or above 1.
function Dice:epilogue(g, x, channels, depth)
  local wide = x.type == "int16" and not self:one_in(4)
  local settings = { input_zero = x.type == "int16" and 0 or self:value(x.type) }
  settings.accumulator = wide and "int64" or "int32"
  if not self:one_in(4) then
    settings.bias = g:vector(settings.accumulator, self:list(channels, -40000, 40000))
  end
  if self:one_in(6) then
    return settings
  end
  local typical = -8 - math.floor(math.log(depth, self.extreme and 2 or 4))
  local widest = self:one_in(4)
  local factors = list.map(
    list.range(1, channels),
    function()
      return widest and self:one_in(3) and self:scale(-36, 2)
        or self:scale(typical - 1, typical + 1)
    end
  )
  factors = self:one_in(4) and list.filled(channels, factors[1]) or factors
  settings.type = self:one_in(6) and self:pick { "int8", "uint8", "int16" } or x.type
  settings.rounding = wide and "single" or self:pick { "double", "double", "float", "single" }
  if settings.rounding == "float" then
    settings.multiplier = g:vector("float32", factors)
    settings.shift = channels % 2 == 1 and g:vector("int32", list.map(factors, function(_, i)
      return i * 40503 % quantized.parts_of_one - quantized.parts_of_one // 2
    end)) or nil
  else
    settings.multiplier, settings.shift =
      quantized.multipliers(g, factors, wide and quantized.short_multiplier or nil)
  end
  return list.merge(settings, self:bounds(settings.type))
end

-- A batch of images and a window that fits them.
function Dice:window(dilates)
  local rank = self:pick { 1, 2, 2, 2 }
  local window = { kernel = {}, strides = {}, dilations = {}, pads = list.filled(2 * rank, 0) }
  local shape, pointwise = { self:pick { 1, 1, 2 } }, self:one_in(5)
  for i = 1, rank do
    local kernel = pointwise and 1 or self:pick { 1, 2, 3, 3, 5 }
    local dilation = dilates and self:pick { 1, 1, 1, 2, 3 } or 1
    local span = (kernel - 1) * dilation + 1
    window.kernel[i], window.dilations[i] = kernel, dilation
    window.strides[i] = pointwise and 1 or self:pick { 1, 1, 2, 3 }
    if not pointwise and not self:one_in(3) then
      local most = dilates and kernel or kernel - 1
      window.pads[i], window.pads[rank + i] = self:between(0, most), self:between(0, most)
    end
    local least = math.max(span - window.pads[i] - window.pads[rank + i], 1)
    shape[i + 1] = least
      + self:pick { 0, self:between(0, 6), self:between(0, rank == 1 and 150 or 14) }
  end
  return shape, window
end

function Dice:channels()
  return self:pick { 1, 3, 8, 16, 32, 64, self:between(1, 20), self:between(1, 80) }
end

function Dice:type() return self:pick { "int8", "int8", "int8", "uint8", "uint8", "int16" } end

-- The commonest window, on rows whose pixels can often be folded.
function Dice:three_by_three()
  local stride, before = self:between(1, 2), self:between(0, 1)
  local columns = stride * self:pick { 2, 4, 8, 16, self:between(2, 15) } + self:pick { 0, 0, 1 }
  return { self:pick { 1, 1, 2 }, self:between(2, 40), columns }, {
    kernel = { 3, 3 }, strides = { self:pick { stride, stride, 1 }, stride }, dilations = { 1, 1 },
    pads = { before, before, 1, 1 },
  }
end

-- An image one pixel wide, whose window differs from a pointwise one only across it.
function Dice:one_column()
  local pad = self:between(0, 1)
  return { 1, 32 * self:between(1, 2), 1 }, {
    kernel = { 1, 1 + 2 * pad }, strides = { 1, 2 - pad }, dilations = { 1, 1 },
    pads = { 0, pad, 0, pad },
  }
end

local function convolution(dice, g, groups, inputs, outputs, choose_window)
  local shape, window = (choose_window or dice.window)(dice, true)
  local type = choose_window and dice:pick { "int8", "uint8" } or dice:type()
  local x = dice:input(g, type, list.join(shape, { groups * inputs }))
  local w = dice:weights(g, list.join({ groups * outputs }, window.kernel, { inputs }), x.type)
  local settings = dice:epilogue(g, x, groups * outputs, w.size // w.shape[1])
  settings.strides, settings.dilations, settings.pads =
    window.strides, window.dilations, window.pads
  return g:conv(x, w, list.merge(settings, { group = groups }))
end

local function product(dice, g, a_batch, b_batch, rows)
  local depth, columns = dice:pick { dice:channels(), dice:between(1, 700) }, dice:channels()
  local a = dice:input(g, dice:type(), list.join(a_batch, { rows, depth }))
  local b = dice:weights(g, list.join(b_batch, { depth, columns }), a.type)
  return g:matmul(a, b, dice:epilogue(g, a, columns, depth))
end

-- 16-bit inputs, and enough of them that a sum may need over 32 bits.
local function deep_product(dice, g)
  local depth, columns = dice:between(1100, 2500), dice:between(1, 20)
  local a = dice:input(g, "int16", { dice:between(1, 5), depth })
  local b = dice:weights(g, { depth, columns }, a.type)
  return g:matmul(a, b, dice:epilogue(g, a, columns, depth))
end

-- Two operands, one of which may be broadcast.
function Dice:pair(g, type)
  local shape = { self:between(1, 3), self:between(1, 30), self:channels() }
  local other = self:pick {
    shape, shape, {}, { shape[3] }, list.with(shape, 1, 1), list.with(shape, 2, 1),
    list.with(shape, 3, 1),
  }
  local a, b = self:input(g, type, shape), self:input(g, type, other)
  return table.unpack(self:one_in(3) and { b, a } or { a, b })
end

local function multiply(dice, g)
  local type = dice:type()
  local settings, typical = dice:bounds(type), type == "int16" and -15 or -7
  for _, side in ipairs { "a_zero", "b_zero" } do
    settings[side] = type == "int16" and 0 or dice:value(type)
  end
  settings.multiplier, settings.shift =
    quantized.multiplier(dice:scale(typical - 2, dice:pick { typical, typical, 1 }))
  if dice:one_in(3) then
    settings.positive_multiplier, settings.positive_shift = quantized.multiplier(dice:scale(-2, 1))
  end
  local a, b = dice:pair(g, type)
  return g:quantized_multiply(a, b, settings)
end

local function bilinear(dice, g)
  local shape = { dice:between(1, 2), dice:between(1, 6), dice:between(1, 6), dice:channels() }
  local x = dice:input(g, "int8", shape)
  local setting = dice:pick { "align_corners", "half_pixel_centers" }
  local attrs = { mode = "linear", [setting] = dice:between(0, 1) }
  return g:op("tflite.Resize", { x, g:vector("int32", dice:list(2, 1, 12)) }, attrs)
end

local function add(dice, g, rounding)
  local type = dice:type()
  type = rounding ~= "double" and type == "int16" and "int8" or type
  local settings = list.merge(dice:bounds(type), { rounding = rounding })
  for _, side in ipairs { "a", "b" } do
    settings[side .. "_zero"] = type == "int16" and 0 or dice:value(type)
    settings[side .. "_scale"] = numeric.single(dice:scale(-7, -4))
  end
  settings.output_scale = numeric.single(dice:scale(dice:pick { -5, -5, -12 }, -3))
  settings.subtract = rounding ~= "fused" and dice:one_in(3)
  local a, b = dice:pair(g, type)
  return g:quantized_add(a, b, settings)
end

local function pool(dice, g, operation)
  local shape, window = dice:window(false)
  local x = dice:input(g, dice:type(), list.join(shape, { dice:channels() }))
  if operation == "average" then
    return g:quantized_average_pool(x, list.merge(window, dice:bounds(x.type)))
  end
  return g:pool(x, list.merge(window, { operation = operation }))
end

-- A table of one rounded line or two, between bounds. Some have an entry that is off them.
local function bent_table(dice, g)
  local type, input = dice:pick { "int8", "uint8" }, dice:pick { "int8", "uint8" }
  local function slope() return dice:pick { -1, 1, 1 } * dice:scale(-4, 2) end
  local corner, left = dice:between(0, 255), slope()
  local right, s, info = dice:pick { left, slope(), slope() }, dice:bounds(type), types.info(type)
  if not dice:one_in(3) then
    s = { low = info.lowest, high = info.highest, output_zero = info.lowest + dice:between(0, 255) }
  end
  local entries = list.map(list.range(0, 255), function(x)
    local y = s.output_zero + math.floor((x - corner) * (x < corner and left or right) + 0.5)
    return math.max(s.low, math.min(y, s.high))
  end)
  if dice:one_in(4) then
    local wrong = dice:between(1, 256)
    entries[wrong] = entries[wrong] ~ 1
  end
  return g:lookup(dice:input(g, input, { dice:between(1024, 3000) }), g:vector(type, entries))
end

local kinds = {
  function(dice, g) return convolution(dice, g, 1, dice:channels(), dice:channels()) end,
  function(dice, g) return convolution(dice, g, dice:channels(), 1, 1) end,
  function(dice, g) return product(dice, g, {}, {}, dice:between(2, 70)) end,
  function(dice, g, turn) return add(dice, g, ({ "double", "float", "fused" })[turn % 3 + 1]) end,
  function(dice, g) return convolution(dice, g, 1, dice:between(1, 4), dice:channels()) end,
  function(dice, g) return pool(dice, g, dice:pick { "max", "add", "average" }) end,
  function(dice, g) return product(dice, g, {}, {}, 1) end,
  function(dice, g) return convolution(dice, g, dice:between(2, 9), 1, dice:pick { 2, 3, 17 }) end,
  function(dice, g)
    return convolution(dice, g, dice:between(2, 3), dice:between(2, 20), dice:between(1, 20))
  end,
  function(dice, g)
    return product(
      dice,
      g,
      dice:pick { {}, { 2, 1 } },
      dice:pick { {}, { 3 } },
      dice:between(1, 9)
    )
  end,
  function(dice, g)
    local x = dice:input(g, dice:pick { "int8", "uint8" }, { dice:between(1, 600) })
    return g:lookup(x, g:vector("int8", dice:list(256, -128, 127)))
  end,
  function(dice, g) return convolution(dice, g, dice:channels() + 1, 1, 1, dice.three_by_three) end,
  function(dice, g)
    local channels = dice:pick { 4, 8, 16, 24, 32 }
    return convolution(dice, g, channels, 1, 1, dice.three_by_three)
  end,
  multiply,
  bilinear,
  function(dice, g) return convolution(dice, g, 1, 4, dice:pick { 2, 4 }, dice.one_column) end,
  deep_product,
  function(dice, g)
    local x = dice:input(g, "int16", { dice:between(1, 3000) }) >> dice:pick { 0, 0, 4, 10 }
    return fixed.logistic(g, g:cast(x, "int32"), dice:between(0, 6), dice:one_in(2))
  end,
  function(dice, g) return convolution(dice, g, dice:between(120, 300), 1, 1) end,
  bent_table,
}

-- Enough products for AMX, along lines that are too short for it, fill it or leave a rest.
local function large(dice, g)
  local kernel, stride, groups = dice:pick { 1, 1, 3 }, dice:between(1, 2), dice:pick { 1, 1, 2 }
  local inputs = dice:pick { 24, 32, 40, 64, 100, 128 }
  local outputs = dice:pick { 16, 32, 64, dice:between(16, 100) }
  local columns = dice:pick { 3, 4, 7, 16, 21, 33 }
  local rows = (1 << 21) // (columns * groups * outputs * inputs * kernel * kernel) + 1
  if rows * columns * stride * stride * groups * inputs > dice.inputs.int8.size then
    return large(dice, g)
  end
  return convolution(dice, g, groups, inputs, outputs, function()
    return { 1, rows * stride, columns * stride }, {
      kernel = { kernel, kernel }, strides = { stride, stride }, dilations = { 1, 1 },
      pads = list.filled(4, kernel // 2),
    }
  end)
end

-- Results that go to scratch can overlap their inputs, or be written into a wider tensor.
local endings = {
  function(_, y) return y end,
  function(g, y) return g:flip(y, 0) ~ 1 end,
  function(g, y)
    return g:concat({ g:constant(y.type, list.with(y.shape, y.rank, 3), 7), y }, y.rank - 1)
  end,
}

-- Weights too many for the cache, under ranged rows. An odd seed has small ones, for short sums.
op "test.Ranged" {
  inputs = { "x" },
  attrs = { seed = attr.required.int },
  lower = function(g, node, x)
    local seed = node.attrs.seed
    local dice = setmetatable({ state = seed * 0x9e3779b97f4a7c15 }, Dice)
    dice.extreme = dice:one_in(2)
    local shape = { x:dim(-1), dice:pick { 336, dice:between(330, 350) } }
    local w = seed % 2 == 1 and dice:small_weights(g, shape)
      or g:constant("int8", shape, dice:list(list.product(shape), -128, 127))
    local settings = dice:epilogue(g, x, shape[2], shape[1])
    return g:concat({ g:matmul(x, w, settings), g:matmul(g:concat({ x, ~x }, 0), w, settings) }, 0)
  end,
}

op "test.Sweep" {
  inputs = { "int8", "uint8", "int16" },
  attrs = { seed = attr.required.int, large = 0 },
  lower = function(g, node, int8, uint8, int16)
    local seed = node.attrs.seed
    local dice = setmetatable({ state = seed * 0x9e3779b97f4a7c15 }, Dice)
    dice.inputs, dice.extreme = { int8 = int8, uint8 = uint8, int16 = int16 }, dice:one_in(3)
    local kind = node.attrs.large == 1 and large or kinds[seed % #kinds + 1]
    local y = kind(dice, g, seed // #kinds)
    return dice:pick(endings)(g, y)
  end,
}
