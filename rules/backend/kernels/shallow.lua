-- Float32 convolution over a few channels.
local coded = import "lib/coded"
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local list = import "lib/list"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"
local winograd = import "backend/kernels/winograd"

-- Below this many channels, finding each tap costs more than multiplying it.
local FEW_CHANNELS = 16

-- The channels-first tensor of which x is only a transposed View, or nil.
local function planar_source(x, window)
  local source, strides, offset = float.strided(x)
  local height, width, channels = window.down.input, window.across.input, x:dim(-1)
  local planar = { channels * height * width, width, 1, height * width }
  if x.rank == 3 then
    table.remove(planar, 2)
  end
  local matches = list.all(
    planar,
    function(stride, i) return x.shape[i] == 1 or strides[i] == stride end
  )
  return source ~= x and matches and offset == 0 and source.size == x.size and source or nil
end

local function objection(node)
  local x = node.inputs[1]
  if x.rank > 4 or x:dim(-1) >= FEW_CHANNELS or (node.attrs.group or 1) > 1 then
    return true
  end
  local window = geometry.window(node)
  local across = window.across
  return across.kernel == 1
    or sizes.most(across.output) < 4
    or sizes.varies(across.pad)
    or options.optimize == "memory" and sizes.most(window.down.output) < window.down.kernel + 2
end

-- Where each tap of the first window lies in the workspace.
local function offsets(g, p, lines)
  local across = p.window.across
  local all = g:iota("int32", lines * p.line_stride)
  local shape = { lines, across.kernel, p.depth }
  local strides = { p.line_stride, across.dilation * p.depth, 1 }
  return g:view(all, shape, strides, p.margin - across.pad * p.depth)
end

-- Whether a line's taps are taken together: as the lanes of a vector, or so that the inputs that
-- neighbouring windows share can wait in registers.
local function by_lines(target, across, depth)
  return across.dilation == 1
    and (target.by_lane or target.registers >= 32 and across.kernel * depth <= 9)
end

