-- The layouts of integer depthwise convolution: words for any window, and bytes for 3x3.
local band = import "backend/kernels/integer/band"
local list = import "lib/list"
local numeric = import "lib/numeric"
local tiles = import "backend/kernels/tiles"

local depthwise = {}

-- The output rows that pay for starting a strip.
local STRIP_ROWS = 8

function depthwise.suits(p, target)
  return p.group_inputs == 1 and p.groups > 1 and p.group_outputs < target.integer.lanes
end

-- A depth multiplier becomes plain depthwise convolution of repeated channels.
function depthwise.repeat_channels(g, p)
  if p.group_outputs == 1 then
    return p
  end
  local pixels = p.x.size // p.groups
  local x = g:reshape(p.x, { pixels, p.groups, 1 })
  x = g:broadcast(x, { pixels, p.groups, p.group_outputs })
  return list.merge(p, { x = x, groups = p.groups * p.group_outputs, group_outputs = 1 })
end

-- Neighbouring pixels with few channels are taken as one pixel with more, to fill the vectors.
-- Costs are in lanes for each pixel, and `extra` is that of bringing the neighbours together.
local function choose_fold(p, width, extra)
  local best, least = 1, 0.85 * tiles.round_up(p.groups, width)
  for fold = 2, width do
    local cost = tiles.round_up(fold * p.groups, width) / fold + extra
    if p.columns.output % fold == 0 and cost < least then
      best, least = fold, 0.95 * cost
    end
  end
  return best
end

-- [channels taps], for whole blocks of folded channels.
local function folded_weights(g, p, fold, width)
  local taps = p.rows.kernel * p.columns.kernel
  local w = g:broadcast(g:reshape(p.w, { 1, p.groups, taps }), { fold, p.groups, taps })
  return band.pad_to(g, g:reshape(w, { -1, taps }), 0, width)
end

-- Weights become [blocks taps/2 2 channels], in the order that the target's interleaving gives.
local function in_words(g, p, target)
  local width, segment = 2 * target.integer.lanes, target.integer.segment
  local staged, fold = band.staging(p), p.columns.stride == 1 and choose_fold(p, width, 0) or 1
  local offsets = band.tap_offsets(p, staged)
  local w = band.pad_to(g, g:cast(folded_weights(g, p, fold, width), "int16"), 1, 2)
  offsets = list.join(offsets, #offsets % 2 == 1 and { 0 } or {})
  if segment then
    w = g:reshape(w, { -1, width // segment, 2, segment // 2, #offsets // 2, 2 })
    w = g:transpose(w, { 0, 4, 2, 1, 3, 5 })
  else
    w = g:transpose(g:reshape(w, { -1, width, #offsets }), { 0, 2, 1 })
  end
  return {
    form = { kernel = "integer_depthwise", element = 2 }, w = w, vectors = 2,
    rows = target.integer.depthwise, offsets = offsets, fold = fold, staged = staged,
  }
end

-- Interleaving gives each of four vectors four channels out of every sixteen.
local function in_bytes(g, p, target)
  local width, stride = 4 * target.integer.lanes, p.columns.stride
  local parting = stride == 2 and width / 8 + p.groups / 4 or 0
  local fold = stride <= 2 and choose_fold(p, width, parting) or 1
  local staged = band.staging(p, stride == 2 and fold > 1)
  local w = g:reshape(folded_weights(g, p, fold, width), { -1, width // 16, 4, 4, 3, 3 })
  return {
    form = { kernel = "integer_depthwise_bytes", element = 1, input = target.integer.bytes.input },
    rows = 1, vectors = 4, least_band = STRIP_ROWS,
    w = g:transpose(band.pad_to(g, w, 5, 4), { 0, 4, 2, 1, 3, 5 }),
    offsets = list.slice(band.tap_offsets(p, staged), 1, 3), fold = fold, staged = staged,
    order = function(values)
      return g:transpose(g:reshape(values, { -1, width // 16, 4, 4 }), { 0, 2, 1, 3 })
    end,
  }
end

function depthwise.layout(g, p, target, gives_bytes)
  local rows = p.rows
  local bytes = target.integer.quads and gives_bytes and numeric.is_byte(p.x)
    and p.w.type == "int8" and p.columns.kernel == 3
    and rows.kernel == 3 and rows.dilation == 1 and rows.stride <= 2
  local layout = (bytes and in_bytes or in_words)(g, p, target)
  return list.merge(layout, { run = 0, groups = 1, outputs = layout.fold * p.groups })
end

return depthwise
