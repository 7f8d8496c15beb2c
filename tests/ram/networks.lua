-- test.Network: a convolutional network over an image or a signal, chosen by a seed. Its second
-- output is a tensor from somewhere inside. The input is channels-first if `planar` is set.
local list = import "lib/list"
local quantized = import "lib/quantized"

local Maker = {}
Maker.__index = Maker

function Maker:between(low, high)
  self.state = self.state * 6364136223846793005 + 1442695040888963407
  return low + (self.state >> 24) % (high - low + 1)
end

function Maker:pick(choices) return choices[self:between(1, #choices)] end

function Maker:one_in(count) return self:between(1, count) == 1 end

function Maker:constant(type, shape, most, scale)
  local function value() return self:between(-most, most) * (scale or 1) end
  return self.g:constant(type, shape, list.map(list.range(1, list.product(shape)), value))
end

-- The weights and the epilogue of a product, which keep its results about as large as its inputs.
function Maker:operands(x, shape, channels, settings)
  local g, depth = self.g, list.product(shape) // channels
  if x.type == "float32" then
    settings.bias = self:constant("float32", { channels }, 50, 0.01)
    return self:constant("float32", shape, 100, 0.017 / math.sqrt(depth)), settings
  end
  local multiplier, shift = math.floor(2 ^ 36 * 0.017 / math.sqrt(depth)), -5
  return self:constant("int8", shape, 100), list.merge(settings, {
    bias = self:constant("int32", { channels }, 500), input_zero = self:between(-9, 9),
    multiplier = g:constant("int32", { channels }, multiplier), rounding = "double",
    shift = g:constant("int32", { channels }, shift), type = "int8", output_zero = 3,
  })
end

-- With `same`, the result has the input's size. Otherwise any padding is less than the window.
function Maker:window(x, same)
  local window = { kernel = {}, strides = {}, dilations = {}, pads = {} }
  local axes = x.rank - 2
  for axis = 1, axes do
    local size = x:dim(axis)
    local kernel = size < 6 and 1 or self:pick { 1, 2, 3, 3, 3, 5 }
    local dilation = size > 12 and self:one_in(6) and 2 or 1
    local most = (kernel - 1) * dilation
    window.kernel[axis], window.dilations[axis] = kernel, dilation
    window.strides[axis] = (same or size < 8) and 1 or self:pick { 1, 1, 2, 2, 3 }
    window.pads[axis] = self:between(0, most)
    window.pads[axes + axis] = same and most - window.pads[axis] or self:between(0, most)
  end
  return window
end

function Maker:convolve(x, window, channels)
  local depthwise = not channels and self:one_in(3)
  channels = channels or depthwise and x:dim(-1) or self:pick { 3, 4, 8, 12, 17 }
  local shape = list.join({ channels }, window.kernel, { depthwise and 1 or x:dim(-1) })
  local settings = list.merge(window, { group = depthwise and channels or 1 })
  settings.kernel = nil
  return self.g:conv(x, self:operands(x, shape, channels, settings))
end

function Maker:add(a, b)
  if a.type == "float32" then
    return (a + b) * 0.7
  end
  return self.g:quantized_add(a, b, {
    rounding = "float", a_scale = 0.5, b_scale = 0.75, output_scale = 1.0,
    a_zero = 3, b_zero = -2, output_zero = 1, low = -128, high = 127,
  })
end

function Maker:pool(x, window)
  window.dilations = nil
  for i, pad in ipairs(window.pads) do
    window.pads[i] = math.min(pad, window.kernel[(i - 1) % #window.kernel + 1] - 1)
  end
  if self:one_in(2) then
    return self.g:pool(x, list.merge(window, { operation = "max" }))
  elseif x.type == "float32" then
    return self.g:pool(x, list.merge(window, { operation = "add" })) / list.product(window.kernel)
  end
  return self.g:quantized_average_pool(x, window)
end

local blocks = {
  function(self, x) return self:convolve(x, self:window(x)) end,
  function(self, x) return self:convolve(x, self:window(x, true), 16) end,
  function(self, x) return self:pool(x, self:window(x)) end,
  function(self, x) -- a residual branch
    local inner = self:convolve(x, self:window(x, true))
    return self:add(x, self:convolve(inner, self:window(inner, true), x:dim(-1)))
  end,
  function(self, x) -- two branches that stride alike, and want different padding
    local window = self:window(x)
    local convolved = self:convolve(x, window)
    local pooled = self.g:pool(x, list.merge(window, { operation = "max" }))
    return self.g:concat({ convolved, self.g:max(pooled, -100) }, x.rank - 1)
  end,
  function(self, x) -- a constant that differs from row to row
    return self:add(x, self:constant(x.type, list.with(x.shape, 1, 1), 3))
  end,
  function(self, x)
    local g = self.g
    if x.type == "float32" then
      return self:one_in(2) and g:tanh(x) or g:softmax(x, -1) * 4
    end
    return g:lookup(x, g:flip(quantized.domain(g, "int8"), 0))
  end,
  function(self, x) return self.g:pad_axis(x, 1, self:between(0, 3), self:between(0, 3), 1) end,
  function(self, x)
    local rows, skipped = x:dim(1), self:between(0, 2)
    return rows > 8 and self.g:slice(x, 1, skipped, rows - skipped - self:between(0, 2)) or x
  end,
  function(self, x) -- pairs of rows become channels
    local g, rows = self.g, x:dim(1) // 2
    if rows < 4 then
      return x
    end
    local paired = g:reshape(g:slice(x, 1, 0, 2 * rows), { x:dim(0), rows, 2, -1, x:dim(-1) })
    return g:reshape(g:move_axis(paired, 2, 3), list.with(list.with(x.shape, 2, rows), x.rank, -1))
  end,
  function(self, x) -- a scale for each channel, from a summary of the whole
    local peak = self.g:reduce("max", x, list.range(1, x.rank - 2))
    return x.type == "float32" and x * self.g:sigmoid(peak) or self.g:min(x, peak / 2)
  end,
}

local endings = {
  function(_, x) return x end,
  function(self, x)
    local kernel = list.slice(x.shape, 2, x.rank - 1)
    return self:pool(x, { kernel = kernel, pads = list.filled(2 * #kernel, 0) })
  end,
  function(self, x)
    local type = x.type == "int8" and "int32" or x.type
    return self.g:sum(self.g:cast(x, type), list.range(1, x.rank - 2))
  end,
  function(self, x)
    local row = self.g:reshape(x, { x:dim(0), -1 })
    return self.g:matmul(row, self:operands(x, { row:dim(1), 3 }, 3, {}))
  end,
}

op "test.Network" {
  inputs = { "x" },
  outputs = { "y", "inner" },
  attrs = { seed = 0, planar = 0 },
  lower = function(g, node, x)
    local maker = setmetatable({ g = g, state = node.attrs.seed }, Maker)
    x = node.attrs.planar == 1 and g:channels_last(x) or x
    local seen = { maker:convolve(x, maker:window(x, true), 8) }
    for _ = 1, maker:between(1, 6) do
      table.insert(seen, (maker:pick(blocks)(maker, seen[#seen])))
    end
    local y = maker:pick(endings)(maker, seen[#seen])
    local inner = maker:one_in(4) and maker:pick(seen) or y
    return y, maker:one_in(3) and inner.rank > 2 and g:channels_first(inner) or inner
  end,
}
