-- TFLite's IF and WHILE. Each subgraph takes all the operands.
local counters = import "lib/counters"
local lists = import "ops/tflite/lists"

local function truth(g, x)
  return g:reshape(g:cast(x, "bool"), {})
end

op "tflite.If" {
  inputs = { "condition", "arguments..." },
  outputs = { "results..." },
  attrs = { then_branch = attr.required.graph, else_branch = attr.required.graph },
  lower = function(g, node, condition, ...)
    local arguments = { ... }
    local function branch(graph)
      return function(inner)
        return table.unpack(inner:inline(graph, arguments))
      end
    end
    local attrs = node.attrs
    return g:branch(truth(g, condition), branch(attrs.then_branch), branch(attrs.else_branch))
  end,
}

op "tflite.While" {
  inputs = { "values..." },
  outputs = { "results..." },
  attrs = { condition = attr.required.graph, body = attr.required.graph },
  note = "values keep their shapes",
  lower = function(g, node, ...)
    local function holds(inner, values)
      return truth(inner, inner:inline(node.attrs.condition, values)[1])
    end
    return table.unpack((counters.loop(g, {
      condition = holds(g, { ... }),
      carried = { ... },
      adapt = lists.adapt,
      advance = function(inner, _, values)
        local following = inner:inline(node.attrs.body, values)
        return following, {}, holds(inner, following)
      end,
      goes_on = function(inner, _, _, values) return holds(inner, values) end,
    })))
  end,
}
