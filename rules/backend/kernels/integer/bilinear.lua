-- TFLite's bilinear resizes of int8 and uint8 images.
local problem = import "backend/kernels/integer/problem"

local function resize(g, kernel, node, inputs)
  local x, y = inputs.x, node.output
  return g:call {
    kernel = kernel, inputs = inputs, outputs = { y = y },
    parameters = {
      batch = x:dim(0), input_rows = x:dim(1), input_columns = x:dim(2), channels = x:dim(3),
      rows = y:dim(1), columns = y:dim(2),
    },
  }
end

kernel "integer-bilinear" {
  ops = { "quantized_bilinear" },
  ranged = true,
  accepts = function(node)
    if node.output.type ~= "int8" then
      return false, "its sums need 64 bits"
    end
    return problem.accepts_size(node)
  end,
  lower = function(g, node)
    local x, rows, columns = table.unpack(node.inputs)
    return resize(g, "integer_bilinear", node, { x = x, rows = rows, columns = columns })
  end,
}

kernel "legacy-bilinear" {
  ops = { "legacy_bilinear" },
  ranged = true,
  accepts = problem.accepts_size,
  lower = function(g, node)
    local x, rows, down, columns, across = table.unpack(node.inputs)
    local inputs = { x = x, rows = rows, down = down, columns = columns, across = across }
    return resize(g, "legacy_bilinear", node, inputs)
  end,
}
