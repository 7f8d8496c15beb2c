-- Finds the dequantize of which `y` is an elementwise function, and the Maps between them in order.
-- `is_constant(tensor)` says which other operands they may have.
local list = import "lib/list"

local MOST_STEPS = 64

return function(y, is_constant)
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
