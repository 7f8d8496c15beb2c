-- TFLite's softmax of 8-bit values.
local problem = import "backend/kernels/integer/problem"
local sizes = import "host/sizes"

kernel "integer-softmax" {
  ops = { "quantized_softmax" },
  ranged = true,
  accepts = function(node)
    if sizes.most(node.inputs[1]:dim(-1)) >= 1 << 13 then
      return false, "the sum of a row may overflow"
    end
    return problem.accepts_size(node)
  end,
  lower = function(g, node)
    local x, y = node.inputs[1], node.output
    local info = types.info(y.type)
    return g:call {
      kernel = "integer_softmax",
      inputs = { x = x, exponentials = node.inputs[2] }, outputs = { y = y },
      parameters = {
        rows = x.size // x:dim(-1), length = x:dim(-1), bits = info.bits,
        input_type = problem.enumerator(x.type),
        result = problem.result({ output_zero = info.lowest }, y.type),
      },
      in_place = y.type == x.type and { "x" } or nil,
    }
  end,
}
