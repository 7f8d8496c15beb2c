-- Any elementwise function from one tensor of bytes to another is a table of 256 entries, however
-- many quantised operators state it: SiLU as a Logistic and a Mul, say.
local function_of_one = import "lib/function_of_one"
local linear = import "lib/linear"
local list = import "lib/list"
local numeric = import "lib/numeric"
local quantized = import "lib/quantized"
local sizes = import "host/sizes"

-- Less work than this is no slower than a table.
local FEWEST_MAPS, FEWEST_ELEMENTS = 4, 64
local MOST_STEPS = 32

local builders = {
  lookup = function(g, _, x, entries) return g:lookup(x, entries) end,
  quantized_add = function(g, node, a, b)
    return quantized.add(g, a, b, quantized.settings(node))
  end,
  quantized_multiply = function(g, node, a, b)
    return g:quantized_multiply(a, b, quantized.settings(node))
  end,
}

local is_byte, is_known = numeric.is_byte, numeric.is_known

-- The one tensor of bytes that the root depends on, and the nodes from there to it, in order.
local function trace(root)
  local source, steps, visits = nil, {}, 0
  local function visit(tensor)
    local node = tensor.producer
    if is_known(tensor) or not list.equal(tensor.shape, root.output.shape) then
      return is_known(tensor) and tensor.size == 1
    elseif is_byte(tensor) and node ~= root and not (node and node.head == "lookup") then
      source = source or tensor
      return source == tensor
    elseif not node or node.op ~= "Map" and not builders[node.head] then
      return false
    elseif list.find(steps, node) then
      return true
    end
    visits = visits + 1
    local ok = visits <= MOST_STEPS
      and (node.head == "lookup" and is_known(node.inputs[2]) and visit(node.inputs[1])
        or node.head ~= "lookup" and list.all(node.inputs, visit))
    steps[#steps + 1] = node
    return ok
  end
  return visit(root.output) and source, steps
end

local function entries(g, source, steps)
  local function constant(tensor) return tensor.size == 1 and g:reshape(tensor, {}) or tensor end
  local function build(step, inputs)
    return builders[step.head] and builders[step.head](g, step, table.unpack(inputs))
  end
  return function_of_one.replay(g, source, steps, quantized.domain(g, source.type), constant, build)
end

local function is_worth_a_table(steps)
  if #steps == 1 then
    return steps[1].op ~= "Map" and steps[1].head ~= "lookup"
  end
  return #steps >= FEWEST_MAPS or list.any(steps, function(step) return step.op ~= "Map" end)
end

rewrite "tabulate-byte-function" {
  match = "cast|lookup|quantized_add|quantized_multiply(...)",
  when = function(m)
    return is_byte(m.root.output) and sizes.most(m.root.output.size) >= FEWEST_ELEMENTS
  end,
  replace = function(g, m)
    local source, steps = trace(m.root)
    if source and is_worth_a_table(steps) then
      return linear.lookup(g, source, entries(g, source, steps))
    end
  end,
}
