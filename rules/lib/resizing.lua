-- Resizes a tensor, one axis at a time. The tables of positions and weights are built in the
-- graph, so they fold to constants unless the region of interest comes at run time. A position
-- takes one division of exact operands, so one that is a tie in real numbers is a tie here too.
--
-- A `line` describes one axis: `axis`, the sizes `from` and `to`, `scale`, and for a crop the
-- scalars `start` and `stop`. A scale that comes from sizes is also the `fraction` of the two.
-- If one of those is ranged, there is only the fraction.
local axes = import "lib/axes"
local list = import "lib/list"
local measures = import "lib/measures"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"

local resizing = {}

local function shrunk(length, line)
  return line.fraction and length * line.fraction[2] / line.fraction[1] or length / line.scale
end

local function half_pixel(i, line) return shrunk(i + 0.5, line) - 0.5 end

-- Where in the input each output index `i` lies.
local COORDINATES = {
  half_pixel = half_pixel,
  half_pixel_symmetric = function(i, line)
    return shrunk(i + (1 - line.to) / 2, line) + (line.from - 1) / 2
  end,
  pytorch_half_pixel = function(i, line)
    local several = math.min(line.to - 1, 1)
    local places = several == 0 and i or half_pixel(i, line)
    return sizes.varies(several) and places * several or places
  end,
  tf_half_pixel_for_nn = function(i, line) return shrunk(i + 0.5, line) end,
  asymmetric = shrunk,
  align_corners = function(i, line) return i * (line.from - 1) / math.max(line.to - 1, 1) end,
  tf_crop_and_resize = function(i, line)
    local last = line.from - 1
    if line.to == 1 then
      return i + (line.start + line.stop) * 0.5 * last
    end
    return line.start * last + i * (line.stop - line.start) * last / (line.to - 1)
  end,
}

-- A scale such as 0.6 is not quite what was meant, and so neither are its ties.
local NEAR_TIE = 2 ^ -20

local ROUNDINGS = {
  floor = function(g, place) return g:floor(place) end,
  ceil = function(g, place) return g:ceil(place) end,
  round_prefer_floor = function(g, place, margin) return g:ceil(place - 0.5 - margin) end,
  round_prefer_ceil = function(g, place, margin) return g:floor(place + 0.5 + margin) end,
}

resizing.coordinate_modes, resizing.nearest_modes = list.keys(COORDINATES), list.keys(ROUNDINGS)

local FILTERS = {
  linear = { radius = 1, weight = function(g, distance) return g:max(1 - distance, 0) end },
  cubic = {
    radius = 2,
    weight = function(g, d, a)
      local near = (d * (a + 2) - (a + 3)) * d * d + 1
      local far = (d - 1) * (d - 2) * (d - 2) * a
      return g:where(g:less(d, 1), near, g:where(g:less(d, 2), far, 0))
    end,
  },
}

local MAX_UNROLLED_TAPS = 4

-- Above float32's error in a blend of bytes, so that a flat area keeps its value when truncated.
local TRUNCATION_MARGIN = 2 ^ -13

local function as_indices(g, places, line)
  return g:cast(g:clamp(places, 0, line.from - 1), "int32")
end

local function nearest_indices(g, line, rounding)
  return as_indices(g, ROUNDINGS[rounding](g, line.places, line.fraction and 0 or NEAR_TIE), line)
end

-- How often each element is repeated, if that is all that the indices do.
local function repeat_count(g, indices, line)
  if not indices.constant or line.to % line.from ~= 0 then
    return nil
  end
  local count = line.to // line.from
  return g:abs(g:iota("int32", line.to) / count - indices).statistics.maximum == 0 and count
end

local function shrinks(line) return line.scale and line.scale < 1 or line.to < line.from end

local function nearest(g, x, lines, settings)
  local repeats = list.filled(x.rank, 1)
  for _, line in ipairs(lines) do
    -- Before opset 11 there was no choice of rounding.
    local rounding = settings.nearest_mode or shrinks(line) and "ceil" or "floor"
    local indices = nearest_indices(g, line, rounding)
    local count = repeat_count(g, indices, line)
    repeats[line.axis + 1] = count or 1
    x = count and x or g:gather(x, indices, line.axis)
  end
  return axes.repeated(g, x, repeats, true)
end

-- The indices and weights of each output's neighbours, as [taps to].
local function filter_taps(g, line, settings)
  local filter, type = FILTERS[settings.mode], line.places.type
  local antialias = settings.antialias ~= 0 and line.scale < 1
  local squeeze = antialias and line.scale or 1
  local reach = math.ceil(filter.radius / squeeze)
  local steps = g:unsqueeze(g:iota(type, 2 * reach) + (1 - reach), { 1 })
  local neighbours = g:floor(line.places) + steps
  local distances = g:abs(neighbours - line.places) * squeeze
  local weights = filter.weight(g, distances, settings.cubic_coeff_a)
  if settings.exclude_outside ~= 0 then
    weights = g:where(g:less(neighbours, 0) | g:greater(neighbours, line.from - 1), 0, weights)
  end
  if antialias or settings.exclude_outside ~= 0 then
    weights = weights / g:sum(weights, { 0 })
  end
  return as_indices(g, neighbours, line), weights
end

