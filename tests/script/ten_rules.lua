-- Ten rules of the kinds that teams write, for `make bench-rules`. Eight of them visit every node.
local function every_node(name, check)
  rule(name) { check = check }
end

every_node("named", function(node) expect(#node.name < 4096, "its name is too long") end)
every_node("standard", function(node) expect(node.domain == "", "it is not standard") end)
every_node("no-loops", function(node) expect(node.op ~= "Loop", "loops are not allowed") end)
every_node("rank", function(node) expect(node.output.rank <= 8, "%s is deep", node.output) end)
every_node("size", function(node) expect(node.output.size < 1 << 24, "it is too large") end)
every_node("fan-out", function(node) expect(#node.output.consumers < 1000, "too many uses") end)
every_node("per-tensor", function(node) expect(TypeNotPerAxisQuantized(node.output)) end)
every_node("input-types", function(node)
  for _, x in ipairs(node.inputs) do
    if x then
      expect(TypeAnyOf(x, { "float32", "int64", "int32", "bool" }))
    end
  end
end)

rule "finite-weights" {
  ops = { "Conv", "ConvTranspose" },
  check = function(node) expect(node.inputs[2].statistics.nans == 0, "a weight is NaN") end,
}

rule "broadcasts" {
  ops = { "Add", "Sub", "Mul", "Div" },
  check = function(node)
    expect(ShapesAreBroadcastCompatible(node.inputs[1], node.inputs[2], node.output))
  end,
}
