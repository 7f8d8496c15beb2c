-- TFLite's two resizes, over the height and width of channels-last data.
local common = import "ops/tflite/common"
local list = import "lib/list"
local measures = import "lib/measures"
local sizes = import "host/sizes"

-- The arithmetic is TFLite's, in the graph: it folds to constants unless a size is ranged.

-- Whether the corners are aligned, as 0 or 1. A single position has none.
local function corners_of(to, attrs) return attrs.align_corners * math.min(to - 1, 1) end

-- Where in the input each position lies, before any shift back by half a pixel.
local function scaled_positions(g, from, to, attrs)
  local corners = corners_of(to, attrs)
  local scale = g:scalar("float32", from - corners) / g:scalar("float32", to - corners)
  return (g:iota("float32", to) + attrs.half_pixel_centers / 2) * scale
end

local function nearest(g, x, axis, to, attrs)
  local from = x:dim(axis)
  local places = scaled_positions(g, from, to, attrs)
  places = attrs.align_corners == 1 and g:round_away(places) or g:floor(places)
  local indices = g:min(g:cast(places, "int32"), from - 1)
  local repeats = indices.constant and to % from == 0 and to // from
  if not repeats or g:abs(g:iota("int32", to) / repeats - indices).statistics.maximum > 0 then
    return g:gather(x, indices, axis)
  end
  local spread = g:unsqueeze(x, { axis + 1 })
  spread = g:broadcast(spread, list.with(spread.shape, axis + 2, repeats))
  return g:reshape(spread, list.with(x.shape, axis + 1, to))
end

-- [3 to]: each position's two neighbours, and the second one's weight out of 1024.
local function integer_taps(g, from, to, attrs)
  local corners = corners_of(to, attrs)
  local scale = g:scalar("int64", 1024 * (from - corners) + (to - corners) // 2) / (to - corners)
  local start = (scale / 2 - 512) * attrs.half_pixel_centers
  local places = g:unsqueeze(g:max(g:iota("int64", to) * scale + start, 0), { 0 })
  local function neighbours(offset) return g:min((places + offset) / 1024, from - 1) end
  return g:cast(g:concat({ neighbours(0), neighbours(1023), places % 1024 }, 0), "int32")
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

-- The two neighbours of each position, and the weight of each, both as [to 2].
local function taps(g, from, to, attrs)
  local places = scaled_positions(g, from, to, attrs) - attrs.half_pixel_centers / 2
  places = g:unsqueeze(places, { 1 })
  local below = g:max(g:floor(places), 0)
  local neighbours = g:min(g:cast(g:concat({ below, g:ceil(places) }, 1), "int32"), from - 1)
  return neighbours, g:concat({ 1 - (places - below), places - below }, 1)
end

-- TFLite interpolates uint8 in floats. Its four terms are added in its order.
local function legacy_linear(g, x, height, width, attrs)
  local inputs = list.join(
    { x }, { taps(g, x.shape[2], height, attrs) }, { taps(g, x.shape[3], width, attrs) }
  )
  return g:composite("legacy_bilinear", inputs, {}, function(_, image, rows, down, columns, across)
    local function side(pairs, which) return g:reshape(g:slice(pairs, 1, which, 1), { -1 }) end
    local sum
    for j = 0, 1 do
      for i = 0, 1 do
        local corner = g:gather(g:gather(image, side(rows, i), 1), side(columns, j), 2)
        local term = g:cast(corner, "float32") * g:unsqueeze(side(down, i), { 1, 2 })
          * g:unsqueeze(side(across, j), { 1 })
        sum = sum and sum + term or term
      end
    end
    return g:cast(sum + 0.5, x.type)
  end)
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
  local shape = g:vector("int64", { x.shape[1], x.shape[4], height, width })
  local settings = { mode = "linear", coordinate_transformation_mode = mode }
  return common.channels_last(g, "Resize", { x, false, false, shape }, settings)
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
    local height, width = table.unpack(measures.shape(g, size))
    local function is_positive(each) return sizes.require(1, each) end
    if not list.all({ height, width, x.shape[2], x.shape[3] }, is_positive) then
      fail("%s cannot be resized to %s", x, { height, width })
    elseif node.attrs.mode == "linear" then
      return linear(g, x, height, width, node.attrs)
    end
    return nearest(g, nearest(g, x, 2, width, node.attrs), 1, height, node.attrs)
  end,
}
