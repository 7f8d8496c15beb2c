-- TFLite Micro's custom operators that turn a spectrum into features, all in integers.
local list = import "lib/list"
local validate = import "lib/validate"

local int, WORDS, UNSIGNED = attr.required.int, { "int16" }, { "uint32" }

local function wide(g, x) return g:cast(x, "int64") end

local function low_word(x) return x & 0xffffffff end

local function bit_length(g, x)
  return wide(g, 32 - g:leading_zeros(g:bitcast(g:cast(x, "uint32"), "int32")))
end

-- The `bits` bits that follow the highest one that is set.
local function fraction(g, x, bits)
  local aligned = x << (32 - bit_length(g, x))
  return (aligned >> (31 - bits)) & ((1 << bits) - 1)
end

op "tflite.SignalWindow" {
  inputs = { "x", "weights" },
  types = { x = WORDS, weights = "x" },
  attrs = { shift = int },
  lower = function(g, node, x, weights)
    local product = g:cast(x, "int32") * g:cast(weights, "int32")
    return g:cast(g:clamp(product >> node.attrs.shift, -32768, 32767), "int16")
  end,
}

op "tflite.SignalFftAutoScale" {
  inputs = { "x" },
  outputs = { "y", "shift" },
  types = { x = WORDS },
  check = function(node) validate.rank(node.inputs[1], 1) end,
  lower = function(g, _, x)
    x = g:cast(x, "int32")
    local shift = g:max(g:leading_zeros(g:reduce("max", g:abs(x), { 0 })) - 17, 0)
    return g:cast(x << shift, "int16"), g:reshape(shift, {})
  end,
}

