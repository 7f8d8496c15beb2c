rule "small-kernels" {
  ops = { "Conv" },
  check = function(node)
    local x, weights = node.inputs[1], node.inputs[2]
    expect(TypeAnyOf(x, { "float32", "int8" }))
    expect(weights:dim(2) <= 3, "%s is taller than the 3 rows that the board buffers", weights)
  end,
}
