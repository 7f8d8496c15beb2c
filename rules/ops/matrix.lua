-- Matrix products.
local conform = import "lib/conform"
local list = import "lib/list"
local numeric = import "lib/numeric"
local tensors = import "lib/tensors"
local validate = import "lib/validate"

local FACTORS = list.join(types.float, { "int32", "int64", "uint32", "uint64" })

op "MatMul" {
  inputs = { "a", "b" },
  types = { a = FACTORS, b = "a" },
  widen = true,
  conform = conform.product,
  check = function(node)
    local a, b = table.unpack(node.inputs)
    if not (validate.rank_from(a, 1) and validate.rank_from(b, 1)) then
      return
    end
    local columns, rows = a:dim(-1), b:dim(b.rank > 1 and -2 or -1)
    expect(columns == rows, "%s has %d columns, but %s has %d rows", a, columns, b, rows)
    for axis = -3, -math.min(a.rank, b.rank), -1 do
      local m, n = a:dim(axis), b:dim(axis)
      expect(m == n or m == 1 or n == 1, "the leading axes of %s and %s do not broadcast", a, b)
    end
  end,
  lower = function(g, _, a, b)
    return tensors.with_matrices(g, a, b, function(...) return numeric.product(g, ...) end)
  end,
}

local function scaled(x, factor) return factor == 1 and x or x * factor end

-- With a fractional factor, integers are summed in float64 and truncated once.
local function weighted_sum(g, product, alpha, c, beta)
  local whole = math.tointeger(alpha) and (not c or math.tointeger(beta))
  local type = numeric.is_float(product) and product.type or whole and "int64" or "float64"
  local sum = scaled(g:cast(product, type), alpha)
  return g:cast(c and sum + scaled(g:cast(c, type), beta) or sum, product.type)
end

op "Gemm" {
  inputs = { "a", "b", "c?" },
  types = { a = FACTORS, b = "a", c = "a" },
  attrs = { alpha = 1.0, beta = 1.0, transA = 0, transB = 0 },
  widen = true,
  check = function(node)
    local a, b, c = table.unpack(node.inputs)
    if validate.rank(a, 2) and validate.rank(b, 2) then
      local i, j = node.attrs.transA ~= 0 and 1 or 0, node.attrs.transB ~= 0 and 1 or 0
      local message = "%s and %s cannot be multiplied with transA %d and transB %d: %d is not %d"
      expect(a:dim(1 - i) == b:dim(j), message, a, b, i, j, a:dim(1 - i), b:dim(j))
      validate.broadcasts_to(c, { a:dim(i), b:dim(1 - j) })
    end
  end,
  lower = function(g, node, a, b, c)
    local attrs = node.attrs
    a = attrs.transA ~= 0 and g:transpose(a, { 1, 0 }) or a
    b = attrs.transB ~= 0 and g:transpose(b, { 1, 0 }) or b
    c = c and attrs.beta ~= 0 and g:with_rank(c, 2)
    if c and c.shape[1] == 1 and attrs.alpha == 1 and numeric.is_float(a) then
      local bias = g:squeeze(scaled(c, attrs.beta), { 0 })
      return numeric.product(g, a, b, g:broadcast(bias, { b.shape[2] }))
    end
    return weighted_sum(g, numeric.product(g, a, b), attrs.alpha, c, attrs.beta)
  end,
}
