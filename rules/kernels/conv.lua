-- Float32 direct convolution.
local float = import "kernels/float"
local geometry = import "kernels/geometry"
local tiles = import "kernels/tiles"

kernel "conv-f32" {
  ops = { "Conv" },
  accepts = float.accepts_unless(
    function(node) return node.output.rank > 4 and "it has three spatial axes" end
  ),
  lower = function(g, node, target)
    local groups, channels = node.attrs.group or 1, node.output:dim(-1)
    local p = {
      window = geometry.window(node),
      groups = groups,
      depth = node.inputs[2]:dim(-1),
      columns = channels // groups,
      x_stride = node.inputs[1]:dim(-1),
      residual_stride = channels,
      y_stride = channels,
      activation = float.activation(node),
    }
    local x, w = node.inputs[1], node.inputs[2]
    local pixels, steps = node.output.size // channels, w.size // channels
    local tile = tiles.choose(target, pixels, p.columns)
    local weights = tiles.pack(g, g:reshape(w, { groups, p.columns, steps }), tile.width)
    local pixel_bytes = math.max(x.bytes // pixels, 1)
    local by_panels
    p.parts, p.block_rows, by_panels = tiles.share {
      tile = tile,
      rows = pixels,
      panels = groups * tile.panels,
      block = tiles.block_rows(tile, pixels, pixel_bytes, weights.bytes),
      cost = groups * tile.cost * steps,
      heavy = weights.bytes > x.bytes,
    }
    p.tile = tiles.parameter(tile, p.block_rows, weights.bytes, node.output.bytes)
    p.tile.by_panels = by_panels

    local residual, window = node.inputs[4] or false, p.window
    local padded = geometry.is_padded(window.down) or geometry.is_padded(window.across)
    local zeros = padded and g:constant("float32", { p.depth * window.across.kernel }, 0)
    -- Few channels are only quick while the taps of a kernel row lie end to end.
    local strided = p.depth >= 16
    return g:call {
      kernel = "conv_f32",
      inputs = {
        x,
        weights,
        tiles.pack_bias(g, node.inputs[3], groups, tile.width),
        residual,
        zeros,
      },
      outputs = float.result(node),
      parameters = p,
      parts = p.parts,
      in_place = float.in_place(node.inputs),
      row_strides = {
        strided and "x_stride" or "-",
        "-",
        "-",
        residual and "residual_stride" or "-",
        "-",
        "y_stride",
      },
    }
  end,
}
