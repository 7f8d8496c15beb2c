-- Pools: channels-last between two Views.
local axes = import "lib/axes"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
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

-- How many taps of each window along spatial axis `i` fall in [low, high).
local function tap_counts(geometry, i, low, high)
  local dilation, counts = geometry.dilations[i], {}
  for position = 1, geometry.output[i] do
    local start = (position - 1) * geometry.strides[i] - geometry.pads[i]
    local first = math.max(-((start - low) // dilation), 0)
    local last = math.min((high - 1 - start) // dilation, geometry.kernel[i] - 1)
    counts[position] = math.max(last - first + 1, 1)
  end
  return counts
end

-- The same as a tensor, or one number, for an axis whose size is chosen at run time.
local function ranged_tap_counts(g, type, geometry, i, low, high)
  local dilation, stride, kernel = geometry.dilations[i], geometry.strides[i], geometry.kernel[i]
  local reach = (geometry.output[i] - 1) * stride - geometry.pads[i] + window.span(geometry, i)
  if sizes.at_most(low, -geometry.pads[i]) and sizes.at_most(reach, high) then
    return g:vector(type, { kernel })
  end
  local starts = g:iota("int64", geometry.output[i]) * stride - geometry.pads[i]
  local taps = g:unsqueeze(starts, { 1 }) + g:iota("int64", kernel) * dilation
  local inside = g:cast(g:greater_equal(taps, low) & g:less(taps, high), type)
  return g:squeeze(g:max(g:sum(inside, { 1 }), 1), { 1 })
end

-- What ceil_mode adds to the padding is never counted.
local function divisors(g, x, geometry, count_padding)
  local rank, result = x.rank - 2, g:scalar(x.type, 1)
  for i, size in ipairs(window.spatial(x)) do
    local low = count_padding and -geometry.stated_pads[i] or 0
    local high = size + (count_padding and geometry.stated_pads[rank + i] or 0)
    local counts
    if sizes.varies(size) then
      counts = ranged_tap_counts(g, x.type, geometry, i, low, high)
    else
      counts = tap_counts(geometry, i, low, high)
      local uniform = list.all(counts, function(count) return count == counts[1] end)
      counts = g:vector(x.type, uniform and { counts[1] } or counts)
    end
    result = result
      * (counts.size == 1 and g:reshape(counts, {}) or axes.align(g, counts, i, x.rank))
  end
  return result
end

op "AveragePool"(windowed {
  attrs = { count_include_pad = 0 },
  lower = function(g, node, x)
    local geometry = geometry_of(node, x)
    local counts = divisors(g, x, geometry, node.attrs.count_include_pad ~= 0)
    return g:channels_first(pool(g, "add", x, geometry) / counts)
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
