-- TFLite's Fourier transforms. The importer gives a complex64 the type uint64, so that it can be moved
-- like any element. TFLite Micro's own transforms interleave real and imaginary parts instead.
local fourier = import "lib/fourier"
local list = import "lib/list"

local function packed(g, pairs)
  local halves = g:cast(g:bitcast(pairs, "uint32"), "uint64")
  local real, imaginary = table.unpack(g:split(halves, pairs.rank - 1, { 1, 1 }))
  return g:squeeze(real | imaginary << 32, { -1 })
end

local function part(g, z, shift)
  return g:bitcast(g:cast(z >> shift & 0xffffffff, "uint32"), "float32")
end

op "tflite.Rfft2d" {
  inputs = { "x", "lengths" },
  types = { x = { "float32" }, lengths = { "int32" } },
  check = function(node)
    expect(TensorNumDimensionsAreGreaterOrEqualTo(node.inputs[1], 2))
    expect(node.inputs[2].size == 2, "it needs two lengths")
  end,
  lower = function(g, _, x, lengths)
    local function along(z, axis, length, onesided)
      return g:op(
        "DFT",
        { z, g:scalar("int64", length), g:scalar("int64", axis) },
        { onesided = onesided }
      )
    end
    local height, width = table.unpack(lengths.values)
    return packed(g, along(along(g:unsqueeze(x, { -1 }), -2, width, 1), -3, height, 0))
  end,
}

for name, lower in pairs {
  Real = function(g, _, z) return part(g, z, 0) end,
  Imag = function(g, _, z) return part(g, z, 32) end,
  ComplexAbs = function(g, _, z)
    local real, imaginary = part(g, z, 0), part(g, z, 32)
    return g:sqrt(real * real + imaginary * imaginary)
  end,
} do
  op("tflite." .. name) { inputs = { "z" }, types = { z = { "uint64" } }, lower = lower }
end

-- Integer transforms round as KISS FFT does, which divides by the radix at each stage. A number is a
-- list of its real and imaginary parts [rows count], in a type of twice the bits.
local Fixed = {}
Fixed.__index = Fixed

local function each(operation, a, b)
  return { operation(a[1], b and b[1]), operation(a[2], b and b[2]) }
end

local function add(a, b)
  return each(function(x, y) return x + y end, a, b)
end
local function subtract(a, b)
  return each(function(x, y) return x - y end, a, b)
end
local function conjugate(z) return { z[1], -z[2] } end

function Fixed:wrap(x) return x << self.bits >> self.bits end
function Fixed:round(x) return (x + (1 << self.bits - 2)) >> self.bits - 1 end

