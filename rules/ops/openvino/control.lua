-- OpenVINO's If, TensorIterator, Loop and variables. compiler/formats/openvino/bodies.c describes
-- the lists that stand for a port map.
local branches = import "lib/branches"
local common = import "ops/openvino/common"
local counters = import "lib/counters"
local list = import "lib/list"
local measures = import "lib/measures"

local layer, truth = common.layer, branches.truth
local ints, graph = attr.required.ints, attr.required.graph

local function item(items, position, what)
  return items[position + 1] or fail("the port map names no valid %s", what)
end

layer "If" {
  inputs = { "condition", "arguments..." },
  outputs = { "results..." },
  attrs = {
    then_branch = graph,
    then_sources = ints,
    then_results = ints,
    else_branch = graph,
    else_sources = ints,
    else_results = ints,
  },
  lower = function(g, node, condition)
    local function branch(side)
      local arguments = list.map(
        node.attrs[side .. "_sources"],
        function(source) return item(node.inputs, source, "input") end
      )
      return function(inner)
        local outputs = inner:inline(node.attrs[side .. "_branch"], arguments)
        return table.unpack(
          list.map(
            node.attrs[side .. "_results"],
            function(result) return item(outputs, result, "result") end
          )
        )
      end
    end
    return g:branch(truth(g, condition), branch "then", branch "else")
  end,
}

local function slice_of(fields, position)
  local axis, first, last, stride, size = table.unpack(fields, 5 * position - 4, 5 * position)
  return (size or 0) > 0
    and { axis = axis, first = first, last = last, stride = stride, size = size }
end

-- x as [steps, ...part], in the order that the steps take.
local function parts_of(g, x, slice)
  local axis = x:axis(slice.axis)
  local function place(position)
    return position < 0 and position + x:dim(axis) or math.min(position, x:dim(axis) - 1)
  end
  local low, high = place(slice.first), place(slice.last)
  low, high = math.min(low, high), math.max(low, high)
  if math.abs(slice.stride) ~= slice.size then
    fail("a slice's stride must be as long as its part_size")
  end
  local steps = (high - low + 1) // slice.size
  local shape =
    list.join(list.slice(x.shape, 1, axis), { steps, slice.size }, list.slice(x.shape, axis + 2))
  local parts = g:move_axis(g:reshape(g:slice(x, axis, low, steps * slice.size), shape), axis, 0)
  return slice.stride < 0 and g:flip(parts, 0) or parts
end

local function joined(g, stack, slice, steps)
  local part = list.slice(stack.shape, 2)
  local axis = slice.axis % #part
  if slice.stride < 0 and not steps.constant then
    fail("a loop that can stop early cannot join its results backwards")
  end
  stack = g:move_axis(slice.stride < 0 and g:flip(stack, 0) or stack, 0, axis)
  local y = g:reshape(stack, list.with(part, axis + 1, part[axis + 1] * stack.shape[axis + 1]))
  return measures.first(g, y, axis, steps * part[axis + 1])
end

-- Sorts the body's inputs into those that are sliced, carried or fixed.
local function plan_inputs(g, node)
  local attrs = node.attrs
  local plan = { inputs = {}, first_values = {}, carried_from = {}, carried_into = {} }
  for i, source in ipairs(attrs.sources) do
    local value = attrs.counter ~= i - 1 and item(node.inputs, source, "input")
    local slice, input = slice_of(attrs.input_slices, i), { value = value }
    if slice then
      input.parts = parts_of(g, value, slice)
      plan.steps = math.min(plan.steps or math.maxinteger, input.parts.shape[1])
    elseif value and (attrs.back_edges[i] or -1) >= 0 then
      input.carried = #plan.first_values + 1
      plan.first_values[input.carried], plan.carried_from[input.carried] =
        value, attrs.back_edges[i]
      plan.carried_into[input.carried] = item(attrs.body.inputs, i - 1, "input")
    end
    plan.inputs[i] = input
  end
  return plan
end

local function arguments_of(g, node, plan, step, carried)
  local attrs = node.attrs
  return list.map(plan.inputs, function(input)
    if input.parts then
      return g:gather(input.parts, step, 0)
    end
    return input.carried and carried[input.carried]
      or input.value
      or g:reshape(g:cast(step, attrs.counter_type), list.filled(attrs.counter_rank, 1))
  end)
