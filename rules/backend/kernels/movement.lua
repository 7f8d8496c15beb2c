-- Gather and Sort, which runtime/movement.h does for every type on every target.
local list = import "lib/list"

local movement = {}

-- The number of elements before an axis, along it, and after it.
function movement.around(x, axis)
  return list.product(x.shape, 1, axis), x.shape[axis + 1], list.product(x.shape, axis + 2)
end

-- A Gather's Call, on a table `x` that may be of another type than its own.
function movement.gather(g, node, x)
  local indices = node.inputs[2]
  local outer, size, inner = movement.around(x, node.attrs.axis)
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
    local outer, size, inner = movement.around(x, axis)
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

return movement
