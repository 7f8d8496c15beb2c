-- For a core without a floating-point unit. These look at the lowered graph, so a float operator
-- that folds away, or that fuses with its quantisation, passes.

rule "no-floats" {
  stage = "lowered",
  check = function(node)
    for _, tensors in ipairs { node.inputs, node.outputs } do
      for _, tensor in ipairs(tensors) do
        if tensor and types.info(tensor.type).float then
          return false, ("computes with %s at run time"):format(tensor.type)
        end
      end
    end
  end,
}

rule "int8-products" {
  stage = "lowered",
  ops = { "ingot.Conv", "ingot.ConvTranspose", "ingot.MatMul" },
  check = function(node)
    expect(TypeIs(node.inputs[1], "int8"))
    expect(TypeIs(node.inputs[2], "int8"))
  end,
}