function Fixed:divide(z, by)
  return each(function(x) return self:round(self:wrap(x) * (self.one // by)) end, z)
end

-- Number k, from 0, times e^(sign pi i half_turns(k)).
function Fixed:turn(z, half_turns)
  local cosines, sines = table.unpack(list.map({ math.cos, math.sin }, function(wave)
    return self.g:vector(
      z[1].type,
      list.map(
        list.range(0, z[1].shape[2] - 1),
        function(k) return math.floor(0.5 + self.one * wave(self.sign * math.pi * half_turns(k))) end
      )
    )
  end))
  return { self:round(z[1] * cosines - z[2] * sines), self:round(z[1] * sines + z[2] * cosines) }
end

function Fixed:columns(z, first, count, step)
  return each(function(x) return self.g:slice(x, 1, first, count, step) end, z)
end

function Fixed:join(numbers)
  return list.map({ 1, 2 }, function(i)
    return self.g:concat(list.map(numbers, function(z) return z[i] end), 1)
  end)
end

function Fixed:transform(z)
  local g, rows, length = self.g, table.unpack(z[1].shape)
  if length == 1 then
    return z
  end
  local radix = length % 4 == 0 and 4 or 2
  local count = length // radix
  z = self:transform(
    each(
      function(x)
        return g:reshape(
          g:transpose(g:reshape(x, { rows, count, radix }), { 0, 2, 1 }),
          { -1, count }
        )
      end,
      z
    )
  )
  z = self:divide(each(function(x) return g:reshape(x, { rows, length }) end, z), radix)
  local a, b, c, d = table.unpack(list.map(list.range(0, radix - 1), function(j)
    local own = self:columns(z, j * count, count)
    return j == 0 and own or self:turn(own, function(k) return 2 * j * k / length end)
  end))
  if radix == 2 then
    return self:join { add(a, b), subtract(a, b) }
  end
  local even, odd, left, across = add(a, c), add(b, d), subtract(a, c), subtract(b, d)
  across = { across[2] * -self.sign, across[1] * self.sign }
  return self:join { add(even, odd), add(left, across), subtract(even, odd), subtract(left, across) }
end

-- Between the spectrum of `half` complex numbers and that of twice as many reals: numbers 1 to
-- half - 1, from those of z.
function Fixed:untangle(z, half)
  local count = half // 2
  local near = self:divide(self:columns(z, 1, count), 2)
  local far = self:divide(conjugate(self:columns(z, half - 1, count, -1)), 2)
  local sum, turned =
    add(near, far), self:turn(subtract(near, far), function(k) return (k + 1) / half + 0.5 end)
  local upper = self:columns(conjugate(subtract(sum, turned)), count - 1, count, -1)
  return self:join { self:columns(add(sum, turned), 0, count - 1), upper }
end

function Fixed:forward(z)
  local half = z[1].shape[2]
  z = self:transform(z)
  local first = self:divide(self:columns(z, 0, 1), 2)
  local middle, zero = each(function(x) return x >> 1 end, self:untangle(z, half)), first[1] * 0
  return self:join { { first[1] + first[2], zero }, middle, { first[1] - first[2], zero } }
end

function Fixed:inverse(z)
  local half = z[1].shape[2] - 1
  local low, high = self:columns(z, 0, 1)[1], self:columns(z, half, 1)[1]
  return self:transform(
    self:join { self:divide({ low + high, low - high }, 2), self:untangle(z, half) }
  )
end

local function in_integers(g, rows, inverse)
  local info = types.info(rows.type)
  local fixed = setmetatable(
    { g = g, bits = info.bits, one = info.highest, sign = inverse and 1 or -1 },
    Fixed
  )
  local wide, count = g:cast(rows, "int" .. 2 * info.bits), rows.shape[2] // 2
  local z = { g:slice(wide, 1, 0, count, 2), g:slice(wide, 1, 1, count, 2) }
  z = each(
    function(x) return g:unsqueeze(fixed:wrap(x), { 2 }) end,
    inverse and fixed:inverse(z) or fixed:forward(z)
  )
  return g:cast(g:concat(z, 2), rows.type)
end

local function in_floats(g, rows, inverse, length)
  if inverse then
    return fourier.real_inverse(g, g:reshape(rows, { rows.shape[1], -1, 2 }), length) / length
  end
  return fourier.transform(g, g:unsqueeze(rows, { 2 }), -1, length // 2 + 1)
end

for name, inverse in pairs { SignalRfft = false, SignalIrfft = true } do
  op("tflite." .. name) {
    inputs = { "x" },
    types = { x = { "float32", "int16", "int32" } },
    attrs = { fft_length = attr.required.int, T = attr.int },
    check = function(node)
      local x, length = node.inputs[1], node.attrs.fft_length
      expect(
        length >= 8 and length & (length - 1) == 0,
        "fft_length must be a power of two from 8 on"
      )
      expect(
        inverse and x:dim(-1) == length + 2 or not inverse and x:dim(-1) <= length,
        "%s does not suit an fft_length of %d",
        x,
        length
      )
    end,
    lower = function(g, node, x)
      local length, rows = node.attrs.fft_length, g:reshape(x, { -1, x:dim(-1) })
      rows = inverse and rows or g:pad_axis(rows, 1, 0, length - x:dim(-1), 0)
      local y = (x.type == "float32" and in_floats or in_integers)(g, rows, inverse, length)
      return g:reshape(y, list.with(x.shape, x.rank, -1))
    end,
  }
end
