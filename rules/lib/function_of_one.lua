-- Elementwise functions of one tensor, which a table can replace.
local list = import "lib/list"

local function_of_one = {}

-- More than any activation function takes.
local MOST_STEPS = 64

-- The dequantize of which `y` is an elementwise function, and the Maps between them in order.
-- `is_constant(tensor)` says which other operands they may have.
function function_of_one.find(y, is_constant)
  local source, steps, visits = nil, {}, 0
  local function visit(tensor)
    local node = tensor.producer
    if is_constant(tensor) then
      return true
    elseif not node or not list.equal(tensor.shape, y.shape) then
      return false
    elseif node.head == "dequantize" then
      source = source or node
      return source == node
    elseif list.find(steps, node) then
      return true
    end
    visits = visits + 1
    local ok = node.op == "Map" and visits <= MOST_STEPS and list.all(node.inputs, visit)
    steps[#steps + 1] = node
    return ok
  end
  return visit(y) and source, steps
end

-- What the steps make of `values` in the place of the tensor `source`. `constant(tensor)` gives
-- each other operand. Steps that are composites need `build(step, inputs)`.
function function_of_one.replay(g, source, steps, values, constant, build)
  local news = { [source.lowered] = values }
  local function renewed(tensor) return news[tensor.lowered] or constant(tensor) end
  for _, step in ipairs(steps) do
    local inputs = list.map(step.inputs, renewed)
    values = build and build(step, inputs) or g:rebuild(step, inputs)
    news[step.output.lowered] = values
  end
  return values
end

return function_of_one
