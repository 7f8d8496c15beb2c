-- Pooling over regions, each a row of an image number and a box with x before y. An image number of
-- -1 ends the list, and the rows from there on give zeros.
local boxes = import "lib/boxes"
local common = import "ops/openvino/common"
local list = import "lib/list"
local validate = import "lib/validate"

local function pool_regions(g, node, pool, x, regions)
  local images, box = table.unpack(g:split(regions, 1, { 1, 4 }))
  local real = g:equal(g:prefix("add", g:cast(g:equal(images, -1), "int32"), 0), 0)
  local y = pool(g, x, g:where(real, images, 0), g:where(real, box, 0), node.attrs)
  return g:where(g:unsqueeze(real, { 2, 3 }), y, 0)
end

-- A layer whose `pool(g, x, images, box, attrs)` gets image numbers [regions 1] and
-- boxes [regions 4].
local function pooling(name)
  return function(record)
    common.layer(name) {
      inputs = { "x", "regions" },
      types = { x = { "float32" }, regions = "x" },
      attrs = record.attrs,
      check = function(node)
        local x, regions = table.unpack(node.inputs)
        record.check(node)
        if validate.rank(x, 4) and validate.rank(regions, 2) then
          validate.shape(regions, { regions.shape[1], 5 })
        end
      end,
      lower = function(g, node, x, regions)
        return pool_regions(g, node, record.pool, x, regions)
      end,
    }
  end
end

-- `count` points from `first` to `last` [regions 1], which are fractions of an axis of `size`: the
-- pixels on either side of each, with their weights. A point outside has no weight.
local function taps(g, first, last, count, size)
  local steps = count > 1 and g:iota("float32", count) or g:vector("float32", { 0.5 })
  local at = steps * ((last - first) * (size - 1) / math.max(count - 1, 1)) + first * (size - 1)
  at = count > 1 and g:where(g:equal(steps, count - 1), last * (size - 1), at) or at
  local inside = g:greater_equal(at, 0) & g:less_equal(at, size - 1)
  at = g:where(inside, at, 0)
  local rest = at - g:floor(at)
  return {
    { place = g:cast(g:floor(at), "int32"), weight = g:where(inside, 1 - rest, 0) },
    { place = g:cast(g:ceil(at), "int32"), weight = rest },
  }
end

-- TensorFlow's crop_and_resize.
local function crop(g, x, images, box, shape)
  local _, channels, height, width = table.unpack(x.shape)
  local left, top, right, bottom = table.unpack(g:split(box, 1, { 1, 1, 1, 1 }))
  local pixels, total = g:reshape(g:channels_last(x), { -1, channels }), 0
  local columns = taps(g, left, right, shape[2], width)
  for _, row in ipairs(taps(g, top, bottom, shape[1], height)) do
    local start = g:unsqueeze((g:cast(images, "int32") * height + row.place) * width, { 2 })
    for _, column in ipairs(columns) do
      local weight = g:unsqueeze(row.weight, { 2, 3 }) * g:unsqueeze(column.weight, { 1, 3 })
      total = g:gather(pixels, start + g:unsqueeze(column.place, { 1 }), 0) * weight + total
    end
  end
  return g:channels_first(total)
end

pooling "ROIPooling" {
  attrs = {
    output_roi = attr.ints,
    output_size = attr.ints,
    pooled_h = 0,
    pooled_w = 0,
    spatial_scale = 1.0,
    method = "max",
  },
  check = function(node) validate.choice(node, "method", { "max", "bilinear" }) end,
  pool = function(g, x, images, box, attrs)
    local shape = attrs.output_size or attrs.output_roi or { attrs.pooled_h, attrs.pooled_w }
    if #shape ~= 2 or math.min(shape[1], shape[2]) < 1 then
      fail("the pooled size %s must be two positive numbers", shape)
    elseif attrs.method == "bilinear" then
      return crop(g, x, images, box, shape)
    end
    local settings = { pooled_shape = shape, spatial_scale = attrs.spatial_scale }
    return g:op("MaxRoiPool", { x, g:concat({ images, box }, 1) }, settings)
  end,
}

