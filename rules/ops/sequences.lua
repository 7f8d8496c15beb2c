-- Sequences and optionals. Their lengths and presence are known when compiling, so they dissolve,
-- but for a sequence that is running: see lib/sequences.lua.
local list = import "lib/list"
local measures = import "lib/measures"
local sequences = import "lib/sequences"

local positions = { "int32", "int64" }

local function items_of(sequence)
  if sequence.container ~= "sequence" then
    fail("%s must be a sequence", sequence)
  end
  return sequence.items
end

-- Only the `new` items are checked, so that a long sequence does not cost more with each.
local function sequence_of(g, items, new)
  for _, item in ipairs(new or items) do
    if item.container then
      fail("a sequence holds tensors of fixed shape, which %s is not", item)
    end
    expect(TypesAreEqual(items[1], item, items[#items]))
  end
  return g:sequence(items)
end

-- From 1. `last` is the highest position there is, and the default.
local function place(items, position, last)
  local index = position and position.value or last - 1
  index = index < 0 and index + #items or index
  if index < 0 or index >= last then
    fail("position %d is outside a sequence of %d", position and position.value or -1, #items)
  end
  return index + 1
end

local function sequence_op(name)
  return function(record) op(name)(list.merge({ since = 11, containers = true }, record)) end
end

sequence_op "SequenceEmpty" {
  inputs = {},
  attrs = { dtype = 1 },
  lower = function(g) return g:sequence {} end,
}

sequence_op "SequenceConstruct" {
  inputs = { "items..." },
  lower = function(g, _, ...) return sequence_of(g, { ... }) end,
}

sequence_op "SequenceLength" {
  inputs = { "sequence" },
  lower = function(g, _, sequence)
    local running = sequences.running(sequence)
    return running and running.length or g:scalar("int64", #items_of(sequence))
  end,
}

sequence_op "SequenceAt" {
  inputs = { "sequence", "position" },
  types = { position = positions },
  lower = function(g, _, sequence, position)
    local items, running = items_of(sequence), sequences.running(sequence)
    if running then
      position = g:reshape(g:cast(position, "int64"), {})
      position = g:where(g:less(position, 0), position + running.length, position)
      local inside = g:greater_equal(position, 0) & g:less(position, running.length)
      return g:gather(running.buffer, g:where(inside, position, running.buffer:dim(0)), 0)
    end
    local stack = not position.constant
      and (sequences.known_stack(sequence) or sequences.stack(g, items))
    return stack and g:gather(stack, g:reshape(position, {}), 0)
      or items[place(items, position, #items)]
  end,
}

sequence_op "SequenceInsert" {
  inputs = { "sequence", "item", "position?" },
  types = { position = positions },
  lower = function(g, _, sequence, item, position)
    local items, running = items_of(sequence), sequences.running(sequence)
    if running then
      return sequences.insert(g, running, item, position)
    end
    table.insert(items, place(items, position, #items + 1), item)
    return sequence_of(g, items, { item })
  end,
}

sequence_op "SequenceErase" {
  inputs = { "sequence", "position?" },
  types = { position = positions },
  lower = function(g, _, sequence, position)
    local items = items_of(sequence)
    table.remove(items, place(items, position, #items))
    return g:sequence(items)
  end,
}

-- ConcatFromSequence of the first `count` rows.
local function join_rows(g, node, stack, count)
  local is_new = node.attrs.new_axis ~= 0
  local item = g:constant(stack.type, list.slice(stack.shape, 2), 0)
  local axis = (is_new and stack or item):axis(node.attrs.axis)
  local y = g:move_axis(stack, 0, axis)
  local each = is_new and 1 or item:dim(axis)
  y = is_new and y or g:reshape(y, list.with(item.shape, axis + 1, stack:dim(0) * each))
  return measures.first(g, y, axis, count * each)
end

sequence_op "ConcatFromSequence" {
  inputs = { "sequence" },
  attrs = { axis = attr.required.int, new_axis = 0 },
  lower = function(g, node, sequence)
    local axis, items = node.attrs.axis, items_of(sequence)
    local running = sequences.running(sequence)
    local stack = running and running.buffer or sequences.known_stack(sequence)
    if stack then
      return join_rows(g, node, stack, running and running.length or stack:dim(0))
    end
    local parts = list.map(items, function(item)
      return node.attrs.new_axis ~= 0 and g:unsqueeze(item, { axis }) or item
    end)
    if #parts == 0 then
      fail("the sequence is empty")
    end
    return g:concat(parts, parts[1]:axis(axis))
  end,
}

op "SplitToSequence" {
  since = 11,
  inputs = { "x", "split?" },
  types = { split = positions },
  attrs = { axis = 0, keepdims = 1 },
  lower = function(g, node, x, split)
    local axis, length = x:axis(node.attrs.axis), x:dim(node.attrs.axis)
    if not split and length > 0 then
      local rows = g:move_axis(x, axis, 0)
      rows = node.attrs.keepdims ~= 0 and g:unsqueeze(rows, { axis + 1 }) or rows
      return sequences.of_rows(g, rows)
    end
    local sizes = split and split.rank > 0 and split.values
    if not sizes then
      local size = split and split.value or 1
      if size < 1 then
        fail("cannot split into parts of %d", size)
      end
      sizes = list.filled(length // size, size)
      sizes[#sizes + 1] = length % size > 0 and length % size or nil
    elseif list.sum(sizes) ~= length then
      fail("the parts %s do not add up to axis %d of %s", sizes, axis, x)
    end
    return g:sequence(g:split(x, axis, sizes))
  end,
}

sequence_op "SequenceMap" {
  since = 17,
  inputs = { "sequence", "others..." },
  outputs = { "sequences..." },
  attrs = { body = attr.required.graph },
  lower = function(g, node, ...)
    local inputs = { ... }
    local count = #items_of(inputs[1])
    for _, input in ipairs(inputs) do
      if input.container == "sequence" and #input.items ~= count then
        fail("sequences of %d and %d items cannot be mapped together", count, #input.items)
      end
    end
    local results = list.map(list.range(1, count), function(i)
      return g:inline(node.attrs.body, list.map(inputs, function(input)
        return input.container == "sequence" and input.items[i] or input
      end))
    end)
    return table.unpack(list.map(node.attrs.body.outputs, function(_, k)
      return sequence_of(g, list.map(results, function(result) return result[k] end))
    end))
  end,
}

sequence_op "Optional" {
  since = 15,
  inputs = { "value?" },
  attrs = { type = attr.string },
  lower = function(g, _, value) return value or g:absent() end,
}

sequence_op "OptionalHasElement" {
  since = 15,
  inputs = { "optional?" },
  lower = function(g, _, optional)
    return g:scalar("bool", optional and optional.container ~= "absent" and 1 or 0)
  end,
}

sequence_op "OptionalGetElement" {
  since = 15,
  inputs = { "optional" },
  lower = function(_, _, optional)
    return optional.container ~= "absent" and optional or fail("the optional has no value")
  end,
}
