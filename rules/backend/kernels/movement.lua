-- Gather and Sort, which runtime/movement.h does for every type on every target, and the weighted
-- sums of Gathers that interpolation makes.
local float = import "backend/kernels/float"
local list = import "lib/list"
local numeric = import "lib/numeric"
local tiles = import "backend/kernels/tiles"

-- The number of elements before an axis, along it, and after it.
local function around(x, axis)
  local outer, inner = 1, 1
  for position, size in ipairs(x.shape) do
    if position <= axis then
      outer = outer * size
    elseif position > axis + 1 then
      inner = inner * size
    end
  end
  return outer, x.shape[axis + 1], inner
end

local movement = {}

-- A Gather's Call, on a table `x` that may be of another type than its own.
function movement.gather(g, node, x)
  local indices = node.inputs[2]
  local outer, size, inner = around(x, node.attrs.axis)
  return g:call {
    kernel = "gather_rows", inputs = { x = x, indices = indices },
    outputs = { y = { type = x.type, shape = node.output.shape } },
    parameters = {
      outer = outer, size = size, count = indices.size,
      row_bytes = inner * types.info(x.type).bytes, index_bytes = types.info(indices.type).bytes,
    },
  }
end

kernel "gather" {
  ops = { "Gather" },
  ranged = true,
  lower = function(g, node) return movement.gather(g, node, node.inputs[1]) end,
}

kernel "sort" {
  ops = { "Sort" },
  ranged = true,
  lower = function(g, node)
    local x, axis = node.inputs[1], node.attrs.axis
    local info = types.info(x.type)
    local outer, size, inner = around(x, axis)
    return g:call {
      kernel = "sort_lines", inputs = { x = x },
      outputs = { values = node.outputs[1], indices = node.outputs[2] },
      parameters = {
        outer = outer, size = size, inner = inner, count = node.outputs[1]:dim(axis),
        bytes = info.bytes, descending = node.attrs.descending or false,
        kind = info.float and "SORT_FLOAT" or info.signed and "SORT_SIGNED" or "SORT_UNSIGNED",
      },
    }
  end,
}

kernel "widen-halves" {
  ops = { "cast" },
  accepts = function(node)
    local x = node.inputs[1]
    return x.type == "float16" and x.constant and node.output.type == "float32"
  end,
  lower = function(g, node)
    return g:call {
      kernel = "widen_halves", inputs = { x = node.inputs[1] }, outputs = { y = node.output },
      parameters = { count = node.output.size },
    }
  end,
}

local MOST_TAPS = (import "backend/tables").constants.MOST_TAPS

local function made_by(head, x)
  local node = x.producer
  return node and node.head == head and x.uses == 1 and node
end

-- If `gathered * weights` has constant indices in range, and a constant weight for each.
local function tap_of(gathered, weights)
  local gather = made_by("Gather", gathered)
  if not (gather and weights.constant and weights.rank <= gathered.rank) then
    return nil
  end
  local x, indices = table.unpack(gather.inputs)
  local axis = gather.attrs.axis
  local fixed = numeric.is_known(indices) and indices.rank == 1
  local length = weights.shape[axis + 1 + weights.rank - x.rank]
  local along = weights.size == 1 or weights.size == indices.size and length == indices.size
  return fixed
    and along
    and indices.statistics.minimum >= 0
    and indices.statistics.maximum < x:dim(axis)
    and { x = x, axis = axis, indices = indices, weights = weights }
end

-- The terms of a sum, in order, if they are two or four taps of one axis of one tensor.
local function taps_of(sum)
  local terms = list.slice(sum.inputs)
  while #terms < MOST_TAPS and made_by("add", terms[1]) do
    terms = list.join(terms[1].producer.inputs, list.slice(terms, 2))
  end
  local taps = {}
  for i, term in ipairs(terms) do
    local product = made_by("mul", term)
    local tap = product and term.size == sum.output.size and tap_of(table.unpack(product.inputs))
    local first = taps[1] or tap
    if not (tap and tap.x == first.x and tap.axis == first.axis) then
      return nil
    end
    taps[i] = tap
  end
  return #taps % 2 == 0 and taps
end

kernel "resample-f32" {
  ops = { "add" },
  ranged = true,
  accepts = float.accepts_unless(function(node) return not taps_of(node) end),
  lower = function(g, node, target)
    local taps = taps_of(node)
    local x, count = taps[1].x, taps[1].indices.size
    local function columns(field, type)
      return g:concat(
        list.map(
          taps,
          function(tap)
            return g:broadcast(g:reshape(g:cast(tap[field], type), { -1, 1 }), { count, 1 })
          end
        ),
        1
      )
    end
    local outer, size, inner = around(x, taps[1].axis)
    local parts = tiles.parts(4 * node.output.size // target.lanes, count)
    return g:call {
      kernel = "resample_f32",
      inputs = {
        x = x, indices = columns("indices", "int32"), weights = columns("weights", "float32"),
      },
      outputs = { y = node.output }, parts = parts,
      parameters = {
        outer = outer, size = size, count = count, inner = inner, taps = #taps, parts = parts,
      },
    }
  end,
}

return movement
