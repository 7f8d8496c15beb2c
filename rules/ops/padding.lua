-- Padding and cropping. A negative amount crops, before anything is added.
local axes = import "lib/axes"
local list = import "lib/list"
local measures = import "lib/measures"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local MODES = { "constant", "edge", "reflect", "wrap" }

-- For each mode, the source of a position outside an axis of this size, and the step to the next.
local BORDERS = {
  edge = function(position, size) return position < 0 and 0 or size - 1, 0 end,
  wrap = function(position, size) return position % size, 1 end,
  reflect = function(position, size)
    if size == 1 then
      return 0, 0
    end
    local period = 2 * (size - 1)
    local phase = position % period
    if phase < size - 1 then
      return phase, 1
    end
    return period - phase, -1
  end,
}

-- The slices of `x` that make up `count` positions from `position` on.
local function border(g, x, axis, mode, position, count)
  local size, parts, stop = x:dim(axis), {}, position + count
  if size == 0 and count > 0 then
    fail("axis %d of %s is empty, so mode %s has nothing to pad it with", axis, x, mode)
  end
  -- Whole periods are one repetition, so that the slices are few however wide the border is.
  local period = mode == "wrap" and size or mode == "reflect" and 2 * (size - 1) or 0
  if period > 0 and count > 2 * period then
    local counts = list.filled(x.rank, 1)
    counts[axis + 1] = count // period
    local once = g:concat(border(g, x, axis, mode, position, period), axis)
    parts[1], position = axes.repeated(g, once, counts), stop - count % period
  end
  while position < stop do
    local start, step = BORDERS[mode](position, size)
    local available = step > 0 and size - start or step < 0 and start + 1 or count
    local length = math.min(available, stop - position)
    parts[#parts + 1] = g:slice(x, axis, start, length, step)
    position = position + length
  end
  return parts
end

local function crop(g, x, pads)
  local result = x
  for i, size in ipairs(x.shape) do
    local before, after = math.min(pads[i], 0), math.min(pads[x.rank + i], 0)
    if not (sizes.require(-size, before) and sizes.require(-size - before, after)) then
      fail("pads %s crop more than axis %d of %s has", pads, i - 1, x)
    end
    result = g:slice(result, i - 1, -before, size + before + after, 1)
  end
  return result
end

-- As BORDERS, for a tensor of positions and a run-time size.
local SOURCES = {
  edge = function(g, places, size) return g:clamp(places, 0, size - 1) end,
  wrap = function(_, places, size) return (places % size + size) % size end,
  reflect = function(g, places, size)
    local period = g:max((size - 1) * 2, 1)
    local phase = g:abs(places) % period
    return g:min(phase, period - phase)
  end,
}

-- By amounts that depend on data, as when a detector fills its results up to a fixed number. It is
-- the result's sizes that need a limit.
local function pad_by_gathers(g, x, pads, value, operand)
  local wanted = list.map(x.shape, function(size, i) return pads[i] + size + pads[x.rank + i] end)
  for i, size in ipairs(measures.limited(wanted, operand)) do
    if pads[i] == 0 and sizes.at_most(x.shape[i], size) then
      x = g:pad_axis(x, i - 1, 0, size - x.shape[i], value)
    else
      local own, places = x.shape[i], g:iota("int64", size) - pads[i]
      places = g:where(g:less(places, 0), own, g:min(places, own))
      x = g:gather(g:pad_axis(x, i - 1, 0, 1, value), places, i - 1)
    end
  end
  return x
end

local function pad(g, x, pads, mode, value)
  x = crop(g, x, pads)
  pads = list.map(pads, function(amount) return math.max(amount, 0) end)
  if mode == "constant" then
    return g:pad(x, pads, value)
  end
  for axis = 0, x.rank - 1 do
    local before, after = pads[axis + 1], pads[x.rank + axis + 1]
    local size = x:dim(axis)
    if sizes.any_varies { size, before, after } and before + after ~= 0 then
      local places = g:iota("int64", before + size + after) - before
      x = g:gather(x, SOURCES[mode](g, places, g:scalar("int64", math.max(size, 1))), axis)
    elseif before > 0 or after > 0 then
      local head = border(g, x, axis, mode, -before, before)
      local tail = border(g, x, axis, mode, x:dim(axis), after)
      x = g:concat(list.join(head, { x }, tail), axis)
    end
  end
  return x
end

-- The pads of the given axes, as pads of all.
local function spread(x, given, along)
  along = axes.resolve(along or axes.all(x), x.rank)
  if #given ~= 2 * #along then
    fail("pads %s must have %d values for %s", given, 2 * #along, x)
  end
  local pads = list.filled(2 * x.rank, 0)
  for i, axis in ipairs(along) do
    pads[axis + 1], pads[x.rank + axis + 1] = given[i], given[#along + i]
  end
  return pads
end

op "Pad" {
  since = 2,
  inputs = { "x" },
  types = { x = types.float },
  attrs = { mode = "constant", pads = attr.required.ints, value = 0.0 },
  check = function(node) validate.choice(node, "mode", MODES) end,
  lower = function(g, node, x)
    return pad(g, x, spread(x, node.attrs.pads), node.attrs.mode, node.attrs.value)
  end,
}

op "Pad" {
  since = 11,
  inputs = { "x", "pads", "value?", "axes?" },
  types = { x = types.all, pads = { "int64" }, value = "x", axes = numeric.index_types },
  attrs = { mode = "constant" },
  check = function(node)
    validate.choice(node, "mode", MODES)
    validate.scalar(node.attrs.mode == "constant" and node.inputs[3])
  end,
  lower = function(g, node, x, pads, value, along)
    local mode = node.attrs.mode
    value = mode == "constant" and value and g:reshape(value, {}) or 0
    along = along and along.values
    if mode == "constant" and not sizes.are_known(pads) then
      return pad_by_gathers(g, x, spread(x, measures.elements(g, pads), along), value, pads)
    end
    return pad(g, x, spread(x, pads.values, along), mode, value)
  end,
}

op "CenterCropPad" {
  since = 18,
  inputs = { "x", "shape" },
  types = { x = types.all, shape = numeric.index_types },
  attrs = { axes = attr.ints },
  check = function(node)
    validate.shape(node.inputs[2], { #(node.attrs.axes or node.inputs[1].shape) })
  end,
  lower = function(g, node, x, shape)
    local along, pads = node.attrs.axes or axes.all(x), {}
    for i, size in ipairs(shape.values) do
      local change = size - x:dim(along[i])
      pads[i] = math.max(change, 0) // 2 - math.max(-change, 0) // 2
      pads[#along + i] = change - pads[i]
    end
    return pad(g, x, spread(x, pads, along), "constant", 0)
  end,
}
