-- Makes sizes of integers that are computed at run time. Each that the graph limits becomes a
-- variable of host/sizes.lua, and from there on is like a ranged size.
local native = import "native"
local guard = import "host/guard"
local intervals = import "lib/intervals"
local list = import "lib/list"
local sizes = import "host/sizes"

local measures = {}

local DEEPEST, MOST_RECALLED, LONGEST_FORMULA = 12, 64, 120

local function is_tensor(value) return getmetatable(value) == "tensor" end

function measures.scalar(g, size) return is_tensor(size) and size or g:scalar("int64", size) end

local COMPARABLE = { Map = true, Reshape = true, Reduce = true, View = true, Sizes = true }

local function same_attributes(a, b)
  return list.all(list.keys(a), function(name)
    return a[name] == b[name] or type(a[name]) == "table" and list.equal(a[name], b[name] or {})
  end)
end

-- Whether two tensors are computed in the same way. Exporters repeat a NonZero for each use.
local function alike(a, b, depth)
  if a == b then
    return true
  elseif a.type ~= b.type or not list.equal(a.shape, b.shape) then
    return false
  elseif a.constant and b.constant then
    return a.size == 1 and a.scalar ~= nil and a.scalar == b.scalar
  end
  local first, second = a.producer, b.producer
  return first and second and depth > 0 and COMPARABLE[first.op] and first.head == second.head
    and same_attributes(first._attributes, second._attributes)
    and list.all(first.inputs, function(input, i)
      return alike(input, second.inputs[i], depth - 1)
    end)
end

local recent = {}

local function variable(scalar, low, high)
  for _, known in ipairs(recent) do
    local same_range = sizes.least(known.size) == low and sizes.most(known.size) == high
    if same_range and native.size_is_known(known.size) and alike(known.scalar, scalar, DEEPEST) then
      return known.size
    end
  end
  table.insert(recent, 1, { scalar = scalar, size = native.measure(scalar, low, high) })
  recent[MOST_RECALLED] = nil
  return recent[1].size
end

-- The size that an int64 scalar holds. A call in which that is negative, or above `most` if that is
-- given, ends with INGOT_OUT_OF_RANGE.
function measures.size(scalar, most)
  if not is_tensor(scalar) then
    return scalar
  end
  local fact = intervals.of(scalar)[1]
  local base, formula = fact.base, intervals.formula(fact)
  local low, high = math.max(fact.low, 0), math.min(fact.high, sizes.most(most or math.huge))
  if formula then
    return formula
  elseif low >= high then
    return math.max(high, 0)
  elseif base ~= fact and base.scalar and base.low >= 0 and fact.low >= 0 and high == fact.high then
    return measures.size(base.scalar) * fact.scale + fact.offset
  end
  return variable((fact.scalar or scalar).lowered, low, high)
end

-- The first `count` positions of an axis.
function measures.first(g, x, axis, count)
  return g:slice(x, axis, 0, measures.size(count, x:dim(axis)))
end

-- Each element of a small tensor of integers: a size if it is known to be one, or an int64 scalar.
function measures.elements(g, x)
  local facts = not sizes.are_known(x) and intervals.of(x)
  if not facts then
    return x.values
  end
  local flat = g:cast(g:reshape(x, { x.size }), "int64")
  return list.map(facts, function(fact, i)
    return intervals.formula(fact) or g:reshape(g:slice(flat, 0, i - 1, 1), {})
  end)
end

local function unlimited_facts(elements)
  local scalars = list.filter(elements, is_tensor)
  local facts = list.map(scalars, function(scalar) return intervals.of(scalar)[1] end)
  return list.filter(facts, function(fact) return not intervals.is_finite(fact) end)
end

local function is_limited(element) return #unlimited_facts { element } == 0 end

-- Sizes and scalars as sizes, where the graph or else --capacity limits each. Otherwise it refuses
-- the node for want of the values of `origin`, and a size that an input gives is better bound.
function measures.limited(elements, origin)
  local unlimited = options.capacity == 0 and unlimited_facts(elements) or {}
  if list.any(unlimited, function(fact) return not fact.given end) then
    guard.advise("its size depends on data, and --capacity N allows any up to N")
  end
  return #unlimited > 0 and origin.values or list.map(elements, function(element)
    return measures.size(element, not is_limited(element) and options.capacity or nil)
  end)
end

-- The sizes in an operand that says how large a result is to be.
function measures.shape(g, x) return measures.limited(measures.elements(g, x), x) end

-- The same for one that only rearranges or picks, to which --capacity does not apply.
function measures.values(g, x)
  local elements = measures.elements(g, x)
  return #unlimited_facts(elements) > 0 and x.values or measures.limited(elements, x)
end

-- The same for a single count, which may not exceed `most`.
function measures.count(g, x, most)
  local element = x.size == 1 and measures.elements(g, x)[1]
  return element and is_limited(element) and measures.size(element, most) or x.value
end

-- A tensor with a variable of its own for each size whose formula has grown long.
function measures.shortened(g, x)
  local function is_long(size)
    return sizes.is_measured(size) and #tostring(size) > LONGEST_FORMULA
  end
  if x.container or not list.any(x.shape, is_long) then
    return x
  end
  return g:reshape(x, list.map(x.shape, function(size)
    return is_long(size) and variable(g:scalar("int64", size), 0, sizes.most(size)) or size
  end))
end

return measures
