-- Float32 convolution by Winograd's method, where a cost model says that it is faster.
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local list = import "lib/list"
local sizes = import "host/sizes"
local strips = import "backend/kernels/strips"
local tiles = import "backend/kernels/tiles"

local winograd = {}

-- Costs for one vector of channels: transforming a patch in, a patch out, and a filter.
local INPUT_COST, OUTPUT_COST, FILTER_COST = 260, 220, 260

-- Transformed weights are up to four times the size, so only this much is stored that way, and none
-- in flash or of narrow weights.
local STORED_BYTES = 2500000

-- Beyond this, all the transformed patches no longer stay in the cache together.
local MOST_FEW_PATCHES = 28

-- The filter transform of runtime/float/winograd.h, or of its twin.
function winograd.factors_of(target, taps)
  local near, far = table.unpack(target.winograd_points or { 1, 2 })
  local rows = list.map({ 0, near, -near, far, -far }, function(x)
    return list.map(list.range(0, taps - 1), function(power) return x ^ power end)
  end)
  return list.join(rows, { list.with(list.filled(taps, 0), taps, 1) })
end

-- How many channels' filters are transformed at a time. With few patches, they must stay in the
-- first-level cache; with more, it matters more to reload the sums seldom. A range of patches
-- counts as its geometric middle.
local function slice_of(target, depth, width, patches)
  local typical = math.floor(math.sqrt(sizes.most(patches) * math.max(sizes.least(patches), 1)))
  local elements = math.min(128 * typical, 2048) * (target.is_twin and 2 or 1)
  local slice = math.min(depth, math.max(elements // width, 16))
  while depth % slice ~= 0 do
    slice = slice - 1
  end
  return slice
end

-- An odd number of cache lines between rows or matrices spreads them over the cache's sets.
local function spread(floats) return tiles.round_up(floats, 32) + 16 end
winograd.spread = spread

-- A plan has the kernel, its tile, its estimated cost, the floats of its workspace, the depth of
-- its weights and its own parameters. Costs ignore threads, so that results do not depend on them.
local function blocked_plan(target, patches, depth, columns, narrow)
  local tile = tiles.choose(target, patches, columns)
  local real_patches, slice = patches, slice_of(target, depth, tile.width, patches)
  patches = sizes.most(patches)
  local weight_bytes = 4 * 36 * depth * tile.panels * tile.width
  local stored = not (target.flash or narrow)
    and (4 * 36 * depth * columns <= STORED_BYTES or slice < 8)
  local most = math.max(target.cache.second // (4 * 36 * depth), stored and 4 * tile.rows or 64)
  local block = tiles.block(tile, patches, most)
  local filters = tiles.down(block, real_patches) * depth * tile.panels * tile.vectors
  local cost = 36 * (depth + 4) * tile.cost + (stored and 0 or FILTER_COST * filters)
  local parts, by_panels
  parts, block, by_panels = tiles.share {
    tile = tile, rows = patches, panels = tile.panels, block = block, cost = cost,
    heavy = columns > patches,
  }
  local run = not stored and slice % target.lanes == 0 and slice
    or tiles.round_up(depth, target.lanes)
  local patch_stride = run >= 128 and spread(run) or run
  local first = tiles.first_block(block, real_patches)
  local p = {
    tile = tiles.parameter(target, tile, first, stored and weight_bytes or 0, 0, by_panels),
    block_patches = block, parts = parts, slice = stored and 0 or slice, run = run,
    run_stride = 36 * spread(block * patch_stride), patch_stride = patch_stride,
    inputs_stride = spread(block * patch_stride), sums_stride = spread(block * tile.width),
  }
  if not stored then
    local passes = math.max(tiles.groups_of(tile.rows, first), 1)
    p.tile.prefetch = tiles.groups_of(passes, tile.width)
  end
  return {
    kernel = "winograd_f32",
    tile = tile,
    cost = cost,
    workspace = tiles.groups_of(run, depth) * p.run_stride
      + 36 * p.sums_stride
      + 6 * p.slice * tile.width,
    depth = depth,
    parameters = p,
  }
end

-- Each step of a row of 24 sums also loads and transforms its filter.
local function few_plan(target, patches, depth, columns)
  local block = tiles.block({ rows = 4 }, patches, MOST_FEW_PATCHES)
  local lanes, groups = target.lanes, block // 4
  local panels, padded = tiles.groups_of(lanes, columns), tiles.round_up(depth, lanes)
  local cost = 6 * (target.by_lane and 44 or 36) * tiles.down(4, patches) * padded * panels
  local prefetch = tiles.groups_of(tiles.groups_of(4, math.max(sizes.least(patches), 1)), 6 * lanes)
  return {
    kernel = "winograd_few_f32",
    tile = { width = lanes },
    cost = cost,
    workspace = 36 * 4 * groups * (padded + lanes),
    depth = padded,
    parameters = {
      tile = { rows = 4, vectors = 1, prefetch = prefetch, far = false, by_panels = false },
      patch_stride = 0,
      block_patches = sizes.varies(patches) and block or patches,
      parts = tiles.parts(cost, panels),
      slice = target.by_lane and 64 or math.min(groups, 2) * lanes,
      run = lanes,
      run_stride = 36 * 4 * lanes,
      inputs_stride = 4 * lanes,
      sums_stride = 4 * lanes,
    },
  }
end

local function plan(node, target)
  local window = geometry.window(node)
  local depth, columns = node.inputs[1]:dim(-1), node.output:dim(-1)
  local patches = window.images
    * tiles.groups_of(7 - window.down.kernel, window.down.output)
    * tiles.groups_of(7 - window.across.kernel, window.across.output)
  local narrow = strips.are_narrow(node, target)
  local best = blocked_plan(target, patches, depth, columns, narrow)
  local has_few = target.registers >= 32 and not target.is_twin
  if best.parameters.slice > 0 and has_few then
    local few = few_plan(target, patches, depth, columns)
    local fits = sizes.least(patches) <= MOST_FEW_PATCHES
      and not (narrow and (sizes.varies(patches) or depth % few.parameters.slice ~= 0))
    best = fits and few.cost < best.cost and few or best
  end
  local transforms = INPUT_COST * tiles.groups_of(target.lanes, depth)
    + OUTPUT_COST * tiles.groups_of(target.lanes, columns)
  best.cost = best.cost + sizes.most(patches) * transforms
  return best
end

-- Whether a Conv has two axes, at this stride and with 3 to `most` taps, and nothing else unusual.
function winograd.is_regular(node, stride, most)
  return node.output.rank == 4
    and (node.attrs.group or 1) == 1
    and list.all(geometry.axes(node), function(axis)
      return axis.kernel >= 3 and axis.kernel <= most and axis.stride == stride
        and axis.dilation == 1
    end)
end

-- The objection to a method that would cost so much, if there is one.
function winograd.too_slow(node, target, cost)
  local columns = node.output:dim(-1)
  local tile = tiles.choose(target, node.output.size // columns, columns)
  local direct = tile.cost * (node.inputs[2].size // columns) / (target.rival or 1)
  return cost > 0.9 * direct and "direct convolution is estimated to be faster"
end

local function objection(node, target)
  if not winograd.is_regular(node, 1, 5) then
    return true
  elseif options.optimize == "memory" then
    return "it needs more scratch"
  elseif target.registers < 16 then
    return "its transforms would spill a kilobyte to the stack"
  end
  local chosen, taps = plan(node, target), list.product(node.inputs[2].shape, 2, 3)
  if taps > 9 and (chosen.parameters.slice > 0 or target.is_twin) then
    return "a filter over 3x3 would have to be stored transformed, in float32"
  end
  local transforms_apart = chosen.parameters.slice == 0 and not node.inputs[2].constant
  if transforms_apart and options.precision ~= "float32" then
    return "--precision would round the product that transforms its filters"
  end
  return winograd.too_slow(node, target, chosen.cost)
end

-- [O rows columns C] -> [1 O 36*C]
local function transformed(g, w, target)
  local columns, height, width = table.unpack(w.shape)
  local downs, acrosses = winograd.factors_of(target, height), winograd.factors_of(target, width)
  local products = {}
  for at = 0, 35 do
    for tap = 0, height * width - 1 do
      local down, across = downs[at // 6 + 1], acrosses[at % 6 + 1]
      table.insert(products, down[tap // width + 1] * across[tap % width + 1])
    end
  end
  local factors = g:constant("float32", { 36, height * width }, products)
  local filters = g:matmul(factors, g:reshape(w, { columns, height * width, -1 }))
  return g:reshape(filters, { 1, columns, -1 })
end

kernel "winograd-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(objection),
  lower = function(g, node, target)
    local x, w, bias, residual = table.unpack(node.inputs, 1, 4)
    local depth, columns, chosen = x:dim(-1), w.shape[1], plan(node, target)
    local p = list.merge(chosen.parameters, {
      window = geometry.window(node), depth = depth, columns = columns, x_stride = depth,
      residual_stride = columns, y_stride = columns, activation = float.activation(node),
    })
    local call = {
      kernel = chosen.kernel,
      inputs = {
        x = x, bias = tiles.pack_bias(g, bias, 1, chosen.tile.width), residual = residual or false,
      },
      outputs = { y = node.output }, parameters = p,
      workspace = 4 * chosen.workspace, parts = p.parts, macs = node.macs,
      in_place = float.in_place(x, node.inputs[2], residual),
      row_strides = { x = "x_stride", residual = "residual_stride", y = "y_stride" },
    }
    if strips.are_narrow(node, target) then
      local kernel, floats = chosen.kernel:gsub("f32", "coded"), 9 * p.slice * chosen.tile.width
      return g:call(strips.convolution(g, node, target, call, kernel, floats))
    end
    w = g:pad_axis(w, 3, 0, chosen.depth - depth, 0)
    local filters = p.slice == 0 and transformed(g, w, target)
      or g:reshape(g:channels_first(w), { 1, columns, -1 })
    call.inputs.weights = tiles.pack(g, filters, chosen.tile.width)
    return g:call(call)
  end,
}

return winograd
