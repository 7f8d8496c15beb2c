-- The sigmoid and tanh of an integer LSTM. Larger cores do as well with loops, which fuse.
local sizes = import "host/sizes"

kernel "integer-logistic" {
  ops = { "fixed_logistic" },
  ranged = true,
  accepts = function(node, target)
    local count = sizes.most(node.output.size)
    return not target.integer.words and count > 0 and count < 1 << 28
  end,
  lower = function(g, node)
    return g:call {
      kernel = "integer_logistic", inputs = { x = node.inputs[1] }, outputs = { y = node.output },
      parameters = {
        count = node.output.size, bits = node.attrs.integer_bits, is_tanh = node.attrs.is_tanh,
      },
      in_place = { "x" },
    }
  end,
}
