-- The primitives as operators of the domain `ingot`, so that a lowered graph reads back from XML.
-- Their shape functions, in C, check them.
local native = import "native"
local formulas = import "lib/formulas"
local list = import "lib/list"
local sizes = import "host/sizes"
local validate = import "lib/validate"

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
local window = { strides = attr.ints, dilations = attr.ints, pads = attr.sizes }
local convolution = list.merge(epilogue, window, { group = attr.int })
local operation, axis, shape = attr.required.string, attr.required.int, attr.required.sizes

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
direct("View", { shape = shape, strides = attr.required.sizes, offset = attr.size })
direct("Reshape", { shape = shape })
direct("Pad", { pads = attr.required.sizes })
direct("Concat", { axis = axis })
direct("Reduce", { operation = operation, axes = attr.required.ints, macs = attr.int })
direct("Prefix", { operation = operation, axis = axis })
direct("MatMul", epilogue)
direct("Conv", convolution)
direct("ConvTranspose", convolution)
direct("Pool", list.merge(window, { operation = operation, kernel = attr.required.sizes }))
direct("Gather", { axis = axis })
direct("Scatter", { operation = operation })
direct("Sort", { axis = axis, descending = false, count = attr.size }, { "values", "indices?" })

op "ingot.Sizes" {
  inputs = {},
  attrs = { type = attr.required.string, shape = shape, values = attr.required.sizes },
  check = function(node) validate.choice(node, "type", types.number) end,
  lower = function(g, node)
    return g:constant(node.attrs.type, node.attrs.shape, node.attrs.values)
  end,
}

local function size_of_axis(x, attrs)
  local size = x:dim(attrs.axis)
  if sizes.least(size) < attrs.low or sizes.most(size) > attrs.high then
    local message = "this graph was made for sizes of %d..%d on axis %d of %s"
    fail(message, attrs.low, attrs.high, attrs.axis, x)
  end
  return size
end

-- With an `axis` it names an input's size. One of a constant marks where a subgraph's conditions
-- are checked.
op "ingot.Measure" {
  inputs = { "value" },
  outputs = {},
  attrs = {
    size = attr.required.string,
    low = attr.required.int,
    high = attr.required.int,
    axis = attr.int,
    conditions = "",
  },
  lower = function(_, node, value)
    local attrs = node.attrs
    formulas.variables[attrs.size] = attrs.axis and size_of_axis(value, attrs)
      or value.constant and value.value
      or native.measure(value, attrs.low, attrs.high)
    for word in attrs.conditions:gmatch "%S+" do
      local spare = formulas.read(word) or fail("%q is not a formula of sizes", word)
      expect(sizes.require(0, spare), "the size of %s does not suit the model", value)
    end
  end,
}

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
  attrs = { body = attr.required.graph, carried = 0, capacity = attr.size },
  lower = function(g, node, count, condition, ...)
    local values, carried = { ... }, node.attrs.carried
    if carried < 0 or carried > #values then
      fail("cannot carry %d of %d values", carried, #values)
    end
    local finals, stacks, steps = g:loop {
      count = count,
      condition = condition,
      carried = list.slice(values, 1, carried),
      capacity = node.attrs.capacity or 0,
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
