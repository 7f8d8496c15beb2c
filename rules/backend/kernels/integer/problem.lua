-- Describes an integer Conv, MatMul or Pool in terms of runtime/integer/common.h: images of rows
-- and columns. A matrix, a pointwise convolution and a signal are all one column wide.
local geometry = import "lib/geometry"
local list = import "lib/list"
local numeric = import "lib/numeric"
local quantized = import "lib/quantized"
local sizes = import "host/sizes"

local problem = {}

local plain_axis = geometry.plain_axis

local narrow_types = { int8 = true, uint8 = true, int16 = true }

function problem.enumerator(type)
  return "INTEGER_" .. type:upper()
end

function problem.fits(type, low, high)
  local info = types.info(type)
  return info.lowest <= low and low <= high and high <= info.highest
end

function problem.is_plain(axis)
  return axis.kernel == 1 and axis.stride == 1 and axis.pad == 0 and axis.input == axis.output
end

-- The batch, rows and columns of a node that slides a window.
function problem.window(node)
  local x, axes = node.inputs[1], geometry.axes(node)
  for _, axis in ipairs(axes) do
    axis.pad_after = nil
  end
  if list.all(axes, problem.is_plain) then
    return { batch = 1, rows = plain_axis(x.size // x:dim(-1)), columns = plain_axis(1) }
  end
  return { batch = x.shape[1], rows = axes[1], columns = axes[2] or plain_axis(1) }
end

function problem.accepts_size(node)
  local x, y = node.inputs[1], node.output
  if x.size == 0 or y.size == 0 then
    return false, "a tensor is empty"
  end
  return math.max(sizes.most(x.size), sizes.most(y.size)) < 1 << 29, "a tensor is too large"
end

-- Whether the kernels can read a node's first input and address its operands.
function problem.accepts_input(node)
  local x = node.inputs[1]
  if not narrow_types[x.type] then
    return false, types.info(x.type).integer and "the input is not int8, uint8 or int16" or nil
  elseif node.op ~= "MatMul" and x.rank > 4 then
    return false, "it has three spatial axes"
  end
  return problem.accepts_size(node)
end

local function is_wide(node)
  return node.attrs.accumulator == "int64"
end

function problem.accepts_product(node)
  local x, w, _, _, multiplier = table.unpack(node.inputs)
  local zero, attrs = node.attrs.input_zero or 0, node.attrs
  local ok, reason = problem.accepts_input(node)
  if not ok then
    return false, reason
  elseif not narrow_types[w.type] or sizes.most(w.size) >= 1 << 29 then
    return false, "the weights are too many, or not of an 8- or 16-bit integer type"
  elseif is_wide(node) and x.type == "int16" and problem.weight_type(w) == "int16" then
    return false, "its products may have 32 bits"
  elseif not problem.fits(x.type, zero, zero) then
    return false, "the input's zero point is outside its type"
  elseif multiplier and not (narrow_types[attrs.type] or attrs.type == "int32") then
    return false, "the result has an unusual type"
  end
  return true
end

-- The `integer_result` parameter, with no rounding of its own.
function problem.result(settings, type)
  local low, high = quantized.bounds(settings, type)
  return {
    type = problem.enumerator(type), zero = settings.output_zero or 0, low = low, high = high,
    rounding = false, wide = false, uniform = false,
  }
end

local function product_result(node)
  local scaled, result = node.inputs[5], problem.result(node.attrs, node.output.type)
  result.rounding = "ROUNDING_" .. (scaled and node.attrs.rounding or "none"):upper()
  result.wide = is_wide(node)
  return scaled and result or list.merge(result, { zero = 0, low = 0, high = 0 })
end

-- int8 if the weights are known to fit, else int16.
function problem.weight_type(w)
  local known = numeric.is_known(w) and w.statistics
  local fits = w.type == "int8" or known and problem.fits("int8", known.minimum, known.maximum)
  return fits and "int8" or "int16"
end

local function convolution(g, node, x, w)
  local p = problem.window(node)
  p.groups = x:dim(-1) // w:dim(-1)
  p.x, p.w = x, g:reshape(w, { 1, w.shape[1], p.rows.kernel, p.columns.kernel, w:dim(-1) })
  return p
end

-- Where the right side has a batch, each of its matrices makes an image.
local function matrix_product(g, node, a, b)
  local depth, outputs = b:dim(-2), b:dim(-1)
  local images = 1
  if b.size ~= depth * outputs then
    local leading = list.slice(node.output.shape, 1, node.output.rank - 2)
    a = g:broadcast(a, list.join(leading, { a:dim(-2), depth }))
    b = g:broadcast(b, list.join(leading, { depth, outputs }))
    images = list.product(leading)
  end
  local w = g:transpose(g:reshape(b, { images, depth, outputs }), { 0, 2, 1 })
  return {
    batch = images, rows = plain_axis(a.size // (images * depth)), columns = plain_axis(1),
    groups = 1, x = a, w = g:reshape(w, { images, outputs, 1, 1, depth }),
  }
end

-- The geometry and operands of a Conv or MatMul. `w` is [images outputs rows columns inputs].
function problem.product(g, node)
  local x, w, bias, _, multiplier, shift = table.unpack(node.inputs)
  local describe = node.op == "Conv" and convolution or matrix_product
  local p = describe(g, node, x, g:cast(w, problem.weight_type(w)))
  p.group_inputs, p.group_outputs = p.w:dim(-1), p.w.shape[2] // p.groups
  p.input_zero, p.result = node.attrs.input_zero or 0, product_result(node)
  p.bias, p.multiplier, p.shift = bias or false, multiplier or false, shift or false
  p.result.uniform = multiplier and multiplier.scalar and (not shift or shift.scalar) and 1 or false
  return p
end

-- A uniform multiplier or shift, `count` times over.
function problem.uniform(g, values, count)
  return values and g:constant(values.type, { count }, values.scalar)
end

-- How far `write` bytes for each output get ahead of `read` bytes for each input along an axis.
-- That is linear before and after the windows leave the padding, so only the corners are tried.
local function advance(axis, read, write, skipped)
  local last, corner = axis.output - 1 - skipped, axis.pad // axis.stride - skipped
  return math.max(table.unpack(list.map({ 0, corner, corner + 1, last }, function(i)
    i = math.max(0, math.min(i, last))
    return i * write - math.max(0, (i + skipped) * axis.stride - axis.pad) * read
  end)))
end

-- A Call's `lead`, for a kernel that finishes its pixels in order. A pixel must spare its own
-- window, and the first window of the next row.
function problem.lead(p, x, y)
  if sizes.varies(x.size) then
    return nil
  end
  local read = x.bytes // (p.batch * p.rows.input * p.columns.input)
  local write = y.bytes // (p.batch * p.rows.output * p.columns.output)
  local read_row, write_row = read * p.columns.input, write * p.columns.output
  local own = advance(p.rows, read_row, write_row, 0) + advance(p.columns, read, write, 0) + write
  local below = p.rows.output > 1 and advance(p.rows, read_row, write_row, 1) + write_row or 0
  local gain = (y.bytes - x.bytes) // p.batch
  return math.max(own, below, p.batch > 1 and gain or 0) + (p.batch - 1) * math.max(0, gain)
end

return problem
