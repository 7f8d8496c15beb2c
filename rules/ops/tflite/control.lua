-- TFLite's IF and WHILE. Each subgraph takes all the operands.
local branches = import "lib/branches"
local counters = import "lib/counters"
local list = import "lib/list"
local lists = import "ops/tflite/lists"

local truth = branches.truth

op "tflite.If" {
  inputs = { "condition", "arguments..." },
  outputs = { "results..." },
  attrs = { then_branch = attr.required.graph, else_branch = attr.required.graph },
  lower = function(g, node, condition, ...)
    local arguments = { ... }
    local function branch(graph)
      return function(inner)
        return inner:inline(graph, arguments)
      end
    end
    local attrs = node.attrs
    local if_true, if_false = branch(attrs.then_branch), branch(attrs.else_branch)
    condition = truth(g, condition)
    if condition.constant then
      return table.unpack((condition.value ~= 0 and if_true or if_false)(g))
    end
    return table.unpack(
      branches.choose(g, condition, if_true, if_false)
        or fail "its branches give results of different types or ranks"
    )
  end,
}

op "tflite.While" {
  inputs = { "values..." },
  outputs = { "results..." },
  attrs = { condition = attr.required.graph, body = attr.required.graph },
  note = "values keep their shapes, but for lists that it only adds to",
  lower = function(g, node, ...)
    local function holds(inner, values)
      return truth(inner, inner:inline(node.attrs.condition, values)[1])
    end
    local growths = list.map({ ... }, function(first, i) return lists.growth(node, i, first) end)
    local finals, stacks, steps = counters.loop(g, {
      condition = holds(g, { ... }),
      carried = { ... },
      adapt = lists.adapt,
      has_stacks = list.any(growths, function(growth) return growth end),
      advance = function(inner, step, values)
        local following, rows = lists.step(inner, node.attrs.body, step, values, growths)
        return following, rows, holds(inner, following)
      end,
      goes_on = function(inner, _, _, values) return holds(inner, values) end,
    })
    return table.unpack(list.map(finals, function(value, i)
      return growths[i] and lists.grown(g, value, table.remove(stacks, 1), steps) or value
    end))
  end,
}
