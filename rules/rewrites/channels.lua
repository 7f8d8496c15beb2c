-- Folds channel shuffles and splits into the weights of the convolution that reads them:
--
--     Conv(shuffle(concat(a, b)), w)   ->   Conv(concat(slices of a and b), shuffled w)
local layout = import "lib/layout"
local list = import "lib/list"
local numeric = import "lib/numeric"

local MOST_TRACED_NODES, MOST_SLICES, MOST_CHANNELS = 64, 16, 8192

-- If a View keeps whole rows of its input and picks `count` channels of each: those, from 0.
local function picked_by_view(node, count)
  local view, from = node.attrs, node.inputs[1]
  local width, picks, axis = from.rank > 0 and from:dim(-1) or 1, { view.offset }, #view.shape
  while #picks < count and axis > 0 and #picks * view.shape[axis] <= count do
    for i = #picks + 1, #picks * view.shape[axis] do
      picks[i] = picks[i - list.product(view.shape, axis + 1)] + view.strides[axis]
    end
    axis = axis - 1
  end
  local dense = list.strides(list.slice(view.shape, 1, axis))
  return #picks == count
    and node.output.size // count * width == from.size
    and list.all(
      dense,
      function(step, i) return view.shape[i] == 1 or view.strides[i] == step * width end
    )
    and list.all(picks, function(channel) return channel >= 0 and channel < width end)
    and picks
end

-- The tensor whose channels `x` is a choice of, and that choice; or nothing.
local function picked(x)
  local node, count = x.producer, x:dim(-1)
  node = node.op == "Reshape" and node.inputs[1].producer or node
  local from, indices = node.inputs[1], node.inputs[2]
  if not from or from.rank == 0 or from:dim(-1) > MOST_CHANNELS then
    return nil
  elseif node.op == "View" then
    return from, picked_by_view(node, count)
  elseif node.op == "Gather" and node.output == x and node.attrs.axis == from.rank - 1 then
    local known = numeric.is_known(indices) and indices.size == count
    local function exists(channel) return channel >= 0 and channel < from:dim(-1) end
    return from, known and list.all(indices.values, exists) and indices.values
  end
end

-- For each channel of `x`, the tensor that computed it and its place there.
local function origins(x, trace)
  trace.nodes = trace.nodes + 1
  local node = trace.nodes < MOST_TRACED_NODES and x.size ~= 0 and x.producer
  if node and node.op == "Concat" and node.attrs.axis == x.rank - 1 then
    local all = {}
    for _, part in ipairs(node.inputs) do
      table.move(origins(part, trace), 1, part:dim(-1), #all + 1, all)
    end
    return all
  elseif node then
    local from, picks = picked(x)
    if picks then
      return list.permute(origins(from, trace), picks)
    end
  end
  return list.map(list.range(0, x:dim(-1) - 1), function(channel)
    trace.channels = trace.channels + 1
    return { tensor = x, channel = channel, rank = trace.channels }
  end)
end

-- The channels of `x` in the order in which they lie in memory, and that order; or nothing.
local function unshuffled(g, x)
  local found = origins(x, { nodes = 0, channels = 0 })
  local order, slices = list.range(0, #found - 1), {}
  table.sort(order, function(a, b) return found[a + 1].rank < found[b + 1].rank end)
  for i, origin in ipairs(list.permute(found, order)) do
    local last = slices[#slices]
    if i > 1 and origin == found[order[i - 1] + 1] then
      return nil
    elseif last and last.tensor == origin.tensor and last.first + last.count == origin.channel then
      last.count = last.count + 1
    else
      table.insert(slices, { tensor = origin.tensor, first = origin.channel, count = 1 })
    end
  end
  if #slices <= MOST_SLICES and not list.equal(order, list.range(0, #found - 1)) then
    local parts = list.map(slices, function(slice)
      local part = g:slice(slice.tensor, -1, slice.first, slice.count)
      return g:reshape(part, list.with(x.shape, x.rank, slice.count))
    end)
    return g:concat(parts, -1), order
  end
end

local function is_dense_convolution(node)
  return node.op == "Conv" and node.attrs.group == 1 and node.inputs[2].constant
end

local function is_traceable(x)
  return x.size ~= 0 and x:dim(-1) <= MOST_CHANNELS and select(2, picked(x))
end

local shuffled = { "Conv(Reshape(View(_)), #w, ...)", "Conv(Gather(_, #indices), #w, ...)" }

rewrite "shuffle-into-weights" {
  match = shuffled,
  when = function(m) return is_dense_convolution(m.root) and is_traceable(m.root.inputs[1]) end,
  replace = function(g, m)
    local x, order = unshuffled(g, m.root.inputs[1])
    local w = x and g:gather(m.w, g:vector("int32", order), m.w.rank - 1)
    return x and g:rebuild(m.root, list.with(list.with(m.root.inputs, 1, x), 2, w))
  end,
}

-- A depthwise layer passes the shuffle on, if a dense one follows to take it.
rewrite "shuffle-through-depthwise" {
  match = shuffled,
  when = function(m)
    local x, y = m.root.inputs[1], m.root.output
    return m.root.attrs.group == x:dim(-1)
      and y:dim(-1) == x:dim(-1)
      and not m.root.inputs[4]
      and y.uses == 1
      and list.any(
        y.consumers,
        function(node) return is_dense_convolution(node) and node.inputs[1] == y end
      )
      and is_traceable(x)
  end,
  replace = function(g, m)
    local x, order = unshuffled(g, m.root.inputs[1])
    if x then
      local inputs = list.map(
        m.root.inputs,
        function(operand, i)
          return i == 1 and x or operand and g:gather(operand, g:vector("int32", order), 0)
        end
      )
      return g:gather(g:rebuild(m.root, inputs), g:vector("int32", list.inverse(order)), x.rank - 1)
    end
  end,
}

-- A dense layer after a channels-last one reads its input as it lies.
rewrite "flatten-into-weights" {
  match = "MatMul(Reshape!(turn:View!(x)), #w, ...)",
  when = function(m) return m.w.rank == 2 and m.w.size > 0 end,
  replace = function(g, m)
    local turned, rows = m.turn.output, m.root.inputs[1].shape
    local order = layout.axis_map(m.turn) and layout.undoing_order(g, turned)
    local in_rows = order and turned:dim(0) * m.w:dim(0) == turned.size
    if in_rows and (order[1] == 0 or turned:dim(0) == 1) then
      local w = g:reshape(m.w, list.join({ 1 }, list.slice(turned.shape, 2), { -1 }))
      w = g:reshape(g:transpose(w, list.join(order, { #order })), m.w.shape)
      return g:rebuild(m.root, list.with(list.with(m.root.inputs, 1, g:reshape(m.x, rows)), 2, w))
    end
  end,
}
