-- What the records of the float32 kernels share: their conditions, and their common parameters.
local layout = import "lib/layout"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"

local float = {}

local kinds = (import "backend/tables").types.activation_kind.enumerators

-- The `activation` parameter, or nil if the kernels lack this one.
function float.activation(node)
  local name, arguments = node.attrs.activation, node.attrs.activation_arguments or {}
  local kind = name == "clamp" and arguments[2] == math.huge and "max" or name or "none"
  if list.all(arguments, function(value) return value == value end) then
    local enumerator = "ACTIVATION_" .. (kind == "max" and "at_least" or kind):upper()
    local pair = { arguments[1], kind == "clamp" and arguments[2] or 0 }
    return kinds[enumerator] and { kind = enumerator, arguments = arguments[1] and pair or false }
  end
end

-- How many terms a kernel would add in turn.
local function longest_sum(node)
  local x, w = table.unpack(node.inputs)
  if node.op == "Conv" or node.op == "ConvTranspose" then
    return list.product(w.shape, 2)
  elseif node.op == "Pool" and node.attrs.operation == "add" then
    return list.product(node.attrs.kernel)
  end
  return node.op == "MatMul" and x:dim(-1) or 0
end

-- What every float kernel asks of a node.
function float.accepts(node)
  if node.output.type ~= "float32" then
    return false
  elseif
    node.output.size == 0 or list.any(node.inputs, function(t) return t and t.size == 0 end)
  then
    return false
  elseif not float.activation(node) then
    return false, "it lacks the activation " .. node.attrs.activation
  elseif sizes.most(longest_sum(node)) > numeric.longest_float_sum then
    return false, "its sums are so long that they would drift"
  end
  return true
end

-- An `accepts` function: the common conditions, then an objection. That is a reason to show the
-- user, or just true for a node of another kind.
function float.accepts_unless(objection)
  return function(node, target)
    local accepted, reason = float.accepts(node)
    if not accepted then
      return false, reason
    end
    reason = objection(node, target)
    return not reason, reason ~= true and reason or nil
  end
end

-- `in_place` for a Call with a residual. An operand is read many times over, so the result may not
-- replace it.
function float.in_place(x, w, residual)
  local origin = layout.behind_views
  local apart = residual
    and origin(residual) ~= origin(x)
    and not (w and origin(residual) == origin(w))
  return apart and { "residual" } or nil
end

-- A kernel can read a View where it lies: the tensor that holds the data, the strides, the offset.
-- `adjacent` asks for the last axis to have stride 1.
function float.strided(tensor, adjacent)
  local view = tensor.producer
  if view and view.op == "View" then
    local strides = view.attrs.strides
    local forward = list.all(strides, function(stride) return sizes.at_most(0, stride) end)
    if forward and (not adjacent or strides[#strides] == 1 or tensor:dim(-1) == 1) then
      return view.inputs[1], strides, view.attrs.offset or 0
    end
  end
  return tensor, list.strides(tensor.shape), 0
end

-- The strides of `shape`'s leading axes when they are broadcast to `leading`.
function float.batch_strides(shape, strides, leading)
  local missing = #leading + 2 - #shape
  return list.map(
    leading,
    function(_, i) return i > missing and shape[i - missing] ~= 1 and strides[i - missing] or 0 end
  )
end

-- Joins batch axes that every operand walks as one. Gives three counts and each operand's three
-- strides, or nil if more are needed.
function float.batches(leading, operands)
  local counts, merged = {}, list.map(operands, function() return {} end)
  for axis, count in ipairs(leading) do
    if count ~= 1 then
      local last = #counts
      local joins = last > 0
        and list.all(
          operands,
          function(strides, k) return merged[k][last] == strides[axis] * count end
        )
      last = joins and last or last + 1
      counts[last] = (counts[last] or 1) * count
      for k, strides in ipairs(operands) do
        merged[k][last] = strides[axis]
      end
    end
  end
  if #counts <= 3 then
    local function filled(items, value) return list.join(list.filled(3 - #items, value), items) end
    return filled(counts, 1), list.map(merged, function(strides) return filled(strides, 0) end)
  end
end

-- The settings of a Call whose parameters become the `member` of another kernel's, beside `own`.
function float.nested(call, member, own)
  local nested = list.merge(call, { parameters = list.merge(own, { [member] = call.parameters }) })
  local strides, few = {}, {}
  for operand, path in pairs(call.row_strides or {}) do
    strides[operand] = path and member .. "." .. path
  end
  for path, value in pairs(call.few and call.few.parameters or {}) do
    few[member .. "." .. path] = value
  end
  nested.row_strides = call.row_strides and strides
  nested.few = call.few and list.merge(call.few, { parameters = few })
  return nested
end

return float
