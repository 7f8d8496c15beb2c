-- What is known, when compiling, of small integer tensors that are computed at run time: shapes
-- made from counts, and places made from a loop's step.
--
-- Each element has a fact: it lies from `low` to `high`, and equals `base * scale + offset` for
-- another fact `base`, so that `(i + 1) - i` is known to be 1. `scalar` is a tensor that holds just
-- this element, `size` is its formula if it has one, and `given` says that an unbounded element
-- comes from a graph's input. lib/reals.lua has the facts of the floats on the way.
local native = import "native"
local list = import "lib/list"
local reals = import "lib/reals"
local sizes = import "host/sizes"

local intervals = {}

local LARGEST, DEEPEST, EXACT = 16, 40, 1 << 52

local function between(low, high)
  local fact = { low = low, high = high, scale = 1, offset = 0 }
  fact.base = fact
  return fact
end

local function anything() return between(-math.huge, math.huge) end

function intervals.is_exact(fact) return fact.low == fact.high end

function intervals.is_finite(fact) return fact.low > -EXACT and fact.high < EXACT end

local is_exact, is_finite = intervals.is_exact, intervals.is_finite

-- The number or the formula that the element is sure to equal, or nil.
function intervals.formula(fact)
  return is_exact(fact) and fact.low or fact.base.size and fact.base.size * fact.scale + fact.offset
end

local function linear(fact, base, scale, offset)
  if scale == 0 then
    return between(offset, offset)
  elseif scale == 1 and offset == 0 then
    return base
  end
  fact.base, fact.scale, fact.offset = base, scale, offset
  return fact
end

local function times(a, b)
  if not (is_finite(a) and is_finite(b)) then
    return anything()
  elseif math.max(-a.low, a.high) * 1.0 * math.max(-b.low, b.high) >= EXACT then
    return anything()
  elseif is_exact(a) and not is_exact(b) then
    return times(b, a)
  end
  local corners = { a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high }
  local fact = between(math.min(table.unpack(corners)), math.max(table.unpack(corners)))
  return is_exact(b) and linear(fact, a.base, a.scale * b.low, a.offset * b.low) or fact
end

local function plus(a, b)
  if not (is_finite(a) and is_finite(b)) then
    return anything()
  elseif is_exact(a) and not is_exact(b) then
    return plus(b, a)
  end
  local fact = between(a.low + b.low, a.high + b.high)
  if is_exact(b) then
    return linear(fact, a.base, a.scale, a.offset + b.low)
  end
  return a.base == b.base and linear(fact, a.base, a.scale + b.scale, a.offset + b.offset) or fact
end

local function minus(a, b) return plus(a, times(b, between(-1, -1))) end

local function at_most(a, b) return a.high <= b.low or minus(a, b).high <= 0 end

local function below(a, b) return a.high < b.low or minus(a, b).high < 0 end

local function truth(surely, never) return between(surely and 1 or 0, never and 0 or 1) end

local rules = { add = plus, sub = minus, mul = times }

