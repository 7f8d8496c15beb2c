-- Which layers --precision takes. Selection goes backwards, so what reads a result is known, while
-- what makes an operand is foreseen. A wrong guess costs a conversion, never a wrong number.
local native = import "native"
local attention = import "backend/kernels/attention"
local float = import "backend/kernels/float"
local list = import "lib/list"
local range = import "backend/kernels/half/range"
local record = import "host/record"
local sizes = import "host/sizes"

local choice = {}

-- In the multiply-adds whose halving repays them: converting an element, and calling a kernel.
local ELEMENT_COST, CALL_COST = 8, 1000

-- With fewer rows, a right side that is not constant costs more to convert and pack than is saved.
local FEWEST_ROWS = 33

local FARTHEST = 8

function choice.is_call(node, kernel)
  return node and node.op == "Call" and node.attrs.kernel == kernel
end

local function is_product(node)
  return node.op == "Conv" or node.op == "MatMul" or node.head == "attention"
end

-- Whether the tensor will be made in half precision.
function choice.arrives(x, steps)
  local maker, left = x.type == "float32" and x.producer, (steps or FARTHEST) - 1
  local function arrives(operand) return choice.arrives(operand, left) end
  if not maker or left < 0 then
    return false
  elseif is_product(maker) then
    local residual = maker.op == "MatMul" and maker.inputs[4]
    return float.accepts(maker) and (not residual or arrives(residual))
      and not range.objection(maker)
  elseif maker.head == "add" or maker.head == "mul" then
    return list.all(maker.inputs, function(operand)
      return not operand.constant and (operand.size ~= x.size or arrives(operand))
    end)
  end
  local keeps = range.moves[maker.op] or maker.op == "Pool" and maker.attrs.operation == "max"
  return keeps and list.any(maker.inputs, arrives)
end

-- Whether something reads the tensor in half precision; with `only`, whether everything does.
function choice.leaves(y, only, steps)
  local left = (steps or FARTHEST) - 1
  local among = only and list.all or list.any
  return left >= 0 and not y.is_output and among(y.consumers, function(reader)
    return choice.is_call(reader, "to_half")
      or range.moves[reader.op] and choice.leaves(reader.output, only, left)
  end)
end

-- What the layer saves, over the conversions that it adds or makes needless.
local function saving(node)
  local function conversion(x, is_half)
    return (is_half and 1 or -1) * (ELEMENT_COST * sizes.most(x.size) + CALL_COST)
  end
  local total = sizes.most(node.macs) + conversion(node.output, choice.leaves(node.output))
  for i = 1, node.head == "attention" and 3 or 2 do
    local source = float.strided(node.inputs[i])
    total = total + (source.constant and 0 or conversion(source, choice.arrives(source)))
  end
  return total
end

local function is_slower(node)
  local x, w = node.inputs[1], node.inputs[2]
  if node.op == "Pool" then
    return not (choice.arrives(x) and choice.leaves(node.output))
  elseif node.head == "attention" and sizes.least(x:dim(-2)) < FEWEST_ROWS then
    -- A cache of keys would be converted whole for each token.
    local is_fresh = w:dim(-1) == x:dim(-2) and choice.arrives(w)
    return not is_fresh or saving(node) <= 0
  end
  local few = not w.constant and (node.op == "Conv" or sizes.most(x:dim(-2)) < FEWEST_ROWS)
  return few or saving(node) <= 0
end

-- If not, `info` shows why.
function choice.takes(node)
  local pools = node.op == "Pool" and node.attrs.operation == "max"
  if not (pools or is_product(node)) or not float.accepts(node) then
    return false
  end
  local objection = not pools and range.objection(node)
    or node.head == "attention" and sizes.most(node.inputs[1]:dim(-2)) < attention.FEW_QUERIES
      and "too few queries to repay packing the keys"
    or not record.disabled["float32-if-faster"] and is_slower(node)
      and "float32 is estimated to be faster"
  if objection then
    native.refuse(node, ("%s: %s"):format(options.precision, objection))
  end
  return not objection
end

return choice
