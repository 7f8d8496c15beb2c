-- Under --integer-only, refuses each of the model's nodes that is still computed in floats.
local guard = import "host/guard"
local list = import "lib/list"
local numeric = import "lib/numeric"

local function is_float(tensor) return tensor and numeric.is_float(tensor) end

-- Conversions are blamed only beside no other node, since they are seldom the cause.
local function is_conversion(source) return source.op:find("uantizeLinear$") end

local function gather(graph, found)
  for _, node in ipairs(graph.nodes) do
    local bodies = node.op == "Loop" and { node.attrs.body }
      or node.op == "If" and { node.attrs.then_branch, node.attrs.else_branch } or {}
    for _, body in ipairs(bodies) do
      gather(body, found)
    end
    if list.any(node.inputs, is_float) or list.any(node.outputs, is_float) then
      for _, source in ipairs(node.sources) do
        found[#found + 1] = not found[source] and source or nil
        found[source] = true
      end
    end
  end
  return found
end

rule "integer-only" {
  stage = "lowered",
  graph = function(graph)
    local found = options.integer_only and gather(graph, {}) or {}
    local causes = list.filter(found, function(source) return not is_conversion(source) end)
    for _, source in ipairs(#causes > 0 and causes or found) do
      guard.refuse(source, "needs floating point; `ingot quantize` makes a float model integer")
    end
  end,
}
