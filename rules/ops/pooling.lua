-- Pools: channels-last between two Views.
local axes = import "lib/axes"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local tap_counts = import "lib/tap_counts"
local validate = import "lib/validate"
local window = import "lib/window"

local function kernel_of(node, x)
  if #node.attrs.kernel_shape == 0 then
    fail("kernel_shape must have %d values", x.rank - 2)
  end
  return window.sizes(node.attrs, "kernel_shape", x.rank - 2, 1)
end

local function geometry_of(node, x)
  local round_up = node.attrs.ceil_mode ~= 0
  return window.resolve(node.attrs, window.spatial(x), kernel_of(node, x), round_up)
end

-- Takes channels first, and gives them last.
local function pool(g, operation, x, geometry)
  return g:pool(g:channels_last(x), {
    operation = operation,
    kernel = geometry.kernel,
    strides = geometry.strides,
    dilations = geometry.dilations,
    pads = geometry.pads,
  })
end

local function windowed(record)
  local attrs = { kernel_shape = attr.required.ints, ceil_mode = 0 }
  local common = {
    inputs = { "x" },
    types = { x = types.float },
    widen = true,
    note = "one to three spatial axes",
    check = function(node) window.check(node, node.inputs[1]) end,
  }
  return list.merge(common, record, { attrs = list.merge(window.attrs, attrs, record.attrs) })
end

-- The flat index in `x` of the first element of each window that equals its maximum `y`.
local function indices_of_maxima(g, x, y, geometry, column_major)
  local spatial, rank = window.spatial(x), x.rank - 2
  local planes, pixels = x.shape[1] * x.shape[2], list.product(spatial)
  local pads =
    list.join({ 0 }, list.slice(geometry.pads, 1, rank), { 0 }, list.slice(geometry.pads, rank + 1))
  local function windows(values, count, filler)
    local padded = g:pad(g:reshape(values, list.join({ count }, spatial)), pads, filler)
    local shape = { count, list.product(geometry.output), list.product(geometry.kernel) }
    return g:reshape(window.unfold(g, padded, geometry), shape)
  end
  -- The last pixel stands for "not here": no true index is greater.
  local values = windows(x, planes, 0)
  local numbers = windows(g:iota("int64", pixels), 1, pixels - 1)
  local maxima = g:reshape(y, { planes, values.shape[2], 1 })
  local wins = g:equal(values, maxima) | ~g:equal(values, values)
  local first = g:reduce("min", g:where(wins, numbers, pixels - 1), { 2 })
  if column_major then
    local strides = list.map(spatial, function(_, i) return list.product(spatial, 1, i - 1) end)
    local renumbered = g:view(g:iota("int64", pixels), spatial, strides, 0)
    first = g:gather(g:reshape(renumbered, { pixels }), first, 0)
  end
  return g:reshape(first + axes.positions(g, first.shape, 0) * pixels, y.shape)
end

op "MaxPool"(windowed {
  outputs = { "y", "indices?" },
  types = { x = list.join(types.float, { "int8", "uint8" }) },
  attrs = { storage_order = 0 },
  lower = function(g, node, x)
    local geometry = geometry_of(node, x)
    local y = g:channels_first(pool(g, "max", x, geometry))
    if not node.outputs[2] then
      return y
    end
    return y, indices_of_maxima(g, x, y, geometry, node.attrs.storage_order ~= 0)
  end,
})

-- The windows' axes, with all that counts towards an average as their input. What ceil_mode adds to
-- the padding never does.
local function counted_windows(x, geometry, count_padding)
  local rank, input, pads = x.rank - 2, window.spatial(x), {}
  for i = 1, rank do
    local before = count_padding and geometry.stated_pads[i] or 0
    input[i] = input[i] + before + (count_padding and geometry.stated_pads[rank + i] or 0)
    pads[i] = geometry.pads[i] - before
  end
  return {
    input = input, pads = pads,
    kernel = geometry.kernel, strides = geometry.strides, dilations = geometry.dilations,
  }
end

