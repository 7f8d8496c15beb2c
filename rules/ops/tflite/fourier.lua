-- TFLite's Fourier transforms. TFLite Micro's own have no complex type, and interleave real and
-- imaginary parts instead.
local complex = import "ops/tflite/complex"
local fourier = import "lib/fourier"
local in_integers = import "ops/tflite/integer_fourier"
local list = import "lib/list"

op "tflite.Rfft2d" {
  inputs = { "x", "lengths" },
  types = { x = { "float32" }, lengths = { "int32" } },
  check = function(node)
    expect(TensorNumDimensionsAreGreaterOrEqualTo(node.inputs[1], 2))
    expect(node.inputs[2].size == 2, "it needs two lengths")
  end,
  lower = function(g, _, x, lengths)
    local function along(z, axis, length, onesided)
      local inputs = { z, g:scalar("int64", length), g:scalar("int64", axis) }
      return g:op("DFT", inputs, { onesided = onesided })
    end
    local height, width = table.unpack(lengths.values)
    local rows = along(g:unsqueeze(x, { -1 }), -2, width, 1)
    local is_single_row = height == 1 and x:dim(-2) == 1 -- as in every spectrogram
    return complex.from_pairs(g, is_single_row and rows or along(rows, -3, height, 0))
  end,
}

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
      local is_power = length >= 8 and length & (length - 1) == 0
      local fits = inverse and x:dim(-1) == length + 2 or not inverse and x:dim(-1) <= length
      expect(is_power, "fft_length must be a power of two from 8 on")
      expect(fits, "%s does not suit an fft_length of %d", x, length)
    end,
    lower = function(g, node, x)
      local length, rows = node.attrs.fft_length, g:reshape(x, { -1, x:dim(-1) })
      rows = inverse and rows or g:pad_axis(rows, 1, 0, length - x:dim(-1), 0)
      local y = (x.type == "float32" and in_floats or in_integers)(g, rows, inverse, length)
      return g:reshape(y, list.with(x.shape, x.rank, -1))
    end,
  }
end
