-- TFLite's two resizes, over the height and width of channels-last data.
local common = import "ops/tflite/common"
local list = import "lib/list"

local single = common.single

local function step(from, to, attrs)
  return single(attrs.align_corners == 1 and to > 1 and (from - 1) / (to - 1) or from / to)
end

local function positions(count, position) return list.map(list.range(0, count - 1), position) end

local function pick(g, x, axis, indices) return g:gather(x, g:vector("int32", indices), axis) end

-- One value for each row or column, shaped to broadcast.
local function along(g, axis, values)
  return g:constant("float32", list.with({ 1, 1, 1, 1 }, axis + 1, #values), values)
end

local function nearest(g, x, axis, to, attrs)
  local from = x:dim(axis)
  local scale, offset = step(from, to, attrs), attrs.half_pixel_centers / 2
  local round = attrs.align_corners == 1 and common.round or math.floor
  local function source(i) return math.min(round(single((i + offset) * scale)), from - 1) end
  local indices, repeats = positions(to, source), to // from
  local function is_regular(index, i) return index == (i - 1) // repeats end
  if to % from ~= 0 or not list.all(indices, is_regular) then
    return pick(g, x, axis, indices)
  end
  local spread = g:unsqueeze(x, { axis + 1 })
  spread = g:broadcast(spread, list.with(spread.shape, axis + 2, repeats))
  return g:reshape(spread, list.with(x.shape, axis + 1, to))
end

-- [3 to]: each position's two neighbours, and the second one's weight out of 1024.
local function integer_taps(g, from, to, attrs)
  local corners = attrs.align_corners == 1 and to > 1 and 1 or 0
  local scale = (1024 * (from - corners) + (to - corners) // 2) // (to - corners)
  local start = attrs.half_pixel_centers * (scale // 2 - 512)
  local places = positions(to, function(i) return math.max(0, start + i * scale) end)
  local function neighbours(offset)
    return list.map(places, function(place) return math.min((place + offset) // 1024, from - 1) end)
  end
  local weights = list.map(places, function(place) return place % 1024 end)
  return g:constant("int32", { 3, to }, list.join(neighbours(0), neighbours(1023), weights))
end

-- The result is 1024 times too large.
local function blend(g, x, axis, taps)
  local function row(index) return g:reshape(g:slice(taps, 0, index, 1), { -1 }) end
  local lower = g:gather(x, row(0), axis)
  local weights = g:reshape(g:cast(row(2), x.type), list.with({ 1, 1, 1, 1 }, axis + 1, -1))
  return (lower << 10) + (g:gather(x, row(1), axis) - lower) * weights
end

local function integer_linear(g, x, height, width, attrs)
  local inputs = {
    x, integer_taps(g, x.shape[2], height, attrs), integer_taps(g, x.shape[3], width, attrs),
  }
  return g:composite("quantized_bilinear", inputs, {}, function(_, image, rows, columns)
    local wide = g:cast(image, x.type == "int8" and "int32" or "int64")
    return g:cast(g:rounding_shift(blend(g, blend(g, wide, 1, rows), 2, columns), 20), x.type)
  end)
end

-- The two neighbours of each position, and the weight of each.
local function taps(g, from, to, axis, attrs)
  local scale, offset = step(from, to, attrs), attrs.half_pixel_centers / 2
  local function source(i) return single(single((i + offset) * scale) - offset) end
  local places = positions(to, source)
  local lower = list.map(places, function(place) return math.max(math.floor(place), 0) end)
  local upper = list.map(places, function(place) return math.min(math.ceil(place), from - 1) end)
  local weights = along(g, axis, places) - along(g, axis, lower)
  return { { indices = lower, weights = 1 - weights }, { indices = upper, weights = weights } }
end

-- TFLite interpolates uint8 in floats. Its four terms are added in its order.
local function legacy_linear(g, x, height, width, attrs)
  local sum
  for _, column in ipairs(taps(g, x.shape[3], width, 2, attrs)) do
    for _, row in ipairs(taps(g, x.shape[2], height, 1, attrs)) do
      local corner = pick(g, pick(g, x, 1, row.indices), 2, column.indices)
      local term = g:cast(corner, "float32") * row.weights * column.weights
      sum = sum and sum + term or term
    end
  end
  return g:cast(sum + 0.5, x.type)
end

local function linear(g, x, height, width, attrs)
  if x.type == "uint8" then
    return legacy_linear(g, x, height, width, attrs)
  elseif not common.is_float(x) then
    return integer_linear(g, x, height, width, attrs)
  end
  local mode = attrs.align_corners == 1 and "align_corners"
    or attrs.half_pixel_centers == 1 and "half_pixel"
    or "asymmetric"
  local sizes = g:vector("int64", { x.shape[1], x.shape[4], height, width })
  local settings = { mode = "linear", coordinate_transformation_mode = mode }
  return common.channels_last(g, "Resize", { x, false, false, sizes }, settings)
end

op "tflite.Resize" {
  inputs = { "x", "size" },
  types = { x = common.real, size = common.index },
  attrs = { mode = "nearest", align_corners = 0, half_pixel_centers = 0 },
  check = function(node)
    local x, size, attrs = node.inputs[1], node.inputs[2], node.attrs
    expect(TensorNumDimensionsAreCorrect(x, 4))
    expect(size.size == 2, "size %s must hold a height and a width", size)
    expect(attrs.mode == "nearest" or attrs.mode == "linear", 'mode must be "nearest" or "linear"')
    local clashes = attrs.mode == "linear" and attrs.align_corners + attrs.half_pixel_centers == 2
    expect(not clashes, "align_corners and half_pixel_centers exclude each other")
  end,
  lower = function(g, node, x, size)
    local height, width = table.unpack(size.values)
    if math.min(height, width, x.shape[2], x.shape[3]) < 1 then
      fail("%s cannot be resized to %s", x, size.values)
    elseif node.attrs.mode == "linear" then
      return linear(g, x, height, width, node.attrs)
    end
    return nearest(g, nearest(g, x, 2, width, node.attrs), 1, height, node.attrs)
  end,
}
