-- Convolutions: channels-last between two Views, with the bias in the epilogue.
local list = import "lib/list"
local validate = import "lib/validate"
local window = import "lib/window"

local function check_bias(bias, w, channels)
  if bias then
    expect(BiasAndWeightsTypesMatch(bias, w))
    validate.shape(bias, { channels })
  end
end

op "Conv" {
  inputs = { "x", "w", "bias?" },
  types = { x = types.float, w = "x" },
  attrs = list.merge(window.attrs, { group = 1 }),
  widen = true,
  note = "one to three spatial axes",
  check = function(node)
    local x, w, bias = table.unpack(node.inputs)
    if window.check_weights(node, x, w) then
      check_bias(bias, w, w.shape[1])
    end
  end,
  lower = function(g, node, x, w, bias)
    local settings = list.merge(window.convolution(node, x, w), { bias = bias or nil })
    return g:channels_first(g:conv(g:channels_last(x), g:channels_last(w), settings))
  end,
}

-- How much of the full result to crop on each side. A negative amount extends it.
local function transposed_pads(attrs, input, geometry)
  local rank, pads = #input, geometry.pads
  local extra = window.sizes(attrs, "output_padding", rank, 0)
  local wanted = attrs.output_shape or {}
  if #wanted ~= 0 and #wanted ~= rank and #wanted ~= rank + 2 then
    fail("output_shape %s must have %d values", wanted, rank)
  end
  for i, size in ipairs(input) do
    local full = (size - 1) * geometry.strides[i] + window.span(geometry, i)
    local output = wanted[#wanted - rank + i]
      or attrs.auto_pad:find "SAME" and size * geometry.strides[i]
    if output then
      local total = math.max(full + extra[i] - output, 0)
      pads[i] = attrs.auto_pad == "SAME_UPPER" and total // 2 or total - total // 2
      pads[rank + i] = full - pads[i] - output
    else
      pads[rank + i] = pads[rank + i] - extra[i]
    end
  end
  return pads
end

-- [C O/group kernel...] -> [O kernel... C/group]
local function transposed_weights(g, w, group)
  local inputs, outputs, kernel = w.shape[1] // group, w.shape[2], window.spatial(w)
  local grouped = g:reshape(w, { group, inputs, outputs * list.product(kernel) })
  return g:reshape(g:channels_last(grouped), list.join({ group * outputs }, kernel, { inputs }))
end

op "ConvTranspose" {
  inputs = { "x", "w", "bias?" },
  types = { x = types.float, w = "x" },
  attrs = list.merge(
    window.attrs,
    { group = 1, output_padding = attr.ints, output_shape = attr.ints }
  ),
  widen = true,
  note = "one to three spatial axes",
  check = function(node)
    local x, w, bias = table.unpack(node.inputs)
    if window.check_weights(node, x, w) then
      check_bias(bias, w, w.shape[2] * node.attrs.group)
    end
  end,
  lower = function(g, node, x, w, bias)
    local geometry = window.stated(node.attrs, window.spatial(w))
    local weights = transposed_weights(g, w, node.attrs.group)
    return g:channels_first(g:conv_transpose(g:channels_last(x), weights, {
      strides = geometry.strides,
      dilations = geometry.dilations,
      pads = transposed_pads(node.attrs, window.spatial(x), geometry),
      group = node.attrs.group,
      bias = bias or nil,
    }))
  end,
}

op "Col2Im" {
  since = 18,
  inputs = { "x", "image_shape", "block_shape" },
  types = { x = types.number, image_shape = { "int64" }, block_shape = { "int64" } },
  attrs = { dilations = attr.ints, pads = attr.ints, strides = attr.ints },
  widen = true,
  note = "one to three spatial axes",
  check = function(node)
    local x, image_shape, block_shape = table.unpack(node.inputs)
    validate.rank(x, 3)
    validate.rank(image_shape, 1)
    expect(ShapesAreSameTotalSize(image_shape, block_shape))
  end,
  lower = function(g, node, x, image_shape, block_shape)
    local image, rank = image_shape.values, image_shape.size
    local block = window.sizes({ block_shape = block_shape.values }, "block_shape", rank, 1)
    local geometry = window.resolve(list.merge(node.attrs, { auto_pad = "NOTSET" }), image, block)
    local taps, blocks, pads = list.product(block), list.product(geometry.output), geometry.pads
    if x.shape[2] % taps ~= 0 or x.shape[3] ~= blocks then
      fail("%s must hold %d blocks, of %d values for each channel", x, blocks, taps)
    end
    local padded = list.map(image, function(size, i) return pads[i] + size + pads[rank + i] end)
    local pixels, channels = list.product(padded), x.shape[2] // taps
    local planes = x.shape[1] * channels

    local numbered = g:reshape(g:iota("int32", pixels), list.join({ 1 }, padded))
    local targets = g:reshape(window.unfold(g, numbered, geometry), { blocks * taps })
    local columns = g:transpose(g:reshape(x, { planes, taps, blocks }), { 2, 1, 0 })
    local zeros = g:broadcast(g:scalar(x.type, 0), { pixels, planes })
    local sums = g:scatter(zeros, targets, g:reshape(columns, { blocks * taps, planes }), "add")
    local y = g:reshape(g:transpose(sums, { 1, 0 }), list.join({ x.shape[1], channels }, padded))
    for i, size in ipairs(image) do
      y = g:slice(y, i + 1, pads[i], size, 1)
    end
    return y
  end,
}
