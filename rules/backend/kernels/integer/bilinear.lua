-- TFLite's bilinear resize of int8 images.
local problem = import "backend/kernels/integer/problem"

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
    local x, y = node.inputs[1], node.output
    return g:call {
      kernel = "integer_bilinear",
      inputs = { x = x, rows = node.inputs[2], columns = node.inputs[3] }, outputs = { y = y },
      parameters = {
        batch = x:dim(0), input_rows = x:dim(1), input_columns = x:dim(2), channels = x:dim(3),
        rows = y:dim(1), columns = y:dim(2),
      },
    }
  end,
}
