-- Float32 softmax and layer normalisation.
local float = import "backend/kernels/float"
local list = import "lib/list"
local tiles = import "backend/kernels/tiles"

kernel "softmax-f32" {
  ops = { "softmax" },
  ranged = true,
  accepts = float.accepts,
  lower = function(g, node, target)
    local x, axis = node.inputs[1], node.attrs.axis
    local outer = list.product(x.shape, 1, axis)
    local parts = tiles.parts(20 * x.size // target.lanes, outer)
    return g:call {
      kernel = "softmax_f32", inputs = { x = x }, outputs = { y = node.output },
      parameters = {
        outer = outer, length = x:dim(axis), inner = list.product(x.shape, axis + 2), parts = parts,
      },
      parts = parts, in_place = { "x" },
    }
  end,
}

kernel "layer-norm-f32" {
  ops = { "layer_norm" },
  ranged = true,
  accepts = float.accepts,
  lower = function(g, node, target)
    local x, scale, bias = table.unpack(node.inputs)
    local rows = x.size // x:dim(-1)
    local parts = tiles.parts(20 * x.size // target.lanes, rows)
    return g:call {
      kernel = "layer_norm_f32",
      inputs = { x = x, scale = scale, bias = bias }, outputs = { y = node.output },
      parameters = { rows = rows, length = x:dim(-1), epsilon = node.attrs.epsilon, parts = parts },
      parts = parts, in_place = { "x" },
    }
  end,
}
