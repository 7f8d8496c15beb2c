-- Loops that count in their own carried values, as TensorFlow's do:
--
--     i = 0; while i < 10 do ...; i = i + 1 end    ->    for step = 0, 9 do i = step; ... end
--
-- A trial of the first step suggests which values stay the same or move by a fixed stride. They
-- become functions of the step, whose range then follows from the condition. Lowering the body
-- proves each guess by induction, and one that fails is taken back.
local intervals = import "lib/intervals"
local list = import "lib/list"

local counters = {}

local MOST_STEPS = 1 << 24

-- What `look(g, step, carried)` gives in a loop that never runs, or nothing if it is refused.
local function in_trial(g, carried, look)
  local seen = {}
  local function body(inner, step, own)
    seen = { look(inner, step, own) }
    return own, {}
  end
  g:attempt(function() g:loop { count = 0, carried = carried, body = body } end)
  return table.unpack(seen)
end

local function is_counter(x) return x.size == 1 and (x.type == "int32" or x.type == "int64") end

-- How far a value is sure to move in a step, or false.
local function stride_of(g, before, after)
  if before.lowered == after.lowered then
    return 0
  elseif not (is_counter(before) and after.type == before.type and after.shape == before.shape) then
    return false
  end
  local distance = intervals.settle(g, after - before)
  return distance.constant and distance.value
end

local function unpredicted(values, strides)
  return list.filter(values, function(_, i) return not strides[i] end)
end

-- All the values after this many steps, given those that have no stride.
local function values_at(g, loop, steps, others)
  others = list.slice(others)
  return list.map(loop.carried, function(first, i)
    local stride = loop.strides[i]
    return stride == 0 and first
      or stride and g:cast(steps, first.type) * stride + first
      or table.remove(others, 1)
  end)
end

-- The most steps that run if `go_on` is tested after each, and whether it is sure to be that many.
local function steps_allowed(g, go_on, step)
  go_on = intervals.settle(g, go_on).lowered
  local node = go_on.producer
  local head = node and node.head
  if go_on.constant then
    return go_on.value ~= 0 and math.huge or 1, true
  elseif head == "Reshape" then
    return steps_allowed(g, node.inputs[1], step)
  elseif head == "bit_and" then
    local first, first_sure = steps_allowed(g, node.inputs[1], step)
    local second, second_sure = steps_allowed(g, node.inputs[2], step)
    return math.min(first, second), first_sure and second_sure
  elseif (head == "less" or head == "less_equal") and is_counter(node.inputs[1]) then
    local margin = intervals.of(node.inputs[2] - node.inputs[1] + (head == "less" and 0 or 1))[1]
    if margin.base.scalar == step and margin.scale < 0 then
      return 1 + math.max(0, -(margin.offset // margin.scale)), true
    end
  end
  return math.huge, false
end

local function find_limit(g, loop)
  local others = unpredicted(loop.carried, loop.strides)
  local most, sure = in_trial(g, others, function(inner, step, own)
    step = inner:clamp(step, 0, MOST_STEPS)
    local function values(offset) return values_at(inner, loop, step + offset, own) end
    return steps_allowed(inner, loop.goes_on(inner, step, values(0), values(1)), step)
  end)
  most, sure = most or math.huge, sure and loop.condition.constant
  if loop.count then
    sure = sure and loop.count.constant
    most = loop.count.constant and math.min(most, math.max(loop.count.value, 0)) or most
  end
  most = loop.condition.scalar == 0 and 0 or most
  return most <= MOST_STEPS and most or nil, sure and most <= MOST_STEPS
end

-- Nothing if a stride turns out to be wrong. That one is then forgotten.
local function build(g, loop)
  local most, sure = find_limit(g, loop)
  local count, strides = loop.count, loop.strides
  if most then
    count = count and g:min(count, most) or g:scalar("int64", most)
  else
    strides = list.map(strides, function(stride) return stride == 0 and 0 end)
    loop.strides = strides
  end
  local capacity = most or options.capacity > 0 and options.capacity
  if loop.has_stacks and not capacity then
    -- A fault in the body hides the counter, so it must come to light first.
    loop.advance(g, g:scalar("int64", 0), loop.carried)
    fail "nothing limits its steps; --capacity N allows any number up to N"
  end
  local finals, stacks, steps = g:loop {
    count = count,
    condition = loop.condition,
    carried = unpredicted(loop.carried, strides),
    capacity = loop.has_stacks and capacity,
    body = function(inner, step, own)
      step = most and inner:clamp(step, 0, math.max(most - 1, 0)) or step
      local values = values_at(inner, loop, step, own)
      local following, rows, go_on = loop.advance(inner, step, values)
      loop.strides = list.map(strides, function(stride, i)
        return stride and stride_of(inner, values[i], following[i]) == stride and stride
      end)
      return unpredicted(following, strides), rows, not sure and go_on or nil
    end,
  }
  steps = sure and count or steps
  if list.equal(strides, loop.strides) then
    return values_at(g, loop, steps, finals), stacks, steps
  end
end

-- As `g:loop`; the number of steps that it gives is a constant if that is sure. `loop` has:
--
--     count, condition, carried, has_stacks   the count may be nil
--     advance(g, step, values)                the next values, the rows, and whether to go on
--     goes_on(g, step, before, after)         only the last of those, for a step of any number
--     adapt(g, first, next, position)         optional: a first value, once the next is known
function counters.loop(g, loop)
  local following, strides = in_trial(g, {}, function(inner)
    local values = loop.advance(inner, inner:scalar("int64", 0), loop.carried)
    return values, list.map(loop.carried, function(first, i)
      local stride = stride_of(inner, first, values[i])
      return (stride == 0 or first.constant) and stride
    end)
  end)
  loop = list.merge(loop, { strides = strides or list.filled(#loop.carried, false) })
  loop.condition = intervals.settle(g, loop.condition)
  if following and loop.adapt then
    local function adapted(first, i) return loop.adapt(g, first, following[i], i) end
    loop.carried = list.map(loop.carried, adapted)
  end
  while true do
    local finals, stacks, steps = build(g, loop)
    if finals then
      return finals, stacks, steps
    end
  end
end

-- One output of a source subgraph that has been lowered before, without the nodes that it does not
-- need, which may be valid only for steps within the range that is being sought.
function counters.inline_output(g, graph, arguments, output)
  local values = {}
  list.map(graph.inputs, function(input, i) values[input] = arguments[i] end)
  local function value_of(tensor)
    local node = tensor and not values[tensor] and tensor.producer
    if node then
      local name, settings = node.domain .. "." .. node.op, { opset = node.opset }
      settings.outputs = node.outputs
      local results = { g:op(name, list.map(node.inputs, value_of), node._attributes, settings) }
      list.map(node.outputs, function(result, i) values[result] = result and results[i] end)
    end
    return values[tensor] or tensor
  end
  return value_of(output)
end

return counters
