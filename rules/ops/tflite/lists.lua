-- TensorFlow's tensor lists, as Flex operators and as LiteRT's custom ones. A list is one tensor,
-- with its items along the first axis. Until an item shows their type and shape, it is blank.
local common = import "ops/tflite/common"
local list = import "lib/list"

local lists = {}

local function is_blank(x) return x.type == "bool" and x.rank == 2 and x.shape[2] == 0 end

local function with_items(g, x, type, shape)
  return is_blank(x) and g:constant(type, list.join({ x.shape[1] }, shape), 0) or x
end

-- The list that a loop starts with, given what its first step makes of it.
function lists.adapt(g, first, next)
  return with_items(g, first, next.type, list.slice(next.shape, 2))
end

-- Items that were never set are zeros of the stated shape.
local function readable(g, node, x, item_shape)
  if is_blank(x) and list.find(item_shape.values, -1) then
    fail("it reads a list of which no item has been set, and whose items have no fixed shape")
  end
  return is_blank(x) and with_items(g, x, common.declared(node).type, item_shape.values) or x
end

local function define(name, inputs, lower)
  for _, prefix in ipairs { "tflite.FlexTensorList", "tflite.TensorList" } do
    op(prefix .. name) { inputs = inputs, ignore_other_attrs = true, lower = lower }
  end
end

-- A list does not count from its end.
local function places(g, x, indices) return g:where(g:less(indices, 0), x:dim(0), indices) end

define("Reserve", { "item_shape", "count" }, function(g, _, _, count)
  return g:constant("bool", { count.value, 0 }, 0)
end)

define("FromTensor", { "x", "item_shape" }, function(_, _, x) return x end)

define("Length", { "list" }, function(g, _, x) return g:scalar("int32", x:dim(0)) end)

define("Stack", { "list", "item_shape" }, readable)

define("GetItem", { "list", "index", "item_shape" }, function(g, node, x, index, item_shape)
  return g:gather(readable(g, node, x, item_shape), places(g, x, g:reshape(index, {})), 0)
end)

define("Gather", { "list", "indices", "item_shape" }, function(g, node, x, indices, item_shape)
  return g:gather(readable(g, node, x, item_shape), places(g, x, indices), 0)
end)

define("SetItem", { "list", "index", "item" }, function(g, _, x, index, item)
  x = with_items(g, x, item.type, item.shape)
  if not list.equal(list.slice(x.shape, 2), item.shape) then
    fail("the items of a list must have one shape, but %s is put into %s", item, x)
  end
  return g:scatter(x, places(g, x, g:reshape(index, { 1 })), g:unsqueeze(item, { 0 }), "copy")
end)

return lists
