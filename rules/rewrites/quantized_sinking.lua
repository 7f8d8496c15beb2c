-- Moves transposing Views past the elementwise quantised composites, as sinking.lua does for Maps.
local layout = import "lib/layout"
local list = import "lib/list"
local quantized = import "lib/quantized"

rewrite "sink-through-lookup" {
  match = "lookup(x, entries)",
  replace = function(g, m)
    local order = layout.undoing_order(g, m.x)
    return order and g:transpose(g:lookup(g:transpose(m.x, order), m.entries), list.inverse(order))
  end,
}

-- Only where no operand of the full size would have to be turned at run time.
rewrite "sink-through-quantized-add" {
  match = "quantized_add(a, b)",
  replace = function(g, m)
    local shape = m.root.output.shape
    local whole = list.filter(m.root.inputs, function(x)
      return list.equal(x.shape, shape) and not x.constant
    end)
    local order = whole[1] and layout.undoing_order(g, whole[1])
    if order and list.all(whole, function(x) return layout.is_undone_by(g, x, order) end) then
      local function turned(x) return g:transpose(g:with_rank(x, #order), order) end
      local attrs = quantized.settings(m.root)
      return g:transpose(quantized.add(g, turned(m.a), turned(m.b), attrs), list.inverse(order))
    end
  end,
}