op "tflite.SignalEnergy" {
  inputs = { "spectrum" },
  types = { spectrum = WORDS },
  attrs = { start_index = int, end_index = int },
  note = "zero outside its range",
  lower = function(g, node, spectrum)
    local first, stop = node.attrs.start_index, node.attrs.end_index
    local z = wide(g, g:slice(g:reshape(spectrum, { -1, 2 }), 0, first, stop - first))
    local energies = g:cast(g:reshape(g:sum(z * z, { 1 }), { -1 }), "uint32")
    return g:pad_axis(energies, 0, first, spectrum.size // 2 - stop, 0)
  end,
}

-- Each band falls in one channel with `weights`, and rises in the next with `unweights`.
op "tflite.SignalFilterBank" {
  inputs = { "energies", "weights", "unweights", "frequency_starts", "weight_starts", "widths" },
  types = { energies = UNSIGNED, weights = WORDS, unweights = WORDS },
  attrs = { num_channels = int },
  check = function(node)
    for i = 4, 6 do
      validate.shape(node.inputs[i], { node.attrs.num_channels + 1 })
    end
  end,
  lower = function(g, node, energies, weights, unweights, frequency_starts, weight_starts, widths)
    local steps = g:iota("int32", math.max(table.unpack(widths.values)))
    local inside = g:less(steps, g:unsqueeze(g:cast(widths, "int32"), { 1 }))
    local function bands(x, starts)
      local places = g:unsqueeze(g:cast(starts, "int32"), { 1 }) + steps
      return wide(g, g:gather(x, g:where(inside, places, 0), 0))
    end
    local function totals(factors, first)
      local weighted = g:where(inside, bands(factors, weight_starts), 0)
      local sums = g:sum(bands(energies, frequency_starts) * weighted, { 1 })
      return g:slice(g:reshape(sums, { -1 }), 0, first, node.attrs.num_channels)
    end
    return g:bitcast(totals(weights, 1) + totals(unweights, 0), "uint64")
  end,
}

-- The nearest root, bit by bit. That of a 32-bit number stays within 16 bits.
op "tflite.SignalFilterBankSquareRoot" {
  inputs = { "x", "shift" },
  types = { x = { "uint64" }, shift = { "int32" } },
  lower = function(g, _, x, shift)
    local root = g:loop {
      count = g:scalar("int64", 32),
      carried = { g:constant("uint64", x.shape, 0) },
      body = function(body, step, carried)
        local trial = carried[1] | body:scalar("uint64", 1 << 31) >> body:cast(step, "uint64")
        return { body:where(body:greater(trial * trial, x), carried[1], trial) }, {}
      end,
    }[1]
    root = root + g:cast(g:greater(x - root * root, root), "uint64")
    local most = g:where(g:equal(x >> 32, 0), g:scalar("uint64", 0xffff), 0xffffffff)
    return g:cast(g:min(root, most) >> g:cast(shift, "uint64"), "uint32")
  end,
}

-- Odd channels follow the noise at the alternate rate.
op "tflite.SignalFilterBankSpectralSubtraction" {
  inputs = { "x", "noise" },
  outputs = { "y", "noise", "next_noise?" },
  types = { x = UNSIGNED, noise = "x" },
  attrs = {
    num_channels = int,
    smoothing = int,
    one_minus_smoothing = int,
    alternate_smoothing = int,
    alternate_one_minus_smoothing = int,
    smoothing_bits = int,
    spectral_subtraction_bits = int,
    min_signal_remaining = int,
    clamping = 0,
  },
  check = function(node) validate.shape(node.inputs[1], { node.attrs.num_channels }) end,
  lower = function(g, node, x, noise)
    local attrs, even = node.attrs, g:equal(g:iota("int64", x.size) & 1, 0)
    local function rate(name)
      return g:where(even, g:scalar("int64", attrs[name]), attrs["alternate_" .. name])
    end
    local bits = attrs.spectral_subtraction_bits
    local signal = low_word(wide(g, x) << attrs.smoothing_bits)
    local blend = signal * rate "smoothing" + wide(g, noise) * rate "one_minus_smoothing"
    noise = low_word(blend >> bits)
    local present = g:min(noise, signal)
    local least = low_word((wide(g, x) * attrs.min_signal_remaining) >> bits)
    local y = g:max((signal - present) >> attrs.smoothing_bits, least)
    noise = g:cast(attrs.clamping ~= 0 and present or noise, "uint32")
    return g:cast(y, "uint32"), noise, noise
  end,
}

-- The table has a parabola for each power of two of the noise, and a value for 0, 1 and 2.
local function gain(g, noise, entries)
  local first, place = g:max(bit_length(g, noise), 2) * 4 - 6, fraction(g, noise, 10)
  local function entry(index) return wide(g, g:gather(entries, index, 0)) end
  local slope = ((entry(first + 2) * place) >> 5) + (entry(first + 1) << 5)
  local value = entry(first) + ((slope * place + (1 << 14)) >> 15)
  local wrapped = (value << 48) >> 48
  return g:where(g:less_equal(noise, 2), entry(g:min(noise, 2)), wrapped)
end

-- The ratio of signal to noise, in Q12, is shrunk to x^2 / 4 below 2 and x - 1 above, in Q6.
op "tflite.SignalPCAN" {
  inputs = { "x", "noise", "gains" },
  types = { x = UNSIGNED, noise = "x", gains = WORDS },
  attrs = { snr_shift = int },
  lower = function(g, node, x, noise, gains)
    local factor = low_word(gain(g, wide(g, noise), gains))
    local ratio = low_word((wide(g, x) * factor) >> node.attrs.snr_shift)
    local shrunk = g:where(g:less(ratio, 2 << 12), (ratio * ratio) >> 20, (ratio >> 6) - 64)
    return g:cast(shrunk, "uint32")
  end,
}

-- log2(1 + f) - f in Q16, for f = i / 128.
local function log_correction(i)
  return math.floor(65536 * (math.log(1 + i / 128, 2) - i / 128) + 0.5)
end

op "tflite.SignalFilterBankLog" {
  inputs = { "x" },
  types = { x = UNSIGNED },
  attrs = { output_scale = int, input_correction_bits = int },
  lower = function(g, node, x)
    local corrections = g:vector("int16", list.map(list.range(0, 128), log_correction))
    x = g:max(low_word(wide(g, x) << node.attrs.input_correction_bits), 1)
    local place = fraction(g, x, 16)
    local low = wide(g, g:gather(corrections, place >> 9, 0))
    local high = wide(g, g:gather(corrections, (place >> 9) + 1, 0))
    local correction = low + (((high - low) * (place & 511)) >> 16)
    local binary = ((bit_length(g, x) - 1) << 16) + place + correction
    local natural = (binary * math.floor(65536 * math.log(2)) + 32768) >> 16
    return g:cast(g:min(low_word(natural * node.attrs.output_scale + 32768) >> 16, 32767), "int16")
  end,
}
