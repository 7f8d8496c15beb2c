-- Products and Gathers that decode narrow weights as they go.
local coded = import "lib/coded"
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local layout = import "lib/layout"
local list = import "lib/list"
local movement = import "backend/kernels/movement"
local sizes = import "host/sizes"
local strips = import "backend/kernels/strips"
local tiles = import "backend/kernels/tiles"

local constants = (import "backend/tables").constants
local ROW_VECTORS, FEWEST_IN_TABLE = constants.CODED_ROW_VECTORS, 64

-- A `rival` is a kernel of --precision, which needs no decoding.
local function is_matrix_product(node, target)
  return (node.op == "MatMul" or geometry.is_pointwise(node)) and strips.are_narrow(node, target)
    and not (target.rival and node.inputs[2].constant)
end

-- Bytes of a strip to prefetch in each of the `turns` that a single row takes over a panel.
local function row_prefetch(target, format, turns)
  return target.flash and 0 or tiles.groups_of(turns, format.strip_bytes)
end

local function fixed_tile(target, rows, columns)
  local width = ROW_VECTORS * target.lanes
  return {
    rows = rows, vectors = ROW_VECTORS, width = width, panels = tiles.groups_of(width, columns),
  }
end

-- Each tile reads the whole panel. If that is beyond the first cache, twice the rows by half the
-- columns do the same work on half the bytes.
local function taller(target, tile, rows, columns, depth)
  local function is_twin(shape)
    return shape[1] == 2 * tile.rows and 2 * shape[2] == tile.vectors
  end
  local twin = list.filter(target.tiles, is_twin)
  local gains = twin[1] and sizes.most(rows) >= 8 * tile.rows
    and 4 * depth * tile.width > 2 * target.cache.first
  return gains and tiles.choose(list.merge(target, { tiles = twin }), rows, columns) or tile
end

