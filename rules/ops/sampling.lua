-- Operators that read an image at computed places.
local axes = import "lib/axes"
local list = import "lib/list"
local ranged = import "host/sizes"
local validate = import "lib/validate"
local window = import "lib/window"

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
  return {
    { place = place - 1, weight = far(rest + 1) },
    { place = place, weight = near(rest) },
    { place = place + 1, weight = near(1 - rest) },
    { place = place + 2, weight = far(2 - rest) },
  }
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
  -- A tie is settled before it is reflected, as in ONNX's reference and ONNX Runtime.
  if filter == filters.linear then
    return filter(g, confine(at))
  end
  local function confined(tap) return { place = confine(tap.place), weight = tap.weight } end
  return list.map(filter(g, at), confined)
end

local function check_grid(x, grid)
  if validate.rank_from(x, 3) and expect(ShapesAreSameRank(x, grid)) then
    local places = list.slice(grid.shape, 2, x.rank - 1)
    validate.shape(grid, list.join({ x.shape[1] }, places, { x.rank - 2 }))
    expect(ranged.require(1, list.product(x.shape, 3)), "%s has no pixels", x)
  end
end

local function grid_sample(since, mode, modes)
  op "GridSample" {
    since = since,
    inputs = { "x", "grid" },
    types = { x = types.number, grid = types.float },
    attrs = { align_corners = 0, mode = mode, padding_mode = "zeros" },
    widen = true,
    check = function(node)
      validate.choice(node, "mode", list.keys(modes))
      validate.choice(node, "padding_mode", { "zeros", "border", "reflection" })
      check_grid(table.unpack(node.inputs))
    end,
    lower = function(g, node, x, grid)
      local sizes, filter = window.spatial(x), modes[node.attrs.mode]
      local type = types.info(x.type).float and x.type or "float64"
      local pixels = axes.as_matrix(g, g:channels_last(x), x.rank - 1)
      pixels = filter == filters.nearest and pixels or g:cast(pixels, type)
      local taps = list.map(sizes, function(size, axis)
        local at = g:squeeze(g:slice(grid, grid.rank - 1, #sizes - axis, 1), { -1 })
        return grid_taps(g, node.attrs, filter, g:cast(at, type), size)
      end)
      local image = axes.align(g, g:iota("int32", x.shape[1]), 0, x.rank - 1)
      return g:channels_first(g:cast(interpolate(g, pixels, image, sizes, taps), x.type))
    end,
  }
end

local OLD_MODES = { nearest = filters.nearest, bilinear = filters.linear, bicubic = filters.cubic }

grid_sample(16, "bilinear", OLD_MODES)
grid_sample(20, "linear", filters)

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
    local function places_of(count)
      local doubled = g:iota("float64", count) * 2
      local at = node.attrs.align_corners ~= 0 and doubled / math.max(count - 1, 1)
        or (doubled + 1) / count
      return g:cast(at - 1, theta.type)
    end
    -- A whole line of the image is one row of the product, so its rows are long and few.
    local lines, width = list.slice(sizes, 1, rank - 1), sizes[rank]
    local columns = { g:constant(theta.type, list.join(lines, { 1 }), 1) }
    for axis, count in ipairs(lines) do
      local at = axes.align(g, places_of(count), axis - 1, rank)
      table.insert(columns, 1, g:broadcast(at, columns[1].shape))
    end
    local places = g:reshape(g:concat(columns, rank - 1), { 1, list.product(lines), rank })
    local factors = g:unsqueeze(g:transpose(theta, { 0, 2, 1 }), { 2 })
    local across, down, shift = table.unpack(g:split(factors, 1, { 1, rank - 1, 1 }))
    local line = g:concat({
      g:broadcast(down, { batch, rank - 1, width, rank }),
      g:unsqueeze(places_of(width), { 1 }) * across + shift,
    }, 1)
    local grid = g:matmul(places, g:reshape(line, { batch, rank, width * rank }))
    return g:reshape(grid, list.join({ batch }, sizes, { rank }))
  end,
}

local function geometry_of(node, x, w)
  local attrs = list.merge(node.attrs, { auto_pad = "NOTSET" })
  return window.resolve(attrs, window.spatial(x), window.spatial(w))
end

-- Where each tap of the kernel falls on one axis before it is displaced, as [taps pixels].
local function regular_places(g, geometry, i)
  local rank, shape = #geometry.kernel, list.join(geometry.kernel, geometry.output)
  local taps = axes.positions(g, shape, i - 1) * geometry.dilations[i]
  local starts = axes.positions(g, shape, rank + i - 1) * geometry.strides[i] - geometry.pads[i]
  return axes.as_matrix(g, g:broadcast(taps + starts, shape), rank)
end

local function check_deformation(node)
  local x, w, offset, bias, mask = table.unpack(node.inputs, 1, 5)
  if not (validate.rank_from(x, 3) and expect(ShapesAreSameRank(x, w))) then
    return
  end
  if window.check_kernel(node, w) and validate.positive(node, "offset_group") then
    local group, offset_group = node.attrs.group, node.attrs.offset_group
    local message = "weight %s does not fit the channels of %s in %d groups"
    expect(w.shape[2] * group == x.shape[2], message, w, x, group)
    expect(x.shape[2] % offset_group == 0, "offset_group must divide the channels of %s", x)
    local taps, outputs = offset_group * list.product(w.shape, 3), geometry_of(node, x, w).output
    validate.shape(offset, list.join({ x.shape[1], taps * #outputs }, outputs))
    validate.shape(mask, list.join({ x.shape[1], taps }, outputs))
    validate.shape(bias, { w.shape[1] })
  end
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
    local sizes, geometry = window.spatial(x), geometry_of(node, x, w)
    local batch, groups = x.shape[1], node.attrs.offset_group
    local images, depth = batch * groups, x.shape[2] // groups
    local area, count = list.product(geometry.kernel), list.product(geometry.output)
    local pixels = g:channels_last(g:reshape(x, { images, depth, list.product(sizes) }))
    offset = g:reshape(offset, { images, area, #sizes, count })
    local taps = list.map(sizes, function(_, axis)
      local places = g:cast(regular_places(g, geometry, axis), x.type)
      return filters.linear(g, g:squeeze(g:slice(offset, 2, axis - 1, 1), { 2 }) + places)
    end)
    pixels = g:reshape(pixels, { images * list.product(sizes), depth })
    local image = axes.align(g, g:iota("int32", images), 0, 3)
    local samples = interpolate(g, pixels, image, sizes, taps)
    samples = mask and samples * g:reshape(mask, { images, area, count, 1 }) or samples
    samples =
      g:transpose(g:reshape(samples, { batch, groups, area, count, depth }), { 0, 1, 4, 2, 3 })
    samples = g:reshape(samples, { batch, x.shape[2] * area, count })
    w = g:reshape(w, { w.shape[1], w.shape[2] * area, 1 })
    local y = g:op("Conv", { samples, w, bias or nil }, { group = node.attrs.group })
    return g:reshape(y, list.join({ batch, w.shape[1] }, geometry.output))
  end,
}
