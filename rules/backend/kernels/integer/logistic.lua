-- TFLite's 16-bit sigmoids and tanhs.
local sizes = import "host/sizes"

-- Those of an integer LSTM. Larger cores do as well with loops, which fuse.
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

kernel "integer-squash" {
  ops = { "quantized_squash" },
  ranged = true,
  accepts = function(node)
    return node.output.size ~= 0 and node.attrs.multiplier < 1 << 15, "its scale is too large"
  end,
  lower = function(g, node)
    local attrs = node.attrs
    return g:call {
      kernel = "integer_squash", inputs = { x = node.inputs[1], knots = node.inputs[2] },
      outputs = { y = node.output }, in_place = { "x" },
      parameters = {
        count = node.output.size, multiplier = attrs.multiplier, shift = attrs.shift,
        is_tanh = attrs.is_tanh,
      },
    }
  end,
}