-- The parameters and operands that both kernels have.
local function product(g, node, target, tile, step, block)
  local matrix, columns = strips.matrix_of(g, node), node.output:dim(-1)
  local weights, format = strips.pack(g, matrix, target.lanes, step)
  strips.remember(node, matrix, weights, target.lanes, step)
  local p = {
    rows = node.output.size // columns, depth = matrix.depth, columns = columns, format = format,
    a_stride = matrix.depth, residual_stride = columns, y_stride = columns,
    activation = float.activation(node),
  }
  local by_panels
  p.parts, p.block_rows, by_panels = tiles.share {
    tile = tile, rows = p.rows, panels = tile.panels, block = block,
    cost = node.macs // target.lanes, heavy = columns > sizes.most(p.rows),
  }
  -- A step that prefetches a varying amount is slow, so a range counts as a third of its most.
  local first = sizes.varies(p.rows) and math.max(p.block_rows // 3, 2 * tile.rows) or p.block_rows
  p.tile = tiles.parameter(target, tile, first, 4 * p.depth * columns, node.output.bytes, by_panels)
  local bias, residual = node.inputs[3] or false, node.inputs[4] or false
  local padding = math.max(-columns % tile.width, -columns % (ROW_VECTORS * target.lanes))
  return p, {
    weights = weights, residual = residual, bias = bias and g:pad_axis(bias, 0, 0, padding, 0),
  }
end

kernel "matmul-coded" {
  ops = { "MatMul", "Conv" },
  ranged = true,
  accepts = float.accepts_unless(
    function(node, target) return not is_matrix_product(node, target) end
  ),
  lower = function(g, node, target)
    local a, columns = node.inputs[1], node.output:dim(-1)
    local rows, depth = node.output.size // columns, a:dim(-1)
    local tile = tiles.choose(target, rows, columns)
    tile = tile.rows > 1 and taller(target, tile, rows, columns, depth)
      or fixed_tile(target, 1, columns)
    local block = strips.block_rows(target, tile, rows, 4 * depth, 4 * depth * columns)
    local p, inputs = product(g, node, target, tile, coded.GROUP, block)
    local by_row = row_prefetch(target, p.format, tiles.groups_of(coded.GROUP, depth))
    p.tile.prefetch = tile.rows == 1 and by_row
      or strips.prefetch(p.tile.prefetch, p.format, target.lanes, depth)
    local few = tiles.few(tile, rows)
    few.parameters["tile.vectors"], few.parameters["tile.prefetch"] = ROW_VECTORS, by_row
    inputs.a = a
    return g:call {
      kernel = "matmul_coded", inputs = inputs, outputs = { y = node.output }, parameters = p,
      workspace = tile.rows > 1 and 4 * depth * tile.width or 0, parts = p.parts, few = few,
      in_place = float.in_place(a, nil, inputs.residual), macs = node.macs,
      row_strides = { a = "a_stride", residual = "residual_stride", y = "y_stride" },
    }
  end,
}

-- The `round_blocks` that makes a product's rows, and the steps in a run, if dot products suit it.
local function rounding_of(node, target)
  local place = target.defines.matmul_dots and coded.place_of(node)
  local a, depth = layout.behind_reshapes(node.inputs[1]), node.inputs[1]:dim(-1)
  local rounding = place and a.producer
  if rounding and rounding.head == "round_blocks" and a:dim(-1) == depth then
    local run = rounding.attrs.block % 32 == 0 and 32 or 16
    local fits = rounding.attrs.block % run == 0
      and (place.block == depth or place.block % run == 0)
    return fits and rounding or nil, run
  end
end

kernel "matmul-dots" {
  ops = { "MatMul" },
  ranged = true,
  accepts = float.accepts_unless(function(node, target) return not rounding_of(node, target) end),
  lower = function(g, node, target)
    local rounding, run = rounding_of(node, target)
    local x, columns = rounding.inputs[1], node.output:dim(-1)
    local rows, runs = node.output.size // columns, tiles.groups_of(run, x:dim(-1))
    local tile = fixed_tile(target, constants.DOT_ROWS, columns)
    local block = tiles.block(tile, rows, target.cache.second // (runs * (run + 8)))
    local p, inputs = product(g, node, target, tile, run, block)
    p.a_stride, p.tile.prefetch = runs * run, row_prefetch(target, p.format, runs)
    inputs.codes, inputs.factors = g:call {
      kernel = "round_blocks", inputs = { x = x }, row_strides = { x = "x_stride" },
      outputs = {
        codes = { type = "int8", shape = { rows, runs * run } },
        factors = { type = "float32", shape = { rows, runs, 2 } },
      },
      parameters = {
        rows = rows, depth = p.depth, block = rounding.attrs.block, run = run, x_stride = p.depth,
        nibbles = p.format.codes == "CODED_NIBBLES", whole = rounding.attrs.whole or 0,
      },
    }
    return g:call {
      kernel = "matmul_dots", inputs = inputs, outputs = { y = node.output },
      parameters = { product = p, run = run }, parts = p.parts, macs = node.macs,
      in_place = inputs.residual and { "residual" } or nil,
      row_strides = { residual = "product.residual_stride", y = "product.y_stride" },
    }
  end,
}

local function gathered(g, node, weights, format, lanes)
  local x, indices = table.unpack(node.inputs)
  local y = g:call {
    kernel = "gather_coded", inputs = { weights = weights, indices = indices },
    outputs = { y = { type = "float32", shape = node.output.shape } },
    parameters = {
      lanes = lanes, format = format,
      rows = {
        outer = 1, size = x:dim(0), count = indices.size, row_bytes = 4 * x.size // x:dim(0),
        index_bytes = types.info(indices.type).bytes,
      },
    },
  }
  return g:cast(y, x.type)
end

local FLOATS = { float32 = true, float16 = true, bfloat16 = true }

-- Floats that no product shares are gathered as they are stored, and only those rows are widened.
kernel "gather-coded" {
  ops = { "Gather" },
  ranged = true,
  accepts = function(node)
    local x = node.inputs[1]
    return x.constant and FLOATS[x.type] and x.size >= FEWEST_IN_TABLE or coded.place_of(node)
  end,
  lower = function(g, node)
    local x = node.inputs[1]
    if coded.operand(node) then
      local weights, format, lanes = strips.shared(g, node)
      if not (weights or x.constant) then
        lanes, weights, format = 1, strips.pack(g, strips.matrix_of(g, node), 1, coded.GROUP)
      end
      if weights then
        return gathered(g, node, weights, format, lanes)
      end
    end
    return g:cast(movement.gather(g, node, g:cast(x, strips.half_type(x) or x.type)), x.type)
  end,
}

-- What no product took after all is computed: now if it is constant, or else in loops.
kernel "expand-coded" {
  ops = { "decode", "round_blocks" },
  ranged = true,
  lower = function(g, node) return g:inline(node.attrs.body, node.inputs)[1] end,
}
