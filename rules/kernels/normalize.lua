-- Float32 softmax and layer normalisation.
local float = import "kernels/float"
local list = import "lib/list"
local tiles = import "kernels/tiles"

kernel "softmax-f32" {
  ops = { "softmax" },
  accepts = float.accepts,
  lower = function(g, node, target)
    local x, axis = node.inputs[1], node.attrs.axis
    local outer = list.product(x.shape, 1, axis)
    local parts = tiles.parts(20 * x.size // target.lanes, outer)
    return g:call {
      kernel = "softmax_f32",
      inputs = { x },
      outputs = float.result(node),
      parameters = {
        outer = outer,
        length = x.shape[axis + 1],
        inner = list.product(x.shape, axis + 2),
        parts = parts,
      },
      parts = parts,
      in_place = { 0 },
    }
  end,
}

kernel "layer-norm-f32" {
  ops = { "layer_norm" },
  accepts = float.accepts,
  lower = function(g, node, target)
    local x = node.inputs[1]
    local rows = x.size // x:dim(-1)
    local parts = tiles.parts(10 * x.size // target.lanes, rows)
    return g:call {
      kernel = "layer_norm_f32",
      inputs = node.inputs,
      outputs = float.result(node),
      parameters = {
        rows = rows,
        length = x:dim(-1),
        epsilon = node.attrs.epsilon,
        parts = parts,
      },
      parts = parts,
      in_place = { 0 },
    }
  end,
}
