-- Turns the Call of a bfloat16 twin into one that uses AMX where `init` found it, and is that twin
-- elsewhere. Both read the same weights.
local float = import "backend/kernels/float"
local list = import "lib/list"
local record = import "host/record"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

local amx = {}

local BLOCK = (import "backend/tables").constants.AMX_BLOCK
local most = sizes.most

-- Fewer rows do not repay shaping the registers, unless their weights are many.
local FEWEST_ROWS, MANY_WEIGHTS = 3, 32 * 1024

-- Of the caches that come with AMX, the bytes that rows may fill beside the weights.
local FIRST_LEVEL, SECOND_LEVEL = 16 * 1024, 512 * 1024

local function whole(count) return tiles.round_up(most(count), BLOCK) end

function amx.is_wanted(half) return half.amx and not record.disabled.amx end

-- A block's weights lie together if the panels are no wider than it.
function amx.tiles(half)
  return list.filter(half.tiles, function(tile)
    return tile[1] == 1 or tile[2] * half.lanes <= BLOCK
  end)
end

-- Weights that stay in the cache by themselves can be passed over often.
local function band_bytes(weight_bytes)
  return weight_bytes <= SECOND_LEVEL // 2 and FIRST_LEVEL or SECOND_LEVEL
end

local function band_rows(p)
  local bytes = p.packs and SECOND_LEVEL or band_bytes(2 * whole(p.depth) * most(p.columns))
  return tiles.block({ rows = BLOCK }, p.rows, bytes // (2 * whole(p.depth)))
end

-- The elements into which a product copies its rows.
local function copied(p, rows)
  local is_whole = not sizes.varies(p.depth) and p.depth % BLOCK == 0
  return is_whole and sizes.least(p.rows) >= BLOCK and 0 or rows * whole(p.depth)
end

local function matmul(p)
  local rows = band_rows(p)
  return { band_rows = rows }, copied(p, rows) + (p.packs and BLOCK * whole(p.depth) or 0)
end

local function bottleneck(p, call)
  local band, rows, room = whole(call.workspace // 2), 4 * BLOCK, 0
  for _, product in ipairs(list.filter({ p.expand, p.project }, function(each) return each end)) do
    room = math.max(room, copied(product, math.min(rows, whole(product.rows))))
  end
  return { band_rows = rows, band = band }, band + room
end

-- The lines, or the windows in a line, that a patch needs for so many outputs.
local function reach(axis, outputs)
  return outputs + (axis.kernel - 1) * axis.dilation // axis.stride
end

local function conv(p)
  local down, across = p.window.down, p.window.across
  local run, step = p.depth * (across.dilation == 1 and across.kernel or 1), BLOCK
  while run % step ~= 0 do
    step = step - 2
  end
  -- Between eight blocks of rows and what fills the cache, if weights are to be passed over seldom.
  local window_bytes = 2 * down.stride * across.stride * p.depth
  local weight_bytes = 2 * down.kernel * across.kernel * p.depth * p.columns
  local rows = math.max(band_bytes(weight_bytes) // window_bytes, 8 * BLOCK)
  local width = most(across.output)
  local height = tiles.block({ rows = 1 }, down.output, rows // width + 1)
  if width > 4 * rows then
    height, width = 1, tiles.block({ rows = BLOCK }, width, 2 * rows)
  end
  local planes = down.kernel == 1 and 1 or down.stride
  local windows = planes * reach(down, height) * reach(across, width) + BLOCK // 2
  return { patch = { height = height, width = width, step = step } },
    windows * across.stride * p.depth
end

local function attention(p)
  local keys, depth = whole(p.keys), whole(p.depth)
  return {}, BLOCK * (3 * keys + depth) + keys * (depth + whole(p.columns))
end

-- Each gives the parameters beside the plain ones, and the elements of the workspace.
local plans = {
  matmul_f32 = matmul, bottleneck_f32 = bottleneck, conv_f32 = conv, shallow_conv_f32 = conv,
  attention_f32 = attention,
}

-- Whether the float32 kernel's Call is one for AMX, and if so the depth that it pads panels to.
function amx.takes(call, half)
  local p = call.parameters
  local suits = call.kernel ~= "matmul_f32" or most(p.rows) >= FEWEST_ROWS
    or not p.packs and most(p.depth) * most(p.columns) >= MANY_WEIGHTS
  if amx.is_wanted(half) and plans[call.kernel] and suits and (p.planes or 1) == 1 then
    return p.window and half.step or BLOCK
  end
end

function amx.call(twin, kernel)
  local own, elements = plans[kernel](twin.parameters, twin)
  return list.merge(float.nested(twin, "plain", own), {
    kernel = twin.kernel:gsub("^half_", "amx_"),
    workspace = math.max(twin.workspace or 0, 2 * elements),
  })
end

return amx
