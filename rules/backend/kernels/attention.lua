-- Float32 attention, reading its operands through their transposing Views.
local conversion = import "backend/kernels/conversion"
local float = import "backend/kernels/float"
local list = import "lib/list"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

local names = { "q", "k", "v", "mask" }

local MOST_SHARING_HEADS = (import "backend/tables").constants.MOST_SHARING_HEADS

-- Fewer queries do not repay packing the keys.
local FEW_QUERIES = 4

local function without_units(shape, items)
  return list.filter(items, function(_, i) return shape[i] ~= 1 end)
end

local function split_heads(items, outer, inner)
  local rank = #items
  return list.join(list.slice(items, 1, rank - 3), { outer, inner }, list.slice(items, rank - 1))
end

-- If the tensor is a reshaped View that repeats each head: how often, and where the heads lie.
local function repeated_heads(x)
  local view = x.rank >= 3 and x.producer and x.producer.op == "Reshape" and x.producer.inputs[1]
  local source, strides, offset = float.strided(view or x)
  if not view or source == view then
    return nil
  end
  local moving, steps = without_units(view.shape, view.shape), without_units(view.shape, strides)
  local count = moving[list.find(steps, 0) or 0]
  local shape = count and split_heads(x.shape, x:dim(-3) // count, count)
  if shape and list.equal(without_units(shape, shape), moving) then
    strides = list.map(shape, function(size) return size == 1 and 0 or table.remove(steps, 1) end)
    return count, { source = source, shape = shape, strides = strides, offset = offset }
  end
end

local function place_of(x, adjacent)
  local source, strides, offset = float.strided(x, adjacent)
  return { source = source, shape = x.shape, strides = strides, offset = offset }
end

-- The same place, with the heads in groups of `count`.
local function grouped(place, count)
  local heads, stride = place.shape[#place.shape - 2], place.strides[#place.shape - 2]
  return not heads and place or list.merge(place, {
    shape = split_heads(place.shape, heads == 1 and 1 or heads // count, heads == 1 and 1 or count),
    strides = split_heads(place.strides, stride * count, stride),
  })
end

-- Where the result and each operand lie. Heads that share keys and values have a stride of 0.
local function places_of(node)
  local q, k, v, mask = table.unpack(node.inputs, 1, 4)
  local y = { shape = node.output.shape, strides = list.strides(node.output.shape), offset = 0 }
  local places = { y, place_of(q, true), place_of(k), place_of(v), mask and place_of(mask, true) }
  local count, keys = repeated_heads(k)
  local other_count, values = repeated_heads(v)
  if count and count == other_count then
    places = list.map(places, function(place) return grouped(place, count) end)
    places[3], places[4] = keys, values
  end
  return places
end

-- The tensors that hold the operands, and the parameters that say where in them; or nil.
local function layout(node)
  local places = places_of(node)
  local leading = list.slice(places[1].shape, 1, #places[1].shape - 2)
  local batches, merged = float.batches(leading, list.map(places, function(place)
    return float.batch_strides(place.shape, place.strides, leading)
  end))
  local p, sources = { mask = false, batches = batches }, { mask = false }
  for i, place in ipairs(batches and places or {}) do
    local rank = #place.shape
    p[names[i - 1] or "y"] = {
      batch = { offset = place.offset, strides = merged[i] },
      row_stride = rank > 1 and place.shape[rank - 1] ~= 1 and place.strides[rank - 1] or 0,
      column_stride = place.strides[rank],
    }
    sources[names[i - 1] or "y"] = place.source
  end
  return batches and sources, p
end

-- How many heads the kernel for few queries takes together, or nil if it cannot read the operands.
local function sharing_heads(p)
  if p.k.row_stride ~= 1 or p.v.column_stride ~= 1 then
    return nil
  end
  local shared = p.k.batch.strides[3] == 0 and p.v.batch.strides[3] == 0
  local heads = shared and MOST_SHARING_HEADS or 1
  while p.batches[3] % heads ~= 0 do
    heads = heads - 1
  end
  return heads
end

kernel "attention-f32" {
  ops = { "attention" },
  ranged = true,
  accepts = float.accepts_unless(function(node)
    local q, k, _, mask = table.unpack(node.inputs, 1, 4)
    if
      mask and (mask.rank == 0 or mask:dim(-1) ~= k:dim(-1) or q:dim(-2) ~= node.output:dim(-2))
    then
      return "its mask is broadcast along the keys, or its queries along the mask"
    end
    local sources, p = layout(node)
    if not sources then
      return "its batch has more than three independent axes"
    end
    return sizes.most(q:dim(-2)) < FEW_QUERIES
      and not sharing_heads(p)
      and "too few queries to repay packing the keys"
  end),
  lower = function(g, node, target)
    local q, k, v = table.unpack(node.inputs)
    local sources, p = layout(node)
    p.queries, p.depth, p.keys, p.columns = q:dim(-2), q:dim(-1), k:dim(-1), v:dim(-1)
    local tile = tiles.choose(target, p.queries, math.min(p.keys, p.columns))
    local keys, columns =
      tiles.round_up(sizes.most(p.keys), tile.width), tiles.round_up(p.columns, tile.width)
    p.cached = "FORMAT_FLOAT32"
    if not target.is_twin then
      p.cached, sources.k, sources.v = conversion.stored { sources.k, sources.v }
    end
    p.nan_as_zero = node.attrs.nan_as_zero
    p.scale, p.tile = node.attrs.scale, tiles.parameter(target, tile, tile.rows, 0)
    p.block_rows = tiles.block(tile, p.queries, math.max(3072 // keys, 2 * tile.rows))
    local items = list.product(p.batches) * tiles.groups_of(p.block_rows, p.queries)
    p.parts = tiles.parts(node.macs // target.lanes, items)
    local call = {
      kernel = "attention_f32", inputs = sources, outputs = { y = node.output }, parameters = p,
      workspace = 4 * (p.depth * keys + p.keys * columns + p.block_rows * (keys + 1)),
      parts = p.parts, few = tiles.few(tile, p.queries),
    }
    local heads = sharing_heads(p)
    if sizes.most(p.queries) < FEW_QUERIES then
      call.kernel, call.workspace, p.block_rows = "attention_few_f32", 4 * heads * keys, heads
    elseif heads then
      call.few = {
        rows = p.queries, least = math.max(tile.rows, FEW_QUERIES),
        kernel = "attention_few_f32", parameters = { block_rows = heads },
      }
    end
    return g:call(call)
  end,
}

return { FEW_QUERIES = FEW_QUERIES }
