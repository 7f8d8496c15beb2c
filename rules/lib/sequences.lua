-- Sequences whose items are the rows of one tensor. Remembering that tensor saves joining them
-- again, for ConcatFromSequence or for each SequenceAt.
local list = import "lib/list"

local sequences = {}

local stacks = {}

function sequences.of_rows(g, stack)
  local sequence = g:sequence(list.map(list.range(0, stack:dim(0) - 1), function(i)
    return g:squeeze(g:slice(stack, 0, i, 1), { 0 })
  end))
  stacks[sequence] = stack
  return sequence
end

function sequences.known_stack(sequence) return stacks[sequence.lowered] end

-- The items along a new first axis, or nil if there are none or their shapes differ.
function sequences.stacked(g, sequence)
  if stacks[sequence.lowered] then
    return stacks[sequence.lowered]
  end
  local items = sequence.items
  local function is_alike(item) return item.shape == items[1].shape end
  if #items > 0 and list.all(items, is_alike) then
    return g:concat(list.map(items, function(item) return g:unsqueeze(item, { 0 }) end), 0)
  end
end

-- The sequence with more items, given as [steps items-of-a-step ...].
function sequences.extended(g, sequence, stack)
  local shape = list.join({ stack:dim(0) * stack:dim(1) }, list.slice(stack.shape, 3))
  local added = shape[1] > 0 and sequences.of_rows(g, g:reshape(stack, shape)) or g:sequence {}
  expect(#sequence.items == 0 or sequence.type == stack.type, "its items must have one type")
  return #sequence.items == 0 and added or g:sequence(list.join(sequence.items, added.items))
end

-- Whether a subgraph only adds to the end of its input on the way to this output.
function sequences.only_appends(input, output)
  while input ~= output do
    local node = input.uses == 1 and input.consumers[1]
    local appends = node and node.op == "SequenceInsert" and not node.inputs[3]
    if not (appends or node and node.op == "Identity") or node.inputs[1] ~= input then
      return false
    end
    input = node.output
  end
  return output.uses == 1
end

return sequences
