-- How many taps lie on the input, or 1 for none, for each of `size` windows along spatial axis `i`.
return function(g, windows, i, size)
  local start = g:iota("int64", size) * windows.strides[i] - windows.pads[i]
  local step = windows.dilations[i]
  local function taps_before(position)
    return g:min(g:div(g:max(position - start, 0) + (step - 1), step), windows.kernel[i])
  end
  return g:max(taps_before(windows.input[i]) - taps_before(0), 1)
end
