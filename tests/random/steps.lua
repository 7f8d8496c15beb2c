-- The ways in which a random graph grows. Each step takes a tensor and gives another, or nil if it
-- does not apply. All are continuous in what the graph computes, so that rounding decides nothing.
local list = dofile "rules/lib/list.lua"

-- `any` also take tensors whose shape varies.
local any, fixed = {}, {}

local function some_axis(g, x) return #x.shape > 0 and g:between(1, #x.shape) or nil end

local function spelt(g, x, axis) return axis - 1 - (g:one_in(3) and #x.shape or 0) end

local function broadcastable(g, shape)
  local kept = g:between(1, math.max(#shape, 1))
  local style = g:between(1, 3)
  return list.slice(
    list.map(shape, function(size, i)
      return (style == 1 and i == kept or style == 2 and g:one_in(2) or style == 3) and size or 1
    end),
    g:between(1, style == 1 and kept or #shape + 1)
  )
end

local function broadcast(a, b)
  local rank = math.max(#a, #b)
  local shape = list.map(list.range(1, rank), function(i)
    local first, second = a[i - rank + #a] or 1, b[i - rank + #b] or 1
    return (first == second or first == 1 or second == 1) and math.max(first, second)
  end)
  return not list.find(shape, false) and shape
end

-- An earlier tensor that passes the test, if there is one.
local function earlier(g, test)
  local found = list.filter(g.tensors, test)
  return #found > 0 and g:pick(found) or nil
end

local UNARY = {
  "Relu",
  "Relu",
  "Sigmoid",
  "Tanh",
  "Neg",
  "Abs",
  "HardSwish",
  "LeakyRelu",
  "Erf",
  "Gelu",
  "HardSigmoid",
  "Softplus",
  "Identity",
}

function any.unary(g, x)
  if g:one_in(6) then
    return g:node(
      "Clip",
      { x, g:weights({}, -1, 0), g:one_in(3) and g:weights({}, 0.5, 2) },
      x.shape
    )
  elseif g:one_in(8) then
    return g:node("Mul", { x, g:node("Sigmoid", { x }, x.shape) }, x.shape)
  end
  return g:node(g:pick(UNARY), { x }, x.shape)
end

function any.with_constant(g, x)
  local op, shape =
    g:pick { "Add", "Add", "Mul", "Mul", "Sub", "Div", "Max", "Min", "PRelu" },
    broadcastable(g, x.shape)
  if op == "Div" or op == "PRelu" then
    return g:node(op, { x, g:weights(shape, 0.5, 2) }, x.shape)
  end
  local uniform = g:one_in(5) and g:pick { 0, 1, 1, -0.5 }
  return g:node(
    op,
    g:shuffled { x, uniform and g:weights(shape, uniform, uniform) or g:weights(shape) },
    x.shape
  )
end

function any.with_earlier(g, x)
  local other = earlier(g, function(y) return y ~= x and broadcast(x.shape, y.shape) end)
    or g:input(broadcastable(g, x.shape))
  return g:node(
    g:pick { "Add", "Add", "Mul", "Min" },
    g:shuffled { x, other },
    broadcast(x.shape, other.shape)
  )
end

function any.where(g, x)
  local chooser = g:input(broadcastable(g, x.shape))
  local mask = g:node("Less", { chooser, g:weights {} }, chooser.shape)
  return g:node("Where", list.join({ mask }, g:shuffled { x, any.unary(g, x) }), x.shape)
end

function any.transpose(g, x)
  local order = #x.shape == 4 and g:one_in(2) and g:pick { { 0, 2, 3, 1 }, { 0, 3, 1, 2 } }
    or g:shuffled(list.range(0, #x.shape - 1))
  return #order > 1 and g:node("Transpose", { x }, list.permute(x.shape, order), { perm = order })
    or nil
end

-- Merges two axes, or splits one. The first axis is kept by 0, and the changed one may be -1.
function any.reshape(g, x)
  local shape, axis = list.slice(x.shape), some_axis(g, x)
  if not axis then
    return g:node("Unsqueeze", { x, g:integers { 0 } }, { 1 })
  elseif axis < #shape and (#shape > 4 or g:one_in(2)) then
    shape[axis] = table.remove(shape, axis) * shape[axis]
  elseif #shape <= 4 then
    local factor =
      g:pick(list.filter(list.range(1, 8), function(each) return shape[axis] % each == 0 end))
    shape[axis] = shape[axis] // factor
    table.insert(shape, axis + g:between(0, 1), factor)
  end
  local spelling = g:one_in(2) and list.with(shape, axis, -1) or shape
  return g:node(
    "Reshape",
    { x, g:integers(axis > 1 and list.with(spelling, 1, 0) or spelling) },
    shape
  )
end

-- Flattens, computes, and restores the shape as read at run time.
function any.by_shape(g, x)
  local rank, size = #x.shape, list.product(x.shape)
  if rank == 0 then
    return nil
  end
  local shape = g:node("Shape", { x }, { rank })
  local axis = g:between(0, rank)
  local rows = list.product(x.shape, 1, axis)
  local flat = any.unary(g, g:node("Flatten", { x }, { rows, size // rows }, { axis = axis }))
  local filler = g:one_in(2) and g:node("ConstantOfShape", { shape }, x.shape)
    or g:node("Expand", { g:weights {}, shape }, x.shape)
  return g:node("Add", { g:node("Reshape", { flat, shape }, x.shape), filler }, x.shape)
end

function any.slice(g, x)
  local axis = some_axis(g, x)
  if not axis then
    return nil
  end
  local size, step = x.shape[axis], g:pick { 1, 1, 1, 2, 3, -1, -2 }
  local first = g:between(0, size - 1)
  local count = g:between(1, (step > 0 and size - 1 - first or first) // math.abs(step) + 1)
  local stop = first + count * step
  stop = stop < 0 and -1000 or stop < size and g:one_in(2) and stop - size or stop
  local settings = { g:one_in(3) and first - size or first, stop, spelt(g, x, axis), step }
  local inputs = list.map(settings, function(value) return g:integers { value } end)
  return g:node("Slice", list.join({ x }, inputs), list.with(x.shape, axis, count))
end

function any.concat(g, x)
  local axis, parts = #x.shape == 4 and g:one_in(2) and 2 or some_axis(g, x), { x }
  if not axis then
    return nil
  end
  for i = 2, g:between(2, 3) do
    parts[i] = g:one_in(3) and any.unary(g, x)
      or earlier(g, function(y)
        return list.equal(list.with(x.shape, axis, y.shape[axis] or 0), y.shape)
      end)
      or x
  end
  local size = list.sum(list.map(parts, function(part) return part.shape[axis] end))
  return g:node(
    "Concat",
    g:shuffled(parts),
    list.with(x.shape, axis, size),
    { axis = spelt(g, x, axis) }
  )
end

function any.gather(g, x)
  local axis, count = some_axis(g, x), g:between(1, 4)
  local indices = axis and g:integers(g:several(count, -x.shape[axis], x.shape[axis] - 1))
  return axis
    and g:node("Gather", { x, indices }, list.with(x.shape, axis, count), { axis = axis - 1 })
end

function any.reduce(g, x)
  local keep, shape, axes = g:between(0, 1), {}, {}
  for i, size in ipairs(x.shape) do
    local reduced = g:one_in(3) or i == #x.shape and #axes == 0
    axes[#axes + 1] = reduced and spelt(g, x, i) or nil
    shape[#shape + 1] = not reduced and size or keep == 1 and 1 or nil
  end
  local op = g:pick { "ReduceMean", "ReduceMax", "ReduceMin", "ReduceL2", "ReduceL1" }
  return #axes > 0 and g:node(op, { x, g:integers(axes) }, shape, { keepdims = keep }) or nil
end

function any.along_axis(g, x)
  local axis = some_axis(g, x)
  if axis and g:one_in(4) then
    return g:node(
      "CumSum",
      { x, g:constant("int64", {}, { axis - 1 }) },
      x.shape,
      { reverse = g:between(0, 1) }
    )
  elseif axis and g:one_in(4) then
    local shape = list.with(x.shape, axis, g:between(1, x.shape[axis]))
    local attrs = { axis = axis - 1, largest = g:between(0, 1) }
    return g:nodes("TopK", { x, g:integers { shape[axis] } }, { shape, shape }, attrs)[1]
  end
  return axis
    and g:node(
      "Softmax",
      { g:node("Tanh", { x }, x.shape) },
      x.shape,
      { axis = spelt(g, x, axis) }
    )
end

-- Keeps the places along an axis where a new input is positive.
function any.select(g, x, chosen)
  local axis = g.selects and (chosen or some_axis(g, x))
  local chooser = axis and g:input { x.shape[axis] }
  local count = axis and #list.filter(chooser.values, function(value) return value > 0 end) or 0
  if count == 0 then
    return nil
  end
  local mask = g:node("Greater", { chooser, g:constant("float32", {}, { 0 }) }, chooser.shape)
  local shape = list.with(x.shape, axis, count)
  mask.varies = true
  if g:one_in(3) then
    return g:node("Compress", { x, mask }, shape, { axis = axis - 1 })
  end
  local places = g:node("NonZero", { mask }, { 1, count })
  if axis == 1 and g:one_in(2) then
    return g:node("GatherND", { x, g:node("Transpose", { places }, { count, 1 }) }, shape)
  end
  return g:node(
    "Gather",
    { x, g:node("Squeeze", { places, g:integers { 0 } }, { count }) },
    shape,
    { axis = axis - 1 }
  )
end

-- The branches read outer tensors, and one may hand its input back.
function any.branch(g, x)
  local condition = g:node("Less", { g:input {}, g:weights {} }, {})
  x.used = true
  local y = g:node("If", { condition }, x.shape, {}, function()
    for _, name in ipairs { "then_branch", "else_branch" } do
      g:line('<graph as="%s">', name)
      g:output(any.unary(g, g:one_in(2) and any.with_constant(g, x) or x))
      g:line "</graph>"
    end
  end)
  y.varies = x.varies
  return y
end

function fixed.split(g, x)
  local axis = some_axis(g, x)
  if not axis or x.shape[axis] < 2 then
    return nil
  end
  local first = g:between(1, x.shape[axis] - 1)
  local sizes = { first, x.shape[axis] - first }
  local shapes = list.map(sizes, function(size) return list.with(x.shape, axis, size) end)
  local parts = g:shuffled(g:nodes("Split", { x, g:integers(sizes) }, shapes, { axis = axis - 1 }))
  table.insert(g.tensors, parts[2])
  return parts[1]
end

function fixed.pad(g, x)
  local rank, mode = #x.shape, g:pick { "constant", "constant", "edge" }
  local pads = list.map(g:several(2 * rank, 0, 2), function(pad, i)
    return (rank < 3 or (i - 1) % rank >= 2) and pad or 0
  end)
  local shape = list.map(x.shape, function(size, i) return size + pads[i] + pads[rank + i] end)
  return rank > 0
      and g:node(
        "Pad",
        { x, g:integers(pads), g:one_in(3) and g:weights {} },
        shape,
        { mode = mode }
      )
    or nil
end

function fixed.tile(g, x)
  local axis = some_axis(g, x)
  local repeats = axis and g:integers(list.with(list.filled(#x.shape, 1), axis, 2))
  return axis and g:node("Tile", { x, repeats }, list.with(x.shape, axis, 2 * x.shape[axis]))
end

function fixed.matmul(g, x)
  local depth = x.shape[#x.shape]
  if not depth or depth > 64 then
    return nil
  elseif #x.shape >= 2 and g:one_in(4) then
    local order = list.join(list.range(0, #x.shape - 3), { #x.shape - 1, #x.shape - 2 })
    local other = g:node(
      "Transpose",
      { g:node("Tanh", { x }, x.shape) },
      list.permute(x.shape, order),
      { perm = order }
    )
    return g:node("MatMul", { x, other }, list.with(x.shape, #x.shape, x.shape[#x.shape - 1]))
  end
  local shape = list.with(x.shape, #x.shape, g:pick { 1, 3, 8, 17, 33 })
  if #shape == 2 and g:one_in(2) then
    return g:node(
      "Gemm",
      { x, g:filters({ shape[2], depth }, depth), g:weights(broadcastable(g, shape)) },
      shape,
      { transB = 1, alpha = 0.5 }
    )
  end
  return g:node("MatMul", { x, g:filters({ depth, shape[#shape] }, depth) }, shape)
end

-- A large epsilon keeps a row of equal values from magnifying their rounding.
function fixed.normalize(g, x)
  local function vector(size) return g:weights({ size }, 0.5, 1.5) end
  local last, channels = x.shape[#x.shape], x.shape[2]
  if channels and not g:one_in(3) then
    return g:node(
      "BatchNormalization",
      { x, vector(channels), vector(channels), vector(channels), vector(channels) },
      x.shape
    )
  end
  return last
    and g:node("LayerNormalization", { x, vector(last), vector(last) }, x.shape, { epsilon = 0.5 })
end

local function is_image(x) return (#x.shape == 3 or #x.shape == 4) and x.shape[2] <= 64 end

-- The attributes of a window that fits the image, and the sizes that it gives.
local function window(g, x, transposed)
  local rank = #x.shape - 2
  local function per_axis(choices)
    local first, square = g:pick(choices), not g:one_in(4)
    return list.map(list.range(1, rank), function() return square and first or g:pick(choices) end)
  end
  local kernel, strides, dilations =
    per_axis { 1, 1, 2, 3, 3, 3, 5 }, per_axis { 1, 1, 1, 2 }, per_axis { 1, 1, 1, 1, 2 }
  local centred = g:one_in(2)
  local pads = list.map(list.join(kernel, kernel), function(size)
    return centred and size // 2 or g:between(0, size - 1)
  end)
  local sizes = list.map(list.slice(x.shape, 3), function(length, i)
    local reach = (kernel[i] - 1) * dilations[i] + 1 - pads[i] - pads[rank + i]
    return transposed and (length - 1) * strides[i] + reach or (length - reach) // strides[i] + 1
  end)
  local attrs = { kernel_shape = kernel, strides = strides, dilations = dilations, pads = pads }
  return math.min(table.unpack(sizes)) > 0 and attrs or nil, sizes
end

local function convolve(g, x)
  local transposed, channels = g:one_in(8), x.shape[2]
  local attrs, sizes = window(g, x, transposed)
  if not attrs then
    return nil
  end
  attrs.group = g:one_in(4) and channels or channels % 2 == 0 and g:one_in(5) and 2 or 1
  local each = g:one_in(2) and channels // attrs.group
    or attrs.group > 2 and 1
    or g:pick { 1, 4, 8, 9, 17 }
  local outputs, depth = each * attrs.group, channels // attrs.group
  local shape =
    list.join(transposed and { channels, each } or { outputs, depth }, attrs.kernel_shape)
  local inputs = {
    x,
    g:filters(shape, depth * list.product(attrs.kernel_shape)),
    g:one_in(2) and g:weights { outputs },
  }
  return g:node(
    transposed and "ConvTranspose" or "Conv",
    inputs,
    list.join({ x.shape[1], outputs }, sizes),
    attrs
  )
end

-- With the neighbours that passes like to fold into it.
function fixed.convolution(g, x)
  local y = is_image(x) and convolve(g, g:one_in(5) and fixed.pad(g, x) or x) or nil
  for _, neighbour in ipairs { fixed.normalize, any.with_constant, any.with_earlier, any.unary } do
    if y and g:one_in(3) then
      g.tensors[#g.tensors + 1] = g:one_in(4) and y or nil
      y = neighbour(g, y)
    end
  end
  return y
end

function fixed.pool(g, x)
  if not is_image(x) then
    return nil
  elseif g:one_in(4) then
    return g:node(
      "GlobalAveragePool",
      { x },
      list.join({ x.shape[1], x.shape[2] }, list.filled(#x.shape - 2, 1))
    )
  end
  local op, attrs, sizes = g:pick { "MaxPool", "AveragePool" }, window(g, x)
  -- A dilated window may hold nothing but padding.
  if not attrs or list.product(attrs.dilations) > 1 then
    return nil
  end
  attrs.count_include_pad = op == "AveragePool" and g:between(0, 1) or nil
  return g:node(op, { x }, list.join({ x.shape[1], x.shape[2] }, sizes), attrs)
end

function fixed.upsample(g, x)
  if #x.shape ~= 4 then
    return nil
  end
  local batch, channels, height, width = table.unpack(x.shape)
  if channels % 4 == 0 and g:one_in(2) then
    return g:node(
      "DepthToSpace",
      { x },
      { batch, channels // 4, 2 * height, 2 * width },
      { blocksize = 2, mode = g:pick { "DCR", "CRD" } }
    )
  end
  local scales = g:constant("float32", { 4 }, { 1, 1, 2, 2 })
  return g:node(
    "Resize",
    { x, false, scales },
    { batch, channels, 2 * height, 2 * width },
    { mode = g:pick { "nearest", "linear" } }
  )
end

-- Two states that trade places at each step, which a careless Loop would overwrite.
function fixed.scan(g, x)
  if #x.shape == 0 then
    return nil
  end
  local row = list.slice(x.shape, 2)
  local inputs = { g:weights(row), g:input(row), x }
  local results = g:nodes("Scan", inputs, { row, row, x.shape }, { num_scan_inputs = 1 }, function()
    g:line '<graph as="body">'
    local own = list.map(inputs, function()
      local input = g:fresh(row)
      g:line('<input name="%s" type="float32" shape="%s"/>', input.name, table.concat(row, " "))
      return input
    end)
    local sum = g:node("Add", { own[1], own[3] }, row)
    g:output(g:node("Identity", { own[2] }, row))
    g:output(g:node("Tanh", { sum }, row))
    g:output(any.with_constant(g, sum))
    g:line "</graph>"
  end)
  table.insert(g.tensors, results[g:between(1, 2)])
  return results[3]
end

return { any = any, fixed = fixed, convolve = convolve }
