-- The last resort for products and pools of any type and shape: sums and maxima over Views, which
-- fuse into plain loops.
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local list = import "lib/list"
local quantized = import "lib/quantized"
local sizes = import "host/sizes"

local generic = {}

local most = sizes.most

-- The attributes to remove from a node whose epilogue is done elsewhere.
generic.bare = { activation = false, activation_arguments = false }

local function activate(g, node, x)
  local name, arguments = node.attrs.activation, node.attrs.activation_arguments or {}
  return name and g:map(name, x, table.unpack(arguments)) or x
end

-- The node's epilogue as Maps, given its bare sum.
function generic.epilogue(g, node, sum)
  if not types.info(sum.type).float then
    return quantized.epilogue(g, node, sum)
  end
  for position = 3, 4 do
    sum = node.inputs[position] and sum + node.inputs[position] or sum
  end
  return activate(g, node, sum)
end

-- The type in which the node adds up its products.
function generic.accumulator(node)
  if types.info(node.output.type).float then
    return node.output.type
  end
  local wide = list.any(
    list.slice(node.inputs, 1, 3),
    function(t) return t and t.type == "int64" end
  )
  return (wide or node.attrs.accumulator == "int64") and "int64" or "int32"
end

local function operands(g, node)
  local type, zero = generic.accumulator(node), node.attrs.input_zero or 0
  local x = g:cast(node.inputs[1], type)
  return zero == 0 and x or x - zero, g:cast(node.inputs[2], type)
end

-- The sum of a * b over some axes. The product is never stored, but it is a tensor, so one too
-- large to be a tensor is taken in halves.
local function contract(g, a, b, axes)
  local longest, bytes = axes[1], types.info(a.type).bytes
  for axis = 0, a.rank - 1 do
    bytes = bytes * math.max(most(a:dim(axis)), most(b:dim(axis)))
    longest = list.find(axes, axis) and most(a:dim(axis)) > most(a:dim(longest)) and axis
      or longest
  end
  local length = a:dim(longest)
  if bytes < 0x80000000 or most(length) == 1 then
    return g:sum(a * b, axes)
  end
  local halves = { length // 2, length - length // 2 }
  local as, bs = g:split(a, longest, halves), g:split(b, longest, halves)
  return contract(g, as[1], bs[1], axes) + contract(g, as[2], bs[2], axes)
end

-- Every window of x, as [N output... kernel... C].
local function windows(g, x, axes, padding)
  local pads = list.join(
    { 0 },
    geometry.column(axes, "pad"),
    { 0, 0 },
    list.map(axes, geometry.overhang),
    { 0 }
  )
  local padded = g:pad(x, pads, padding)
  local steps = list.strides(padded.shape)
  local function scaled(field)
    return list.map(axes, function(axis, i) return axis[field] * steps[i + 1] end)
  end
  local outputs, kernel = geometry.column(axes, "output"), geometry.column(axes, "kernel")
  local shape = list.join({ x.shape[1] }, outputs, kernel, { x:dim(-1) })
  return padded, shape, list.join({ steps[1] }, scaled("stride"), scaled("dilation"), { 1 })
end

kernel "split-activation" {
  ops = { "Conv", "MatMul" },
  ranged = true,
  accepts = function(node) return node.output.type == "float32" and not float.activation(node) end,
  lower = function(g, node)
    local sum = g:rebuild(node, node.inputs, generic.bare)
    return activate(g, node, sum)
  end,
}

kernel "empty-product" {
  ops = { "Conv", "ConvTranspose", "MatMul" },
  ranged = true,
  accepts = function(node)
    local x, w = node.inputs[1], node.inputs[2]
    return node.output.size == 0 or x.size == 0 or w.size == 0
  end,
  lower = function(g, node)
    return generic.epilogue(
      g,
      node,
      g:broadcast(g:scalar(generic.accumulator(node), 0), node.output.shape)
    )
  end,
}

kernel "matmul-generic" {
  ops = { "MatMul" },
  ranged = true,
  lower = function(g, node)
    local a, b = operands(g, node)
    local rank = node.output.rank
    if rank == 8 then
      -- There is no room for another axis, so the leading ones become one.
      local leading = list.slice(node.output.shape, 1, rank - 2)
      local function flat(t)
        local matrix = list.slice(t.shape, t.rank - 1)
        return g:reshape(g:broadcast(t, list.join(leading, matrix)), list.join({ -1 }, matrix))
      end
      a, b, rank = flat(a), flat(b), 3
    end
    a, b =
      g:unsqueeze(g:with_rank(a, rank), { rank }), g:unsqueeze(g:with_rank(b, rank), { rank - 2 })
    return generic.epilogue(
      g,
      node,
      g:reshape(contract(g, a, b, { rank - 1 }), node.output.shape)
    )
  end,
}

-- [N output... group 1 kernel... C] times [group O kernel... C], for one or two spatial axes.
kernel "conv-generic" {
  ops = { "Conv" },
  ranged = true,
  lower = function(g, node)
    local x, w = operands(g, node)
    local axes, group = geometry.axes(node), node.attrs.group or 1
    local padded, shape, strides = windows(g, x, axes, 0)
    local function grouped(items, ...)
      return list.join(list.slice(items, 1, #axes + 1), { ... }, list.slice(items, #axes + 2))
    end
    shape[#shape] = w:dim(-1)
    local patches = g:view(padded, grouped(shape, group, 1), grouped(strides, w:dim(-1), 0), 0)
    local filters = g:reshape(w, list.join({ group, -1 }, list.slice(w.shape, 2)))
    local sum = contract(
      g,
      patches,
      g:with_rank(filters, patches.rank),
      list.range(#axes + 3, patches.rank - 1)
    )
    return generic.epilogue(g, node, g:reshape(sum, node.output.shape))
  end,
}

kernel "pool-generic" {
  ops = { "Pool" },
  ranged = true,
  lower = function(g, node)
    local y, operation, axes = node.output, node.attrs.operation, geometry.axes(node)
    local info = types.info(y.type)
    local identity = operation == "add" and 0 or info.float and -math.huge or info.lowest
    if y.size == 0 then
      return g:broadcast(g:scalar(y.type, identity), y.shape)
    end
    local padded, shape, strides = windows(g, g:cast(node.inputs[1], y.type), axes, identity)
    local pooled =
      g:reduce(operation, g:view(padded, shape, strides, 0), list.range(#axes + 1, 2 * #axes))
    return g:reshape(pooled, y.shape)
  end,
}

return generic