function rules.div(a, b)
  local plain = a.low >= 0 and b.low > 0 and is_finite(a) and is_finite(b)
  return plain and (b.high == 1 and a or between(a.low // b.high, a.high // b.low)) or anything()
end

function rules.mod(_, b)
  return b.low > 0 and is_finite(b) and between(0, b.high - 1) or anything()
end

function rules.rem(a, b) return a.low >= 0 and rules.mod(a, b) or anything() end

function rules.min(a, b)
  return at_most(a, b) and a
    or at_most(b, a) and b
    or between(math.min(a.low, b.low), math.min(a.high, b.high))
end

function rules.max(a, b)
  return at_most(a, b) and b
    or at_most(b, a) and a
    or between(math.max(a.low, b.low), math.max(a.high, b.high))
end

function rules.clamp(x, low, high) return rules.min(rules.max(x, low), high) end

function rules.cast(x) return x end

function rules.less(a, b) return truth(below(a, b), at_most(b, a)) end

function rules.less_equal(a, b) return truth(at_most(a, b), below(b, a)) end

function rules.equal(a, b)
  return truth(at_most(a, b) and at_most(b, a), below(a, b) or below(b, a))
end

function rules.where(condition, a, b)
  if is_exact(condition) then
    return condition.low == 1 and a or b
  end
  return between(math.min(a.low, b.low), math.max(a.high, b.high))
end

local function is_real(tensor) return tensor.type == "float32" or tensor.type == "float64" end

local function real_of(fact, type)
  return reals.of_integer(fact.low, fact.high, intervals.formula(fact), type)
end

local function truncated(real)
  local low, high, size = reals.truncated(real)
  local fact = between(low, high)
  fact.size = size
  return fact
end

-- What gives the fact of an element of a Map's result from those of its operands, or nil.
local function rule_of(node)
  local head, y, from_real = node.head, node.output, is_real(node.inputs[1])
  if is_real(y) and from_real then
    return function(...) return reals.apply(head, y.type, ...) or anything() end
  elseif is_real(y) then
    return head == "cast" and function(fact) return real_of(fact, y.type) end
  elseif from_real then
    return head == "cast" and y.type ~= "bool" and truncated
  end
  return rules[head]
end

-- Each gives the facts of a node's result from those of its inputs, or nil.
local primitives = {}

function primitives.Sizes(node)
  return list.map(node.attrs.values, function(size)
    local fact = between(sizes.least(size), sizes.most(size))
    fact.size = size
    return is_real(node.output) and real_of(fact, node.output.type) or fact
  end)
end

function primitives.Reshape(_, x) return x end

function primitives.View(node, x)
  local places = { node.attrs.offset }
  for axis, size in ipairs(node.output.shape) do
    places = list.join(table.unpack(list.map(places, function(place)
      return list.map(list.range(0, size - 1), function(i)
        return place + i * node.attrs.strides[axis]
      end)
    end)))
  end
  return list.map(places, function(place) return x[place + 1] end)
end

function primitives.Concat(node, ...)
  return list.product(node.output.shape, 1, node.attrs.axis) == 1 and list.join(...) or nil
end

function primitives.Gather(node, x, indices)
  local shape, axis = node.inputs[1].shape, node.attrs.axis + 1
  local size, inner, facts = shape[axis], list.product(shape, axis + 1), {}
  local function known(index) return is_exact(index) and index.low >= -size and index.low < size end
  if not list.all(indices, known) then
    return nil
  end
  for outer = 0, list.product(shape, 1, axis - 1) - 1 do
    for _, index in ipairs(indices) do
      local before = (outer * size + index.low % size) * inner
      table.move(x, before + 1, before + inner, #facts + 1, facts)
    end
  end
  return facts
end

function primitives.Reduce(node, x)
  local rule, total = rules[node.attrs.operation], x[1]
  if rule and total and node.output.size == 1 and not is_real(node.output) then
    for i = 2, #x do
      total = rule(total, x[i])
    end
    return { total }
  end
end

function primitives.Map(node, ...)
  local rule, operands, size = rule_of(node), { ... }, node.output.size
  if rule and list.all(operands, function(facts) return #facts == 1 or #facts == size end) then
    return list.map(list.range(1, size), function(i)
      local own = list.map(operands, function(facts) return facts[i] or facts[1] end)
      local fact = rule(table.unpack(own))
      fact.given = not is_finite(fact)
        and list.any(own, function(operand) return operand.given end)
      return fact
    end)
  end
end

local function is_small(tensor)
  return tensor
    and not tensor.container
    and not sizes.varies(tensor.size)
    and tensor.size <= LARGEST
    and (is_real(tensor) or not types.info(tensor.type).float)
    and tensor.type ~= "uint64"
end

local function facts_of(tensor, seen, depth)
  if seen[tensor] then
    return seen[tensor]
  end
  local node, info = tensor.producer, types.info(tensor.type)
  local facts = tensor.constant
    and list.map(tensor.values, function(value)
      return info.float and reals.of_number(value) or between(value, value)
    end)
  if
    not facts
    and node
    and depth < DEEPEST
    and primitives[node.op]
    and list.all(node.inputs, is_small)
  then
    facts = primitives[node.op](
      node,
      table.unpack(
        list.map(node.inputs, function(input) return facts_of(input, seen, depth + 1) end)
      )
    )
  end
  seen[tensor] = list.map(list.range(1, tensor.size), function(i)
    local fact = facts and facts[i]
    if info.float then
      return fact or anything()
    elseif not fact or is_finite(fact) and (fact.low < info.lowest or fact.high > info.highest) then
      fact = tensor.type == "bool" and between(0, 1) or anything()
      fact.given = not node
    elseif not is_finite(fact) and not tensor.constant and tensor.type ~= "int64" then
      local given = fact.given
      fact = anything() -- it may have wrapped
      fact.given = given
    end
    fact.scalar = fact.scalar or tensor.rank == 0 and tensor.type == "int64" and tensor or nil
    return fact
  end)
  return seen[tensor]
end

-- The facts of a tensor's elements; nil if it is not a small one of integers.
function intervals.of(tensor)
  return is_small(tensor) and not is_real(tensor) and facts_of(tensor.lowered, {}, 0) or nil
end

-- The constant or the sizes that the tensor must equal, if there are any, or else the tensor.
function intervals.settle(g, tensor)
  local facts = not sizes.are_known(tensor) and intervals.of(tensor)
  local holds_sizes = facts and types.info(tensor.type).bits >= 32
  if not facts or not list.all(facts, holds_sizes and intervals.formula or is_exact) then
    return tensor
  end
  return g:constant(tensor.type, tensor.shape, list.map(facts, intervals.formula))
end

-- A cast, which gives sizes again if x is a fraction of some.
function intervals.cast(g, x, type)
  local y = g:cast(x, type)
  return native.has_sizes() and is_real(x) and intervals.settle(g, y) or y
end

return intervals
