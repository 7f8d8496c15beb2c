-- Computes in integers what a piece of float graph computes from quantised tensors and constants.
local align = import("lib/axes").align
local folding = import "lib/folding"
local function_of_one = import "lib/function_of_one"
local functions = import "lib/scaled_functions"
local layout = import "lib/layout"
local linear = import "lib/linear"
local list = import "lib/list"
local numeric = import "lib/numeric"
local products = import "lib/scaled_products"
local quantized = import "lib/quantized"
local scaled = import "lib/scaled"
local sizes = import "host/sizes"
local tap_counts = import "lib/tap_counts"

local graphs = {}

local MOST_NODES = 64

local is_finite = folding.is_finite

-- The format of a quantize or a dequantize, if it has one scale and one zero point, both known.
function graphs.format(node)
  local scale, zero = linear.known(node.inputs[2]), linear.known(node.inputs[3])
  local type = node.inputs[3].type
  local usable = scale and zero and scale > 0 and scale < math.huge
    and (types.info(type).bits <= 16 or type == "int32" and zero == 0)
  return usable and { type = type, scale = scale, zero = zero } or nil
end

-- Each takes a node and its float operands as scaled values, of which one at least is variable.
local makers = {}

local function moved(g, node, value)
  return scaled.like(value, g:rebuild(node, list.with(node.inputs, 1, value.x)))
end
makers.View, makers.Reshape, makers.Gather = moved, moved, moved

local function chosen(g, node, ...)
  return scaled.choice(g, { ... }, function(tensors)
    return g:rebuild(node, list.map(node.inputs, function(input)
      return numeric.is_float(input) and table.remove(tensors, 1) or graphs.test(g, input) or input
    end))
  end)
end
for _, head in ipairs { "Concat", "Pad", "where", "min", "max", "clamp" } do
  makers[head] = chosen
end

function makers.Scatter(g, node, ...)
  return node.attrs.operation == "copy" and chosen(g, node, ...)
end

function makers.add(g, _, a, b) return scaled.add(g, a, b) end

function makers.sub(g, _, a, b) return scaled.add(g, a, b, true) end

function makers.mul(g, _, a, b) return scaled.multiply(g, a, b) end

function makers.neg(g, _, value) return scaled.times(g, value, -1) end

function makers.abs(g, _, value)
  return scaled.choice(g, { value, scaled.times(g, value, -1) }, function(both)
    return g:max(table.unpack(both))
  end)
end

function makers.div(g, _, a, b)
  if not b.real then
    return b.bound < 1 << 16 and scaled.divide(g, a, b)
  end
  local inverse = 1 / g:cast(b.real, "float64")
  return is_finite(inverse) and scaled.multiply(g, a, { real = inverse })
end

function makers.leaky_relu(g, _, value, slope)
  local function by_sign(x) return g:where(g:less(scaled.centered(g, value), 0), x[1], x[2]) end
  return value.x and scaled.choice(g, { scaled.multiply(g, value, slope), value }, by_sign)
end

function makers.round(g, _, value)
  return scaled.reach(value) < 1 << 28
    and scaled.wide(scaled.steps(g, value, 1), 1, scaled.reach(value))
end
makers.round_away = makers.round

function makers.Pool(g, node, value)
  if node.attrs.operation == "max" then
    return moved(g, node, value)
  end
  local function total(x) return g:rebuild(node, { x }) end
  return scaled.sum(g, value, list.product(node.attrs.kernel), total)
end

function makers.window_average(g, node, sums)
  local y, divisors = node.output, g:scalar("int64", 1)
  for i = 1, y.rank - 2 do
    divisors = divisors * align(g, tap_counts(g, node.attrs, i, y:dim(i)), i, y.rank)
  end
  return makers.div(g, node, sums, { real = g:cast(divisors, "float32") })
end

