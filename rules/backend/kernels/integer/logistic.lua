-- The sigmoid and tanh of an integer LSTM. Larger cores do as well with loops, which fuse.
kernel "integer-logistic" {
  ops = { "fixed_logistic" },
  accepts = function(node, target)
    return not target.integer.words and node.output.size > 0 and node.output.size < 1 << 28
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
