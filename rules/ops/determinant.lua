-- Det, by elimination in float64.
local list = import "lib/list"
local validate = import "lib/validate"

op "Det" {
  since = 11,
  inputs = { "x" },
  types = { x = types.float },
  check = function(node)
    local x = node.inputs[1]
    return validate.rank_from(x, 2) and expect(x:dim(-1) == x:dim(-2), "%s must be square", x)
  end,
  lower = function(g, _, x)
    local shape, size = list.slice(x.shape, 1, x.rank - 2), x:dim(-1)
    local y = g:call {
      kernel = "matrix_determinants",
      inputs = { x = g:cast(x, "float64") }, outputs = { y = { type = "float64", shape = shape } },
      parameters = { count = list.product(shape), size = size }, workspace = 8 * size * size,
    }
    return g:cast(y, x.type)
  end,
}
