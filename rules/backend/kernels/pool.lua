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
