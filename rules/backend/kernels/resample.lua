-- The float32 sums of weighted Gathers that interpolation makes.
local float = import "backend/kernels/float"
local layout = import "lib/layout"
local list = import "lib/list"
local movement = import "backend/kernels/movement"
local numeric = import "lib/numeric"
local tiles = import "backend/kernels/tiles"

local MOST_TAPS = (import "backend/tables").constants.MOST_TAPS

-- If `gathered * weights` has constant indices in range, and a constant weight for each.
local function tap_of(gathered, weights)
  local gather = layout.only_made_by("Gather", gathered)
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
  while #terms < MOST_TAPS and layout.only_made_by("add", terms[1]) do
    terms = list.join(terms[1].producer.inputs, list.slice(terms, 2))
  end
  local taps = {}
  for i, term in ipairs(terms) do
    local product = layout.only_made_by("mul", term)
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
      return g:concat(list.map(taps, function(tap)
        return g:broadcast(g:reshape(g:cast(tap[field], type), { -1, 1 }), { count, 1 })
      end), 1)
    end
    local outer, size, inner = movement.around(x, taps[1].axis)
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
