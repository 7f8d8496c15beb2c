-- The primitives as operators of the domain `ingot`, so that a lowered graph reads back from XML.
-- Their shape functions, in C, check them.
local native = import "native"
local list = import "lib/list"

local epilogue = {
  activation = attr.string,
  activation_arguments = attr.floats,
  accumulator = attr.string,
  input_zero = attr.int,
  output_zero = attr.int,
  rounding = attr.string,
  low = attr.int,
  high = attr.int,
  type = attr.string,
}
local window = { strides = attr.ints, dilations = attr.ints, pads = attr.ints }
local convolution = list.merge(epilogue, window, { group = attr.int })
local operation, axis, shape = attr.required.string, attr.required.int, attr.required.ints

local function direct(name, attrs, outputs)
  op("ingot." .. name) {
    outputs = outputs,
    attrs = attrs,
    lower = function(_, node)
      return native.primitive(name, node.inputs, list.merge(node.attrs))
    end,
  }
end

direct("Map", { operation = operation, type = attr.string })
direct("View", { shape = shape, strides = attr.required.ints, offset = 0 })
direct("Reshape", { shape = shape })
direct("Pad", { pads = attr.required.ints })
direct("Concat", { axis = axis })
direct("Reduce", { operation = operation, axes = attr.required.ints, macs = attr.int })
direct("Prefix", { operation = operation, axis = axis })
direct("MatMul", epilogue)
direct("Conv", convolution)
direct("ConvTranspose", convolution)
direct("Pool", list.merge(window, { operation = operation, kernel = attr.required.ints }))
direct("Gather", { axis = axis })
direct("Scatter", { operation = operation })
direct("Sort", { axis = axis, descending = false, count = attr.int }, { "values", "indices?" })

op "ingot.If" {
  inputs = { "condition", "captured..." },
  outputs = { "results..." },
  attrs = { then_branch = attr.required.graph, else_branch = attr.required.graph },
  lower = function(g, node, condition, ...)
    local captured = { ... }
    local function branch(graph)
      return function() return table.unpack(g:inline(graph, captured)) end
    end
    return g:branch(condition, branch(node.attrs.then_branch), branch(node.attrs.else_branch))
  end,
}

op "ingot.Loop" {
  inputs = { "count", "condition?", "values..." },
  outputs = { "results..." },
  attrs = { body = attr.required.graph, carried = 0, capacity = 0 },
  lower = function(g, node, count, condition, ...)
    local values, carried = { ... }, node.attrs.carried
    if carried < 0 or carried > #values then
      fail("cannot carry %d of %d values", carried, #values)
    end
    local finals, stacks, steps = g:loop {
      count = count,
      condition = condition,
      carried = list.slice(values, 1, carried),
      capacity = node.attrs.capacity,
      body = function(_, step, current)
        local arguments = list.join({ step }, current, list.slice(values, carried + 1))
        local results = g:inline(node.attrs.body, arguments)
        return list.slice(results, 2, carried + 1), list.slice(results, carried + 2), results[1]
      end,
    }
    return table.unpack(list.join(finals, stacks, { steps }))
  end,
}

-- A file's word that a body is some composite is not trusted: the body is what it computes.
op "ingot.Fused" {
  outputs = { "results..." },
  attrs = { body = attr.required.graph },
  ignore_other_attrs = true,
  lower = function(g, node) return table.unpack(g:inline(node.attrs.body, node.inputs)) end,
}
