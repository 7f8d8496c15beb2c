-- Float32 pooling.
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local list = import "lib/list"
local tiles = import "backend/kernels/tiles"

kernel "pool-f32" {
  ops = { "Pool" },
  ranged = true,
  accepts = float.accepts_unless(
    function(node) return node.output.rank > 4 and "it has three spatial axes" end
  ),
  lower = function(g, node, target)
    local window, channels = geometry.window(node), node.output:dim(-1)
    local cost = 3 * node.output.size * list.product(node.attrs.kernel) // target.lanes
    local parts = tiles.parts(cost, window.images * window.down.output)
    return g:call {
      kernel = "pool_f32", inputs = { x = node.inputs[1] }, outputs = { y = node.output },
      parameters = {
        window = window, channels = channels, sums = node.attrs.operation == "add",
        x_stride = channels, y_stride = channels, parts = parts,
      },
      parts = parts, row_strides = { x = "x_stride", y = "y_stride" },
    }
  end,
}

-- Along spatial axis `i` of a `window_average`, which is a unit below 1.
local function counted_axis(node, i)
  local attrs = node.attrs
  if i < 1 then
    return geometry.plain_axis(1)
  end
  return {
    input = attrs.input[i], output = node.output:dim(i), kernel = attrs.kernel[i],
    stride = attrs.strides[i], dilation = attrs.dilations[i], pad = attrs.pads[i],
  }
end

kernel "average-f32" {
  ops = { "window_average" },
  ranged = true,
  accepts = float.accepts,
  lower = function(g, node)
    local y, rank = node.output, node.output.rank - 2
    local across = counted_axis(node, rank)
    local first = math.max(-(-across.pad // across.stride), 0)
    local last_start = across.input + across.pad - (across.kernel - 1) * across.dilation - 1
    local last = math.min(last_start // across.stride, across.output - 1)
    return g:call {
      kernel = "average_f32", inputs = { sums = node.inputs[1] }, outputs = { y = y },
      parameters = {
        images = y:dim(0), channels = y:dim(-1),
        deep = counted_axis(node, rank - 2), down = counted_axis(node, rank - 1), across = across,
        first_whole = first, whole = math.max(last - first + 1, 0),
      },
      in_place = { "sums" },
    }
  end,
}