local function filter_axis(g, x, line, settings)
  local indices, weights = filter_taps(g, line, settings)
  local axis, taps = line.axis, indices.shape[1]
  if taps > MAX_UNROLLED_TAPS then
    local terms = g:gather(x, indices, axis) * axes.align(g, weights, axis, x.rank + 1)
    return g:squeeze(g:sum(terms, { axis }), { axis })
  end
  local sum
  for tap = 0, taps - 1 do
    local function row(values) return g:reshape(g:slice(values, 0, tap, 1, 1), { line.to }) end
    local term = g:gather(x, row(indices), axis) * axes.align(g, row(weights), axis, x.rank)
    sum = sum and sum + term or term
  end
  return sum
end

local function filtered(g, x, lines, settings)
  local y = g:cast(x, numeric.working_type(x))
  -- Later axes have the shortest runs, so they go when there is least data: last of those that
  -- shrink, and first of those that grow.
  local function gets_shorter(line) return sizes.most(line.to) < sizes.most(line.from) end
  for _, line in ipairs(list.filter(lines, gets_shorter)) do
    y = filter_axis(g, y, line, settings)
  end
  for i = #lines, 1, -1 do
    y = gets_shorter(lines[i]) and y or filter_axis(g, y, lines[i], settings)
  end
  if not numeric.is_float(x) then
    -- ONNX leaves the rounding open. This is ONNX Runtime's.
    local truncates = settings.mode == "linear" and settings.antialias == 0
    y = truncates and y + g:sign(y) * TRUNCATION_MARGIN or g:round(y)
  end
  return g:cast(y, x.type)
end

-- `settings` are the attributes of ONNX's Resize.
function resizing.resize(g, x, lines, settings)
  local shape = list.slice(x.shape)
  for _, line in ipairs(lines) do
    shape[line.axis + 1] = line.to
  end
  if list.product(shape) == 0 then
    return g:constant(x.type, shape, 0)
  elseif x.size == 0 then
    fail("%s is empty, and cannot be resized to %s", x, shape)
  end
  lines = list.filter(lines, function(line)
    local whole = not line.start or line.start.scalar == 0 and line.stop.scalar == 1
    return line.scale ~= 1 or line.to ~= line.from or not whole
  end)
  local locate = COORDINATES[settings.coordinate_transformation_mode]
  for _, line in ipairs(lines) do
    local type = numeric.working_type(x)
    if settings.mode == "nearest" then
      if locate == COORDINATES.align_corners then
        line.fraction = { line.to, line.from } -- the scale only gave the size
      end
      type = line.fraction and not line.start and "float64" or "float32"
    elseif line.scale then
      line.fraction = nil -- a blend has no ties, so it may as well round as the runtimes do
    end
    if line.start then
      line.start, line.stop = g:cast(line.start, type), g:cast(line.stop, type)
    end
    line.places = locate(g:iota(type, line.to), line)
  end
  local y = (settings.mode == "nearest" and nearest or filtered)(g, x, lines, settings)
  for _, line in ipairs(lines) do
    if line.start then
      local outside = g:less(line.places, 0) | g:greater(line.places, line.from - 1)
      local filler = g:cast(g:scalar("float32", settings.extrapolation_value), x.type)
      y = g:where(axes.align(g, outside, line.axis, x.rank), filler, y)
    end
  end
  return y
end

local function lines_of(x, along, name, values)
  if #values ~= #along then
    fail("%s %s must have %d values for %s", name, values, #along, x)
  end
  return list.map(along, function(axis) return { axis = axis, from = x:dim(axis) } end)
end

function resizing.lines_by_scales(g, x, along, scales)
  local lines = lines_of(x, along, "scales", scales)
  for i, line in ipairs(lines) do
    if not (scales[i] > 0 and scales[i] < 1 << 31) then
      fail("the scale of axis %d is %s, but must be positive and below 2^31", line.axis, scales[i])
    end
    line.scale = numeric.single(scales[i])
    if not sizes.varies(line.from) then
      line.to = math.floor(numeric.single(line.from * line.scale))
    elseif line.scale * 256 % 1 == 0 then
      line.to = line.from * math.tointeger(line.scale * 256) // 256
    else
      local most = math.floor(numeric.single(sizes.most(line.from) * line.scale))
      line.to = measures.size(g:cast(g:scalar("float32", line.from) * line.scale, "int64"), most)
    end
  end
  return lines
end

function resizing.lines_by_sizes(x, along, wanted, policy)
  local lines = lines_of(x, along, "sizes", wanted)
  for i, line in ipairs(lines) do
    if not sizes.require(0, wanted[i]) then
      fail("sizes %s must not be negative", wanted)
    end
    line.to, line.fraction = wanted[i], { wanted[i], math.max(line.from, 1) }
    if sizes.varies(line.from) or sizes.varies(line.to) then
      line.scale = line.to == line.from and 1 or nil
    else
      line.scale = line.to / line.fraction[2]
    end
  end
  if policy ~= "stretch" and #lines > 0 then
    local ranked = list.slice(lines)
    table.sort(ranked, function(a, b) return a.scale < b.scale end)
    local leader = ranked[policy == "not_larger" and 1 or #ranked]
    for _, line in ipairs(lines) do
      line.scale, line.fraction = leader.scale, leader.fraction
      line.to = math.floor(1.0 * line.from * line.fraction[1] / line.fraction[2] + 0.5)
    end
  end
  return lines
end

return resizing
