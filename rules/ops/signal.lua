-- Fourier transforms, windows and mel filters.
local fourier = import "lib/fourier"
local list = import "lib/list"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local counts = { "int32", "int64" }

local function positive(tensor)
  return tensor.value > 0 and tensor.value
    or fail("%s must be positive, not %d", tensor, tensor.value)
end

local function check_signal(x)
  local width = x.rank >= 2 and x:dim(-1)
  expect(width == 1 or width == 2, "%s must end in an axis of 1 (real) or 2 (complex)", x)
end

local function lower_dft(g, node, x, dft_length, axis)
  axis = x:axis(axis and axis.value or node.attrs.axis or -2)
  if axis == x.rank - 1 then
    fail("the last axis of %s holds real and imaginary parts, and cannot be transformed", x)
  end
  local inverse, onesided = node.attrs.inverse ~= 0, node.attrs.onesided ~= 0
  local given = x:dim(axis)
  local length = dft_length and positive(dft_length)
    or inverse and onesided and 2 * (given - 1)
    or given
  if sizes.varies(length) then
    fail("axis %d of %s varies, so it needs a dft_length", axis, x)
  elseif length < 1 then
    fail("%s is too short to transform", x)
  end
  local half = length // 2 + 1
  local needed = inverse and onesided and half or length
  x = g:slice(x, axis, 0, math.min(given, needed))
  x = g:pad_axis(x, axis, 0, math.max(needed - given, 0), 0)
  x = g:move_axis(x, axis, x.rank - 2)
  local leading = list.slice(x.shape, 1, x.rank - 2)
  local rows = g:reshape(x, { list.product(leading), needed, x:dim(-1) })
  local y
  if inverse and onesided then
    y = fourier.real_inverse(g, rows, length) / length
  elseif inverse then
    y = fourier.transform(g, rows, 1) / length
  else
    y = fourier.transform(g, rows, -1, onesided and half or length)
  end
  return g:move_axis(g:reshape(y, list.join(leading, list.slice(y.shape, 2))), x.rank - 2, axis)
end

local dft = {
  widen = true,
  check = function(node) check_signal(node.inputs[1]) end,
  lower = lower_dft,
}

op "DFT"(list.merge(dft, {
  since = 17,
  inputs = { "x", "dft_length?" },
  types = { x = types.float, dft_length = counts },
  attrs = { axis = 1, inverse = 0, onesided = 0 },
}))

op "DFT"(list.merge(dft, {
  since = 20,
  inputs = { "x", "dft_length?", "axis?" },
  types = { x = types.float, dft_length = counts, axis = { "int64" } },
  attrs = { inverse = 0, onesided = 0 },
}))

op "STFT" {
  since = 17,
  inputs = { "signal", "frame_step", "window?", "frame_length?" },
  types = { signal = types.float, frame_step = counts, window = "signal", frame_length = counts },
  attrs = { onesided = 1 },
  widen = true,
  check = function(node)
    local signal = node.inputs[1]
    return signal.rank == 2 or validate.rank(signal, 3) and check_signal(signal)
  end,
  lower = function(g, node, signal, frame_step, window, frame_length)
    -- PyTorch leaves out a real signal's last axis.
    signal = signal.rank == 2 and g:unsqueeze(signal, { 2 }) or signal
    local batch, samples, width = table.unpack(signal.shape)
    local length = frame_length and positive(frame_length) or window and window.size or samples
    if not (sizes.require(1, length) and sizes.require(length, samples)) then
      fail("a frame of %d samples does not fit %s", length, signal)
    elseif window and window.size ~= length then
      fail("the window %s must be as long as a frame of %d", window, length)
    end
    local step = math.min(positive(frame_step), sizes.most(samples))
    local count = (samples - length) // step + 1
    local strides = { samples * width, step * width, width, 1 }
    local frames = g:view(signal, { batch, count, length, width }, strides, 0)
    frames = window and frames * g:reshape(window, { length, 1 }) or frames
    local kept = node.attrs.onesided ~= 0 and length // 2 + 1 or length
    local y = fourier.transform(g, g:reshape(frames, { batch * count, length, width }), -1, kept)
    return g:reshape(y, { batch, count, kept, 2 })
  end,
}

-- The weight of each harmonic of the window's period.
local windows = {
  BlackmanWindow = { 0.42, -0.5, 0.08 },
  HammingWindow = { 25 / 46, -21 / 46 },
  HannWindow = { 0.5, -0.5 },
}

for _, name in ipairs(list.keys(windows)) do
  op(name) {
    since = 17,
    inputs = { "size" },
    types = { size = counts },
    attrs = { output_datatype = 1, periodic = 1 },
    lower = function(g, node, size)
      local period = node.attrs.periodic ~= 0 and size.value or size.value - 1
      local angles, y = g:iota("float64", size.value) * (2 * math.pi / math.max(period, 1)), 0
      for harmonic, weight in ipairs(windows[name]) do
        y = g:cos(angles * (harmonic - 1)) * weight + y
      end
      return g:cast(y, types.from_onnx(node.attrs.output_datatype))
    end,
  }
end

op "MelWeightMatrix" {
  since = 17,
  inputs = { "num_mel_bins", "dft_length", "sample_rate", "lower_edge_hertz", "upper_edge_hertz" },
  types = {
    num_mel_bins = counts,
    dft_length = counts,
    sample_rate = counts,
    lower_edge_hertz = types.float,
    upper_edge_hertz = types.float,
  },
  attrs = { output_datatype = 1 },
  lower = function(g, node, mel_bins, dft_length, sample_rate, lower_edge, upper_edge)
    local count, length = positive(mel_bins), positive(dft_length)
    local function number(x) return g:cast(g:reshape(x, {}), "float64") end
    -- Mels up to a factor, which cancels.
    local low, high = g:log(number(lower_edge) / 700 + 1), g:log(number(upper_edge) / 700 + 1)
    local mels = g:iota("float64", count + 2) * ((high - low) / (count + 2)) + low
    local hertz = (g:exp(mels) - 1) * 700
    hertz = g:concat({ g:reshape(number(lower_edge), { 1 }), g:slice(hertz, 0, 1, count + 1) }, 0)
    local edges = g:floor(hertz * (length + 1) / number(sample_rate))
    local left, center, right =
      g:slice(edges, 0, 0, count), g:slice(edges, 0, 1, count), g:slice(edges, 0, 2, count)
    local bins = g:unsqueeze(g:iota("float64", length // 2 + 1), { 1 })
    local rising = (bins - left) / g:max(center - left, 1)
    local falling = (right - bins) / g:max(right - center, 1)
    local slope = g:where(g:less(bins, center), rising, falling)
    local y = g:where(g:equal(bins, center), 1, g:max(slope, 0))
    return g:cast(y, types.from_onnx(node.attrs.output_datatype))
  end,
}
