op "acme.ScaledSoftsign" {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { gain = 1.0 },
  lower = function(g, node)
    local x = node.inputs[1]
    return x * node.attrs.gain / (g:abs(x) + 1)
  end,
}