end

-- Whether the body only broadcasts this input, and asks for its first size. That is how a
-- TensorFlow list, which starts as [n 1 1], takes the shape of its items.
local function is_only_broadcast(input)
  local function takes_first(node)
    local _, start, stop = table.unpack(node.inputs)
    return node.op == "Slice" and start.scalar == 0 and stop.scalar == 1
  end
  return not input.is_output and list.all(input.consumers, function(node)
    return node.op == "Expand" and node.inputs[1] == input
      or node.op == "Shape" and list.all(node.output.consumers, takes_first)
  end)
end

-- A result that is neither joined nor carried is stacked too, and its last row is taken.
local function iterate(g, node, count, condition)
  local attrs, plan = node.attrs, plan_inputs(g, node)
  if plan.steps then
    count = count and g:min(count, plan.steps) or g:scalar("int64", plan.steps)
  end
  local stacked = list.filter(attrs.results, function(result, i)
    return slice_of(attrs.output_slices, i) or not list.find(plan.carried_from, result)
  end)
  local final, stacks, steps = counters.loop(g, {
    count = count,
    condition = condition or g:scalar("bool", 1),
    carried = plan.first_values,
    has_stacks = #stacked > 0,
    adapt = function(_, first, next, position)
      local grows = first.rank == next.rank and first.shape[1] == next.shape[1]
        and is_only_broadcast(plan.carried_into[position])
      return grows and g:broadcast(first, next.shape) or first
    end,
    advance = function(inner, step, carried)
      local outputs = inner:inline(attrs.body, arguments_of(inner, node, plan, step, carried))
      local function output(position) return item(outputs, position, "result") end
      local go_on = attrs.condition and truth(inner, output(attrs.condition))
      return list.map(plan.carried_from, output), list.map(stacked, output), go_on
    end,
    goes_on = function(inner, step, carried)
      if not attrs.condition then
        return inner:scalar("bool", 1)
      end
      local arguments = arguments_of(inner, node, plan, step, carried)
      local output = item(attrs.body.outputs, attrs.condition, "result")
      return truth(inner, counters.inline_output(inner, attrs.body, arguments, output))
    end,
  })
  return table.unpack(list.map(attrs.results, function(result, i)
    local slice, carried = slice_of(attrs.output_slices, i), list.find(plan.carried_from, result)
    local stack = stacks[list.find(stacked, result)]
    return slice and joined(g, stack, slice, steps)
      or final[carried]
      or g:gather(stack, steps - 1, 0)
  end))
end

local loop_attrs = {
  body = graph,
  sources = ints,
  back_edges = ints,
  results = ints,
  input_slices = ints,
  output_slices = ints,
  counter = attr.int,
  counter_type = "int64",
  counter_rank = 0,
  condition = attr.int,
}

layer "TensorIterator" {
  inputs = { "arguments..." },
  outputs = { "results..." },
  attrs = loop_attrs,
  check = function(node)
    local sliced = list.any(
      node.attrs.sources,
      function(_, i) return slice_of(node.attrs.input_slices, i) end
    )
    expect(sliced, "it needs an input that is sliced")
  end,
  lower = function(g, node) return iterate(g, node) end,
}

-- A count of -1 sets no limit.
layer "Loop" {
  inputs = { "count", "condition", "arguments..." },
  outputs = { "results..." },
  attrs = loop_attrs,
  note = "carried values keep their shapes",
  lower = function(g, node, count, condition)
    count = g:reshape(g:cast(count, "int64"), {})
    count = count.scalar ~= -1 and g:where(g:less(count, 0), math.maxinteger, count) or nil
    return iterate(g, node, count, truth(g, condition))
  end,
}

layer "ReadValue" {
  inputs = { "state", "started", "first?" },
  types = { started = { "bool" }, first = "state" },
  lower = function(g, _, state, started, first)
    return first and first.scalar ~= 0 and g:where(started, state, first) or state
  end,
}

common.alias("Assign", { "x" }, { onnx = "Identity" })
