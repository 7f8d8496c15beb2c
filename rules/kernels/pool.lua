-- Float32 pooling.
local float = import "kernels/float"
local geometry = import "kernels/geometry"
local list = import "lib/list"
local tiles = import "kernels/tiles"

kernel "pool-f32" {
  ops = { "Pool" },
  accepts = float.accepts_unless(
    function(node) return node.output.rank > 4 and "it has three spatial axes" end
  ),
  lower = function(g, node, target)
    local window, channels = geometry.window(node), node.output:dim(-1)
    local cost = 3 * node.output.size * list.product(node.attrs.kernel) // target.lanes
    local parts = tiles.parts(cost, window.images * window.down.output)
    return g:call {
      kernel = "pool_f32",
      inputs = { node.inputs[1] },
      outputs = float.result(node),
      parameters = {
        window = window,
        channels = channels,
        sums = node.attrs.operation == "add" and 1 or 0,
        x_stride = channels,
        y_stride = channels,
        parts = parts,
      },
      parts = parts,
      row_strides = { "x_stride", "y_stride" },
    }
  end,
}
