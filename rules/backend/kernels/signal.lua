-- Float32 convolution along one axis by Winograd's method, as three matrix products: eight inputs
-- give 9 - kernel outputs for eight products of each pair of channels.
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local list = import "lib/list"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

-- Polynomials are evaluated at these, and at infinity.
local points = { 0, 1, -1, 2, -2, 0.5, -0.5 }
local size = #points + 1

-- The coefficients, lowest first, of the product of x - point over all points but one.
local function polynomial_without(skipped)
  local product = list.with(list.filled(size, 0), 1, 1)
  for j, point in ipairs(points) do
    local before = product
    product = j == skipped and before
      or list.map(before, function(value, i) return (before[i - 1] or 0) - point * value end)
  end
  return product
end

local function weight_of(j)
  local function gap(point, l) return l == j and 1 or points[j] - point end
  return j == size and 1 or 1 / list.product(list.map(points, gap))
end

-- Row j holds the first `count` powers of point j.
local function powers(count, scale)
  return function(j)
    local row, power = {}, scale and scale(j) or 1
    for i = 1, count do
      row[i] = points[j] and power or i == count and 1 or 0
      power = power * (points[j] or 1)
    end
    return row
  end
end

local function matrix(g, row_of)
  local values = list.join(table.unpack(list.map(list.range(1, size), row_of)))
  return g:constant("float32", { size, #values // size }, values)
end

local function objection(node, target)
  local window = node.output.rank <= 4 and geometry.window(node)
  local axis = window and window.across
  if
    not (window and window.down.input == 1 and geometry.is_identity(window.down))
    or (node.attrs.group or 1) > 1
    or axis.stride > 1
    or axis.dilation > 1
    or axis.kernel > 7
  then
    return true
  elseif options.optimize == "memory" or not node.inputs[2].constant then
    return "it needs more scratch, and constant weights"
  elseif target.flash then
    return "its weights would grow"
  elseif options.half_weights or options.precision ~= "float32" then
    return "it would magnify the rounding of 16-bit floats"
  end
  local depth, columns = node.inputs[1]:dim(-1), node.output:dim(-1)
  local patches = tiles.groups_of(size + 1 - axis.kernel, axis.output)
  local direct = tiles.choose(target, axis.output, columns).cost * axis.kernel * depth
  local products = tiles.choose(target, patches, columns).cost * size * depth
  patches = sizes.most(patches)
  local transforms = 200 * patches * (depth + columns) / target.lanes
  return (patches < 12 or products + transforms > 0.8 * direct)
    and "direct convolution is estimated to be faster"
end

kernel "winograd-signal-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(objection),
  lower = function(g, node)
    local x, w, bias, residual = table.unpack(node.inputs, 1, 4)
    local axis, images = geometry.window(node).across, x.shape[1]
    local depth, columns, step = x:dim(-1), w.shape[1], size + 1 - axis.kernel
    local patches = tiles.groups_of(step, axis.output)
    local after = math.max(patches * step + axis.kernel - 1 - axis.pad - axis.input, 0)
    x = g:pad_axis(g:reshape(x, { images, -1, depth }), 1, axis.pad, after, 0)
    local windows = g:view(
      x,
      { images, patches, size, depth },
      { x.size // images, step * depth, depth, 1 },
      0
    )
    local inputs = g:matmul(matrix(g, polynomial_without), windows, {})
    local taps = g:reshape(w, { columns, axis.kernel, depth })
    local filters =
      g:transpose(g:matmul(matrix(g, powers(axis.kernel, weight_of)), taps, {}), { 1, 2, 0 })
    local sums = g:matmul(g:transpose(inputs, { 0, 2, 1, 3 }), filters, {})
    if residual then
      residual =
        g:pad_axis(g:reshape(residual, { images, -1, columns }), 1, 0, -axis.output % step, 0)
    end
    local epilogue = {
      bias = bias or nil,
      residual = residual and g:reshape(residual, { images, patches, step, columns }) or nil,
      activation = node.attrs.activation,
      activation_arguments = node.attrs.activation_arguments,
    }
    local y = g:matmul(
      g:transpose(matrix(g, powers(step)), { 1, 0 }),
      g:transpose(sums, { 0, 2, 1, 3 }),
      epilogue
    )
    y = g:slice(g:reshape(y, { images, -1, columns }), 1, 0, axis.output, 1)
    return g:reshape(y, node.output.shape)
  end,
}