-- The Call's settings, but for its weights, and those as [column plane row tap]. A tile's window is
-- so many `rows` high, and the workspace holds so many `copies` of its lines.
local function call_of(g, node, target, rows, copies)
  local x, w, bias, residual = table.unpack(node.inputs, 1, 4)
  local window, columns = geometry.window(node), w.shape[1]
  local across, planar = window.across, planar_source(x, window)
  local planes, depth = 1, x:dim(-1)
  if planar then
    x, w, planes, depth = planar, g:channels_first(w), depth, 1
  end
  local tile = tiles.choose(target, across.output, columns)
  local outputs, taps = window.images * window.down.output, planes * rows * across.kernel * depth
  local margin = tiles.round_up(across.pad * depth, target.lanes)
  local length = sizes.most(across.input + geometry.overhang(across)) * depth
  local p = {
    window = window, planes = planes, depth = depth, columns = columns, taps = taps,
    line_taps = by_lines(target, across, depth) and across.kernel * depth or 0,
    margin = margin, line_stride = margin + tiles.round_up(length, target.lanes),
    residual_stride = columns, y_stride = columns,
    tile = tiles.parameter(target, tile, tile.rows, 0, node.output.bytes),
    parts = tiles.parts(sizes.most(outputs) * tile.cost * (w.size // columns), outputs),
    activation = float.activation(node),
  }
  p.tile.prefetch = sizes.most(x.bytes) > target.cache.second
  return {
    inputs = {
      x = x, bias = tiles.pack_bias(g, bias, 1, tile.width), residual = residual or false,
      offsets = offsets(g, p, planes * rows),
    },
    outputs = { y = node.output }, parameters = p, few = tiles.few(tile, across.output),
    workspace = 4 * (copies * planes * rows * p.line_stride + (target.by_lane and 3 or 0)),
    parts = p.parts,
    in_place = float.in_place(node.inputs[1], node.inputs[2], residual),
    row_strides = { residual = "residual_stride", y = "y_stride" },
  }, g:reshape(w, { columns, planes, window.down.kernel, -1 })
end

local function with_weights(g, call, target, w)
  local width = call.parameters.tile.vectors * target.lanes
  call.inputs.weights = tiles.pack(g, g:reshape(w, { 1, w.shape[1], -1 }), width)
  return call
end

kernel "shallow-conv-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(objection),
  lower = function(g, node, target)
    local call, w = call_of(g, node, target, geometry.window(node).down.kernel, 1)
    call.kernel = "shallow_conv_f32"
    return g:call(with_weights(g, call, target, w))
  end,
}

-- What it costs to set a vector's six sums aside, and to turn them into outputs.
local BAND_COST = 60

-- The rows of the filter in its longest phase, and how many phases are so long.
local function phases_of(down)
  local taps = tiles.groups_of(down.stride, down.kernel)
  return taps, down.kernel - (taps - 1) * down.stride
end

local function band_objection(node, target)
  local window = not objection(node) and geometry.window(node)
  local down = window and window.down
  if not down or down.dilation > 1 or not list.find({ 3, 4, 5 }, (phases_of(down))) then
    return true
  elseif options.optimize == "memory" or target.flash then
    return "it needs more scratch, and larger weights"
  elseif options.half_weights or options.precision ~= "float32" then
    return "it would magnify the rounding of 16-bit floats"
  elseif coded.place_of(node) then
    return "quantised weights would be transformed in each run"
  end
  local taps, longest = phases_of(down)
  local line, rows = window.across.kernel * node.inputs[1]:dim(-1), sizes.most(down.output)
  local band = (5 * down.stride + longest) * line + BAND_COST
  return tiles.groups_of(7 - taps, rows) * band > 0.85 * rows * down.kernel * line
    and "direct convolution is estimated to be faster"
end

kernel "winograd-shallow-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(band_objection),
  lower = function(g, node, target)
    local down = geometry.window(node).down
    local taps, longest = phases_of(down)
    local call, w = call_of(g, node, target, down.stride, 6)
    local columns, p = w.shape[1], call.parameters
    w = g:pad_axis(g:transpose(w, { 0, 2, 1, 3 }), 1, 0, down.stride - longest, 0)
    local factors = list.join(table.unpack(winograd.factors_of(target, taps)))
    w = g:matmul(g:constant("float32", { 6, taps }, factors), g:reshape(w, { columns, taps, -1 }))
    call.kernel, call.macs = "winograd_shallow_f32", node.macs
    local own = { band = 7 - taps, last_taps = p.taps // down.stride * longest }
    return g:call(float.nested(with_weights(g, call, target, w), "conv", own))
  end,
}

-- If a Conv's input is a space-to-depth: the arguments of a View that gives the plain image, the
-- blocked shape, and the places in it of the block's two axes and of the channels.
local function unblocked(node)
  local x = node.inputs[1]
  local blocked = x.rank == 4
    and x.producer
    and x.producer.op == "Reshape"
    and x.producer.inputs[1]
  if
    not blocked
    or blocked.rank ~= 6
    or not list.equal(list.slice(blocked.shape, 1, 3), list.slice(x.shape, 1, 3))
  then
    return nil
  end
  local source, strides, offset = float.strided(blocked)
  local shape = blocked.shape
  for _, order in ipairs { { 4, 5, 6 }, { 5, 4, 6 }, { 5, 6, 4 }, { 6, 5, 4 } } do
    local down, across, channels = table.unpack(order)
    if
      strides[down] * shape[down] == strides[2] and strides[across] * shape[across] == strides[3]
    then
      local whole = { shape[1], shape[2] * shape[down], shape[3] * shape[across], shape[channels] }
      local steps = { strides[1], strides[down], strides[across], strides[channels] }
      return { source, whole, steps, offset }, shape, order
    end
  end
end

-- Reads the plain image with a larger window, which saves moving it.
kernel "conv-through-blocks" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(function(node)
    return objection(node)
      or list.any(geometry.axes(node), function(axis) return axis.dilation > 1 end)
      or not unblocked(node)
  end),
  lower = function(g, node)
    local view, shape, order = unblocked(node)
    local w, axes = node.inputs[2], geometry.axes(node)
    for i, axis in ipairs(axes) do
      for _, field in ipairs { "kernel", "stride", "pad", "pad_after" } do
        axis[field] = axis[field] * shape[order[i]]
      end
    end
    w = g:reshape(w, list.join(list.slice(w.shape, 1, 3), list.slice(shape, 4)))
    w = g:transpose(w, { 0, 1, order[1] - 1, 2, order[2] - 1, order[3] - 1 })
    w = g:reshape(w, { w.shape[1], axes[1].kernel, axes[2].kernel, -1 })
    local inputs = list.with(list.with(node.inputs, 1, g:view(table.unpack(view))), 2, w)
    return g:rebuild(node, inputs, geometry.attributes(axes))
  end,
}

return { planar_source = planar_source }
