-- Gather and Sort, which runtime/movement.h does for every type on every target.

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

local function declared(tensor)
  return { tensor.type, tensor.shape }
end

kernel "gather" {
  ops = { "Gather" },
  lower = function(g, node)
    local x, indices = node.inputs[1], node.inputs[2]
    local outer, size, inner = around(x, node.attrs.axis)
    return g:call {
      kernel = "gather_rows",
      inputs = { x, indices },
      outputs = { declared(node.output) },
      parameters = {
        outer = outer,
        size = size,
        count = indices.size,
        row_bytes = inner * types.info(x.type).bytes,
        index_bytes = types.info(indices.type).bytes,
      },
      fallible = true,
    }
  end,
}

kernel "sort" {
  ops = { "Sort" },
  lower = function(g, node)
    local x, axis = node.inputs[1], node.attrs.axis
    local info = types.info(x.type)
    local outer, size, inner = around(x, axis)
    return g:call {
      kernel = "sort_lines",
      inputs = { x },
      outputs = { declared(node.outputs[1]), declared(node.outputs[2]) },
      parameters = {
        outer = outer,
        size = size,
        inner = inner,
        count = node.outputs[1]:dim(axis),
        bytes = info.bytes,
        kind = info.float and "SORT_FLOAT" or info.signed and "SORT_SIGNED" or "SORT_UNSIGNED",
        descending = node.attrs.descending,
      },
    }
  end,
}

return { names = { "gather", "sort" } }
