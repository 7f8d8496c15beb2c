-- Run-time extents through a network's layers, whether they are the batch's or a signal's length.
local extents = import "lib/extents"
local list = import "lib/list"
local window = import "lib/window"
local extend = import("host/operators").extend

local is_fixed = extents.is_fixed

-- The extension of a layer that works on the whole of every axis but those that `free` lists.
local function itemwise(free)
  return {
    bounded = function(g, node, x, ...)
      local allowed = node.outputs[2] and {} or free(node, x)
      extents.require_only(x, allowed)
      extents.require_fixed(...)
      local y = node.lower(g, node, extents.data(x), ...)
      return extents.make(g, y, extents.varying_of(extents.sizes(x), y.shape))
    end,
  }
end

local BY_ITEM = [[
  AveragePool DepthToSpace GlobalAveragePool GlobalMaxPool GroupNormalization InstanceNormalization
  LRN MaxPool SpaceToDepth
]]

for name in BY_ITEM:gmatch "%S+" do
  extend(name, itemwise(function() return { 0 } end))
end

for _, name in ipairs { "LayerNormalization", "RMSNormalization" } do
  extend(name, itemwise(function(node, x) return list.range(0, x:axis(node.attrs.axis) - 1) end))
end

extend("BatchNormalization", itemwise(function(node, x)
  local trains = (rawget(node.attrs, "training_mode") or 0) ~= 0
  return trains and {} or list.join({ 0 }, list.range(2, x.rank - 1))
end))

-- Zeros past the extent act as the convolution's own padding would. `length(g, node, i, size,
-- capacity, most)` gives the result's size on spatial axis `i`, which is `most` for a full input.
local function convolving(length)
  return {
    bounded = function(g, node, x, ...)
      extents.require_only(x, list.join({ 0 }, list.range(2, x.rank - 1)))
      extents.require_fixed(...)
      local own = extents.sizes(x)
      local spatial = not list.all(list.slice(own, 3), is_fixed)
      local y = node.lower(g, node, spatial and extents.filled(g, x, 0) or extents.data(x), ...)
      return extents.make(g, y, list.map(y.shape, function(most, i)
        return is_fixed(own[i]) and most
          or i == 1 and own[1]
          or length(g, node, i - 2, own[i], x.shape[i], most)
      end))
    end,
  }
end

local function geometry_of(node)
  return window.stated(node.attrs, window.spatial(node.inputs[2]))
end

extend("Conv", convolving(function(g, node, i, size, capacity, most)
  local geometry = geometry_of(node)
  local stride, pads = geometry.strides[i], geometry.pads
  if stride == 1 then
    return size + (most - capacity)
  elseif node.attrs.auto_pad:find "SAME" then
    fail("its padding would depend on the run-time size of %s; state the pads", node.inputs[1])
  end
  return g:max(size + (pads[i] + pads[#pads // 2 + i] - window.span(geometry, i) + stride), 0)
    / stride
end))

extend("ConvTranspose", convolving(function(_, node, i, size, capacity, most)
  if #(node.attrs.output_shape or {}) > 0 then
    fail("its output_shape cannot hold for every run-time size of %s", node.inputs[1])
  end
  local stride = geometry_of(node).strides[i]
  return size * stride + (most - capacity * stride)
end))

extend("Gemm", {
  bounded = function(g, node, a, b, c)
    local rows = node.attrs.transA == 0 and 0 or 1
    extents.require_only(a, { rows })
    extents.require_fixed(b, c)
    local y = node.lower(g, node, extents.data(a), b, c)
    return extents.make(g, y, { extents.sizes(a)[rows + 1], y.shape[2] })
  end,
})

extend("MatMulInteger", {
  bounded = function(g, node, a, b, ...)
    extents.require_only(a, b.rank == 2 and list.range(0, a.rank - 2) or {})
    extents.require_fixed(b, ...)
    local y = node.lower(g, node, extents.data(a), b, ...)
    return extents.make(g, y, extents.varying_of(extents.sizes(a), y.shape))
  end,
})

-- The operand with zeros past the extent of its summed axis, at this capacity.
local function summable(g, x, axis, capacity)
  local along = list.with(x.shape, axis + 1, extents.sizes(x)[axis + 1])
  local data = extents.filled(g, extents.make(g, extents.data(x), along), 0)
  return extents.resize(g, data, list.with(data.shape, axis + 1, capacity))
end

local function batch_of(x) return list.slice(extents.sizes(x), 1, x.rank - 2) end

local function batched(g, data, x)
  return extents.make(g, data, list.join(batch_of(x), { data:dim(-2), data:dim(-1) }))
end

extend("MatMul", extents.unchecked(function(g, node, a, b)
  if a.rank == 0 or b.rank == 0 then
    return nil
  end
  local inner, left, right = math.max(b.rank - 2, 0), extents.sizes(a), extents.sizes(b)
  local depth, batch = math.min(a:dim(-1), b:dim(inner)), nil
  local data = { summable(g, a, a.rank - 1, depth), summable(g, b, inner, depth) }
  if a.rank > 2 and b.rank > 2 then
    data, batch = extents.broadcast(g, { batched(g, data[1], a), batched(g, data[2], b) }, 2)
  end
  local y = extents.guard_equal(g, extents.checked(g, node, data), left[a.rank], right[inner + 1])
  local rows, columns = { left[a.rank - 1] }, { b.rank > 1 and right[b.rank] or nil }
  batch = batch or batch_of(a.rank > 2 and a or b)
  return extents.make(g, y, list.join(batch, rows, columns))
end))

-- The number of steps becomes every item's length.
for _, name in ipairs { "GRU", "LSTM", "RNN" } do
  extend(name, {
    bounded = function(g, node, x, w, r, b, lengths, ...)
      local time = rawget(node.attrs, "layout") == 1 and 1 or 0
      extents.require_only(x, { time })
      extents.require_fixed(w, r, b, lengths, ...)
      local steps = extents.sizes(x)[time + 1]
      lengths = lengths or g:broadcast(g:cast(steps, "int32"), { x:dim(1 - time) })
      local results = { node.lower(g, node, extents.data(x), w, r, b, lengths, ...) }
      results[1] = extents.make(g, results[1], list.with(results[1].shape, time + 1, steps))
      return table.unpack(results)
    end,
  })
end
