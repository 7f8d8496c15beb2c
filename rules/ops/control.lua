-- If, Loop and Scan. They stay control flow in the generated code wherever shapes allow that.
local branches = import "lib/branches"
local outlines = import "lib/outlines"
local guard = import "host/guard"
local intervals = import "lib/intervals"
local list = import "lib/list"
local measures = import "lib/measures"
local recurrent = import "lib/recurrent"
local sequences = import "lib/sequences"
local sizes = import "host/sizes"

local MOST_UNROLLED = 4096

local function single(g, x, type)
  if x.container or x.type ~= type or x.size ~= 1 then
    fail("%s must be a single %s", x, type)
  end
  return intervals.settle(g, g:reshape(x, {}))
end

local function check_subgraph(node, name, inputs, outputs)
  local graph, message = node.attrs[name], "%s has %d %s, but must have %d"
  expect(#graph.inputs == inputs, message, name, #graph.inputs, "inputs", inputs)
  expect(#graph.outputs == outputs, message, name, #graph.outputs, "outputs", outputs)
end

-- A branch that is never taken may be invalid for the pinned shapes, as the one for another sample
-- rate is. Then the refusal also says that a constant condition is a way out.
local function choose(g, node, condition, if_true, if_false)
  local ok, results = g:attempt(function()
    return branches.choose(g, condition, if_true, if_false)
  end)
  if ok then
    return results
  elseif
    g:attempt(function() return if_true(g) end) or g:attempt(function() return if_false(g) end)
  then
    local _, problem = pcall(function() return node.inputs[1].value end)
    expect(false, "only one branch can be compiled, so %s", problem.refusal)
  end
  return branches.choose(g, condition, if_true, if_false)
end

op "If" {
  inputs = { "condition" },
  outputs = { "results..." },
  attrs = { then_branch = attr.required.graph, else_branch = attr.required.graph },
  containers = true,
  check = function(node)
    check_subgraph(node, "then_branch", 0, #node.outputs)
    check_subgraph(node, "else_branch", 0, #node.outputs)
  end,
  lower = function(g, node, condition)
    local function if_true(inner) return inner:inline(node.attrs.then_branch, {}) end
    local function if_false(inner) return inner:inline(node.attrs.else_branch, {}) end
    condition = single(g, condition, "bool")
    local results = not condition.constant and choose(g, node, condition, if_true, if_false)
    return table.unpack(results or (condition.value ~= 0 and if_true or if_false)(g))
  end,
}

-- One step of a Loop: the next carried values, the rows, and whether to go on.
local function run_body(g, body, step, carried)
  local function as_declared(x, i) return g:with_rank(x, body.inputs[i].rank or 0) end
  local arguments =
    list.join({ as_declared(step, 1), as_declared(g:scalar("bool", 1), 2) }, carried)
  local results = g:inline(body, arguments)
  return list.slice(results, 2, #carried + 1),
    list.slice(results, #carried + 2),
    single(g, results[1], "bool")
end

local function is_plain(x) return not x.container end

-- The most steps that the count allows, if it has a limit.
local function limit_of(g, count)
  local most = intervals.of(g:max(count, 0))[1].high
  return most < 1 << 31 and most or nil
end

-- Gives the axes that vary in `outline` no more capacity in `other`.
local function confine(other, outline)
  for k, item in ipairs(outline.items) do
    for i, size in ipairs(other.items[k].shape or {}) do
      if item.shape and item.varies[i] then
        other.items[k].shape[i] = math.min(sizes.most(size), item.shape[i])
      end
    end
  end
  return other
end

-- The results of a Loop whose carried values have this outline. If a step outgrows it, the Loop is
-- left unused, and this gives nil and a wider one; with `strict`, the run checks their sizes.
local function rolled(g, loop, outline, strict)
  local limit, wider = limit_of(g, loop.count), nil
  local may_stop = not (sizes.are_known(loop.count) and loop.condition.constant)
  local function body(inner, step, tensors)
    -- The clamp changes nothing, but lets a Slice by the step know that it is in range.
    step = limit and inner:clamp(step, 0, math.max(limit - 1, 0)) or step
    local values = outlines.rebuild(inner, outline, list.slice(tensors))
    local following, rows, go_on = loop.advance(inner, step, values)
    local next_outline = outlines.leaving(following)
    wider = list.all(rows, is_plain)
      and outlines.common(outline, strict and confine(next_outline, outline) or next_outline)
      or fail "the Loop cannot stay rolled"
    may_stop = may_stop or not go_on.constant or go_on.value == 0
    local fits = outlines.equal(outline, wider)
    return fits and outlines.flatten(inner, following, outline) or tensors, rows, go_on
  end
  local finals, stacks, steps = g:loop {
    count = loop.count,
    condition = loop.condition,
    carried = outlines.flatten(g, loop.carried, outline),
    capacity = loop.has_stacks and (loop.most_steps or fail "its steps have no limit") or nil,
    body = body,
  }
  if not outlines.equal(outline, wider) then
    return nil, wider
  end
  local runs_fully = not may_stop and loop.condition.value ~= 0
  for i, stack in ipairs(runs_fully and loop.count.constant and {} or stacks) do
    stacks[i] = measures.first(g, stack, 0, runs_fully and math.max(loop.count.value, 0) or steps)
  end
  return list.join(outlines.rebuild(g, outline, finals), stacks)
end

local function steady(g, loop)
  return list.all(loop.carried, is_plain) and rolled(g, loop, outlines.entering(loop.carried))
end

-- Gives `wider` room to grow at every further step as it has from `outline`.
local function extrapolate(outline, wider, steps)
  for k, item in ipairs(wider.items) do
    for i, size in ipairs(item.shape or {}) do
      local growth = sizes.most(size) - sizes.most(outline.items[k].shape[i])
      if growth > 0 then
        item.shape[i] = size + growth * math.max((steps or fail "its steps have no limit") - 2, 0)
      end
    end
  end
end

-- Carried values whose sizes change, such as the tokens that a decoder has collected, are measured
-- at each step. The first two steps show how fast they grow.
local function growing(g, loop)
  local outline = outlines.entering(loop.carried)
  for round = 1, math.maxinteger do
    local results, wider = rolled(g, loop, outline, round > 2)
    if results then
      return results
    elseif round == 2 then
      extrapolate(outline, wider, loop.most_steps)
    end
    outline = wider
  end
end

-- How each carried sequence grows, if by as many items in every step; false for the rest.
local function plan_growth(g, loop)
  local trial
  return list.map(loop.carried, function(first, i)
    local each, is_read = sequences.trace(loop.body.inputs[i + 2], loop.body.outputs[i + 1])
    if first.container ~= "sequence" or (each or 0) == 0 then
      return false
    end
    local growth = { first = first, each = each, start = #first.items }
    if is_read then
      trial = trial or loop.advance(g, g:scalar("int64", 0), loop.carried)
      local like, room = trial[i].items[1], each * (loop.most_steps or fail "it has no limit")
      local rows = growth.start == 0 and g:constant(like.type, list.join({ 0 }, like.shape), 0)
        or sequences.stack(g, first.items)
      growth.buffer = g:pad_axis(rows or fail "its items differ", 0, 0, room, 0)
    end
    return growth
  end)
end

-- `count` items of every step of a stack [steps each ...], in one row each.
local function rows_of(g, stack, first, count)
  local shape = list.join({ stack:dim(0) * count }, list.slice(stack.shape, 3))
  return g:reshape(g:slice(stack, 1, first, count), shape)
end

-- The sequence after the Loop, from the items that were added. The first `growth.front` of each
-- step went to its front.
local function grown(g, growth, stack, result)
  local steps = stack:dim(0)
  local front, back, parts = growth.front, growth.each - growth.front, {}
  parts[#parts + 1] = front > 0 and rows_of(g, g:flip(stack, 0), 0, front) or nil
  if growth.start > 0 then
    parts[#parts + 1] = sequences.stack(g, growth.first.items) or fail "its items differ"
  end
  parts[#parts + 1] = back > 0 and rows_of(g, stack, front, back) or nil
  local rows = g:concat(parts, 0)
  if not sizes.varies(steps) then
    return sequences.of_rows(g, rows)
  elseif result and not sequences.trace(result) then
    fail "the length of its sequence depends on data"
  end
  return sequences.start_running(g, { buffer = rows, length = g:scalar("int64", rows:dim(0)) })
end

-- What each step adds to a sequence becomes one more stack. One that is read is carried as well.
local function collecting(g, loop)
  local plan = plan_growth(g, loop)
  local growths, stays = list.filter(plan, function(growth) return growth end), {}
  for i, growth in ipairs(plan) do
    stays[#stays + 1] = not growth and loop.carried[i] or growth.buffer or nil
  end
  local function advance(inner, step, values)
    local following, rows, go_on = loop.advance(inner, step, list.map(plan, function(growth)
      local value = (not growth or growth.buffer) and table.remove(values, 1)
      local fields = growth and { buffer = value, length = step * growth.each + growth.start }
      return fields and sequences.start_running(inner, fields) or value
    end))
    for i, growth in ipairs(plan) do
      local sequence = growth and sequences.running(following[i])
      values[#values + 1] = not growth and following[i] or sequence.buffer or nil
      if growth then
        local added = sequences.stack(inner, list.join(sequence.front, sequence.back))
        rows[#rows + 1], growth.front = added or fail "its items differ", #sequence.front
      end
    end
    return values, rows, go_on
  end
  local changes = { carried = stays, advance = advance, has_stacks = true }
  local results = #growths > 0 and steady(g, list.merge(loop, changes))
  if not results then
    return nil
  end
  local stacks = list.slice(results, #results - #growths + 1)
  local finals = list.map(plan, function(growth, i)
    local value = (not growth or growth.buffer) and table.remove(results, 1)
    return growth and grown(g, growth, table.remove(stacks, 1), loop.results[i]) or value
  end)
  return list.join(finals, list.slice(results, 1, #results - #growths))
end

local function unrolled(g, loop)
  local body, count, condition, carried = loop.body, loop.count, loop.condition, loop.carried
  -- Faults in the body come to light first, and a Loop of no steps still learns its rows' shapes.
  local following, rows, go_on = run_body(g, body, g:scalar("int64", 0), carried)
  local stacks = list.map(rows, function(row)
    return { g:constant(row.type, list.join({ 0 }, row.shape), 0) }
  end)
  local step = 0
  while step < count.value and condition.value ~= 0 do
    if step == MOST_UNROLLED then
      fail(
        "its shapes vary between steps or it has no trip count to bound its scan outputs, "
          .. "and over %d steps are too many to unroll",
        MOST_UNROLLED
      )
    elseif step > 0 then
      following, rows, go_on = run_body(g, body, g:scalar("int64", step), carried)
    end
    for i, row in ipairs(rows) do
      table.insert(stacks[i], g:unsqueeze(row, { 0 }))
    end
    step, carried, condition = step + 1, following, go_on
  end
  return list.join(carried, list.map(stacks, function(parts) return g:concat(parts, 0) end))
end

-- As in ONNX Runtime, the body's condition counts even if the node is given none.
op "Loop" {
  inputs = { "count?", "condition?", "carried..." },
  outputs = { "results..." },
  attrs = { body = attr.required.graph },
  containers = true,
  note = "what grows with its steps needs a limit on them",
  check = function(node)
    local carried = list.slice(node.inputs, 3)
    expect(not list.find(carried, false), "no carried value may be omitted")
    check_subgraph(node, "body", 2 + #carried, 1 + math.max(#node.outputs, #carried))
  end,
  lower = function(g, node, count, condition, ...)
    local loop = { body = node.attrs.body, carried = { ... }, results = node.outputs }
    loop.count = count and single(g, count, "int64") or g:scalar("int64", math.maxinteger)
    loop.condition = condition and single(g, condition, "bool") or g:scalar("bool", 1)
    function loop.advance(inner, step, values) return run_body(inner, loop.body, step, values) end
    loop.has_stacks = #loop.body.outputs > 1 + #loop.carried
    loop.most_steps = limit_of(g, loop.count) or options.capacity > 0 and options.capacity
    for _, way in ipairs { steady, collecting, unrolled, growing } do
      local ok, results = g:attempt(function() return way(g, loop) end)
      if ok and results then
        return table.unpack(results)
      end
    end
    if not loop.most_steps then
      guard.remark("note", "nothing limits its steps; --capacity N allows any number up to N")
    end
    return table.unpack(unrolled(g, loop))
  end,
}

local function check_scan(node, first)
  local inputs, scanned = list.slice(node.inputs, first), node.attrs.num_scan_inputs
  local message = "num_scan_inputs is %d, but there are %d inputs"
  if expect(scanned >= 1 and scanned <= #inputs, message, scanned, #inputs) then
    expect(not list.find(inputs, false), "no state or scan input may be omitted")
    check_subgraph(node, "body", #inputs, math.max(#node.outputs, #inputs - scanned))
  end
end

local function setting(values, i)
  return (values and #values > 0) and (values[i] or fail("the list %s is too short", values)) or 0
end

-- `layout` has the attributes of Scan from opset 9.
local function scan(g, body, inputs, scanned, layout)
  local states = list.slice(inputs, 1, #inputs - scanned)
  local series = list.map(list.slice(inputs, #states + 1), function(x, i)
    x = g:move_axis(x, x:axis(setting(layout.scan_input_axes, i)), 0)
    return setting(layout.scan_input_directions, i) ~= 0 and g:flip(x, 0) or x
  end)
  for _, x in ipairs(series) do
    if not sizes.agree(x.shape[1], series[1].shape[1]) then
      fail("scan inputs of %d and %d steps do not go together", series[1].shape[1], x.shape[1])
    end
  end
  local finals, stacks = recurrent.scan(g, {
    inputs = series,
    states = states,
    step = function(inner, values, rows)
      local results = inner:inline(body, list.join(values, rows))
      return list.slice(results, 1, #values), list.slice(results, #values + 1)
    end,
  })
  return list.join(finals, list.map(stacks, function(y, i)
    y = setting(layout.scan_output_directions, i) ~= 0 and g:flip(y, 0) or y
    return g:move_axis(y, 0, y:axis(setting(layout.scan_output_axes, i)))
  end))
end

-- Opset 8 has a batch axis, and a length for each of its items.
op "Scan" {
  since = 8,
  inputs = { "sequence_lens?", "inputs..." },
  outputs = { "results..." },
  types = { sequence_lens = { "int64" } },
  attrs = {
    body = attr.required.graph,
    directions = attr.ints,
    num_scan_inputs = attr.required.int,
  },
  check = function(node) check_scan(node, 2) end,
  lower = function(g, node, lengths, ...)
    local inputs, scanned = { ... }, node.attrs.num_scan_inputs
    local states, batch, steps = #inputs - scanned, inputs[#inputs]:dim(0), inputs[#inputs]:dim(1)
    if batch == 0 or lengths and lengths.size ~= batch then
      fail("%s must have a batch, and a length for each item if any", inputs[#inputs])
    end
    local items = list.map(list.range(1, batch), function(item)
      local length = lengths and lengths.values[item] or steps
      local own = list.map(inputs, function(x, i)
        x = g:squeeze(g:slice(x, 0, item - 1, 1), { 0 })
        return i > states and g:slice(x, 0, 0, length) or x
      end)
      local results =
        scan(g, node.attrs.body, own, scanned, { scan_input_directions = node.attrs.directions })
      return list.map(results, function(y, i)
        return g:unsqueeze(i > states and g:pad_axis(y, 0, 0, steps - length, 0) or y, { 0 })
      end)
    end)
    return table.unpack(list.map(items[1], function(_, i)
      return g:concat(list.map(items, function(item) return item[i] end), 0)
    end))
  end,
}

op "Scan" {
  since = 9,
  inputs = { "inputs..." },
  outputs = { "results..." },
  attrs = {
    body = attr.required.graph,
    num_scan_inputs = attr.required.int,
    scan_input_axes = attr.ints,
    scan_input_directions = attr.ints,
    scan_output_axes = attr.ints,
    scan_output_directions = attr.ints,
  },
  check = function(node) check_scan(node, 1) end,
  lower = function(g, node, ...)
    return table.unpack(scan(g, node.attrs.body, { ... }, node.attrs.num_scan_inputs, node.attrs))
  end,
}
