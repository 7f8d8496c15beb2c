-- TensorFlow's tensor lists, as Flex operators and as LiteRT's custom ones. A list is one tensor,
-- with its items along the first axis. Until an item shows their type and shape, it is blank.
local common = import "ops/tflite/common"
local intervals = import "lib/intervals"
local list = import "lib/list"
local measures = import "lib/measures"

local lists = {}

local function is_blank(x) return x.type == "bool" and x.rank == 2 and x.shape[2] == 0 end

local function with_items(g, x, type, shape)
  return is_blank(x) and g:constant(type, list.join({ x.shape[1] }, shape), 0) or x
end

-- The list that a loop starts with, given what its first step makes of it.
function lists.adapt(g, first, next)
  return with_items(g, first, next.type, list.slice(next.shape, 2))
end

local function blank(g, count) return g:constant("bool", { count, 0 }, 0) end

local function holding(g, x, items)
  x = with_items(g, x, items.type, list.slice(items.shape, 2))
  if not list.equal(list.slice(x.shape, 2), list.slice(items.shape, 2)) then
    fail("the items of a list must have one shape, but %s is put into %s", items, x)
  end
  return x
end

local function extended(g, x, items) return g:concat({ holding(g, x, items), items }, 0) end

-- The nodes that add to a While's value, if it is a list and they are all that use it. SetItem
-- adds to one that starts empty, as a TensorArray of dynamic size does.
function lists.growth(loop, position, first)
  local body, nodes = loop.attrs.body, {}
  local tensor, last = body.inputs[position], body.outputs[position]
  local tested = loop.attrs.condition.inputs[position]
  if not (tensor and last and tested) or tested.uses > 0 or last.uses > 1 then
    return false
  end
  while tensor ~= last do
    local node = tensor.uses == 1 and tensor.consumers[1]
    local name = node and node.inputs[1] == tensor and node.op:match "TensorList(%a+)$"
    if not (name == "PushBack" or name == "SetItem" and first:dim(0) == 0) then
      return false
    end
    nodes[#nodes + 1], tensor = node, node.output
  end
  return #nodes > 0 and nodes
end

-- For the result of each such node, how many items the earlier steps have added.
local added_before = {}

-- Lowers a step in which the lists that grow start afresh, so that they end as its rows.
function lists.step(g, body, step, values, growths)
  local following = g:inline(body, list.map(values, function(value, i)
    for _, node in ipairs(growths[i] or {}) do
      added_before[node.output] = step * #growths[i]
    end
    return growths[i] and blank(g, 0) or value
  end))
  local rows = {}
  for i, nodes in ipairs(growths) do
    for _, node in ipairs(nodes or {}) do
      added_before[node.output] = nil
    end
    if nodes then
      rows[#rows + 1], following[i] = following[i], values[i]
    end
  end
  return following, rows
end

-- The list after the loop, from what its steps have added: [steps each ...].
function lists.grown(g, first, stack, steps)
  local each = stack:dim(1)
  local shape = list.join({ stack:dim(0) * each }, list.slice(stack.shape, 3))
  local items = extended(g, first, g:reshape(stack, shape))
  return measures.first(g, items, 0, steps * each + first:dim(0))
end

-- Items that were never set are zeros of the stated shape.
local function readable(g, node, x, item_shape)
  if is_blank(x) and list.find(item_shape.values, -1) then
    fail("it reads a list of which no item has been set, and whose items have no fixed shape")
  end
  return is_blank(x) and with_items(g, x, common.declared(node).type, item_shape.values) or x
end

local function define(name, inputs, lower, more)
  local record = list.merge({ inputs = inputs, ignore_other_attrs = true, lower = lower }, more)
  for _, prefix in ipairs { "tflite.Flex", "tflite." } do
    op(prefix .. name)(list.merge(record))
  end
end

-- A list does not count from its end.
local function places(g, x, indices) return g:where(g:less(indices, 0), x:dim(0), indices) end

-- Any list may grow here: a model that writes past one that may not fails in TensorFlow.
local function scattered(g, x, items, indices)
  x = holding(g, x, items)
  if indices.constant then
    local length = x:dim(0)
    for _, index in ipairs(indices.values) do
      length = math.max(length, index + 1)
    end
    x = g:pad_axis(x, 0, 0, length - x:dim(0), 0)
  elseif x:dim(0) == 0 and indices.size > 0 then
    fail "a list can only grow in a loop that writes its items in order and does not read them"
  end
  return g:scatter(x, places(g, x, indices), items, "copy")
end

define("EmptyTensorList", { "item_shape", "most" }, function(g) return blank(g, 0) end)

define("TensorListReserve", { "item_shape", "count" }, function(g, _, _, count)
  return blank(g, count.value)
end)

define("TensorListFromTensor", { "x", "item_shape" }, function(_, _, x) return x end)

define("TensorListLength", { "list" }, function(g, _, x) return g:scalar("int32", x:dim(0)) end)

define("TensorListStack", { "list", "item_shape" }, readable)

define("TensorListConcatV2", { "list", "item_shape", "lengths" }, function(g, node, x, item_shape)
  x = readable(g, node, x, item_shape)
  local joined = g:reshape(x, list.join({ x:dim(0) * x:dim(1) }, list.slice(x.shape, 3)))
  return joined, g:constant("int64", { x:dim(0) }, x:dim(1))
end, { outputs = { "joined", "lengths" } })

define("TensorListGetItem", { "list", "index", "item_shape" }, function(g, node, x, index, shape)
  return g:gather(readable(g, node, x, shape), places(g, x, g:reshape(index, {})), 0)
end)

define("TensorListGather", { "list", "indices", "item_shape" }, function(g, node, x, indices, shape)
  return g:gather(readable(g, node, x, shape), places(g, x, indices), 0)
end)

define("TensorListPushBack", { "list", "item" }, function(g, _, x, item)
  return extended(g, x, g:unsqueeze(item, { 0 }))
end)

define("TensorListSetItem", { "list", "index", "item" }, function(g, node, x, index, item)
  local before, row = added_before[node.output], g:unsqueeze(item, { 0 })
  if not before then
    return scattered(g, x, row, g:reshape(index, { 1 }))
  elseif intervals.settle(g, g:cast(index, "int64") - before).scalar ~= x:dim(0) then
    fail "a list can only grow in a loop with a limit that writes its items in order"
  end
  return extended(g, x, row)
end)

define("TensorListScatterIntoExistingList", { "list", "items", "indices" }, function(g, _, ...)
  return scattered(g, ...)
end)

return lists
