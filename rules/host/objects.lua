-- The Lua side of tensor, node and graph handles: methods, arithmetic, and unknown fields.
local native = import "native"
local g = import "host/builder"
local guard = import "host/guard"
local implied = import "host/implied"
local list = import "lib/list"
local operators = import "host/operators"

local fields = {
  tensor = list.set_of [[name type shape rank size bytes constant producer consumers uses is_output
    quantization container items values value scalar statistics retrainable lowered dim axis]],
  node = list.set_of [[name op domain opset head inputs outputs output attrs macs kernel bytes
    refusals sources]],
  graph = list.set_of [[name inputs outputs nodes ram_bytes scratch_bytes state_bytes weight_bytes
    macs]],
}

local methods = {}

function methods.axis(tensor, axis)
  local rank = tensor.rank
  if axis < -rank or axis >= rank then
    guard.fail("%s has no axis %d", tensor, axis)
  end
  return axis < 0 and axis + rank or axis
end

function methods.dim(tensor, axis)
  return tensor.shape[methods.axis(tensor, axis) + 1]
end

local Tensor, Node, Graph =
  native.metatable("tensor"), native.metatable("node"), native.metatable("graph")

function Tensor.missing(tensor, name)
  if name == "value" then
    return tensor.size == 1 and tensor.values[1] or guard.fail("%s must be one value", tensor)
  elseif name == "quantization" then
    return tensor._quantization or guard.running_user_code() and implied.quantization(tensor) or nil
  end
  return methods[name] or guard.unknown("tensor field", name, fields.tensor)
end

function Tensor.__tostring(tensor)
  local name, shape = tensor.name, tensor.shape
  return (name == "" and "a tensor" or '"' .. name .. '"')
    .. (shape and " [" .. table.concat(list.map(shape, tostring), " ") .. "]" or "")
end

for event, operation in pairs {
  __add = "add",
  __sub = "sub",
  __mul = "mul",
  __div = "div",
  __mod = "mod",
  __pow = "pow",
  __band = "bit_and",
  __bor = "bit_or",
  __bxor = "bit_xor",
  __shl = "shift_left",
  __shr = "shift_right",
} do
  Tensor[event] = function(a, b) return g:map(operation, a, b) end
end

-- Lua turns a comparison's result into a boolean, so it cannot be a tensor.
function Tensor.__lt()
  guard.mistake("tensors are compared by g:less, g:greater, g:less_equal and g:greater_equal")
end
Tensor.__le = Tensor.__lt

function Tensor.__unm(x)
  return g:map("neg", x)
end

function Tensor.__bnot(x)
  return g:map("bit_xor", x, x.type == "bool" and 1 or -1)
end

-- Attributes never change once a node is built.
local attributes = setmetatable({}, { __mode = "k" })

local function attributes_of(node)
  if not node._lowered then
    return operators.attributes_of(node)
  elseif node.op == "Fused" or node.op == "Call" then
    return node._attributes
  end
  return operators.strict_attributes("ingot." .. node.op, node._attributes)
end

function Node.missing(node, name)
  if name == "attrs" then
    attributes[node] = attributes[node] or attributes_of(node)
    return attributes[node]
  elseif name == "macs" then
    guard.mistake("`macs` is not known before the node is lowered")
  elseif fields.node[name] then
    guard.mistake('`%s` is known only of the nodes at stage = "planned"', name)
  end
  guard.unknown("node field", name, fields.node)
end

function Node.__tostring(node)
  return ('%s "%s"'):format(node.op, node.name)
end

function Graph.missing(_, name)
  if fields.graph[name] then
    guard.mistake('`%s` is known only at stage = "planned"', name)
  end
  guard.unknown("graph field", name, fields.graph)
end

function Graph.__tostring(graph) return ('graph "%s"'):format(graph.name) end

-- Shapes and attributes compare by value: `x.shape ~= { 1, 3 }` would otherwise always hold.
native.metatable("list").__eq = list.equal
native.metatable("fields").__index = guard.strictness("field").__index

guard.strict("option", options)
