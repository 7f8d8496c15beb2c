-- Float32 3x3 convolution at stride 2 by Winograd's method, where a cost model says that it is
-- faster.
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local sizes = import "host/sizes"
local strips = import "backend/kernels/strips"
local tiles = import "backend/kernels/tiles"
local winograd = import "backend/kernels/winograd"

-- Costs for one vector of channels: transforming a patch in, a patch out, and a filter.
local INPUT_COST, OUTPUT_COST, FILTER_COST = 150, 60, 60

-- Filters are transformed again for each block, so it has this many patches even beyond the cache.
local FEWEST_PATCHES = 56

local function plan(node, target)
  local window = geometry.window(node)
  local depth, columns = node.inputs[1]:dim(-1), node.output:dim(-1)
  local patches = window.images
    * tiles.groups_of(2, window.down.output)
    * tiles.groups_of(2, window.across.output)
  local tile = tiles.choose(target, patches, columns)
  local most = math.max(target.cache.second // (4 * 25 * depth), FEWEST_PATCHES)
  local block, vectors = tiles.block(tile, patches, most), tile.panels * tile.vectors
  local transforms = INPUT_COST * tiles.groups_of(target.lanes, depth) + OUTPUT_COST * vectors
  local cost = 25 * (depth + 4) * tile.cost
    + FILTER_COST * tiles.down(block, patches) * depth * vectors
    + sizes.most(patches) * transforms
  return { window = window, patches = patches, tile = tile, block = block, cost = cost }
end

local function objection(node, target)
  if not winograd.is_regular(node, 2, 3) then
    return true
  elseif options.optimize == "memory" or target.flash then
    return "it needs more scratch"
  elseif strips.are_narrow(node, target) then
    return "it does not decode narrow weights"
  end
  return winograd.too_slow(node, target, plan(node, target).cost)
end

kernel "winograd-strided-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(objection),
  lower = function(g, node, target)
    local x, w, bias, residual = table.unpack(node.inputs, 1, 4)
    local depth, columns, chosen = x:dim(-1), w.shape[1], plan(node, target)
    local tile = chosen.tile
    local parts, block, by_panels = tiles.share {
      tile = tile, rows = chosen.patches, panels = tile.panels, block = chosen.block,
      cost = chosen.cost, heavy = columns > sizes.most(chosen.patches),
    }
    local patch_stride = winograd.spread(depth)
    local p = {
      window = chosen.window, depth = depth, columns = columns, x_stride = depth,
      residual_stride = columns, y_stride = columns, block_patches = block, parts = parts,
      tile = tiles.parameter(
        target, tile, tiles.first_block(block, chosen.patches), w.bytes, 0, by_panels
      ),
      patch_stride = patch_stride, inputs_stride = winograd.spread(block * patch_stride),
      activation = float.activation(node),
    }
    p.tile.prefetch = tiles.groups_of(25, 9 * p.tile.prefetch) -- nine taps, over 25 products
    return g:call {
      kernel = "winograd_strided_f32",
      inputs = {
        x = x, weights = tiles.pack(g, g:reshape(w, { 1, columns, -1 }), tile.width),
        bias = tiles.pack_bias(g, bias, 1, tile.width), residual = residual or false,
      },
      outputs = { y = node.output }, parameters = p, parts = parts,
      workspace = 4 * (25 * p.inputs_stride + (9 * block + depth) * tile.width),
      in_place = float.in_place(x, w, residual),
      row_strides = { x = "x_stride", residual = "residual_stride", y = "y_stride" },
    }
  end,
}
