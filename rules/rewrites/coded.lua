-- Keeps quantised weights narrow where a kernel can decode them, and widens the rest.
local coded = import "lib/coded"
local folding = import "lib/folding"
local layout = import "lib/layout"
local list = import "lib/list"
local numeric = import "lib/numeric"

-- The axes along which the scale or the zero point varies come first, and make the rows. Those that
-- follow the others lead, so that in [groups size columns] each column's groups come together.
rewrite "dequantize-in-kernels" {
  group = "narrow",
  match = "dequantize(#codes, #scale, #zero)",
  when = function(m)
    return coded.suits(m.codes) and m.codes.rank > 1 and m.scale.type == "float32"
      and m.zero.type == m.codes.type and list.equal(m.codes.shape, m.root.output.shape)
  end,
  replace = function(g, m)
    local rank = m.codes.rank
    local shape = list.broadcast(g:with_rank(m.scale, rank).shape, m.zero.shape)
    local function varies(axis) return shape[axis + 1] > 1 end
    local function stays(axis) return not varies(axis) end
    local axes = list.range(0, rank - 1)
    local within = list.filter(axes, stays)
    local split = within[#within] or 0
    local order = list.join(
      list.filter(axes, function(axis) return varies(axis) and axis >= split end),
      list.filter(axes, function(axis) return varies(axis) and axis < split end),
      within
    )
    local rows = list.product(shape)
    local function by_row(x)
      return x.size == 1 and g:reshape(x, {})
        or g:reshape(g:transpose(g:broadcast(x, shape), order), { rows, 1 })
    end
    local turned = g:transpose(m.codes, order)
    local codes = g:reshape(turned, { rows, -1 })
    local w = coded.in_blocks(g, codes, by_row(m.scale), by_row(m.zero), codes:dim(1))
    return g:transpose(g:reshape(w, turned.shape), list.inverse(order))
  end,
}

local function bits_of(place) return place.node.attrs.bits end

-- Where the parts of a Concat of matrices lie, if they are all coded alike.
local function places_of_parts(node)
  local axis, places = node.attrs.axis, {}
  for i, part in ipairs(node.inputs) do
    local place = part.rank == 2 and not part.constant
      and coded.locate(part, part:dim(axis), axis == 1)
    local first = places[1] or place
    if not place or place.block ~= first.block or bits_of(place) ~= bits_of(first) then
      return nil
    end
    places[i] = place
  end
  return places
end

-- As the gates of a recurrent layer are joined.
rewrite "join-coded-matrices" {
  group = "narrow",
  match = "Concat(...)",
  when = function(m) return places_of_parts(m.root) end,
  replace = function(g, m)
    local parts = list.map(places_of_parts(m.root), function(at) return coded.matrix_at(g, at) end)
    local whole = list.merge(parts[1], { paired = false })
    local function joined(name, width)
      local type = parts[1][name].type
      local function is_alike(part) return part[name].type == type end
      type = list.all(parts, is_alike) and type or "float32"
      return g:concat(list.map(parts, function(part)
        return g:broadcast(g:cast(part[name], type), { part.codes:dim(0), width })
      end), 0)
    end
    for _, part in ipairs(parts) do
      local codes = part.paired and coded.unpacked(g, part.codes, 4) or part.codes
      part.codes = g:slice(codes, 1, 0, whole.depth)
    end
    local blocks = (whole.depth + whole.block - 1) // whole.block
    whole.codes, whole.gains = joined("codes", whole.depth), joined("gains", 1)
    whole.scales, whole.zeros = joined("scales", blocks), joined("zeros", blocks)
    local w = coded.weights(g, whole)
    return m.root.attrs.axis == 1 and g:transpose(w, { 1, 0 }) or w
  end,
}

-- Kernels decode only the right side, so W x becomes (x' W')'.
rewrite "coded-weights-to-the-right" {
  group = "narrow",
  match = "MatMul(w, x)",
  when = function(m)
    return m.w.rank == 2 and not m.w.constant and not m.root.attrs.activation
      and coded.locate(m.w, m.w:dim(0), false) and m.w:dim(1) <= numeric.longest_float_sum
      and not coded.place_of(m.root)
  end,
  replace = function(g, m)
    local function turned(x) return g:move_axis(x, -1, -2) end
    return turned(g:matmul(turned(m.x), turned(m.w)))
  end,
}

local function only_kernels_read(w)
  return not w.is_output and list.all(w.consumers, function(node)
    if node.op == "View" or node.op == "Reshape" then
      return only_kernels_read(node.output)
    end
    local as_weights = list.filter(node.inputs, function(x) return x == w end)
    return #as_weights == 1 and coded.operand(node) == w and coded.place_of(node)
  end)
end

local function widened(g, m) return coded.decoded(g, m.root.attrs, table.unpack(m.root.inputs)) end

rewrite "decode-while-compiling" {
  group = "recognize",
  match = "decode(...)",
  when = function(m) return not only_kernels_read(m.root.output) end,
  replace = widened,
}

-- For the quantiser, which starts from real weights.
rewrite "decode-all-weights" { group = "fixed-point", match = "decode(...)", replace = widened }

-- As fold-scale does for floats, so that a batch normalisation leaves the epilogue open.
rewrite "fold-scale-into-gains" {
  match = "mul(conv:Conv!(x, w, #bias?), #c)",
  when = function(m)
    return not m.conv.attrs.activation and list.equal(m.conv.output.shape, m.root.output.shape)
      and layout.is_per_channel(m.c, m.conv.output) and coded.place_of(m.conv)
  end,
  replace = function(g, m)
    local factors = layout.channel_vector(g, m.c, m.conv.output)
    local matrix = coded.matrix_at(g, coded.place_of(m.conv))
    local bias = m.bias and folding.product(m.bias, factors)
    matrix.gains = folding.product(matrix.gains, g:reshape(factors, { -1, 1 }))
    return matrix.gains and folding.product(g:cast(matrix.scales, "float32"), matrix.gains)
      and (bias or not m.bias)
      and g:rebuild(m.conv, { m.x, g:reshape(coded.weights(g, matrix), m.w.shape), bias })
  end,
}
