-- Keeps tensors in half precision between the layers that --precision takes.
local choice = import "backend/kernels/half/choice"
local list = import "lib/list"
local numeric = import "lib/numeric"
local range = import "backend/kernels/half/range"
local sizes = import "host/sizes"
local twins = import "backend/kernels/half/twins"

-- x as [images rows columns], if `part` is it with only one run of axes reduced to 1.
local function spread(whole, part)
  part = list.join(list.filled(#whole - #part, 1), part)
  local first, last = #whole + 1, 0
  for axis, size in ipairs(whole) do
    if part[axis] ~= size then
      first, last = math.min(first, axis), axis
    end
  end
  local columns = list.product(whole, last + 1)
  if last == 0 then
    return { images = 1, rows = 1, columns = columns }
  elseif list.product(part, first, last) == 1 and sizes.most(columns) >= 8 then
    return {
      images = list.product(whole, 1, first - 1), rows = list.product(whole, first, last),
      columns = columns,
    }
  end
end

local function is_half_work(x)
  return options.precision ~= "float32" and x.type == "float32" and sizes.least(x.size) > 0
    and choice.arrives(x)
end

local function by_size(node)
  local a, b = table.unpack(node.inputs)
  if list.equal(a.shape, node.output.shape) then
    return a, b
  end
  return b, a
end

kernel "half-combine" {
  ops = { "add", "mul" },
  ranged = true,
  accepts = function(node)
    local x, other = by_size(node)
    return is_half_work(x) and list.equal(x.shape, node.output.shape) and not other.constant
      and (other.size ~= x.size or choice.arrives(other))
      and spread(x.shape, other.shape) and choice.leaves(node.output, true)
  end,
  lower = function(g, node)
    local x, other = by_size(node)
    return g:cast(g:call {
      kernel = "half_combine", inputs = { x = twins.to_half(x), other = twins.to_half(other) },
      outputs = { y = twins.half_like(node.output) }, in_place = { "x" },
      parameters = list.merge(spread(x.shape, other.shape), { multiplies = node.head == "mul" }),
    }, "float32")
  end,
}

kernel "half-sum-rows" {
  ops = { "Reduce" },
  ranged = true,
  accepts = function(node)
    local x = node.inputs[1]
    local p = node.attrs.operation == "add" and is_half_work(x) and x.producer.op == "Conv"
      and spread(x.shape, node.output.shape)
    return p and sizes.most(p.rows) > 1 and sizes.most(p.rows) <= numeric.longest_float_sum
  end,
  lower = function(g, node)
    local x = node.inputs[1]
    return g:call {
      kernel = "half_sum_rows", inputs = { x = twins.to_half(x) }, outputs = { y = node.output },
      parameters = spread(x.shape, node.output.shape),
    }
  end,
}

local function widens(node)
  local casts = choice.is_call(node, "convert_floats") and node.attrs["p.rows"] == 1
    or node and node.head == "cast"
  return casts and node.inputs[1].type == options.precision
end

-- Whether some of the tensor's elements were only moved since they were half precision.
local function was_half(x, steps)
  local maker = x.producer
  return widens(maker)
    or maker and steps > 0 and range.moves[maker.op]
      and list.any(maker.inputs, function(part) return was_half(part, steps - 1) end)
end

-- to_half(cast(x)) -> x, and to_half(View(cast(x))) -> View(x)
rewrite "cancel-conversions" {
  group = "precision",
  match = "Call(x)",
  when = function(m)
    local maker = m.x.producer
    return choice.is_call(m.root, "to_half") and was_half(m.x, 16)
      and (maker.op ~= "Pad" or maker.inputs[2].scalar == 0)
  end,
  replace = function(g, m)
    local maker = m.x.producer
    return widens(maker) and maker.inputs[1]
      or g:rebuild(maker, list.map(maker.inputs, twins.to_half))
  end,
}
