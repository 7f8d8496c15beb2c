-- Keeps very long float32 sums from drifting. Reduce, softmax and layer_norm see to that
-- themselves, and the other kernels leave such sums to Reduce.
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"

local BLOCK = 4096

-- a [... M K] b [... K N] -> the sum over B of a [... B M K/B] b [... B K/B N], plus the rest.
rewrite "multiply-in-blocks" {
  match = "MatMul(a, b, bias?)",
  when = function(m)
    return m.a.type == "float32" and sizes.most(m.a:dim(-1)) > numeric.longest_float_sum
      and m.root.output.size ~= 0 and m.root.output.rank < 8 and not m.root.attrs.activation
  end,
  replace = function(g, m)
    local depth, rank = m.a:dim(-1), m.root.output.rank
    local count, parts = depth // BLOCK, { depth - depth % BLOCK, depth % BLOCK }
    local a, a_rest = table.unpack(g:split(g:with_rank(m.a, rank), rank - 1, parts))
    local b, b_rest = table.unpack(g:split(g:with_rank(m.b, rank), rank - 2, parts))
    a = g:reshape(a, list.join(list.slice(a.shape, 1, rank - 1), { count, BLOCK }))
    b = g:reshape(b, list.join(list.slice(b.shape, 1, rank - 2), { count, BLOCK, b:dim(-1) }))
    local blocks = g:matmul(g:move_axis(a, rank - 1, rank - 2), b)
    local y = g:squeeze(g:sum(blocks, { rank - 2 }), { rank - 2 })
    y = parts[2] ~= 0 and y + g:matmul(a_rest, b_rest) or y
    return m.bias and y + m.bias or y
  end,
}

rewrite "widen-long-prefix" {
  match = "Prefix(x)",
  when = function(m)
    local length = sizes.most(m.x:dim(m.root.attrs.axis))
    return m.x.type == "float32" and length > numeric.longest_float_sum
  end,
  replace = function(g, m)
    return g:cast(g:rebuild(m.root, { g:cast(m.x, "float64") }), "float32")
  end,
}
