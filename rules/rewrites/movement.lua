-- Turns data movement into cheaper kinds.
local geometry = import "lib/geometry"
local layout = import "lib/layout"
local list = import "lib/list"
local varies = (import "host/sizes").varies

-- The sizes and strides of the grid that these offsets walk in order, if they form one.
local function grid_of(offsets)
  local sizes, strides, block = {}, {}, 1
  while block < #offsets do
    local step, length = offsets[block + 1] - offsets[1], block
    while length < #offsets and offsets[length + 1] == offsets[length + 1 - block] + step do
      length = length + 1
    end
    length = length - length % block
    if length == block then
      return nil
    end
    table.insert(sizes, 1, length // block)
    table.insert(strides, 1, step)
    block = length
  end
  return sizes, strides
end

-- Constant indices counted from the start, unless one is out of range or there are too many.
local function positions_of(indices, size)
  if indices.size == 0 or indices.size > 1 << 16 then
    return nil
  end
  local values = list.map(indices.values, function(i) return i < 0 and i + size or i end)
  return list.all(values, function(value) return value >= 0 and value < size end) and values or nil
end

-- It looks past the transposes that are on their way through.
local function only_reader(x, head)
  local node = x.uses == 1 and x.consumers[1]
  if node and (node.op == "View" or node.op == "Reshape") then
    return only_reader(node.output, head)
  end
  return node and node.head == head and node
end

-- A term of an interpolation, whose kernel wants all its terms as Gathers.
local function is_weighted_tap(gather, indices)
  local product = indices.rank == 1 and only_reader(gather.output, "mul")
  local weights = product and product.inputs[2]
  return weights and weights.constant and weights.size == indices.size and not weights.scalar
    and only_reader(product.output, "add")
end

-- Indices that walk a grid, such as a slice or the windows of an unfold.
rewrite "gather-as-view" {
  match = "Gather(x, #indices)",
  when = function(m) return not is_weighted_tap(m.root, m.indices) end,
  replace = function(g, m)
    local axis, shape = m.root.attrs.axis, m.x.shape
    local positions = positions_of(m.indices, shape[axis + 1])
    local sizes, steps = grid_of(positions or {})
    -- A step that varies could run either way, which a View's cannot.
    if not (positions and sizes and #sizes + #shape <= 9) or list.any(steps, varies) then
      return nil
    end
    local function replaced(items, middle)
      return list.join(list.slice(items, 1, axis), middle, list.slice(items, axis + 2))
    end
    local strides = list.strides(shape)
    local stride = strides[axis + 1]
    if #sizes == 0 then
      sizes, steps = { 1 }, { 1 }
    end
    steps = list.map(steps, function(step) return step * stride end)
    local offset = positions[1] * stride
    local view = g:view(m.x, replaced(shape, sizes), replaced(strides, steps), offset)
    return g:reshape(view, m.root.output.shape)
  end,
}

rewrite "scatter-as-concat" {
  match = "Scatter(x, #indices, updates)",
  when = function(m) return m.root.attrs.operation == "copy" end,
  replace = function(g, m)
    local rows = m.x:dim(0)
    local positions = positions_of(m.indices, rows)
    local function in_order(row, i) return row == positions[1] + i - 1 end
    if positions and list.all(positions, in_order) then
      local start, stop = positions[1], positions[1] + #positions
      local before, after = g:slice(m.x, 0, 0, start), g:slice(m.x, 0, stop, rows - stop)
      return g:concat({ before, m.updates, after }, 0)
    end
  end,
}

local function common_divisor(a, b) return b == 0 and a or common_divisor(b, a % b) end

-- Rows that are always replaced together become one longer row.
rewrite "scatter-longer-rows" {
  match = "Scatter(x, #indices, updates)",
  when = function(m) return m.x.size > 0 end,
  replace = function(g, m)
    local positions = positions_of(m.indices, m.x:dim(0)) or {}
    local run = common_divisor(m.x:dim(0), #positions)
    for i, row in ipairs(positions) do
      if i == 1 or row ~= positions[i - 1] + 1 then
        run = common_divisor(common_divisor(run, row), i - 1)
      end
    end
    if #positions == 0 or run == 1 then
      return nil
    end
    local count = #positions // run
    local function longer_row(i) return positions[i * run + 1] // run end
    local rows = g:vector("int64", list.map(list.range(0, count - 1), longer_row))
    local x = g:reshape(m.x, { m.x:dim(0) // run, -1 })
    local updates = g:reshape(m.updates, { count, -1 })
    return g:reshape(g:scatter(x, rows, updates, m.root.attrs.operation), m.x.shape)
  end,
}

local MOST_JOINED_PARTS = 64

rewrite "flatten-concat" {
  match = "Concat(...)",
  replace = function(g, m)
    local inputs, axis, parts = m.root.inputs, m.root.attrs.axis, {}
    for _, part in ipairs(inputs) do
      local inner = part.uses == 1 and part.producer
      if
        inner
        and inner.op == "Concat"
        and inner.attrs.axis == axis
        and #inputs + #inner.inputs <= MOST_JOINED_PARTS
      then
        table.move(inner.inputs, 1, #inner.inputs, #parts + 1, parts)
      elseif part:dim(axis) ~= 0 then
        table.insert(parts, part)
      end
    end
    return #parts > 0 and not list.equal(parts, inputs) and g:concat(parts, axis)
  end,
}

-- Evenly spaced slices of one tensor, as in a space-to-depth that is spelt out, are one View.
rewrite "concat-as-view" {
  match = "Concat(first:View!(x), View!(x), ...)",
  when = function(m)
    local first = m.first.attrs
    return list.all(m.root.inputs, function(part)
      local view = part.producer
      return view
        and view.op == "View"
        and view.inputs[1] == m.x
        and list.equal(view.attrs.shape, first.shape)
        and list.equal(view.attrs.strides, first.strides)
    end)
  end,
  replace = function(g, m)
    local view, axis = m.first.attrs, m.root.attrs.axis
    local sizes, strides =
      grid_of(list.map(m.root.inputs, function(part) return part.producer.attrs.offset end))
    local function inserted(items, middle)
      return list.join(list.slice(items, 1, axis), middle, list.slice(items, axis + 1))
    end
    if sizes and #sizes + #view.shape <= 8 then
      local whole =
        g:view(m.x, inserted(view.shape, sizes), inserted(view.strides, strides), view.offset)
      return g:reshape(whole, m.root.output.shape)
    end
  end,
}

-- The lowest and highest index that a view reads along one axis of its input, if no stride makes
-- other axes carry into it; and each stride and the offset split into outer, axis and inner parts.
local function split_at_axis(view, size, inner)
  local function split(flat)
    local sign, distance = flat < 0 and -1 or 1, math.abs(flat)
    return {
      sign * (distance // (size * inner)),
      sign * (distance // inner % size),
      sign * (distance % inner),
    }
  end
  local start, steps = split(view.offset), list.map(view.strides, split)
  local lowest, highest = list.slice(start), list.slice(start)
  for i, step in ipairs(steps) do
    for part = 2, 3 do
      local bound = step[part] < 0 and lowest or highest
      bound[part] = bound[part] + step[part] * (view.shape[i] - 1)
    end
  end
  if lowest[3] >= 0 and highest[3] < inner then
    return lowest[2], highest[2], start, steps
  end
end

-- A View that reads only one part of a Concat reads that part instead.
rewrite "view-of-one-part" {
  match = "View(concat:Concat(...))",
  when = function(m) return m.root.output.size > 0 and #m.concat.inputs <= MOST_JOINED_PARTS end,
  replace = function(g, m)
    local view, axis, shape = m.root.attrs, m.concat.attrs.axis, m.concat.output.shape
    local inner, first = list.product(shape, axis + 2), 0
    local lowest, highest, start, steps = split_at_axis(view, shape[axis + 1], inner)
    for _, part in ipairs(lowest and m.concat.inputs or {}) do
      local size = part:dim(axis)
      local function join(digits) return (digits[1] * size + digits[2]) * inner + digits[3] end
      if lowest >= first and highest < first + size then
        return g:view(part, view.shape, list.map(steps, join), join(start) - first * inner)
      end
      first = first + size
    end
  end,
}

-- The value that leaves a window's result as it would be without the padding.
local function neutral_value(node, x)
  if node.op == "Conv" then
    return node.attrs.input_zero or 0
  elseif node.attrs.operation == "add" then
    return 0
  end
  local info = types.info(x.type)
  return info.float and -math.huge or info.lowest
end

-- A maximum over nothing but padding is the neutral value only while the Pad supplies it.
local function windows_keep_data(node, pads)
  local attrs = node.attrs
  return attrs.operation ~= "max"
    or list.all(pads, function(pad, i)
      local axis = (i - 1) % #attrs.kernel + 1
      return pad < attrs.kernel[axis] and attrs.dilations[axis] == 1
    end)
end

rewrite "pad-into-window" {
  match = {
    "Conv|Pool(pad:Pad(x, #value), ...)",
    "Conv|Pool(turn:View|Reshape(pad:Pad(x, #value)), ...)",
  },
  when = function(m) return m.x.size > 0 and m.value.scalar == neutral_value(m.root, m.x) end,
  replace = function(g, m)
    local map = not m.turn and list.range(1, m.x.rank) or layout.axis_map(m.turn)
    if not map then
      return nil
    end
    local function turn(values, unit, first)
      return list.map(map, function(axis) return axis and values[(first or 0) + axis] or unit end)
    end
    local before, after = turn(m.pad.attrs.pads, 0), turn(m.pad.attrs.pads, 0, m.x.rank)
    local spatial = list.join(list.slice(before, 2, #map - 1), list.slice(after, 2, #map - 1))
    local pads = list.map(spatial, function(pad, i) return pad + m.root.attrs.pads[i] end)
    if list.sum(spatial) == list.sum(m.pad.attrs.pads) and windows_keep_data(m.root, pads) then
      local x = g:view(m.x, turn(m.x.shape, 1), turn(list.strides(m.x.shape), 0))
      return g:rebuild(m.root, list.with(m.root.inputs, 1, x), { pads = pads })
    end
  end,
}

-- The first and last taps of an axis that ever meet the input, or nothing if none does.
local function live_taps(axis)
  local reach = (axis.output - 1) * axis.stride
  local first = math.max(-((reach - axis.pad) // axis.dilation), 0)
  local last = math.min((axis.pad + axis.input - 1) // axis.dilation, axis.kernel - 1)
  if first <= last and first * axis.dilation <= axis.pad then
    return first, last
  end
end

-- On an input smaller than the window, the outer taps meet nothing but padding.
rewrite "drop-idle-taps" {
  match = "Conv(x, #w, ...)",
  when = function(m) return m.x.size ~= 0 and m.w.size > 0 and m.root.output.size ~= 0 end,
  replace = function(g, m)
    local w, axes = m.w, geometry.axes(m.root)
    for i, axis in ipairs(axes) do
      local first, last = live_taps(axis)
      local after = first and axis.pad_after - (axis.kernel - 1 - last) * axis.dilation
      if first and after >= 0 and last - first + 1 < axis.kernel then
        w = g:slice(w, i, first, last - first + 1)
        axis.pad, axis.pad_after = axis.pad - first * axis.dilation, after
      end
    end
    return w ~= m.w and g:rebuild(m.root, list.with(m.root.inputs, 2, w), geometry.attributes(axes))
  end,
}
