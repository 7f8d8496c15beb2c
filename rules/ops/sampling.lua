-- Operators that read an image at computed places.
local list = import "lib/list"

-- Each gives an axis's taps for the coordinates `at`: a whole `place`, and its `weight`.
local filters = {}

function filters.nearest(g, at) return { { place = g:round(at) } } end

function filters.linear(g, at)
  local place = g:floor(at)
  local rest = at - place
  return { { place = place, weight = 1 - rest }, { place = place + 1, weight = rest } }
end

function filters.cubic(g, at)
  local place = g:floor(at)
  local rest = at - place
  local function near(t) return (t * 1.25 - 2.25) * t * t + 1 end
  local function far(t) return ((t * -0.75 + 3.75) * t - 6) * t + 3 end
  local weights = { far(rest + 1), near(rest), near(1 - rest), far(2 - rest) }
  return list.map(
    weights,
    function(weight, i) return { place = place + (i - 2), weight = weight } end
  )
end

-- Sums the taps of every axis. `pixels` is [images * pixels channels], `image` says which image
-- each result reads, and a tap outside it is zero. Gives the coordinates' shape, then channels.
local function interpolate(g, pixels, image, sizes, taps)
  local function sum(axis, index, inside)
    if axis > #sizes then
      return g:where(g:unsqueeze(inside, { -1 }), g:gather(pixels, index, 0), 0)
    end
    local total
    for _, tap in ipairs(taps[axis]) do
      local place = g:clamp(g:cast(tap.place, "int32"), 0, sizes[axis] - 1)
      local within = g:equal(g:cast(place, tap.place.type), tap.place)
      local term = sum(axis + 1, index * sizes[axis] + place, inside and inside & within or within)
      term = tap.weight and term * g:unsqueeze(tap.weight, { -1 }) or term
      total = total and total + term or term
    end
    return total
  end
  return sum(1, image)
end

local function reflect(g, at, low, high)
  local span = high - low
  return span > 0 and high - g:abs((at - low) % (2 * span) - span) or at * 0
end

local function grid_taps(g, attrs, filter, at, size)
  local aligned = attrs.align_corners ~= 0
  local function confine(place)
    if attrs.padding_mode == "zeros" then
      return place
    elseif attrs.padding_mode == "reflection" then
      place = reflect(g, place, aligned and 0 or -0.5, aligned and size - 1 or size - 0.5)
    end
    return g:clamp(place, 0, size - 1)
  end
  at = aligned and (at + 1) / 2 * (size - 1) or ((at + 1) * size - 1) / 2
  if filter ~= filters.cubic then
    return filter(g, confine(at))
  end
  return list.map(
    filter(g, at),
    function(tap) return { place = confine(tap.place), weight = tap.weight } end
  )
end

