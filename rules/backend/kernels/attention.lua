-- Float32 attention, reading its operands through their transposing Views.
local float = import "backend/kernels/float"
local list = import "lib/list"
local tiles = import "backend/kernels/tiles"

local names = { "q", "k", "v", "mask" }

-- The tensors that hold the operands, and the parameters that say where in them; or nil.
local function layout(node)
  local y = node.output
  local leading = list.slice(y.shape, 1, y.rank - 2)
  local p, sources, batch_strides = { mask = false }, { mask = false }, {}
  local function add(name, shape, strides, offset)
    local rank = #shape
    p[name] = {
      batch = { offset = offset },
      row_stride = rank > 1 and shape[rank - 1] > 1 and strides[rank - 1] or 0,
      column_stride = strides[rank],
    }
    batch_strides[#batch_strides + 1] = float.batch_strides(shape, strides, leading)
  end
  add("y", y.shape, list.strides(y.shape), 0)
  for i, tensor in ipairs(list.filter(node.inputs, function(t) return t end)) do
    local source, strides, offset = float.strided(tensor, names[i] == "q" or names[i] == "mask")
    add(names[i], tensor.shape, strides, offset)
    sources[names[i]] = source
  end
  local batches, strides = float.batches(leading, batch_strides)
  if batches then
    p.batches = batches
    for i, merged in ipairs(strides) do
      p[names[i - 1] or "y"].batch.strides = merged
    end
    return sources, p
  end
end

kernel "attention-f32" {
  ops = { "attention" },
  accepts = float.accepts_unless(function(node)
    local q, k, _, mask = table.unpack(node.inputs, 1, 4)
    if
      mask and (mask.rank == 0 or mask:dim(-1) ~= k:dim(-1) or q:dim(-2) ~= node.output:dim(-2))
    then
      return "its mask is broadcast along the keys, or its queries along the mask"
    elseif q:dim(-2) < 4 then
      return "too few queries to repay packing the keys"
    end
    return not layout(node) and "its batch has more than three independent axes"
  end),
  lower = function(g, node, target)
    local q, k, v = table.unpack(node.inputs)
    local sources, p = layout(node)
    p.queries, p.depth, p.keys, p.columns = q:dim(-2), q:dim(-1), k:dim(-1), v:dim(-1)
    local tile = tiles.choose(target, p.queries, math.min(p.keys, p.columns))
    local keys, columns =
      tiles.round_up(p.keys, tile.width), tiles.round_up(p.columns, tile.width)
    p.nan_as_zero = node.attrs.nan_as_zero
    p.scale, p.tile = node.attrs.scale, tiles.parameter(target, tile, tile.rows, 0)
    p.block_rows = tiles.block(tile, p.queries, math.max(3072 // keys, 2 * tile.rows))
    local items = list.product(p.batches) * tiles.groups_of(p.block_rows, p.queries)
    p.parts = tiles.parts(node.macs // target.lanes, items)
    return g:call {
      kernel = "attention_f32", inputs = sources, outputs = { y = node.output }, parameters = p,
      workspace = 4 * (p.depth * keys + p.keys * columns + p.block_rows * keys), parts = p.parts,
    }
  end,
}
