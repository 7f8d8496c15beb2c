-- Float32 3x3 convolution by Winograd's method, where a cost model says that it is faster.
local float = import "kernels/float"
local geometry = import "kernels/geometry"
local list = import "lib/list"
local tiles = import "kernels/tiles"

-- Costs for one vector of channels: transforming a patch in, a patch out, and a filter.
local input_cost, output_cost, filter_cost = 260, 220, 80

-- Transformed weights are four times the size, so only this much is stored that way.
local stored_bytes = 2500000

-- The filter transform of runtime/float/winograd.h.
local factors = { { 1, 0, 0 }, { 1, 1, 1 }, { 1, -1, 1 }, { 1, 2, 4 }, { 1, -2, 4 }, { 0, 0, 1 } }

-- The most channels whose filters, transformed a row at a time, stay in the first-level cache.
local function slice_of(depth, width)
  local slice = math.min(depth, math.max(1024 // width, 16))
  while depth % slice ~= 0 do
    slice = slice - 1
  end
  return slice
end

local function plan(node, target)
  local window = geometry.window(node)
  local depth, columns = node.inputs[1]:dim(-1), node.output:dim(-1)
  local patches = window.images
    * tiles.groups_of(4, window.down.output)
    * tiles.groups_of(4, window.across.output)
  local tile = tiles.choose(target, patches, columns)
  local slice = slice_of(depth, tile.width)
  local stored = 4 * 36 * depth * columns <= stored_bytes or slice < 8
  local most = math.max(tiles.cache_bytes // (4 * 36 * depth), stored and 4 * tile.rows or 64)
  local block = tiles.block(tile, patches, most)
  local blocks, vectors = tiles.groups_of(block, patches), tile.panels * tile.vectors
  local transforms = input_cost * tiles.groups_of(target.lanes, depth) + output_cost * vectors
  return {
    window = window,
    tile = tile,
    block = block,
    blocks = blocks,
    slice = stored and 0 or slice,
    cost = 36 * (depth + 4) * tile.cost
      + patches * transforms
      + (stored and 0 or blocks * filter_cost * depth * vectors),
  }
end

local function objection(node, target)
  local regular = node.output.rank == 4
    and (node.attrs.group or 1) == 1
    and list.all(
      geometry.axes(node),
      function(axis) return axis.kernel == 3 and axis.stride == 1 and axis.dilation == 1 end
    )
  if not regular then
    return true
  elseif options.optimize == "memory" then
    return "it needs more scratch"
  elseif options.half_weights then
    return "it would magnify the rounding of float16 weights"
  end
  local columns = node.output:dim(-1)
  local direct = tiles.choose(target, node.output.size // columns, columns)
  local cost = direct.cost * 9 * node.inputs[1]:dim(-1)
  return plan(node, target).cost > 0.9 * cost and "direct convolution is estimated to be faster"
end

-- [O 3 3 C] -> [1 O 36*C]
local function transformed(g, w)
  local products = {}
  for at = 0, 35 do
    for tap = 0, 8 do
      products[#products + 1] = factors[at // 6 + 1][tap // 3 + 1]
        * factors[at % 6 + 1][tap % 3 + 1]
    end
  end
  local columns = w.shape[1]
  local filters =
    g:matmul(g:constant("float32", { 36, 9 }, products), g:reshape(w, { columns, 9, -1 }))
  return g:reshape(filters, { 1, columns, -1 })
end

kernel "winograd-f32" {
  ops = { "Conv" },
  accepts = float.accepts_unless(objection),
  lower = function(g, node, target)
    local x, w, bias, residual = table.unpack(node.inputs, 1, 4)
    local depth, columns, chosen = x:dim(-1), w.shape[1], plan(node, target)
    local tile, block, slice = chosen.tile, chosen.block, chosen.slice
    local filters = slice == 0 and transformed(g, w)
      or g:reshape(g:channels_first(w), { 1, columns, -1 })
    local weights = tiles.pack(g, filters, tile.width)
    -- An odd number of cache lines between the 36 matrices spreads them over the cache's sets.
    local function spread(floats) return tiles.round_up(floats, 32) + 16 end
    local patch_stride = tiles.round_up(depth, target.lanes)
    local p = {
      window = chosen.window,
      depth = depth,
      columns = columns,
      x_stride = depth,
      residual_stride = columns,
      y_stride = columns,
      tile = tiles.parameter(tile, block, slice == 0 and weights.bytes or 0),
      block_patches = block,
      parts = tiles.parts(chosen.cost, chosen.blocks * tile.panels),
      slice = slice,
      patch_stride = patch_stride,
      inputs_stride = spread(block * patch_stride),
      sums_stride = spread(block * tile.width),
      activation = float.activation(node),
    }
    if slice > 0 then
      p.tile.prefetch = tiles.groups_of(block // tile.rows, tile.width)
    end
    return g:call {
      kernel = "winograd_f32",
      inputs = {
        x,
        weights,
        tiles.pack_bias(g, bias, 1, tile.width),
        residual or false,
        g:constant("float32", { depth }, 0),
      },
      outputs = float.result(node),
      parameters = p,
      workspace = 4 * (36 * (p.inputs_stride + p.sums_stride) + 6 * slice * tile.width),
      parts = p.parts,
      in_place = float.in_place(node.inputs),
      row_strides = {
        "x_stride",
        "-",
        "-",
        residual and "residual_stride" or "-",
        "-",
        "y_stride",
      },
    }
  end,
}
