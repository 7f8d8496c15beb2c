-- The staged input of runtime/integer/band.h: its geometry, and how many rows it holds at a time.
local geometry = import "lib/geometry"
local list = import "lib/list"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

local band = {}

-- A band should stay in the first-level cache, but a block of weights should serve enough pixels
-- to pay for fetching it.
local BAND_PIXELS = 48
local MACS_PER_THREAD = 1 << 20

-- INTEGER_STAGE_SLACK, and the widest vector.
local WORKSPACE_SLACK = 128

local groups_of, round_up = tiles.groups_of, tiles.round_up
local most = sizes.most

-- The inputs that so many neighbouring outputs read.
local function span(axis, outputs)
  return (outputs - 1) * axis.stride + (axis.kernel - 1) * axis.dilation + 1
end

band.span = span

function band.pad_to(g, x, axis, unit)
  return g:pad_axis(x, axis, 0, round_up(x:dim(axis), unit) - x:dim(axis), 0)
end

-- A staged row, in elements. One that is `parted` into even and odd pixels has as many of each.
function band.staging(p, parted)
  local channels, columns = p.groups * p.group_inputs, p.columns
  local reach = columns.pad + columns.input + geometry.overhang(columns)
  local pixels = round_up(reach, parted and 2 or 1)
  return {
    channels = channels, line = pixels * channels, parted = parted,
    row = columns.input * channels, before = columns.pad * channels,
    after = (pixels - columns.pad - columns.input) * channels,
  }
end

-- Whether tiles would find all that they read in the input itself. They read a run to the next
-- multiple of eight bytes at most.
function band.can_read_in_place(p, layout)
  local staged = layout.staged
  return layout.real_run ~= nil and layout.real_run % 8 == 0 and not layout.surplus
    and staged.before == 0 and staged.after == 0
    and p.rows.pad == 0 and geometry.overhang(p.rows) == 0
end

-- Where each tap is, from the first.
function band.tap_offsets(p, staged)
  local offsets = {}
  for row = 0, p.rows.kernel - 1 do
    for column = 0, p.columns.kernel - 1 do
      offsets[#offsets + 1] =
        row * p.rows.dilation * staged.line + column * p.columns.dilation * staged.channels
    end
  end
  return offsets
end

-- Where blocks of channels share the output's cache lines, those lines must stay in the cache too.
local function fitting_rows(p, layout, width, cache)
  local line = most(layout.staged.line) * layout.form.element * (layout.staged.parted and 2 or 1)
  local pixel = layout.groups * layout.outputs
  local shares = pixel > width and (width < cache.line or pixel % cache.line ~= 0)
  local written = shares and pixel * most(p.columns.output // layout.fold) or 0
  return (cache.first - span(p.rows, 1) * line) // (p.rows.stride * line + written) + 1
end

local function choose_rows(p, layout, width, macs, cache)
  local rows, columns = p.rows, most(p.columns.output // layout.fold)
  local outputs = most(rows.output)
  local least = layout.least_band or groups_of(columns, BAND_PIXELS)
  local bands = groups_of(math.max(fitting_rows(p, layout, width, cache), least), outputs)
  local threads = math.min(options.threads, groups_of(MACS_PER_THREAD, macs))
  bands = round_up(bands, groups_of(most(p.batch), threads))
  local count = groups_of(bands, outputs)
  for candidate = count, columns < 4 * layout.rows and count + layout.rows - 1 or count do
    if candidate * columns % layout.rows == 0 then
      return math.min(candidate, outputs)
    end
  end
  return count
end

-- The Call's parameters that concern the band, with its workspace and its `offsets` in bytes.
function band.plan(p, layout, width, macs, cache)
  local staged, element = layout.staged, layout.form.element
  local count = choose_rows(p, layout, width, macs, cache)
  local plan = {
    band = count, bands = groups_of(count, p.rows.output), surpluses = 0,
    columns = p.columns.output // layout.fold,
    input = { row = staged.row, before = staged.before, after = staged.after },
    workspace = span(p.rows, count) * staged.line * element + WORKSPACE_SLACK,
  }
  local plane = round_up(groups_of(2, plan.workspace), cache.line)
  local function distance(elements)
    local pixels = elements // staged.channels
    return staged.parted and pixels // 2 * staged.channels + pixels % 2 * plane
      or elements * element
  end
  plan.input.pixel, plan.input.plane = 0, 0
  if staged.parted then
    plan.input.pixel, plan.input.plane, plan.workspace = staged.channels, plane, 4 * plane
  end
  if layout.surplus then
    plan.surpluses = round_up(plan.workspace, cache.line)
    plan.workspace = plan.surpluses + 4 * count * plan.columns
  end
  plan.offsets = list.map(layout.offsets, distance)
  plan.row_step = distance(p.rows.stride * staged.line)
  plan.column_step = plan.columns == 1 and plan.row_step
    or distance(layout.fold * p.columns.stride * staged.channels)
  return plan
end

return band
