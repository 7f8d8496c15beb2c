-- Operators that see a size that depends on data as a capacity and an extent.
op "demo.WithoutLast" {
  inputs = { "x" },
  lower = function() fail "its input must be bounded" end,
  bounded = function(g, _, x)
    local doubled = g:op("Add", { x, x }, {})
    assert(x.shape[1] == 4 and doubled.container == "bounded")
    return g:bounded(doubled.items[1], { doubled.items[2] - 1 })
  end,
}

rule "fits" {
  ops = { "Compress" },
  check = function(node)
    local y = node.output
    expect(y.container == "bounded" and ("%d"):format(y.size) == "4", "%s is too large", y)
  end,
}
