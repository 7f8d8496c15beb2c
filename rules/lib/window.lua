-- The geometry of ONNX's sliding windows, shared by convolutions and pools.
-- A geometry has `kernel`, `strides`, `dilations`, `pads` and `output`, over the spatial axes.
local list = import "lib/list"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local window = {}

window.attrs = {
  auto_pad = "NOTSET",
  dilations = attr.ints,
  kernel_shape = attr.ints,
  pads = attr.ints,
  strides = attr.ints,
}

-- The spatial sizes of a channels-first tensor.
function window.spatial(tensor) return list.slice(tensor.shape, 3) end

-- The attribute `name` with `count` items of at least `least`, which is also their default.
function window.sizes(attrs, name, count, least)
  local values = attrs[name]
  if not values or #values == 0 then
    return list.filled(count, least)
  elseif #values ~= count then
    fail("%s %s must have %d values", name, values, count)
  elseif list.any(values, function(value) return value < least or value >= 1 << 31 end) then
    fail("%s %s must be at least %d and below 2^31", name, values, least)
  end
  return values
end

-- The geometry as the attributes state it, without `output`.
function window.stated(attrs, kernel)
  return {
    kernel = kernel,
    strides = window.sizes(attrs, "strides", #kernel, 1),
    dilations = window.sizes(attrs, "dilations", #kernel, 1),
    pads = list.slice(window.sizes(attrs, "pads", 2 * #kernel, 0)),
  }
end

function window.span(geometry, i) return (geometry.kernel[i] - 1) * geometry.dilations[i] + 1 end

local function automatic_pads(mode, size, stride, span)
  if mode == "VALID" then
    return 0, 0
  elseif mode ~= "SAME_UPPER" and mode ~= "SAME_LOWER" then
    fail('the auto_pad "%s" is unknown', mode)
  end
  local total = math.max((size - 1) // stride * stride + span - size, 0)
  local before = mode == "SAME_UPPER" and total // 2 or total - total // 2
  return before, total - before
end

-- The geometry over the spatial sizes `input`, with auto_pad worked out. Rounding up adds to
-- `pads`; `stated_pads` are without that.
function window.resolve(attrs, input, kernel, round_up)
  local geometry, rank = window.stated(attrs, kernel), #kernel
  local pads, stated, output = geometry.pads, list.slice(geometry.pads), {}
  for i, size in ipairs(input) do
    local stride, span = geometry.strides[i], window.span(geometry, i)
    if attrs.auto_pad ~= "NOTSET" then
      stated[i], stated[rank + i] = automatic_pads(attrs.auto_pad, size, stride, span)
    end
    local before, after = stated[i], stated[rank + i]
    local room = before + size + after - span
    local steps = room // stride
    -- A last window that would start in the padding is dropped.
    if round_up and sizes.varies(room) then
      steps = math.max(steps, math.min(-(-room // stride), (before + size - 1) // stride))
      after = math.max(steps * stride + span - size - before, after)
    elseif round_up and room % stride ~= 0 and (steps + 1) * stride < before + size then
      steps = steps + 1
      after = steps * stride + span - size - before
    end
    if not sizes.require(0, steps) then
      fail("the window spans %d on axis %d, but the padded input has %d", span, i + 1, room + span)
    end
    pads[i], pads[rank + i], output[i] = before, after, steps + 1
  end
  geometry.stated_pads, geometry.output = stated, output
  return geometry
end

-- `x` is channels-first with one to three spatial axes, and auto_pad is known.
function window.check(node, x)
  validate.choice(node, "auto_pad", { "NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER" })
  return validate.rank_from(x, 3)
    and expect(x.rank <= 5, "%s has more than three spatial axes", x)
end

-- The weights agree with kernel_shape and group.
function window.check_kernel(node, w)
  local stated, group = node.attrs.kernel_shape, node.attrs.group
  local agrees = not stated or #stated == 0 or list.equal(stated, window.spatial(w))
  expect(agrees, "kernel_shape %s disagrees with weight %s", stated, w)
  return validate.positive(node, "group")
    and expect(w.shape[1] % group == 0, "weight %s does not split into %d groups", w, group)
end

-- As `check`, for a convolution with these weights.
function window.check_weights(node, x, w)
  return window.check(node, x) and expect(ShapesAreSameRank(x, w)) and window.check_kernel(node, w)
end

-- The settings of g:conv for a channels-first `x` and ONNX's weights `w`.
function window.convolution(node, x, w)
  local geometry = window.resolve(node.attrs, window.spatial(x), window.spatial(w))
  return {
    strides = geometry.strides,
    dilations = geometry.dilations,
    pads = geometry.pads,
    group = node.attrs.group,
  }
end

-- Every window of `x` [rows spatial...], which is padded already: [rows output... kernel...].
function window.unfold(g, x, geometry)
  local dense = list.strides(x.shape)
  local function scaled(steps)
    return list.map(steps, function(step, i) return step * dense[i + 1] end)
  end
  local shape = list.join({ x.shape[1] }, geometry.output, geometry.kernel)
  local strides = list.join({ dense[1] }, scaled(geometry.strides), scaled(geometry.dilations))
  return g:view(x, shape, strides, 0)
end

return window
