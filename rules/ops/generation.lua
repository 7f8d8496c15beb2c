-- Operators that make a tensor from settings, shapes or positions.
local axes = import "lib/axes"
local intervals = import "lib/intervals"
local list = import "lib/list"
local measures = import "lib/measures"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local CONSTANTS = {
  value = function(_, tensor) return tensor end,
  sparse_value = function(_, tensor) return tensor end, -- dense since it was imported
  value_float = function(g, value) return g:scalar("float32", value) end,
  value_floats = function(g, values) return g:vector("float32", values) end,
  value_int = function(g, value) return g:scalar("int64", value) end,
  value_ints = function(g, values) return g:vector("int64", values) end,
}

local function given_names(node)
  return list.filter(list.keys(CONSTANTS), function(name) return node.attrs[name] end)
end

op "Constant" {
  inputs = {},
  attrs = {
    value = attr.tensor,
    sparse_value = attr.tensor,
    value_float = attr.float,
    value_floats = attr.floats,
    value_int = attr.int,
    value_ints = attr.ints,
  },
  check = function(node)
    local names = table.concat(list.keys(CONSTANTS), ", ")
    expect(#given_names(node) == 1, "needs exactly one of the attributes %s", names)
  end,
  lower = function(g, node)
    local name = given_names(node)[1]
    return CONSTANTS[name](g, node.attrs[name])
  end,
}

op "ConstantOfShape" {
  since = 9,
  inputs = { "shape" },
  types = { shape = { "int64" } },
  attrs = { value = attr.tensor },
  check = function(node)
    validate.rank(node.inputs[1], 1)
    validate.scalar(node.attrs.value)
  end,
  lower = function(g, node, shape)
    shape = measures.shape(g, shape)
    if list.any(shape, function(size) return not sizes.require(0, size) end) then
      fail("the shape %s has a negative size", shape)
    end
    return g:broadcast(g:reshape(node.attrs.value or g:scalar("float32", 0), {}), shape)
  end,
}

-- Integers are divided apart, since their difference might wrap, and a float might not hold it.
local function steps_between(first, last, step, type)
  if types.info(type).float then
    return math.ceil((type == "float32" and numeric.single(last - first) or last - first) / step)
  elseif (last < first) ~= (step < 0) then
    return 0
  end
  local count = last // step - first // step - (first % step - last % step) // step
  return count >= 0 and count or math.huge
end

-- A scalar as an int64, if it is sure to be whole: exporters cast a size to float for a Range.
local function whole(g, x)
  local maker = x.lowered.producer
  x = maker and maker.head == "cast" and types.info(x.type).float and maker.inputs[1] or x
  local is_whole = types.info(x.type).integer or sizes.are_known(x) and math.tointeger(x.value)
  return is_whole and g:cast(g:reshape(x, {}), "int64")
end

-- A Range whose ends depend on data, or nil if they need not be whole.
local function measured_range(g, start, limit, delta)
  local first, last = whole(g, start), whole(g, limit)
  local step = delta.constant and math.tointeger(delta.value)
  if first and last and step and step ~= 0 then
    local stride = math.abs(step)
    local count = g:max((last - first) * (step // stride) + (stride - 1), 0) / stride
    count = measures.limited({ count }, sizes.are_known(start) and limit or start)[1]
    return g:cast(g:iota("int64", count) * step + first, start.type)
  end
end

-- A Range of floats with an end that varies and need not be whole, or nil if it is no such one.
local function fractional_range(g, start, limit, delta)
  local step = numeric.is_float(start) and delta.constant and delta.value
  if step and step ~= 0 and not (start.constant and limit.constant) then
    local span = g:cast(step > 0 and limit - start or start - limit, "float64")
    local count = intervals.cast(g, g:ceil(g:max(span, 0) / math.abs(step)), "int64")
    count = measures.limited(measures.elements(g, count), sizes.are_known(start) and limit or start)
    return g:iota(start.type, count[1]) * step + g:reshape(start, {})
  end
end

op "Range" {
  since = 11,
  inputs = { "start", "limit", "delta" },
  types = { start = types.number, limit = "start", delta = "start" },
  attrs = { stash_type = 1 },
  widen = true,
  check = function(node) list.map(node.inputs, validate.scalar) end,
  lower = function(g, _, start, limit, delta)
    local is_known = sizes.are_known(start) and sizes.are_known(limit)
    local measured = not is_known and measured_range(g, start, limit, delta)
      or fractional_range(g, start, limit, delta)
    if measured then
      return measured
    end
    local first, last, step = start.value, limit.value, delta.value
    if sizes.varies(first) or sizes.varies(last) then
      return g:iota(start.type, math.max(-((first - last) // step), 0)) * step + first
    end
    local count = step ~= 0 and math.tointeger(steps_between(first, last, step, start.type))
    if not count then
      fail("the range from %s to %s in steps of %s has no end", first, last, step)
    end
    return g:iota(start.type, math.max(count, 0)) * step + first
  end,
}

-- Column less row, for each element of the last two axes.
local function diagonals(g, x)
  local shape = { x:dim(-2), x:dim(-1) }
  return axes.positions(g, shape, 1) - axes.positions(g, shape, 0)
end

op "EyeLike" {
  since = 9,
  inputs = { "x" },
  types = { x = types.all },
  attrs = { dtype = attr.int, k = 0 },
  check = function(node) validate.rank(node.inputs[1], 2) end,
  lower = function(g, node, x)
    local type = numeric.type_attribute(node, "dtype", x.type)
    return g:cast(g:equal(diagonals(g, x), node.attrs.k), type)
  end,
}

op "Trilu" {
  since = 14,
  inputs = { "x", "k?" },
  types = { x = types.all, k = { "int64" } },
  attrs = { upper = 1 },
  check = function(node)
    validate.rank_from(node.inputs[1], 2)
    validate.scalar(node.inputs[2])
  end,
  lower = function(g, node, x, k)
    local compare = node.attrs.upper ~= 0 and g.greater_equal or g.less_equal
    return g:where(compare(g, diagonals(g, x), k and g:reshape(k, {}) or 0), x, 0)
  end,
}

-- Negative indices count from the end only from opset 11.
op "OneHot" {
  since = 9,
  inputs = { "indices", "depth", "values" },
  types = { indices = types.number, depth = types.number, values = types.all },
  attrs = { axis = -1 },
  check = function(node)
    validate.scalar(node.inputs[2])
    validate.shape(node.inputs[3], { 2 })
  end,
  lower = function(g, node, indices, depth, values)
    local axis = axes.resolve({ node.attrs.axis }, indices.rank + 1)[1]
    local count = depth.value >= 1 and math.tointeger(depth.value // 1)
      or fail("the depth is %s, but must be positive", depth.value)
    local hot = g:unsqueeze(g:cast(indices, "int64"), { axis })
    if node.opset >= 11 then
      hot = g:where(g:less(hot, 0), hot + count, hot)
    end
    local places = axes.align(g, g:iota("int64", count), axis, hot.rank)
    local off, on = table.unpack(g:split(values, 0, { 1, 1 }))
    return g:where(g:equal(hot, places), on, off)
  end,
}