-- Whether every window along spatial axis `i` lies on the input with all its taps.
local function is_whole(windows, i, size)
  local reach = (size - 1) * windows.strides[i] + (windows.kernel[i] - 1) * windows.dilations[i]
  local pad = windows.pads[i]
  return sizes.at_most(pad, 0) and sizes.at_most(reach - pad + 1, windows.input[i])
end

-- Where the counts differ this is a composite, whose kernel needs no table of them.
local function average(g, sums, windows)
  local whole = list.map(
    windows.kernel,
    function(_, i) return is_whole(windows, i, sums:dim(i)) end
  )
  local function divide(_, x)
    local divisors = g:scalar(x.type, 1)
    for i, taps in ipairs(windows.kernel) do
      local counts = not whole[i] and g:cast(tap_counts(g, windows, i, x:dim(i)), x.type)
      divisors = divisors * (counts and axes.align(g, counts, i, x.rank) or taps)
    end
    return x / divisors
  end
  if not list.find(whole, false) or list.any(windows.input, sizes.varies) then
    return divide(g, sums)
  end
  return g:composite("window_average", { sums }, windows, divide)
end

op "AveragePool"(windowed {
  attrs = { count_include_pad = 0 },
  lower = function(g, node, x)
    local geometry = geometry_of(node, x)
    local sums = pool(g, "add", x, geometry)
    local windows = counted_windows(x, geometry, node.attrs.count_include_pad ~= 0)
    return g:channels_first(average(g, sums, windows))
  end,
})

local function norm(g, node, x, sum)
  validate.positive(node, "p")
  local p = node.attrs.p
  if p == 2 then
    return g:sqrt(sum(x * x))
  end
  return sum(g:abs(x) ^ p) ^ (1 / p)
end

op "LpPool"(windowed {
  attrs = { p = 2 },
  lower = function(g, node, x)
    local function sum(powers) return pool(g, "add", powers, geometry_of(node, x)) end
    return g:channels_first(norm(g, node, x, sum))
  end,
})

local function global(name, attrs, reduce)
  op(name) {
    inputs = { "x" },
    types = { x = types.float },
    attrs = attrs,
    widen = true,
    check = validate.first_rank_from(3),
    lower = function(g, node, x)
      return g:channels_first(reduce(g, g:channels_last(x), list.range(1, x.rank - 2), node))
    end,
  }
end

global("GlobalAveragePool", {}, function(g, x, spatial) return g:mean(x, spatial) end)
global("GlobalMaxPool", {}, function(g, x, spatial) return g:reduce("max", x, spatial) end)
global("GlobalLpPool", { p = 2 }, function(g, x, spatial, node)
  return norm(g, node, x, function(powers) return g:sum(powers, spatial) end)
end)

local function unpooled_shape(node, x)
  local rank = x.rank - 2
  local geometry = window.stated(node.attrs, kernel_of(node, x))
  local spatial = list.map(window.spatial(x), function(size, i)
    local padding = geometry.pads[i] + geometry.pads[rank + i]
    return (size - 1) * geometry.strides[i] + geometry.kernel[i] - padding
  end)
  return list.join(list.slice(x.shape, 1, 2), spatial)
end

op "MaxUnpool" {
  since = 9,
  inputs = { "x", "indices", "output_shape?" },
  types = { x = types.float, indices = numeric.index_types, output_shape = { "int64" } },
  attrs = { kernel_shape = attr.required.ints, pads = attr.ints, strides = attr.ints },
  note = "indices count in output_shape, as in ONNX Runtime and PyTorch",
  check = function(node)
    local x, indices, output_shape = table.unpack(node.inputs)
    validate.rank_from(x, 3)
    validate.shape(indices, x.shape)
    validate.shape(output_shape, { x.rank })
  end,
  lower = function(g, node, x, indices, output_shape)
    local shape = output_shape and output_shape.values or unpooled_shape(node, x)
    local zeros = g:reshape(g:broadcast(g:scalar(x.type, 0), shape), { list.product(shape) })
    local y = g:scatter(zeros, g:reshape(indices, { x.size }), g:reshape(x, { x.size }), "copy")
    return g:reshape(y, shape)
  end,
}