-- A sum over neighbouring axes is a Pool, which has a kernel.
local function reduced(g, node, x)
  local axes, count = node.attrs.axes, x.size // node.output.size
  local is_window = axes[#axes] - axes[1] < #axes and not sizes.varies(count)
  if x.type == "int32" or not is_window or axes[#axes] == x.rank - 1 then
    return g:rebuild(node, { g:cast(x, "int32") })
  end
  local rows = g:reshape(x, { list.product(x.shape, 1, axes[1]), count, -1 })
  local sums = g:remaking(node, g:pool(rows, { operation = "add", kernel = { count } }))
  return g:reshape(sums, node.output.shape)
end

function makers.Reduce(g, node, value)
  local operation = node.attrs.operation
  if operation == "min" or operation == "max" then
    return moved(g, node, value)
  end
  local function total(x) return reduced(g, node, x) end
  return operation == "add" and scaled.sum(g, value, value.x.size // node.output.size, total)
end

function makers.layer_norm(g, node, value, gain, shift)
  if value.x and value.bound < 1 << 16 and sizes.most(value.x:dim(-1)) <= 1 << 14 then
    local standard = functions.standardize(g, value, node.attrs.epsilon)
    return scaled.add(g, scaled.multiply(g, standard, gain), shift)
  end
end

-- The dequantised tensor of which `y` is an elementwise function, and the Maps between, in order.
-- Their constants are single numbers or, if `by_channel`, may vary along the last axis.
local function chain(g, y, by_channel)
  local source, steps = function_of_one.find(y, function(tensor)
    local is_small = tensor.size == 1 or by_channel and layout.is_per_channel(tensor, y)
    return is_small and products.constant(g, tensor)
  end)
  local stays_float = list.any(steps, function(step) return step.attrs.stays_float end)
  return source and not stays_float and source.output, steps
end

-- The largest magnitude of an integer tensor, by how it is made; nil if only its wide type says.
local function magnitude(x, depth)
  local node, info = x.producer, types.info(x.type)
  if x.constant then
    return numeric.is_known(x) and scaled.reach { real = x } or nil
  elseif info.bits <= 16 then
    return math.max(info.highest, -info.lowest)
  elseif not node or depth == 0 or node.inputs[3] or numeric.is_float(node.inputs[1]) then
    return nil
  end
  local head, first, second = node.head, table.unpack(node.inputs)
  local a, b = magnitude(first, depth - 1), second and magnitude(second, depth - 1)
  if not a or second and not b then
    return nil
  elseif head == "add" or head == "sub" then
    return a + b
  elseif head == "mul" then
    return a * 1.0 * b
  elseif head == "Conv" or head == "MatMul" then
    return (a + math.abs(node.attrs.input_zero or 0)) * 1.0 * b * node.macs / x.size
  elseif node.attrs.operation == "add" and (head == "Pool" or head == "Reduce") then
    return a * 1.0 * (head == "Pool" and list.product(node.attrs.kernel) or first.size // x.size)
  end
  return (head == "cast" or head == "View" or head == "Reshape") and a or nil
end

-- Steps are sized by the bound, so a wide integer with no better one than its type's is no use.
local function leaf(x, scale, zero)
  if types.info(x.type).bits <= 16 then
    return scaled.stored(x, scale, zero)
  end
  local bound = x.type == "int32" and magnitude(x, 4)
  return bound and bound < 2 ^ 31 and scaled.wide(x, scale, bound)
end

local function dequantized(g, node)
  local x, scale, zero = table.unpack(node.inputs)
  local format = graphs.format(node)
  if format then
    return leaf(x, format.scale, format.zero)
  elseif types.info(x.type).bits <= 16 and numeric.is_known(scale) and is_finite(scale) then
    local steps = scaled.wide(g:cast(x, "int32") - g:cast(zero, "int32"), 1, 1 << 16)
    return scaled.multiply(g, steps, { real = scale })
  end
end

local function converted(g, node, value_of)
  local x = node.inputs[1]
  if numeric.is_float(x) then
    return not types.info(node.output.type).narrow and value_of(x)
  elseif x.type == "bool" then
    return scaled.wide(g:cast(graphs.test(g, x) or x, "int32"), 1, 1)
  end
  return leaf(x, 1, 0)
end

local function replayed(g, source, steps, reals)
  local function constant(tensor) return g:reshape(products.constant(g, tensor), { -1 }) end
  return g:cast(function_of_one.replay(g, source, steps, reals, constant), "float32")
end

local function tabulated(g, source, steps, value_of, format)
  local value = value_of(source)
  local function f(reals) return replayed(g, source, steps, reals) end
  return value and functions.apply(g, value, f, format)
end

-- `y` in a format, from a table for each channel: if it is a function of bytes and of constants by
-- channel, and the tables are no larger than it is.
function graphs.look_up_by_channel(g, y, format)
  if y.rank == 0 or sizes.most(y.size) < 256 * y:dim(-1) or y:dim(-1) == 1 then
    return nil
  end
  local source, steps = chain(g, y, true)
  local from = source and #steps > 0 and not chain(g, y) and graphs.format(source.producer)
  local x = from and source.producer.inputs[1]
  if x and numeric.is_byte(x) then
    local channels, lowest = y:dim(-1), types.info(x.type).lowest
    local reals = (g:iota("float32", 256) + (lowest - from.zero)) * from.scale
    reals = replayed(g, source, steps, g:reshape(reals, { 256, 1 }))
    local stored = g:clamp(g:round(reals / format.scale) + format.zero,
      quantized.bounds(format, format.type))
    local entries = g:transpose(g:cast(stored, format.type), { 1, 0 })
    local index = g:cast(x, "int32") + (g:iota("int32", channels) * 256 - lowest)
    return g:gather(g:reshape(entries, { -1 }), index)
  end
end

local function mapped(g, node, value_of, format)
  local source, steps = chain(g, node.output)
  local function is_curved(step) return not makers[step.head] and numeric.is_float(step.output) end
  if source and list.any(steps, is_curved) then
    return tabulated(g, source, steps, value_of, format)
  end
  local variables = list.filter(node.inputs, function(input)
    return not (input.size == 1 and products.constant(g, input))
  end)
  return is_curved(node) and #variables == 1
    and list.equal(variables[1].shape, node.output.shape)
    and tabulated(g, variables[1], { node }, value_of, format)
end

local function computed(g, node, value_of, format)
  local pending = products.pending(g, node.output)
  if pending then
    return products.value(g, pending)
  elseif node.head == "dequantize" then
    return dequantized(g, node)
  elseif node.head == "cast" then
    return converted(g, node, value_of)
  end
  local by_table = node.op == "Map" and mapped(g, node, value_of, format)
  if not by_table and node.head == "sqrt" then
    local value = value_of(node.inputs[1])
    return value and value.x and functions.root(g, value)
  elseif by_table or not (makers[node.head] or node.head == "softmax") then
    return by_table
  end
  local head, inputs = node.head, list.filter(node.inputs, numeric.is_float)
  if head == "clamp" and inputs[3].scalar == math.huge then
    return graphs.bounded(g, "max", value_of(inputs[1]), value_of(inputs[2]))
  elseif head == "clamp" and inputs[2].scalar == -math.huge then
    return graphs.bounded(g, "min", value_of(inputs[1]), value_of(inputs[3]))
  end
  local values = list.map(inputs, value_of)
  if not list.all(inputs, function(_, i) return values[i] end)
    or list.all(values, function(value) return value.real end) then
    return nil
  elseif head == "softmax" then
    return functions.softmax(g, values[1], node.attrs.axis, format)
  end
  return makers[head](g, node, table.unpack(values))
end

function graphs.bounded(g, operation, value, bound)
  local function limited(both) return g:map(operation, table.unpack(both)) end
  return value and bound and value.x and scaled.choice(g, { value, bound }, limited)
end

-- A function that gives any float tensor as a scaled value, or false. With a `format`, it is told
-- how the value will be stored.
function graphs.evaluator(g)
  local known, visits = {}, 0
  local function value_of(tensor, format)
    if known[tensor] == nil then
      local real, node = products.constant(g, tensor), tensor.producer
      visits = visits + 1
      if real then
        known[tensor] = is_finite(real) and { real = real }
      else
        known[tensor] = node and visits <= MOST_NODES and tensor.size ~= 0 and #node.outputs == 1
          and not node.attrs.stays_float
          and computed(g, node, function(input) return value_of(input) end, format)
          or false
      end
    end
    return known[tensor]
  end
  return value_of
end

local tests = { less = true, less_equal = true, equal = true }

-- The same bool or index, where `y` is a comparison of floats or the place of an extreme.
function graphs.test(g, y)
  local node = y.producer
  local compares = node and (tests[node.head] or node.op == "Reduce" and y.type == "int64")
  if not compares or not numeric.is_float(node.inputs[1]) then
    return nil
  end
  local value_of = graphs.evaluator(g)
  local values = list.map(node.inputs, function(input) return value_of(input) end)
  return list.all(values, function(value) return value end)
    and list.any(values, function(value) return value.x end)
    and scaled.choice(g, values, function(tensors) return g:rebuild(node, tensors) end).x or nil
end

return graphs
