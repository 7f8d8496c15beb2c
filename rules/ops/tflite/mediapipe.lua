-- MediaPipe's custom layers. Their options are C structs of int32, which start with the padding,
-- where 1 is SAME, and the strides across and down. A pool's go on with its width and height.
local common = import "ops/tflite/common"
local list = import "lib/list"
local products = import "ops/tflite/products"
local window = import "lib/window"

local function fields(node, count)
  local bytes = node.attrs.options
  if #bytes < 4 * count then
    fail("its options must hold %d numbers", count)
  end
  return table.unpack(list.map(list.range(0, count - 1), function(i)
    local value = bytes[4 * i + 1] | bytes[4 * i + 2] << 8
    return value > 0 and value or fail("number %d of its options must be positive", i + 1)
  end))
end

local function layer(name, record)
  op("tflite." .. name)(list.merge(record, {
    types = { x = { "float32" } },
    attrs = { options = attr.required.ints },
    check = common.has_rank(4),
  }))
end

layer("Convolution2DTransposeBias", {
  inputs = { "x", "weights", "bias" },
  lower = function(g, node, x, weights, bias)
    local padding, across, down = fields(node, 3)
    local strides, pads = { down, across }, { 0, 0, 0, 0 }
    products.check(node, x, weights, bias, weights:dim(0))
    for i = 1, padding == 1 and 2 or 0 do
      local total = math.max(0, weights:dim(i) - (x:dim(i) - 1) % strides[i] - 1)
      pads[i], pads[i + 2] = total // 2, total - total // 2
    end
    return g:conv_transpose(x, weights, { strides = strides, pads = pads, bias = bias })
  end,
})

-- An index is a float: the place in its window, plus 0.1.
layer("MaxPoolingWithArgmax2D", {
  inputs = { "x" },
  outputs = { "y", "indices" },
  lower = function(g, node, x)
    local padding, across, down, width, height = fields(node, 5)
    local stated = { strides = { down, across } }
    stated.auto_pad = padding == 1 and "SAME_UPPER" or "VALID"
    local geometry = window.resolve(stated, list.slice(x.shape, 2, 3), { height, width })
    local top, left, bottom, right = table.unpack(common.pads(x.shape, geometry.kernel, stated))
    local padded = g:pad(x, { 0, top, left, 0, 0, bottom, right, 0 }, -math.huge)
    local image, row, pixel = table.unpack(list.strides(padded.shape))
    local shape = list.join({ x.shape[1] }, geometry.output, { height, width, x.shape[4] })
    local windows = g:view(padded, shape, { image, down * row, across * pixel, row, pixel, 1 }, 0)
    local y = g:reduce("max", windows, { 3, 4 })
    local places = g:reshape(g:iota("float32", height * width), { height, width, 1 })
    local first = g:reduce("min", g:where(g:less(windows, y), math.huge, places), { 3, 4 })
    return g:squeeze(y, { 3, 4 }), g:squeeze(first, { 3, 4 }) + 0.1
  end,
})

layer("MaxUnpooling2D", {
  inputs = { "x", "indices" },
  lower = function(g, node, x, indices)
    local _, across, down, width, height = fields(node, 5)
    if across ~= width or down ~= height then
      fail("its strides must be as large as its window")
    end
    local places = g:reshape(g:iota("float32", height * width), { height, 1, width, 1 })
    local chosen = g:equal(g:unsqueeze(g:floor(indices), { 2, 4 }), places)
    local y = g:where(chosen, g:unsqueeze(x, { 2, 4 }), 0)
    return g:reshape(y, { x.shape[1], x.shape[2] * height, x.shape[3] * width, x.shape[4] })
  end,
})
