-- Checks that many operators share. Each records its failure and says whether it held.
local list = import "lib/list"

local validate = {}

function validate.rank(tensor, rank)
  return not tensor or expect(TensorNumDimensionsAreCorrect(tensor, rank))
end

function validate.rank_from(tensor, rank)
  return expect(TensorNumDimensionsAreGreaterOrEqualTo(tensor, rank))
end

-- The `check` of an operator that only needs this many axes in its first input.
function validate.first_rank_from(rank)
  return function(node) validate.rank_from(node.inputs[1], rank) end
end

function validate.shape(tensor, shape)
  return not tensor
    or expect(list.equal(tensor.shape, shape), "%s must have the shape %s", tensor, shape)
end

-- Exporters write scalars with any rank.
function validate.scalar(tensor)
  return not tensor or expect(tensor.size == 1, "%s must hold a single value", tensor)
end

function validate.positive(node, name)
  local value = node.attrs[name]
  return expect(value > 0, "%s is %s, but must be positive", name, value)
end

function validate.choice(node, name, choices)
  local value = node.attrs[name]
  local message = "%s is %q, but must be one of: %s"
  return expect(list.find(choices, value), message, name, value, table.concat(choices, ", "))
end

-- The inputs all broadcast together.
function validate.broadcast(node)
  -- One input of each shape, so that thousands of inputs are not compared in pairs.
  local distinct, seen = {}, {}
  for _, input in ipairs(node.inputs) do
    local key = table.concat(list.map(input.shape, tostring), " ")
    for _, earlier in ipairs(seen[key] and {} or distinct) do
      if not expect(ShapesAreBroadcastCompatible(earlier, input)) then
        return false
      end
    end
    if not seen[key] then
      seen[key], distinct[#distinct + 1] = true, input
    end
  end
  return true
end

-- `tensor` broadcasts to `shape` and leaves that as it is.
function validate.broadcasts_to(tensor, shape)
  if not tensor then
    return true
  end
  local extra = #shape - tensor.rank
  local fits = extra >= 0
    and list.all(tensor.shape, function(size, i) return size == 1 or size == shape[extra + i] end)
  return expect(fits, "%s does not broadcast to %s", tensor, shape)
end

-- No input of a variadic operator is omitted, and all have one type.
function validate.variadic(node)
  local complete = #node.inputs > 0 and list.all(node.inputs, function(input) return input end)
  return expect(complete, "needs at least one input, and none may be omitted")
    and expect(TypesAreEqual(table.unpack(node.inputs)))
end

return validate
