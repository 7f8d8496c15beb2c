-- TFLite Micro's real Fourier transforms in integers. They round as KISS FFT does, which divides by
-- the radix at each stage. A number is a list of its real and imaginary parts [rows count], in a
-- type of twice the bits.
local list = import "lib/list"

local Fixed = {}
Fixed.__index = Fixed

local function each(operation, z) return { operation(z[1]), operation(z[2]) } end
local function add(a, b) return { a[1] + b[1], a[2] + b[2] } end
local function subtract(a, b) return { a[1] - b[1], a[2] - b[2] } end
local function conjugate(z) return { z[1], -z[2] } end

function Fixed:wrap(x) return x << self.bits >> self.bits end
function Fixed:round(x) return (x + (1 << self.bits - 2)) >> self.bits - 1 end

function Fixed:divide(z, by)
  return each(function(x) return self:round(self:wrap(x) * (self.one // by)) end, z)
end

-- Number k, from 0, times e^(sign pi i half_turns(k)).
function Fixed:turn(z, half_turns)
  local function sampled(wave)
    return self.g:vector(z[1].type, list.map(list.range(0, z[1].shape[2] - 1), function(k)
      return math.floor(0.5 + self.one * wave(self.sign * math.pi * half_turns(k)))
    end))
  end
  local cosines, sines = sampled(math.cos), sampled(math.sin)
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
  local function dealt(x)
    local hands = g:transpose(g:reshape(x, { rows, count, radix }), { 0, 2, 1 })
    return g:reshape(hands, { -1, count })
  end
  local function gathered(x) return g:reshape(x, { rows, length }) end
  z = self:divide(each(gathered, self:transform(each(dealt, z))), radix)
  local a, b, c, d = table.unpack(list.map(list.range(0, radix - 1), function(j)
    local own = self:columns(z, j * count, count)
    return j == 0 and own or self:turn(own, function(k) return 2 * j * k / length end)
  end))
  if radix == 2 then
    return self:join { add(a, b), subtract(a, b) }
  end
  local even, odd, left, across = add(a, c), add(b, d), subtract(a, c), subtract(b, d)
  across = { across[2] * -self.sign, across[1] * self.sign }
  return self:join {
    add(even, odd), add(left, across), subtract(even, odd), subtract(left, across),
  }
end

-- Between the spectrum of `half` complex numbers and that of twice as many reals: numbers 1 to
-- half - 1, from those of z.
function Fixed:untangle(z, half)
  local count = half // 2
  local near = self:divide(self:columns(z, 1, count), 2)
  local far = self:divide(conjugate(self:columns(z, half - 1, count, -1)), 2)
  local sum = add(near, far)
  local turned = self:turn(subtract(near, far), function(k) return (k + 1) / half + 0.5 end)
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
  local first = self:divide({ low + high, low - high }, 2)
  return self:transform(self:join { first, self:untangle(z, half) })
end

-- Takes rows of samples to [rows frequencies 2], or rows of such pairs back to samples.
return function(g, rows, inverse)
  local info, sign = types.info(rows.type), inverse and 1 or -1
  local fixed = setmetatable({ g = g, bits = info.bits, one = info.highest, sign = sign }, Fixed)
  local wide, count = g:cast(rows, "int" .. 2 * info.bits), rows.shape[2] // 2
  local z = { g:slice(wide, 1, 0, count, 2), g:slice(wide, 1, 1, count, 2) }
  z = inverse and fixed:inverse(z) or fixed:forward(z)
  local columns = each(function(x) return g:unsqueeze(fixed:wrap(x), { 2 }) end, z)
  return g:cast(g:concat(columns, 2), rows.type)
end
