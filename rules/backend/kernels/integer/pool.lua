-- Maximum, sum and average pooling of 8- and 16-bit integers.
local list = import "lib/list"
local problem = import "backend/kernels/integer/problem"

local operations = { max = "INTEGER_POOL_MAX", add = "INTEGER_POOL_SUM" }

kernel "integer-pool" {
  ops = { "Pool", "quantized_average_pool" },
  ranged = true,
  accepts = function(node)
    local ok, reason = problem.accepts_input(node)
    local bits = types.info(node.inputs[1].type).bits
    if ok and list.product(node.attrs.kernel) >= 1 << (31 - bits) then
      return false, "a sum may overflow"
    end
    return ok, reason
  end,
  lower = function(g, node)
    local x, y = node.inputs[1], node.output
    local window = problem.window(node)
    return g:call {
      kernel = "integer_pool",
      inputs = { x = x }, outputs = { y = y },
      parameters = list.merge(window, {
        operation = operations[node.attrs.operation] or "INTEGER_POOL_AVERAGE",
        channels = x:dim(-1), output_stride = x:dim(-1),
        input_type = problem.enumerator(x.type), result = problem.result(node.attrs, y.type),
      }),
      lead = problem.lead(window, x, y),
      row_strides = { y = "output_stride" },
    }
  end,
}
