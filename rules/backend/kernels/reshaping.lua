-- Restates transposed and three-dimensional windows, of any type, as ones that have kernels.
local generic = import "backend/kernels/generic"
local geometry = import "lib/geometry"
local list = import "lib/list"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

local function has_three_axes(node) return node.output.rank == 5 and node.output.size ~= 0 end

-- A Conv of the node's kind with these axes, and no epilogue but the one given.
local function conv(g, node, x, w, axes, epilogue)
  local settings = { group = node.attrs.group, input_zero = node.attrs.input_zero }
  settings.accumulator = generic.accumulator(node) == "int64" and "int64" or nil
  return g:conv(x, w, list.merge(geometry.attributes(axes), settings, epilogue or {}))
end

-- Positions `first` up to `first + count` of an axis, where those that do not exist are `value`.
local function stretch(g, x, axis, first, count, value)
  local before = math.max(-first, 0)
  local padded = g:pad_axis(x, axis, before, math.max(first + count - x:dim(axis), 0), value)
  return g:slice(padded, axis, first + before, count, 1)
end

-- A sum of two-dimensional convolutions, one for each slice of the kernel.
kernel "conv-by-slices" {
  ops = { "Conv" },
  ranged = true,
  accepts = has_three_axes,
  lower = function(g, node)
    local x, w, axes = node.inputs[1], node.inputs[2], geometry.axes(node)
    local deep, sum = table.remove(axes, 1), nil
    x = g:pad_axis(x, 1, deep.pad, geometry.overhang(deep), node.attrs.input_zero or 0)
    for tap = 0, deep.kernel - 1 do
      local slices = g:slice(x, 1, tap * deep.dilation, deep.output, deep.stride)
      local images = g:reshape(slices, list.join({ -1 }, list.slice(x.shape, 3)))
      local term = conv(g, node, images, g:squeeze(g:slice(w, 1, tap, 1, 1), { 1 }), axes)
      sum = sum and sum + term or term
    end
    return generic.epilogue(g, node, g:reshape(sum, node.output.shape))
  end,
}

-- Sums and maxima separate: first within each slice, then across the slices.
kernel "pool-by-slices" {
  ops = { "Pool" },
  ranged = true,
  accepts = function(node) return node.inputs[1].size ~= 0 and has_three_axes(node) end,
  lower = function(g, node)
    local x, axes = node.inputs[1], geometry.axes(node)
    local function pool(input, ...)
      local settings =
        { operation = node.attrs.operation, kernel = geometry.column({ ... }, "kernel") }
      return g:pool(input, list.merge(geometry.attributes { ... }, settings))
    end
    local slices = pool(g:reshape(x, list.join({ -1 }, list.slice(x.shape, 3))), axes[2], axes[3])
    return g:reshape(
      pool(g:reshape(slices, { x.shape[1], x.shape[2], -1 }), axes[1]),
      node.output.shape
    )
  end,
}

-- Splits spatial axis i of the weights [O kernel... C]: tap k * stride + phase becomes tap k,
-- flipped, of the filter for that phase. The phases go after each group's earlier phases.
local function split_phases(g, w, i, axis, columns)
  local outputs, before, after =
    w.shape[1], list.product(w.shape, 2, i), list.product(w.shape, i + 2)
  local taps = g:reshape(w, { outputs * before, axis.kernel, 1, after })
  local spread =
    g:reshape(g:pad_axis(taps, 2, 0, axis.dilation - 1, 0), { outputs * before, -1, after })
  local count = tiles.groups_of(axis.stride, (axis.kernel - 1) * axis.dilation + 1)
  local whole = stretch(g, spread, 1, 0, count * axis.stride, 0)
  local phased = g:reshape(whole, { -1, columns * before, count, axis.stride, after })
  local shape = list.with(list.with(w.shape, 1, outputs * axis.stride), i + 1, count)
  return g:reshape(g:transpose(g:flip(phased, 2), { 0, 3, 1, 2, 4 }), shape), count
end

-- [N coarse... group phases... columns] -> [N fine... channels], the last axis first.
local function interleave(g, y, axes, groups, columns)
  for i = #axes, 1, -1 do
    local stride, channels = axes[i].stride, y:dim(-1)
    local between, earlier =
      list.product(y.shape, i + 2, y.rank - 1), channels // (groups * stride * columns)
    local parted = g:reshape(y, { -1, between * groups * earlier, stride, columns })
    local shape =
      list.with(list.with(y.shape, i + 1, y.shape[i + 1] * stride), y.rank, channels // stride)
    y = g:reshape(g:transpose(parted, { 0, 2, 1, 3 }), shape)
  end
  return y
end

-- The node's epilogue for a Conv that gives all its phases, if that Conv can do it.
local function phased_epilogue(g, node, groups, channels)
  local bias, residual = table.unpack(node.inputs, 3, 4)
  if residual or not types.info(node.output.type).float then
    return nil
  end
  local phases = channels // node.output:dim(-1)
  bias = bias and g:reshape(bias, { groups, 1, -1 })
  return {
    bias = bias and g:reshape(g:broadcast(bias, list.with(bias.shape, 2, phases)), { -1 }) or nil,
    activation = node.attrs.activation,
    activation_arguments = node.attrs.activation_arguments,
  }
end

-- Outputs that are a stride apart meet the same taps. So each phase is an ordinary convolution, and
-- all of them are one with more output channels, which are then interleaved.
kernel "conv-transpose-by-phases" {
  ops = { "ConvTranspose" },
  ranged = true,
  lower = function(g, node)
    local x, w, axes = node.inputs[1], node.inputs[2], geometry.axes(node)
    local groups = node.attrs.group or 1
    local columns, coarse = w.shape[1] // groups, {}
    for i, axis in ipairs(axes) do
      local taps, dilation = axis.kernel, axis.dilation
      if axis.stride == 1 then
        w = g:flip(w, i)
      else
        w, taps = split_phases(g, w, i, axis, columns)
        dilation = 1
      end
      -- Coarse outputs `first` to `last` cover the result. The input is padded or cut to give them.
      local first, last = axis.pad // axis.stride, (axis.pad + axis.output - 1) // axis.stride
      local before, after = (taps - 1) * dilation - first, last + 1 - axis.input
      if sizes.least(before) < 0 or sizes.least(after) < 0 then
        x = stretch(g, x, i, -before, before + axis.input + after, node.attrs.input_zero or 0)
        before, after = 0, 0
      end
      coarse[i] = { stride = 1, dilation = dilation, pad = before, pad_after = after }
    end
    local epilogue = phased_epilogue(g, node, groups, w.shape[1])
    local y = interleave(g, conv(g, node, x, w, coarse, epilogue), axes, groups, columns)
    for i, axis in ipairs(axes) do
      y = g:slice(y, i, axis.pad % axis.stride, axis.output, 1)
    end
    return epilogue and y or generic.epilogue(g, node, y)
  end,
}