-- The first pixel of each of `count` bins [regions count], and the one past its last.
local function bins(g, first, last, count, size, scale)
  first = g:map("round_away", first) * scale
  local step = g:max(g:map("round_away", last + 1) * scale - first, 0.1) / count
  local numbers = g:iota("float32", count)
  return g:cast(g:clamp(g:floor(numbers * step + first), 0, size), "int32"),
    g:cast(g:clamp(g:ceil((numbers + 1) * step + first), 0, size), "int32")
end

-- Each bin averages channels of its own, from the four corners of a table of running sums. The
-- table is float64, since a bin is a small difference of large sums.
local function average_bins(g, x, images, box, attrs)
  local count, scale = attrs.group_size, attrs.spatial_scale
  local batch, _, height, width = table.unpack(x.shape)
  local planes = g:reshape(g:cast(x, "float64"), { batch, attrs.output_dim, -1, height, width })
  local sums = g:prefix("add", g:prefix("add", g:move_axis(planes, 1, 4), 2), 3)
  sums = g:reshape(g:pad(sums, { 0, 0, 1, 1, 0, 0, 0, 0, 0, 0 }, 0), { -1, attrs.output_dim })
  local x0, y0, x1, y1 = table.unpack(g:split(box, 1, { 1, 1, 1, 1 }))
  local left, right = bins(g, x0, x1, count, width, scale)
  local top, bottom = bins(g, y0, y1, count, height, scale)
  local plane = g:unsqueeze(g:cast(images, "int32"), { 2 }) * (count * count)
    + g:reshape(g:iota("int32", count * count), { count, count })
  local function corner(row, column)
    local start = (plane * (height + 1) + g:unsqueeze(row, { 2 })) * (width + 1)
    return g:gather(sums, start + g:unsqueeze(column, { 1 }), 0)
  end
  local function above(row) return corner(row, right) - corner(row, left) end
  local total = above(bottom) - above(top)
  local area = g:unsqueeze(bottom - top, { 2, 3 }) * g:unsqueeze(right - left, { 1, 3 })
  return g:channels_first(g:cast(total, "float32") / g:cast(g:max(area, 1), "float32"))
end

-- The mean of the crops of a grid of bins, each from channels of its own.
local function crop_bins(g, x, images, box, attrs)
  local across, down, channels = attrs.spatial_bins_x, attrs.spatial_bins_y, attrs.output_dim
  local least, most = boxes.halves(g, box * attrs.spatial_scale)
  local size, total = (most - least) / g:vector("float32", { across, down }), 0
  for bin = 0, across * down - 1 do
    local place = g:vector("float32", { bin % across, bin // across })
    local part = g:concat({ least + place * size, least + (place + 1) * size }, 1)
    local own = g:slice(x, 1, bin * channels, channels)
    total = crop(g, own, images, part, list.filled(2, attrs.group_size)) + total
  end
  return total / (across * down)
end

pooling "PSROIPooling" {
  attrs = {
    output_dim = attr.required.int,
    group_size = 1,
    spatial_scale = 1.0,
    mode = "average",
    spatial_bins_x = 1,
    spatial_bins_y = 1,
  },
  check = function(node)
    validate.choice(node, "mode", { "average", "bilinear" })
    for _, name in ipairs { "output_dim", "group_size", "spatial_bins_x", "spatial_bins_y" } do
      validate.positive(node, name)
    end
  end,
  pool = function(g, x, images, box, attrs)
    local averages, side = attrs.mode == "average", attrs.group_size
    local count = averages and side * side or attrs.spatial_bins_x * attrs.spatial_bins_y
    if x.shape[2] ~= attrs.output_dim * count then
      fail("%s must have %d channels for each of %d bins", x, attrs.output_dim, count)
    end
    return (averages and average_bins or crop_bins)(g, x, images, box, attrs)
  end,
}
