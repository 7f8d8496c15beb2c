-- Run-time extents through Resize, GridSample and STFT, and a Resize to sizes that are computed.
local axes = import "lib/axes"
local extents = import "lib/extents"
local list = import "lib/list"
local numeric = import "lib/numeric"
local resize = import "ops/resize"
local extend = import("host/operators").extend

local is_fixed = extents.is_fixed

-- Those of resize.lua that need other arithmetic when `from` and `to` are tensors.
local COORDINATES = {
  align_corners = function(g, i, line) return i * (line.from - 1) / g:max(line.to - 1, 1) end,
  pytorch_half_pixel = function(g, i, line)
    return g:where(g:greater(line.to, 1), resize.coordinates.half_pixel(i, line), i)
  end,
}

-- Up to this product of the two sizes, float32 tells a tie from the positions beside it.
local EXACT_AREA = 1 << 22

-- A `target` is an `axis` with its new `size`, the `capacity` of that, and perhaps its `scale`.
local function resize_axis(g, node, data, from, target)
  local area = data:dim(target.axis) * target.capacity
  local type = node.attrs.mode == "nearest" and not target.scale and area > EXACT_AREA and "float64"
    or "float32"
  local function real(size) return g:cast(g:max(extents.scalar(g, size), 1), type) end
  local attrs, line = node.attrs, { axis = target.axis, from = real(from), to = real(target.size) }
  local mode, i = attrs.coordinate_transformation_mode, g:iota(type, target.capacity)
  line.scale = target.scale or line.to / line.from
  line.fraction = not target.scale and attrs.mode == "nearest" and { line.to, line.from } or nil
  line.places = COORDINATES[mode] and COORDINATES[mode](g, i, line)
    or resize.coordinates[mode](i, line)
  line.to = target.capacity
  if data:dim(line.axis) == 0 then
    return extents.resize(g, data, list.with(data.shape, line.axis + 1, line.to))
  end
  return resize.along_line(g, data, line, attrs)
end

local function targets_by_scales(g, x, along, scales)
  return list.map(resize.lines_by_scales(x, along, scales), function(line)
    local from, size = extents.sizes(x)[line.axis + 1], line.to
    if not is_fixed(from) then
      size = line.scale == 1 and from or g:cast(g:cast(from, "float32") * line.scale, "int64")
    end
    return { axis = line.axis, size = size, capacity = line.to, scale = line.scale }
  end)
end

local function targets_by_sizes(g, along, sizes)
  local wanted, capacities = extents.from_shape(g, extents.limited(g, sizes))
  if not wanted then
    extents.suggest_capacity(sizes)
    return nil
  elseif #wanted ~= #along then
    fail("%s must have %d values", sizes, #along)
  end
  return list.map(along, function(axis, i)
    return { axis = axis, size = wanted[i], capacity = capacities[i] }
  end)
end

local function require_plain_settings(attrs)
  local crops = attrs.coordinate_transformation_mode == "tf_crop_and_resize"
  if crops or attrs.antialias ~= 0 or attrs.keep_aspect_ratio_policy ~= "stretch" then
    fail "cannot crop, antialias or keep the aspect ratio when its sizes depend on data"
  end
end

-- The static lowering takes the fixed axes, and is told to leave the others as they are.
local function resize_varying(g, node, x, scales, sizes)
  local along = axes.resolve(node.attrs.axes or axes.all(x), x.rank)
  local by_scales = scales and scales.size > 0
  local targets = by_scales and targets_by_scales(g, x, along, scales.values)
    or sizes and targets_by_sizes(g, along, sizes)
  if not targets then
    return nil
  end
  require_plain_settings(node.attrs)
  local from, to, static, varying = extents.sizes(x), extents.sizes(x), {}, {}
  for i, target in ipairs(targets) do
    local own = from[target.axis + 1]
    if is_fixed(own) and is_fixed(target.size) then
      static[i] = target.scale or target.size
    else
      static[i] = by_scales and 1 or x:dim(target.axis)
      local stays = (target.scale or 1) == 1 and extents.same(own, target.size)
      varying[#varying + 1] = not stays and target or nil
    end
    to[target.axis + 1] = target.size
  end
  local given = g:vector(by_scales and "float32" or "int64", static)
  local rounds = node.attrs.mode ~= "nearest" and not numeric.is_float(x)
  local data = g:cast(extents.data(x), rounds and "float32" or x.type)
  data = extents.checked(g, node, { data, false, by_scales and given, not by_scales and given })
  for _, target in ipairs(varying) do
    data = resize_axis(g, node, data, from[target.axis + 1], target)
  end
  return extents.make(g, g:cast(rounds and g:round(data) or data, x.type), to)
end

-- The forms before opset 11 can only pass an extent by.
local function upsample(g, node, x, scales)
  local factors, own = scales and scales.values or node.attrs.scales, extents.sizes(x)
  extents.require_only(x, list.filter(axes.all(x), function(i) return factors[i + 1] == 1 end))
  local y = node.lower(g, node, extents.data(x), scales)
  return extents.make(g, y, extents.varying_of(own, y.shape))
end

extend("Upsample", { bounded = upsample })

extend("Resize", {
  dynamic = function(g, node, x, _, scales, sizes)
    local varies = extents.is_bounded(x) or not x.container and sizes and not sizes.constant
    return node.opset >= 11 and varies and resize_varying(g, node, x, scales, sizes) or nil
  end,
  -- From opset 11, only what `dynamic` has declined comes here, to be refused with the reason.
  bounded = function(g, node, x, ...)
    return node.opset < 11 and upsample(g, node, x, ...) or node.lower(g, node, x, ...)
  end,
})

extend("GridSample", {
  bounded = function(g, node, x, grid)
    extents.require_fixed(x)
    extents.require_only(grid, list.range(1, grid.rank - 2))
    local y = node.lower(g, node, x, extents.filled(g, grid, 0))
    local points = list.slice(extents.sizes(grid), 2, grid.rank - 1)
    return extents.make(g, y, list.join(list.slice(y.shape, 1, 2), points))
  end,
})

extend("STFT", {
  bounded = function(g, node, signal, step, window, length)
    extents.require_only(signal, (window or length) and { 0, 1 } or { 0 })
    extents.require_fixed(step, window, length)
    local y = node.lower(g, node, extents.data(signal), step, window, length)
    local batch, samples = table.unpack(extents.sizes(signal))
    local frames = y.shape[2]
    if not is_fixed(samples) then
      frames = g:max(samples + (step.value - (length and length.value or window.size)), 0)
      frames = frames / step.value
    end
    return extents.make(g, y, { batch, frames, y.shape[3], 2 })
  end,
})