local function grid_sample(since, mode, modes)
  op "GridSample" {
    since = since,
    inputs = { "x", "grid" },
    types = { x = types.number, grid = types.float },
    attrs = { align_corners = 0, mode = mode, padding_mode = "zeros" },
    widen = true,
    check = function(node)
      local x, grid, padding = node.inputs[1], node.inputs[2], node.attrs.padding_mode
      expect(modes[node.attrs.mode], "there is no mode %q", node.attrs.mode)
      expect(
        list.find({ "zeros", "border", "reflection" }, padding),
        "there is no padding_mode %q",
        padding
      )
      local fits = x.rank >= 3 and grid.rank == x.rank and grid:dim(-1) == x.rank - 2
      expect(fits and grid.shape[1] == x.shape[1], "the grid %s does not fit %s", grid, x)
    end,
    lower = function(g, node, x, grid)
      local sizes, filter = list.slice(x.shape, 3), modes[node.attrs.mode]
      local type = types.info(x.type).float and x.type or "float64"
      local pixels =
        g:reshape(g:channels_last(x), { x.shape[1] * list.product(sizes), x.shape[2] })
      local taps = list.map(sizes, function(size, axis)
        local at = g:squeeze(g:slice(grid, grid.rank - 1, #sizes - axis, 1), { -1 })
        return grid_taps(g, node.attrs, filter, g:cast(at, type), size)
      end)
      local image = g:reshape(
        g:iota("int32", x.shape[1]),
        list.with(list.filled(x.rank - 1, 1), 1, x.shape[1])
      )
      local y = interpolate(
        g,
        filter == filters.nearest and pixels or g:cast(pixels, type),
        image,
        sizes,
        taps
      )
      return g:channels_first(g:cast(y, x.type))
    end,
  }
end

grid_sample(
  16,
  "bilinear",
  { nearest = filters.nearest, bilinear = filters.linear, bicubic = filters.cubic }
)
grid_sample(20, "linear", filters)

-- A vector along one axis of `rank`, counted from 1.
local function along(g, vector, axis, rank)
  return g:reshape(vector, list.with(list.filled(rank, 1), axis, vector.size))
end

op "AffineGrid" {
  since = 20,
  inputs = { "theta", "size" },
  types = { theta = types.float, size = { "int64" } },
  attrs = { align_corners = 0 },
  widen = true,
  lower = function(g, node, theta, size)
    local batch, sizes = size.values[1], list.slice(size.values, 3)
    local rank = #sizes
    if rank < 2 or rank > 3 or not list.equal(theta.shape, { batch, rank, rank + 1 }) then
      fail("%s does not fit an image of %s", theta, size.values)
    end
    local columns = { g:constant(theta.type, list.join(sizes, { 1 }), 1) }
    for axis, count in ipairs(sizes) do
      local doubled = g:iota("float64", count) * 2
      local at = node.attrs.align_corners ~= 0 and doubled / math.max(count - 1, 1)
        or (doubled + 1) / count
      at = along(g, g:cast(at - 1, theta.type), axis, rank + 1)
      table.insert(columns, 1, g:broadcast(at, columns[1].shape))
    end
    local places = g:reshape(g:concat(columns, rank), { 1, list.product(sizes), rank + 1 })
    local grid = g:matmul(places, g:transpose(theta, { 0, 2, 1 }))
    return g:reshape(grid, list.join({ batch }, sizes, { rank }))
  end,
}

-- Where each tap of the kernel falls on one axis before it is displaced, as [taps pixels].
local function regular_places(g, attrs, kernel, outputs, axis)
  local rank = #kernel
  local function setting(name, default) return attrs[name] and attrs[name][axis] or default end
  local taps = along(g, g:iota("int64", kernel[axis]) * setting("dilations", 1), axis, 2 * rank)
  local starts = g:iota("int64", outputs[axis]) * setting("strides", 1) - setting("pads", 0)
  local places =
    g:broadcast(taps + along(g, starts, rank + axis, 2 * rank), list.join(kernel, outputs))
  return g:reshape(places, { list.product(kernel), list.product(outputs) })
end

local function check_deformation(node)
  local x, w, offset, bias, mask = table.unpack(node.inputs, 1, 5)
  local attrs, rank = node.attrs, x.rank - 2
  if rank < 1 or w.rank ~= x.rank or attrs.group < 1 or attrs.offset_group < 1 then
    fail("the weight %s and the groups do not fit %s", w, x)
  end
  local ones, kernel = list.filled(rank, 1), list.slice(w.shape, 3)
  local strides, dilations = attrs.strides or ones, attrs.dilations or ones
  local pads = attrs.pads or list.filled(2 * rank, 0)
  if
    #strides ~= rank
    or #dilations ~= rank
    or #pads ~= 2 * rank
    or math.min(table.unpack(strides)) < 1
  then
    fail("the strides, dilations and pads do not fit %d spatial axes", rank)
  end
  local outputs = list.map(
    kernel,
    function(size, i)
      return (x.shape[i + 2] + pads[i] + pads[i + rank] - (size - 1) * dilations[i] - 1)
          // strides[i]
        + 1
    end
  )
  local taps = attrs.offset_group * list.product(kernel)
  local offsets, masks =
    list.join({ x.shape[1], taps * rank }, outputs), list.join({ x.shape[1], taps }, outputs)
  expect(
    w.shape[2] * attrs.group == x.shape[2] and w.shape[1] % attrs.group == 0,
    "the weight %s does not fit %s in %d groups",
    w,
    x,
    attrs.group
  )
  expect(x.shape[2] % attrs.offset_group == 0, "offset_group must divide the channels of %s", x)
  expect(list.equal(attrs.kernel_shape or kernel, kernel), "kernel_shape must be that of %s", w)
  expect(list.equal(offset.shape, offsets), "%s must be %s", offset, offsets)
  expect(not mask or list.equal(mask.shape, masks), "%s must be %s", mask, masks)
  expect(not bias or list.equal(bias.shape, { w.shape[1] }), "%s must be [%d]", bias, w.shape[1])
end

-- Samples every tap of every output pixel, then convolves those as one pixel's channels.
op "DeformConv" {
  since = 19,
  inputs = { "x", "w", "offset", "bias?", "mask?" },
  types = { x = types.float, w = "x", offset = "x", bias = "x", mask = "x" },
  attrs = {
    dilations = attr.ints,
    group = 1,
    kernel_shape = attr.ints,
    offset_group = 1,
    pads = attr.ints,
    strides = attr.ints,
  },
  widen = true,
  check = check_deformation,
  lower = function(g, node, x, w, offset, bias, mask)
    local sizes, kernel, outputs =
      list.slice(x.shape, 3), list.slice(w.shape, 3), list.slice(offset.shape, 3)
    local batch, groups = x.shape[1], node.attrs.offset_group
    local images, depth = batch * groups, x.shape[2] // groups
    local area, count = list.product(kernel), list.product(outputs)
    local pixels = g:channels_last(g:reshape(x, { images, depth, list.product(sizes) }))
    offset = g:reshape(offset, { images, area, #sizes, count })
    local taps = list.map(sizes, function(_, axis)
      local places = g:cast(regular_places(g, node.attrs, kernel, outputs, axis), x.type)
      return filters.linear(g, g:squeeze(g:slice(offset, 2, axis - 1, 1), { 2 }) + places)
    end)
    pixels = g:reshape(pixels, { images * list.product(sizes), depth })
    local samples = interpolate(g, pixels, along(g, g:iota("int32", images), 1, 3), sizes, taps)
    samples = mask and samples * g:reshape(mask, { images, area, count, 1 }) or samples
    samples =
      g:transpose(g:reshape(samples, { batch, groups, area, count, depth }), { 0, 1, 4, 2, 3 })
    samples = g:reshape(samples, { batch, x.shape[2] * area, count })
    w = g:reshape(w, { w.shape[1], w.shape[2] * area, 1 })
    local y = g:op("Conv", { samples, w, bias or nil }, { group = node.attrs.group })
    return g:reshape(y, list.join({ batch, w.shape[1] }, outputs))
  end,
}
