-- Float32 depthwise convolution.
local float = import "backend/kernels/float"
local generic = import "backend/kernels/generic"
local geometry = import "lib/geometry"
local list = import "lib/list"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

local depthwise = {}

-- The greatest stride at which runtime/float/depthwise.h has strips for each kernel width.
local strip_strides = { [3] = 2, [5] = 2, [7] = 1 }

-- Pixels in a strip, or 0. Only the first and the last strip of a row may meet padding.
local function strip_of(across)
  if across.dilation > 1 or across.stride > (strip_strides[across.kernel] or 0) then
    return 0
  elseif sizes.varies(across.output) then
    local reach = math.max(sizes.most(across.pad), sizes.most(geometry.overhang(across)))
    return reach <= 4 and reach < across.kernel and 8 or 0
  end
  local strips = tiles.groups_of(8, across.output)
  local strip = tiles.groups_of(strips, across.output)
  local inner = list.merge(across, { output = (strips - 1) * strip })
  local clear = strips <= 2
    or across.pad <= strip * across.stride and geometry.overhang(inner) == 0
  local reach = math.max(across.pad, geometry.overhang(across))
  return clear and reach < across.kernel and strip or 0
end

function depthwise.is_depthwise(node)
  local group = node.attrs.group or 1
  return node.output.rank <= 4 and group == node.inputs[1]:dim(-1) and group == node.output:dim(-1)
end

function depthwise.parameters(node)
  local window, channels = geometry.window(node), node.output:dim(-1)
  local across = window.across
  local margin = sizes.varies(across.output) and sizes.most(geometry.overhang(across)) or 0
  return {
    margin = margin,
    window = window, channels = channels, strip = strip_of(window.across), ring_rows = 0, parts = 0,
    x_stride = channels, y_stride = channels, activation = float.activation(node),
  }
end

-- The bias and the taps of each vector of channels. A last, partial vector overlaps the one before.
function depthwise.weights(g, node, target)
  local channels, lanes = node.output:dim(-1), target.lanes
  local bias = node.inputs[3] or g:constant("float32", { channels }, 0)
  local rows =
    g:concat({ g:reshape(bias, { channels, 1 }), g:reshape(node.inputs[2], { channels, -1 }) }, 1)
  if channels > lanes and channels % lanes > 0 then
    local whole = g:slice(rows, 0, 0, channels - channels % lanes, 1)
    rows = g:concat({ whole, g:slice(rows, 0, channels - lanes, lanes, 1) }, 0)
  end
  return tiles.pack(g, g:with_rank(rows, 3), lanes)
end

kernel "depthwise-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(
    function(node) return not depthwise.is_depthwise(node) or node.output:dim(-1) == 1 end
  ),
  lower = function(g, node, target)
    if node.inputs[4] then
      return generic.epilogue(
        g,
        node,
        g:rebuild(node, list.slice(node.inputs, 1, 2), generic.bare)
      )
    end
    local p = depthwise.parameters(node)
    p.parts = tiles.parts(2 * node.macs // target.lanes, p.window.images * p.window.down.output)
    return g:call {
      kernel = "depthwise_f32",
      inputs = { x = node.inputs[1], weights = depthwise.weights(g, node, target) },
      outputs = { y = node.output }, parameters = p, parts = p.parts,
      few = { rows = p.window.across.output, least = p.strip, parameters = { strip = 0 } },
      row_strides = { x = "x_stride", y = "y_stride" },
    }
  end,
}

-- Several filters for each channel, but too few to fill a tile: repeat the channels instead.
kernel "repeat-channels" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(function(node, target)
    local group, channels = node.attrs.group or 1, node.output:dim(-1)
    local narrow = group > 1 and group == node.inputs[1]:dim(-1) and channels > group
    return not (narrow and channels // group < target.lanes)
  end),
  lower = function(g, node)
    local x, channels = node.inputs[1], node.output:dim(-1)
    local repeated =
      g:broadcast(g:unsqueeze(x, { x.rank }), list.join(x.shape, { channels // x:dim(-1) }))
    local wide = g:reshape(repeated, list.with(x.shape, x.rank, channels))
    return g:rebuild(node, list.with(node.inputs, 1, wide), { group = channels })
  end,
}

return depthwise
