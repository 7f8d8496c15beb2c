-- Long sequences without a cost for each item in each step.
--
-- One whose items are the rows of a tensor remembers that tensor. One that grows in a rolled loop
-- is *running*: a stand-in that only SequenceInsert and the READERS understand, so it is
-- given only to tensors that have no other use. It has a run-time `length`, the items that this
-- step has put at its `front` and `back`, and, if it is read, a `buffer` whose first rows are its
-- items.
local intervals = import "lib/intervals"
local list = import "lib/list"

local sequences = {}

-- Whether each reads the items.
local READERS = { SequenceAt = true, ConcatFromSequence = true, SequenceLength = false }

local stacks, running = {}, {}

function sequences.of_rows(g, stack)
  local sequence = g:sequence(list.map(list.range(0, stack:dim(0) - 1), function(i)
    return g:squeeze(g:slice(stack, 0, i, 1), { 0 })
  end))
  stacks[sequence] = stack:dim(0) > 0 and stack or nil
  return sequence
end

function sequences.known_stack(sequence) return stacks[sequence.lowered] end

-- The items along a new first axis, or nil if there are none or their shapes differ.
function sequences.stack(g, items)
  local function is_alike(item) return item.shape == items[1].shape end
  if #items > 0 and list.all(items, is_alike) then
    return g:concat(list.map(items, function(item) return g:unsqueeze(item, { 0 }) end), 0)
  end
end

function sequences.running(sequence) return running[sequence.lowered] end

function sequences.start_running(g, fields)
  local sequence = g:sequence {}
  running[sequence] = list.merge({ front = {}, back = {} }, fields)
  return sequence
end

function sequences.insert(g, old, item, position)
  local distance = position and intervals.settle(g, g:cast(position, "int64") - old.length)
  local is_last = not position or distance.scalar == 0
  if item.container or not is_last and position.scalar ~= 0 then
    fail "a sequence in a rolled loop can only have tensors of one shape added at its ends"
  end
  local new, row = list.merge(old, { length = old.length + 1 }), g:unsqueeze(item, { 0 })
  if is_last then
    new.back = list.join(old.back, { item })
    new.buffer = old.buffer and g:scatter(old.buffer, g:reshape(old.length, { 1 }), row, "copy")
  else
    new.front = list.join({ item }, old.front)
    new.buffer = old.buffer
      and g:concat({ row, g:slice(old.buffer, 0, 0, old.buffer:dim(0) - 1) }, 0)
  end
  return sequences.start_running(g, new)
end

-- Follows a sequence from `first` to `last`, its one use as a subgraph's output, or without that to
-- nowhere. Gives how many items are inserted and whether any is read, or nil for any other use.
function sequences.trace(first, last)
  local inserted, is_read, tensor = 0, false, first
  while true do
    local following, uses = nil, tensor == last and 1 or 0
    for _, node in ipairs(tensor.consumers) do
      local passes = last and (node.op == "SequenceInsert" or node.op == "Identity")
      local is_known = passes and not following or READERS[node.op] ~= nil
      if node.inputs[1] ~= tensor or not is_known then
        return nil
      end
      following, uses = passes and node.output or following, uses + 1
      inserted = inserted + (node.op == "SequenceInsert" and 1 or 0)
      is_read = is_read or READERS[node.op] == true
    end
    if tensor.uses ~= uses or (following == nil) ~= (tensor == (last or first)) then
      return nil
    elseif not following then
      return inserted, is_read
    end
    tensor = following
  end
end

return sequences
