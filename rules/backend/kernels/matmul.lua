-- Float32 MatMul, and the pointwise convolutions that are one.
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local list = import "lib/list"
local sizes = import "host/sizes"
local strips = import "backend/kernels/strips"
local tiles = import "backend/kernels/tiles"

local matmul = {}

-- Adds to `p` what does not depend on where the operands lie, and gives the packed bias.
-- `cost` is the work that threads may share.
local function complete(g, node, target, tile, p, cost)
  local weight_bytes = 4 * p.depth * tile.panels * tile.width
  local kept_bytes = p.packs and math.huge or weight_bytes
  local block = tiles.block_rows(target, tile, p.rows, 4 * p.depth, kept_bytes)
  local batches, by_panels = list.product(p.batches), 0
  if batches == 1 then
    p.parts, p.block_rows, by_panels = tiles.share {
      tile = tile, rows = p.rows, panels = tile.panels, block = block, cost = cost,
      heavy = sizes.most(p.columns) > sizes.most(p.rows),
    }
  else
    local items = batches * tiles.groups_of(block, p.rows) * tile.panels
    p.parts, p.block_rows = tiles.parts(cost, items), block
  end
  local streamed = node.inputs[2].constant and weight_bytes or 0
  local first = tiles.first_block(p.block_rows, p.rows)
  p.tile = tiles.parameter(target, tile, first, streamed, 4 * p.rows * p.columns, by_panels)
  p.streams = p.rows == 1 and not target.flash and sizes.most(streamed) > target.cache.second
  p.residual_stride, p.y_stride, p.activation = p.columns, p.columns, float.activation(node)
  return tiles.pack_bias(g, node.inputs[3], 1, tile.width)
end

local function call(g, node, target, p, a, b, bias)
  local batches, width = list.product(p.batches), p.tile.vectors * target.lanes
  local residual = node.inputs[4] or false
  local a_rows = a == node.inputs[1] and batches == 1 and "a_stride"
  return g:call {
    kernel = "matmul_f32", inputs = { a = a, b = b, bias = bias, residual = residual },
    outputs = { y = node.output }, parameters = p,
    workspace = p.packs and 4 * p.depth * width or 0, parts = p.parts,
    few = tiles.few(p.tile, p.rows),
    in_place = float.in_place(node.inputs[1], node.inputs[2], residual),
    row_strides = { a = a_rows, residual = "residual_stride", y = "y_stride" },
  }
end

local function in_panels(weights, tile, p)
  p.b_row_stride, p.b_column_stride, p.b_panel_stride = tile.width, 1, p.depth * tile.width
  p.packs = false
  return weights
end

-- `weights` is [batch columns depth].
local function packed(g, weights, tile, p)
  return in_panels(tiles.pack(g, weights, tile.width), tile, p)
end

-- The parameters, weights and bias with which the kernel does `rows` pixels of a pointwise Conv:
-- on one thread, unless it is given the `cost`.
function matmul.pointwise(g, node, target, rows, cost)
  local w = node.inputs[2]
  local depth, columns = w:dim(-1), w.shape[1]
  local p = { rows = rows, depth = depth, columns = columns, a_stride = depth }
  p.batches, p.a, p.b = { 1, 1, 1 }, false, false
  local tile = tiles.choose(target, rows, columns)
  local weights
  if not w.constant and strips.are_narrow(node, target) then
    weights = in_panels(strips.decoded_panels(g, node, target, tile), tile, p)
  else
    weights = packed(g, g:reshape(w, { 1, columns, depth }), tile, p)
  end
  return p, weights, complete(g, node, target, tile, p, cost or 0)
end

kernel "pointwise-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(function(node) return not geometry.is_pointwise(node) end),
  lower = function(g, node, target)
    local x = node.inputs[1]
    local rows, cost = x.size // x:dim(-1), node.macs // target.lanes
    local p, weights, bias = matmul.pointwise(g, node, target, rows, cost)
    return call(g, node, target, p, x, weights, bias)
  end,
}

-- Where both operands lie. Batches that share b and follow each other in a are more rows.
local function layout(node, a_strides, b_strides)
  local a, b, y = node.inputs[1], node.inputs[2], node.output
  local leading = list.slice(y.shape, 1, y.rank - 2)
  local batches, strides = float.batches(leading, {
    float.batch_strides(a.shape, a_strides, leading),
    float.batch_strides(b.shape, b_strides, leading),
  })
  if not batches then
    return nil
  end
  local p =
    { rows = y:dim(-2), depth = a:dim(-1), columns = y:dim(-1), a_stride = a_strides[a.rank - 1] }
  if
    batches[3] ~= 1
    and strides[2][3] == 0
    and (p.rows == 1 or strides[1][3] == p.rows * p.a_stride)
  then
    p.a_stride, p.rows, batches[3] = strides[1][3] // p.rows, p.rows * batches[3], 1
  end
  p.batches, p.a, p.b = batches, { strides = strides[1] }, { strides = strides[2] }
  return p
end

local function view_layout(node)
  local _, a_strides = float.strided(node.inputs[1], true)
  local _, b_strides = float.strided(node.inputs[2])
  return layout(node, a_strides, b_strides)
end

kernel "matmul-f32" {
  ops = { "MatMul" },
  ranged = true,
  accepts = float.accepts_unless(
    function(node)
      return not view_layout(node) and "its batch has more than three independent axes"
    end
  ),
  lower = function(g, node, target)
    local p = view_layout(node)
    local tile = tiles.choose(target, p.rows, p.columns)
    local a, _, a_offset = float.strided(node.inputs[1], true)
    local b, b_strides, b_offset = float.strided(node.inputs[2])
    p.a.offset, p.b.offset = a_offset, b_offset
    if b.constant and b == node.inputs[2] then
      local size = p.depth * p.columns
      p.b.strides = list.map(
        p.b.strides,
        function(stride) return stride // size * p.depth * tile.panels * tile.width end
      )
      b = packed(g, g:transpose(g:reshape(b, { -1, p.depth, p.columns }), { 0, 2, 1 }), tile, p)
      strips.remember(node, { codes = node.inputs[2], depth = p.depth }, b, tile.width, 1)
    else
      p.b_row_stride, p.b_column_stride = b_strides[#b_strides - 1], b_strides[#b_strides]
      p.b_panel_stride = tile.width * p.b_column_stride
      local readable = p.b_column_stride == 1 and p.columns % tile.width == 0
      p.packs = not readable or sizes.most(p.rows) > 4 * tile.rows
    end
    local bias = complete(g, node, target, tile, p, node.macs // target.lanes)
    return call(g, node, target, p, a, b, bias)
  end,
}

return matmul
