-- Joins constants that a model applies one after the other. Each function gives nil where the
-- joined constant would leave its type's range, though the model's own steps might not.
local list = import "lib/list"

local folding = {}

-- Below this, float32 constants that are much smaller than the largest lose their bits.
local FAINTEST = 2 ^ -100

-- The largest magnitude; infinite if there is a NaN, and nil if the tensor is not constant.
local function reach(tensor)
  local statistics = tensor.statistics
  if not statistics or tensor.size == 0 then
    return statistics and 0
  end
  local largest = math.max(statistics.maximum, -1.0 * statistics.minimum)
  return statistics.nans > 0 and math.huge or largest
end

function folding.is_finite(constant) return (reach(constant) or math.huge) < math.huge end

function folding.is_positive(constant)
  return folding.is_finite(constant) and constant.statistics.minimum > 0
end

-- An infinity that was there already, as in a mask, is no overflow.
function folding.sum(a, b)
  local sum = a + b
  local is_sound = reach(sum) ~= math.huge or reach(a) == math.huge or reach(b) == math.huge
  return is_sound and sum or nil
end

-- An infinite factor is refused too, since it would turn a zero into NaN.
function folding.product(a, b)
  local product = a * b
  local largest = reach(product) or math.huge
  local has_faded = largest < FAINTEST and reach(a) > 0 and reach(b) > 0
  return largest < math.huge and not has_faded and product or nil
end

local function type_reach(type, zero)
  local info = types.info(type)
  return math.max(info.highest - zero, zero - info.lowest)
end

-- The bias of an integer Conv or MatMul, if an int32 holds it with the products of any input.
function folding.bias(g, op, x, x_zero, w, bias)
  local axes = op == "Conv" and list.range(1, w.rank - 1) or { w.rank - 2 }
  local x_reach, depth = type_reach(x.type, x_zero), list.product(list.permute(w.shape, axes))
  local bound = x_reach * (reach(w) or type_reach(w.type, 0)) * depth + (reach(bias) or math.huge)
  if bound >= 2 ^ 31 and w.constant and bias.constant then
    -- Closer, but it takes a pass over the weights.
    local totals = g:reshape(g:sum(g:abs(g:cast(w, "int64")), axes), { -1, bias.size })
    bound = reach(totals * x_reach + g:abs(g:cast(bias, "int64"))) or math.huge
  end
  return bound < 2 ^ 31 and bias or nil
end

return folding
