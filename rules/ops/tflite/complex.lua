-- TFLite's complex numbers. The importer gives a complex64 the type uint64, so that it can be moved
-- like any element.
local complex = {}

local function part(g, bits) return g:bitcast(g:cast(bits, "uint32"), "float32") end

function complex.real(g, z) return part(g, z & 0xffffffff) end

function complex.imaginary(g, z) return part(g, z >> 32) end

function complex.from_real(g, x) return g:cast(g:bitcast(x, "uint32"), "uint64") end

-- From floats [... 2].
function complex.from_pairs(g, x)
  local real, imaginary = table.unpack(g:split(complex.from_real(g, x), x.rank - 1, { 1, 1 }))
  return g:squeeze(real | imaginary << 32, { -1 })
end

local function magnitude(g, z)
  local real, imaginary = complex.real(g, z), complex.imaginary(g, z)
  return g:sqrt(real * real + imaginary * imaginary)
end

for name, take in pairs { Real = complex.real, Imag = complex.imaginary, ComplexAbs = magnitude } do
  op("tflite." .. name) {
    inputs = { "z" },
    types = { z = { "uint64" } },
    lower = function(g, _, z) return take(g, z) end,
  }
end

return complex
