-- Reductions and running totals.
local axes = import "lib/axes"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

-- Takes integers through float64, for the reductions that need a float function.
local function through_floats(reduce)
  return function(g, x, over)
    local real = numeric.is_float(x) and x or g:cast(x, "float64")
    return g:cast(reduce(g, real, over), x.type)
  end
end

local function plain(operation)
  return function(g, x, over) return g:reduce(operation, x, over) end
end

local function log_sum_exp(g, x, over)
  -- An infinite maximum cannot be taken out: it would leave NaN.
  local peak = g:reduce("max", x, over)
  peak = g:where(g:less(g:abs(peak), math.huge), peak, 0)
  return g:log(g:sum(g:exp(x - peak), over)) + peak
end

-- A mean of integers fits their type, even where their sum does not.
local function mean(g, x, over)
  local info = types.info(x.type)
  local wide = info.integer and info.bits < 64 and g:cast(x, "int64") or x
  return g:cast(g:mean(wide, over), x.type)
end

local ORDERED = list.join(types.number, { "bool" })

-- Name, the opset that made the axes an input, the reduction, and its types if not all numbers.
local REDUCTIONS = {
  { "ReduceSum", 13, plain "add" },
  { "ReduceProd", 18, plain "mul" },
  { "ReduceMax", 18, plain "max", ORDERED },
  { "ReduceMin", 18, plain "min", ORDERED },
  { "ReduceMean", 18, mean },
  { "ReduceSumSquare", 18, function(g, x, over) return g:sum(x * x, over) end },
  { "ReduceL1", 18, function(g, x, over) return g:sum(g:abs(x), over) end },
  { "ReduceL2", 18, through_floats(function(g, x, over) return g:sqrt(g:sum(x * x, over)) end) },
  { "ReduceLogSum", 18, through_floats(function(g, x, over) return g:log(g:sum(x, over)) end) },
  { "ReduceLogSumExp", 18, through_floats(log_sum_exp) },
}

local function finish(g, node, y, over)
  return node.attrs.keepdims ~= 0 and y or g:squeeze(y, over)
end

for _, row in ipairs(REDUCTIONS) do
  local name, axes_input_since, reduce, allowed = table.unpack(row)
  local function lower(g, node, x, given, none_if_empty)
    local over = axes.sorted(given or {}, x.rank)
    if #over == 0 and not none_if_empty then
      over = axes.all(x)
    end
    return finish(g, node, reduce(g, x, over), over)
  end
  op(name) {
    inputs = { "x" },
    types = { x = types.number },
    attrs = { axes = attr.ints, keepdims = 1 },
    widen = true,
    lower = function(g, node, x) return lower(g, node, x, node.attrs.axes) end,
  }
  op(name) {
    since = axes_input_since,
    inputs = { "x", "axes?" },
    types = { x = allowed or types.number, axes = { "int64" } },
    attrs = { keepdims = 1, noop_with_empty_axes = 0 },
    widen = true,
    lower = function(g, node, x, given)
      local values = given and given.size > 0 and given.values
      return lower(g, node, x, values, node.attrs.noop_with_empty_axes ~= 0)
    end,
  }
end

for _, name in ipairs { "ArgMax", "ArgMin" } do
  op(name) {
    inputs = { "x" },
    types = { x = types.number },
    attrs = { axis = 0, keepdims = 1, select_last_index = 0 },
    widen = true,
    check = function(node)
      local x, axis = node.inputs[1], node.attrs.axis
      return validate.rank_from(x, 1)
        and expect(sizes.require(1, x:dim(axis)), "axis %d of %s is empty", axis, x)
    end,
    lower = function(g, node, x)
      local axis, last = x:axis(node.attrs.axis), node.attrs.select_last_index ~= 0
      local index = g:reduce(name:lower(), last and g:flip(x, axis) or x, { axis })
      return finish(g, node, last and x:dim(axis) - 1 - index or index, { axis })
    end,
  }
end

local function running(name, since, operation, identity)
  local function along(g, attrs, x, axis)
    local y = attrs.reverse ~= 0 and g:flip(x, axis) or x
    if attrs.exclusive ~= 0 then
      y = g:slice(g:pad_axis(y, axis, 1, 0, identity), axis, 0, x:dim(axis), 1)
    end
    y = g:prefix(operation, y, axis)
    return attrs.reverse ~= 0 and g:flip(y, axis) or y
  end
  op(name) {
    since = since,
    inputs = { "x", "axis" },
    types = { x = types.number, axis = numeric.index_types },
    attrs = { exclusive = 0, reverse = 0 },
    widen = true,
    check = function(node)
      validate.rank_from(node.inputs[1], 1)
      validate.scalar(node.inputs[2])
    end,
    lower = function(g, node, x, axis)
      if axis.constant then
        return along(g, node.attrs, x, x:axis(axis.value))
      end
      -- The Gather makes the axis non-negative, and reports one that is out of range.
      local chosen, y = g:gather(g:iota("int64", x.rank), g:reshape(axis, {}), 0), x
      for candidate = 0, x.rank - 1 do
        y = g:where(g:equal(chosen, candidate), along(g, node.attrs, x, candidate), y)
      end
      return y
    end,
  }
end

running("CumSum", 11, "add", 0)
running("CumProd", 26, "mul", 1)
