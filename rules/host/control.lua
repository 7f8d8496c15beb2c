-- The builder's subgraphs and containers.
local native = import "native"
local g = import "host/builder"
local guard = import "host/guard"
local list = import "lib/list"

function g:composite(name, inputs, attrs, body)
  local graph = native.subgraph(inputs, function(own)
    return { body(g, table.unpack(own)) }
  end, true)
  return native.primitive(
    "Fused",
    inputs,
    list.merge(attrs or {}, { composite = name, body = graph })
  )
end

function g:branch(condition, when_true, when_false)
  if condition.constant then
    return (condition.value ~= 0 and when_true or when_false)(g)
  end
  return native.primitive("If", { condition }, {
    then_branch = native.subgraph({}, function() return { when_true(g) } end),
    else_branch = native.subgraph({}, function() return { when_false(g) } end),
  })
end

local function as_scalar(value, type_name)
  return getmetatable(value) == "tensor" and g:reshape(value, {}) or g:scalar(type_name, value)
end

local enclosing_steps = {}
local LeavesLoop = { __close = function() table.remove(enclosing_steps) end }

-- The step of each loop that is being built, the outermost first.
function g:enclosing_steps() return list.slice(enclosing_steps) end

function g:generator(advance) return native.generator(advance) end

local LOOP_KEYS = { count = true, condition = true, carried = true, capacity = true, body = true }

function g:loop(settings)
  guard.known_keys("setting", settings, LOOP_KEYS)
  local count = as_scalar(settings.count or math.maxinteger, "int64")
  local carried, stacks = settings.carried or {}, 0
  local inputs = list.join({ { type = "int64", shape = {} } }, carried)
  local body = native.subgraph(inputs, function(own)
    table.insert(enclosing_steps, own[1])
    local _ <close> = setmetatable({}, LeavesLoop)
    local next_values, rows, go_on = settings.body(g, own[1], list.slice(own, 2))
    assert(#(next_values or {}) == #carried, "a loop's body must give each carried value")
    stacks = #(rows or {})
    return list.join({ as_scalar(go_on or true, "bool") }, next_values or {}, rows or {})
  end)
  local capacity = settings.capacity or (stacks > 0 and math.max(count.value, 0) or 0)
  local condition = settings.condition and as_scalar(settings.condition, "bool") or false
  local attrs = { body = body, carried = #carried, capacity = capacity }
  local results = { native.primitive("Loop", list.join({ count, condition }, carried), attrs) }
  local steps = table.remove(results)
  return list.slice(results, 1, #carried), list.slice(results, #carried + 1), steps
end

function g:inline(graph, arguments) return native.inline(graph, arguments or {}) end

function g:standing_for(original, value) return native.stand_in(original, value) end

function g:sequence(items) return native.container("sequence", items) end

function g:absent() return native.container("absent", {}) end
