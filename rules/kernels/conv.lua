-- Float32 direct convolution.
local float = import "kernels/float"
local geometry = import "kernels/geometry"
local list = import "lib/list"
local tiles = import "kernels/tiles"

-- Below this many channels, finding each tap costs more than multiplying it.
local few_channels = 16

-- The channels-first tensor of which x is only a transposed View, or nil.
local function planar_source(g, x, window)
  local source, strides, offset = float.strided(x)
  local height, width, channels = window.down.input, window.across.input, x:dim(-1)
  local planar = { channels * height * width, width, 1, height * width }
  if x.rank == 3 then
    table.remove(planar, 2)
  end
  local matches = list.all(
    planar,
    function(stride, i) return x.shape[i] == 1 or strides[i] == stride end
  )
  if source ~= x and matches and offset == 0 and source.size == x.size then
    return g:reshape(source, { window.images, channels, height, width })
  end
end

-- Pads x in memory, so that the taps of a kernel row join up. `axis` is that of its rows.
local function pad_input(g, x, window, axis)
  local pads = list.filled(8, 0)
  for i, side in ipairs { window.down, window.across } do
    local before, after = side.pad, geometry.overhang(side)
    pads[axis + i], pads[4 + axis + i] = before, after
    side.input, side.pad = before + side.input + after, 0
  end
  return g:pad(x, pads, 0)
end

-- The input and the [O ...] weights in the layout that suits them, described in `p`.
local function arrange(g, node, p)
  local x, w, window = node.inputs[1], node.inputs[2], p.window
  if p.groups > 1 or p.depth >= few_channels then
    return x, w
  end
  local planar = p.depth <= 4 and window.across.kernel > 1 and planar_source(g, x, window)
  if planar then
    x, w = planar, g:channels_first(w)
    p.planes, p.depth, p.x_stride = p.depth, 1, 1
  end
  if options.optimize == "speed" and geometry.is_padded(window.across) then
    local shape = { window.images, window.down.input, window.across.input, p.depth }
    x = pad_input(g, planar or g:reshape(x, shape), window, planar and 2 or 1)
  end
  return x, w
end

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
      planes = 1,
      depth = node.inputs[2]:dim(-1),
      columns = channels // groups,
      x_stride = node.inputs[1]:dim(-1),
      residual_stride = channels,
      y_stride = channels,
      activation = float.activation(node),
    }
    local x, w = arrange(g, node, p)
    local pixels, steps = node.output.size // channels, w.size // channels
    local tile = tiles.choose(target, pixels, p.columns)
    local weights = tiles.pack(g, g:reshape(w, { groups, p.columns, steps }), tile.width)
    local pixel_bytes = math.max(x.bytes // pixels, 1)
    p.block_rows = tiles.block_rows(tile, pixels, pixel_bytes, weights.bytes)
    p.tile = tiles.parameter(tile, p.block_rows, weights.bytes)
    local items = tiles.groups_of(p.block_rows, pixels) * groups * tile.panels
    p.parts = tiles.parts(groups * tile.cost * steps, items)

    local residual, window = node.inputs[4] or false, p.window
    local padded = geometry.is_padded(window.down) or geometry.is_padded(window.across)
    local zeros = padded and g:constant("float32", { p.depth * window.across.kernel }, 0)
    local strided = x == node.inputs[1] and p.depth >= few_channels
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
