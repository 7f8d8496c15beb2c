-- Float32 direct convolution.
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local list = import "lib/list"
local sizes = import "host/sizes"
local strips = import "backend/kernels/strips"
local tiles = import "backend/kernels/tiles"

kernel "conv-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(
    function(node) return node.output.rank > 4 and "it has three spatial axes" end
  ),
  lower = function(g, node, target)
    local groups, channels = node.attrs.group or 1, node.output:dim(-1)
    local p = {
      window = geometry.window(node), groups = groups, depth = node.inputs[2]:dim(-1),
      columns = channels // groups, x_stride = node.inputs[1]:dim(-1), residual_stride = channels,
      y_stride = channels, activation = float.activation(node),
    }
    local x, w = node.inputs[1], node.inputs[2]
    local pixels, steps = node.output.size // channels, w.size // channels
    local tile = tiles.choose(target, pixels, p.columns)
    local narrow = strips.are_narrow(node, target)
    local weight_bytes = 4 * groups * tile.panels * tile.width * steps
    local weights = not narrow
      and tiles.pack(g, g:reshape(w, { groups, p.columns, steps }), tile.width)
    local pixel_bytes = math.max(sizes.most(x.bytes) // sizes.most(pixels), 1)
    local block_rows = narrow and strips.block_rows or tiles.block_rows
    local by_panels
    p.parts, p.block_rows, by_panels = tiles.share {
      tile = tile, rows = pixels, panels = groups * tile.panels,
      block = block_rows(target, tile, pixels, pixel_bytes, weight_bytes),
      cost = groups * tile.cost * steps, heavy = weight_bytes > sizes.most(x.bytes),
    }
    local first = tiles.first_block(p.block_rows, pixels)
    p.tile = tiles.parameter(target, tile, first, weight_bytes, node.output.bytes, by_panels)

    local residual, window = node.inputs[4] or false, p.window
    local padded = geometry.is_padded(window.down) or geometry.is_padded(window.across)
    local zeros = padded and g:constant("float32", { p.depth * window.across.kernel }, 0)
    -- Few channels are only quick while the taps of a kernel row lie end to end.
    local strided = p.depth >= 16
    local call = {
      kernel = "conv_f32",
      inputs = {
        x = x, weights = weights, residual = residual, zeros = zeros,
        bias = tiles.pack_bias(g, node.inputs[3], groups, tile.width),
      },
      outputs = { y = node.output }, parameters = p, parts = p.parts,
      few = tiles.few(tile, pixels),
      in_place = float.in_place(x, w, residual),
      row_strides = { x = strided and "x_stride", residual = "residual_stride", y = "y_stride" },
    }
    return g:call(
      narrow and strips.convolution(g, node, target, call, "conv_coded", steps * tile.width) or call
    )
  end,
}

-- How many of a Conv's groups, side by side, fit in a vector; or 1.
local function joinable_groups(node, target)
  local groups = node.attrs.group or 1
  local columns = node.output:dim(-1) // groups
  local count = node.inputs[2]:dim(-1) > 1 and math.max(target.lanes // columns, 1) or 1
  while groups % count ~= 0 do
    count = count - 1
  end
  return count
end

-- Groups too narrow to fill a vector become fewer groups, whose weights are block-diagonal.
kernel "join-groups" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(function(node, target)
    return not node.inputs[2].constant or joinable_groups(node, target) == 1
  end),
  lower = function(g, node, target)
    local w, count = node.inputs[2], joinable_groups(node, target)
    local groups, depth = node.attrs.group // count, w:dim(-1)
    local blocks = g:split(g:reshape(w, { groups, count, -1, depth }), 1, list.filled(count, 1))
    local diagonal = list.map(
      blocks,
      function(block, i) return g:pad_axis(block, 3, (i - 1) * depth, (count - i) * depth, 0) end
    )
    w = g:reshape(g:concat(diagonal, 1), list.with(w.shape, w.rank, count * depth))
    return g:rebuild(node, list.with(node.inputs, 2, w), { group = groups })
  end,
}
