-- Run-time extents through Einsum. The axes of a label get one capacity, and zeros as padding.
local einsum = import "ops/einsum"
local extents = import "lib/extents"
local list = import "lib/list"

-- The size and the capacity of each label. A fixed size of 1 broadcasts, and yields to any other.
local function measure(operands, labels)
  local sizes, capacities = {}, {}
  for k, x in ipairs(operands) do
    for i, size in ipairs(extents.sizes(x)) do
      local label = labels[k][i]
      if (sizes[label] or 1) == 1 then
        sizes[label], capacities[label] = size, x.shape[i]
      elseif size ~= 1 and not (extents.is_fixed(size) and extents.is_fixed(sizes[label])) then
        capacities[label] = math.min(capacities[label], x.shape[i])
      end
    end
  end
  return sizes, capacities
end

local function lower(g, node, ...)
  local operands = { ... }
  local texts, left, right = einsum.split_equation(node, #operands)
  local labels = list.map(operands, function(x, k) return einsum.operand_labels(texts[k], x) end)
  local sizes, capacities = measure(operands, labels)
  local data = list.map(operands, function(x, k)
    local filled, shape = extents.filled(g, x, 0), list.slice(x.shape)
    for i, size in ipairs(extents.sizes(x)) do
      if size ~= 1 then
        filled = extents.guard_equal(g, filled, size, sizes[labels[k][i]])
        shape[i] = capacities[labels[k][i]]
      end
    end
    return extents.resize(g, filled, shape)
  end)
  local wanted = einsum.result_labels(right, left, sizes)
  local y = extents.checked(g, node, data)
  return extents.make(g, y, list.map(wanted, function(label) return sizes[label] end))
end

import("host/operators").extend("Einsum", extents.unchecked(lower))
