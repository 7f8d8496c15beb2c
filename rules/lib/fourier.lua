-- Discrete Fourier transforms of rows. A complex row is [length 2]. Where no kernel takes the
-- composite `fourier`, a short transform is one matrix product, a long one is factored, and a long
-- prime one becomes a convolution.
local native = import "native"
local list = import "lib/list"

local fourier = {}

local LONGEST_DIRECT = 64

-- The cosines and sines of `turns / whole` of a circle. Quarter turns are exact, so that what
-- should cancel does.
local function circle(g, turns, whole)
  local function sine(quarters)
    local angle = g:abs((quarters - whole) % (4 * whole) - 2 * whole) - whole
    return g:sin(g:cast(angle, "float64") * (math.pi / 2 / whole))
  end
  return sine(turns * 4 + whole), sine(turns * 4)
end

local function outer(g, rows, columns)
  return g:unsqueeze(g:iota("int64", rows), { 1 }) * g:iota("int64", columns)
end

local function pair(g, real, imaginary)
  return g:concat({ g:unsqueeze(real, { -1 }), g:unsqueeze(imaginary, { -1 }) }, real.rank)
end

local function parts(g, z)
  local real, imaginary = table.unpack(g:split(z, z.rank - 1, { 1, 1 }))
  return g:squeeze(real, { -1 }), g:squeeze(imaginary, { -1 })
end

local function multiply(g, z, real, imaginary)
  local a, b = parts(g, z)
  real, imaginary = g:cast(real, z.type), g:cast(imaginary, z.type)
  return pair(g, a * real - b * imaginary, a * imaginary + b * real)
end

local function complex(g, x) return g:pad_axis(x, x.rank - 1, 0, 2 - x:dim(-1), 0) end

local function direct(g, x, sign, kept)
  local rows, length, width = table.unpack(x.shape)
  local cosines, sines = circle(g, outer(g, length, kept) * sign, length)
  local from_real = g:reshape(pair(g, cosines, sines), { length, 2 * kept })
  local from_imaginary = g:reshape(pair(g, -sines, cosines), { length, 2 * kept })
  local matrix = g:concat(list.slice({ from_real, from_imaginary }, 1, width), 1)
  matrix = g:cast(g:reshape(matrix, { length * width, 2 * kept }), x.type)
  native.store_as(matrix, x.type) -- whatever --half-weights says
  return g:reshape(g:matmul(g:reshape(x, { rows, length * width }), matrix), { rows, kept, 2 })
end

-- Cooley and Tukey: transform the columns of the row seen as [first second], turn, then its rows.
local function factored(g, x, sign, first)
  local rows, length, width = table.unpack(x.shape)
  local second = length // first
  local function across(z, count, size, depth)
    z = g:transpose(g:reshape(z, { rows, size, count, depth }), { 0, 2, 1, 3 })
    z = fourier.transform(g, g:reshape(z, { rows * count, size, depth }), sign)
    return g:reshape(z, { rows, count, size, 2 })
  end
  local z =
    multiply(g, across(x, second, first, width), circle(g, outer(g, second, first) * sign, length))
  z = across(z, first, second, 2)
  return g:reshape(g:transpose(z, { 0, 2, 1, 3 }), { rows, length, 2 })
end

-- Bluestein: with jk = (j^2 + k^2 - (k - j)^2) / 2, the sum is a convolution with a chirp.
local function chirped(g, x, sign)
  local length, size = x.shape[2], 1
  while size < 2 * length do
    size = size * 2
  end
  local function chirp(places)
    return circle(g, places * places % (2 * length) * sign, 2 * length)
  end
  local places = g:iota("int64", size)
  local cosines, sines = chirp(g:min(places, size - places))
  local filter = fourier.transform(g, g:unsqueeze(pair(g, cosines, -sines), { 0 }), -1) / size
  cosines, sines = chirp(g:iota("int64", length))
  local z = g:pad_axis(multiply(g, complex(g, x), cosines, sines), 1, 0, size - length, 0)
  z = multiply(g, fourier.transform(g, z, -1), parts(g, filter))
  return multiply(g, fourier.transform(g, z, 1, length), cosines, sines)
end

local function decomposed(g, x, sign, kept)
  local length = x.shape[2]
  if length <= LONGEST_DIRECT then
    return direct(g, x, sign, kept)
  end
  local factor = math.floor(math.sqrt(length))
  while length % factor ~= 0 do
    factor = factor - 1
  end
  return g:slice(factor > 1 and factored(g, x, sign, factor) or chirped(g, x, sign), 1, 0, kept)
end

-- The first `kept` (by default all) of the unscaled sums of x[j] e^(sign 2 pi i j k / length), for
-- x [rows length 1] if it is real, or [rows length 2].
function fourier.transform(g, x, sign, kept)
  kept = kept or x.shape[2]
  if x.type ~= "float32" or x.constant then
    return decomposed(g, x, sign, kept)
  end
  return g:composite(
    "fourier",
    { x },
    { sign = sign },
    function(_, rows) return decomposed(g, rows, sign, kept) end
  )
end

-- e^(-2 pi i k / length) for each k.
function fourier.roots(g, length)
  return g:cast(pair(g, circle(g, -g:iota("int64", length), length)), "float32")
end

-- The real rows [rows length 1] whose spectra start with x [rows length/2+1 2], unscaled. The
-- mirrored half only doubles the real part of each term that has a mirror image.
function fourier.real_inverse(g, x, length)
  local places = g:unsqueeze(g:iota("int64", x.shape[2]), { 1 })
  local mirrored = g:greater(places * 2 % length, 0)
  local z = g:pad_axis(x * (g:cast(mirrored, x.type) + 1), 1, 0, length - x.shape[2], 0)
  return g:slice(fourier.transform(g, z, 1), 2, 0, 1)
end

return fourier
