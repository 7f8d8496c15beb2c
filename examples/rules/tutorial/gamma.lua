op "acme.Gamma" {
  inputs = { "pixels" },
  outputs = { "corrected" },
  types = { pixels = { "uint8" } },
  attrs = { gamma = 2.2 },
  shape = function(node) return node.inputs[1] end,
  init = function(g, node)
    local levels = g:iota("float32", 256) / 255
    return { tables = { curve = g:cast(g:round(levels ^ node.attrs.gamma * 255), "uint8") } }
  end,
  source = [=[
    for (int64_t i = 0; i < p->pixels_size; i++)
        corrected[i] = curve[pixels[i]];]=],
}
