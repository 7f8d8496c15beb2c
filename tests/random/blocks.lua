-- Steps of several nodes: the blocks that rewrites recognise or that one kernel takes whole. Their
-- axes and operands are drawn too, so that many only look like the real thing.
local list = dofile "rules/lib/list.lua"
local steps = dofile "tests/random/steps.lua"

local blocks = {}

local function scalar(g, value) return g:constant("float32", {}, { value }) end

local function mostly_last_axis(g, x) return g:one_in(3) and g:between(1, #x.shape) or #x.shape end

local function reduce(g, op, x, axis)
  return g:node(op, { x, g:integers { axis - 1 } }, list.with(x.shape, axis, 1))
end

-- Now and then an inner result has another use, and must survive the fusion.
local function inner(g, x)
  g.tensors[#g.tensors + 1] = g:one_in(8) and x or nil
  return x
end

local function apply(g, op, x, ...) return inner(g, g:node(op, { x, ... }, x.shape)) end

function blocks.softmax(g, x)
  if #x.shape == 0 then
    return nil
  end
  x = apply(g, "Tanh", x)
  local powers =
    apply(g, "Exp", apply(g, "Sub", x, reduce(g, "ReduceMax", x, mostly_last_axis(g, x))))
  return g:node("Div", { powers, reduce(g, "ReduceSum", powers, mostly_last_axis(g, x)) }, x.shape)
end

function blocks.layer_norm(g, x)
  if #x.shape == 0 then
    return nil
  end
  local centred = apply(g, "Sub", x, reduce(g, "ReduceMean", x, mostly_last_axis(g, x)))
  local squares = g:one_in(2) and apply(g, "Pow", centred, scalar(g, 2))
    or apply(g, "Mul", centred, centred)
  local variance =
    apply(g, "Add", reduce(g, "ReduceMean", squares, mostly_last_axis(g, x)), scalar(g, 0.5))
  local y = apply(g, "Div", centred, apply(g, "Sqrt", variance))
  return steps.any.with_constant(g, steps.any.with_constant(g, y))
end

function blocks.instance_norm(g, x)
  local channels = #x.shape >= 3 and { x.shape[2] }
  return channels
      and g:node(
        "InstanceNormalization",
        { x, g:weights(channels), g:weights(channels) },
        x.shape,
        { epsilon = 0.5 }
      )
    or nil
end

-- Far below zero this formula cancels to noise, where the recognised one is right. The last Add
-- keeps a tensor of only such values from being an output.
function blocks.gelu(g, x)
  local scaled = apply(g, "Div", x, scalar(g, g:pick { 1.4142135, 1.4142135, 1.5 }))
  local gate = apply(g, "Add", apply(g, "Erf", scaled), scalar(g, 1))
  local y = g:node("Mul", { apply(g, "Mul", x, gate), scalar(g, 0.5) }, x.shape)
  return g:node("Add", { y, scalar(g, 1) }, x.shape)
end

local function is_sequence(x)
  return #x.shape == 3 and list.all(x.shape, function(size) return size <= 40 end)
end

function blocks.attention(g, x)
  if not is_sequence(x) then
    return nil
  end
  local batch, length, depth = table.unpack(x.shape)
  local heads, width = g:between(1, 3), g:pick { 1, 4, 8, 11 }
  local split, bounded = { batch, length, heads, width }, apply(g, "Tanh", x)
  local function project(order)
    local y = g:node(
      "MatMul",
      { bounded, g:filters({ depth, heads * width }, depth) },
      { batch, length, heads * width }
    )
    y = g:node(
      "Reshape",
      { g:one_in(2) and steps.any.with_constant(g, y) or y, g:integers(split) },
      split
    )
    return g:node("Transpose", { y }, list.permute(split, order), { perm = order })
  end
  local query, key, value = project { 0, 2, 1, 3 }, project { 0, 2, 3, 1 }, project { 0, 2, 1, 3 }
  local logits = g:node("MatMul", { query, key }, { batch, heads, length, length })
  logits = g:one_in(4) and logits
    or apply(g, g:pick { "Mul", "Div" }, logits, g:weights({}, 0.5, 2))
  local mask = list.map(logits.shape, function(size) return g:one_in(2) and size or 1 end)
  logits = g:one_in(3) and logits
    or apply(g, "Add", logits, g:one_in(2) and g:input(mask) or g:weights(mask))
  local shares = inner(
    g,
    g:node("Softmax", { logits }, logits.shape, { axis = mostly_last_axis(g, logits) - 1 })
  )
  local y = g:node(
    "Transpose",
    { g:node("MatMul", { shares, value }, value.shape) },
    split,
    { perm = { 0, 2, 1, 3 } }
  )
  return g:node("Reshape", { y, g:integers { 0, 0, -1 } }, { batch, length, heads * width })
end

function blocks.recurrent(g, x)
  if not is_sequence(x) then
    return nil
  end
  local length, batch, depth = table.unpack(x.shape)
  local op, size, direction =
    g:pick { "GRU", "LSTM" }, g:pick { 1, 5, 8 }, g:pick { "forward", "reverse", "bidirectional" }
  local rows, ways = size * (op == "GRU" and 3 or 4), direction == "bidirectional" and 2 or 1
  local inputs = {
    x,
    g:filters({ ways, rows, depth }, depth),
    g:filters({ ways, rows, size }, size),
    g:weights { ways, 2 * rows },
  }
  local results = g:nodes(
    op,
    inputs,
    { { length, ways, batch, size }, { ways, batch, size } },
    { hidden_size = size, direction = direction }
  )
  table.insert(g.tensors, results[2])
  return results[1]
end

-- A padded convolution of an odd size, and perhaps an activation.
local function layer(g, x, channels, size, stride, group)
  local kernel, depth = list.filled(#x.shape - 2, size), x.shape[2] // group
  local sizes = list.map(list.slice(x.shape, 3), function(length)
    return (length - 1) // stride + 1
  end)
  local filters = g:filters(list.join({ channels, depth }, kernel), depth * list.product(kernel))
  local dilations = list.map(kernel, function() return g:one_in(6) and 2 or 1 end)
  local pads = list.map(list.join(dilations, dilations), function(gap) return size // 2 * gap end)
  local attrs =
    { group = group, strides = list.filled(#kernel, stride), dilations = dilations, pads = pads }
  local y = g:node(
    "Conv",
    { x, filters, g:weights { channels } },
    list.join({ x.shape[1], channels }, sizes),
    attrs
  )
  return inner(g, g:one_in(3) and y or steps.any.unary(g, y))
end

local function is_small_image(x)
  return (#x.shape == 3 or #x.shape == 4)
    and x.shape[2] <= 32
    and list.product(x.shape) // x.shape[2] <= 200
end

local function with_shortcut(g, y, x)
  return list.equal(x.shape, y.shape) and g:node("Add", g:shuffled { x, y }, x.shape) or y
end

function blocks.bottleneck(g, x)
  if not is_small_image(x) then
    return nil
  end
  local wide = g:pick { 16, 24, 35 }
  local y =
    layer(g, layer(g, x, wide, 1, 1, 1), wide, g:pick { 3, 3, 5 }, g:pick { 1, 1, 2 }, wide)
  return with_shortcut(g, layer(g, y, x.shape[2], 1, 1, 1), x)
end

-- Deep enough for Winograd's method to pay.
function blocks.residual(g, x)
  if not is_small_image(x) then
    return nil
  end
  local wide = layer(g, x, g:pick { 16, 19, 32 }, 1, 1, 1)
  return with_shortcut(g, layer(g, wide, wide.shape[2], 3, 1, 1), wide)
end

local function gram_matrix(g, x)
  if #x.shape ~= 3 then
    return nil
  end
  local order = { 0, 2, 1 }
  local other = g:node("Transpose", { x }, list.permute(x.shape, order), { perm = order })
  return g:node("MatMul", { x, other }, list.with(x.shape, 3, x.shape[2]))
end

local function pad_time(g, x)
  local zeros = list.filled(#x.shape, 0)
  local pads = g:integers(list.join(list.with(zeros, 3, 1), list.with(zeros, 3, 2)))
  local mode = x.shape[3] > 2 and g:pick { "constant", "edge", "reflect", "wrap" } or "constant"
  local shape = list.with(x.shape, 3, x.shape[3] + 3)
  return g:node("Pad", { x, pads, g:weights {} }, shape, { mode = mode })
end

local function stretch_time(g, x)
  local scale, last = g:pick { 0.5, 1.5, 2, 3 }, #x.shape
  local scales = list.with(list.filled(last, 1), last, scale)
  local shape = list.with(x.shape, last, math.floor(x.shape[last] * scale))
  local attrs = {
    mode = g:pick { "nearest", "linear" },
    coordinate_transformation_mode = g:pick { "asymmetric", "half_pixel", "pytorch_half_pixel" },
  }
  -- ONNX Runtime ignores the scale if the size stays as it is.
  if shape[last] == 0 or shape[last] == x.shape[last] then
    return nil
  end
  return g:node("Resize", { x, false, g:constant("float32", { last }, scales) }, shape, attrs)
end

-- Layers along an axis whose length depends on data. Each has that axis, from 1, and a step.
local OVER_TIME = {
  { 3, steps.convolve },
  { 4, steps.convolve },
  { 3, function(g, x) return steps.convolve(g, steps.convolve(g, x) or x) end },
  { 1, blocks.recurrent },
  { 2, function(g, x) return #x.shape > 2 and steps.fixed.matmul(g, x) or nil end },
  { 3, gram_matrix },
  { 3, pad_time },
  { 3, stretch_time },
  { 4, stretch_time },
}

function blocks.over_time(g, x)
  local axis, step = table.unpack(g:pick(OVER_TIME))
  local selected = is_small_image(x) and axis <= #x.shape and steps.any.select(g, x, axis)
  g.tensors[#g.tensors + 1] = selected or nil
  return selected and step(g, selected) or nil
end

function blocks.assignment(g, x)
  local length = x.shape[1]
  if not length then
    return nil
  end
  local count = g:between(1, math.min(length, 3))
  local first = g:between(0, length - count)
  local rows = list.range(first, first + count - 1)
  local updates = g:node(
    "Gather",
    { apply(g, "Neg", x), g:integers(g:several(count, 0, length - 1)) },
    list.with(x.shape, 1, count)
  )
  return g:node(
    "ScatterND",
    { x, g:constant("int64", { count, 1 }, g:one_in(3) and g:shuffled(rows) or rows), updates },
    x.shape
  )
end

return blocks
