-- OpenVINO's sliding windows: convolutions and pools, as ONNX's.
local common = import "ops/openvino/common"
local list = import "lib/list"
local validate = import "lib/validate"
local window = import "lib/window"

local layer = common.layer

local function geometry(attrs, more)
  return list.merge({
    auto_pad = attrs.auto_pad,
    strides = attrs.strides,
    dilations = attrs.dilations,
    pads = attrs.auto_pad == "NOTSET" and attrs.pads or nil,
  }, more)
end

local function plan_of(node, x, weights)
  return window.resolve(geometry(node.attrs, {}), window.spatial(x), window.spatial(weights))
end

-- Grouped weights have one more axis in front, which ONNX merges with the next.
local function ungrouped(g, x, weights)
  if weights.rank ~= x.rank + 1 then
    return weights, 1
  end
  return g:reshape(weights, list.with(list.slice(weights.shape, 2), 1, -1)), weights.shape[1]
end

layer "Conv" {
  inputs = { "x", "weights" },
  types = { x = list.join(types.float, { "int32" }), weights = "x" },
  note = "int32 is computed in float32",
  attrs = list.merge(window.attrs, { group = 1 }),
  lower = function(g, node, x, stored)
    local weights, group = ungrouped(g, x, stored)
    local channels = x.rank > 2 and weights.rank > 2 and weights.shape[2] * group
    if channels and channels ~= x.shape[2] then
      fail("weight %s expects %d input channels, but %s has %d", stored, channels, x, x.shape[2])
    end
    local attrs = geometry(node.attrs, { group = group })
    if x.type == "int32" then
      local y = g:op("Conv", { g:cast(x, "float32"), g:cast(weights, "float32") }, attrs)
      return g:cast(g:round(y), "int32")
    end
    return g:op("Conv", { x, weights }, attrs)
  end,
}

-- Both operands are bits, of which 0 stands for -1.
layer "BinaryConvolution" {
  inputs = { "x", "weights" },
  types = { x = types.float },
  attrs = list.merge(window.attrs, { mode = "xnor-popcount", pad_value = 0.0 }),
  note = "computed in floats",
  check = function(node)
    validate.choice(node, "mode", { "xnor-popcount" })
    window.check(node, node.inputs[1])
  end,
  lower = function(g, node, x, weights)
    local function signs(bits) return g:cast(g:greater(g:cast(bits, x.type), 0), x.type) * 2 - 1 end
    local plan = plan_of(node, x, weights)
    local before, after = list.slice(plan.pads, 1, x.rank - 2), list.slice(plan.pads, x.rank - 1)
    local pads = list.join({ 0, 0 }, before, { 0, 0 }, after)
    local padded = g:pad(signs(x), pads, node.attrs.pad_value)
    local attrs = { strides = plan.strides, dilations = plan.dilations }
    return g:op("Conv", { padded, signs(weights) }, attrs)
  end,
}

layer "Col2Im" {
  inputs = { "x", "image_shape", "block_shape" },
  attrs = { strides = attr.ints, dilations = attr.ints, pads = attr.ints },
  lower = function(g, node, x, image_shape, block_shape)
    local image, block = g:cast(image_shape, "int64"), g:cast(block_shape, "int64")
    local y = g:op("Col2Im", { g:with_rank(x, 3), image, block }, list.merge(node.attrs))
    return x.rank == 2 and g:squeeze(y, { 0 }) or y
  end,
}

layer "DeformableConvolution" {
  inputs = { "x", "offsets", "weights", "mask?" },
  attrs = list.merge(window.attrs, {
    group = 1,
    deformable_group = 1,
    bilinear_interpolation_pad = 0,
  }),
  note = "with bilinear_interpolation_pad",
  check = function(node)
    expect(node.attrs.bilinear_interpolation_pad ~= 0, "bilinear_interpolation_pad must be true")
    window.check(node, node.inputs[1])
  end,
  lower = function(g, node, x, offsets, weights, mask)
    local plan = plan_of(node, x, weights)
    return g:op("DeformConv", { x, weights, offsets, false, mask or false }, {
      strides = plan.strides, dilations = plan.dilations, pads = plan.pads,
      group = node.attrs.group, offset_group = node.attrs.deformable_group,
    })
  end,
}

-- auto_pad means no padding unless the result's size is given. SAME_UPPER then crops more in front.
local function transposed_pads(x, weights, attrs, sizes)
  local rank = x.rank - 2
  local stated = window.stated(geometry(attrs, {}), window.spatial(weights))
  local extra, pads = window.sizes(attrs, "output_padding", rank, 0), stated.pads
  for i, size in ipairs(window.spatial(x)) do
    local full = (size - 1) * stated.strides[i] + window.span(stated, i) + extra[i]
    if sizes and attrs.auto_pad:find "SAME" then
      local total = math.max(full - sizes[i], 0)
      pads[i] = attrs.auto_pad == "SAME_LOWER" and total // 2 or total - total // 2
    end
    pads[rank + i] = sizes and full - pads[i] - sizes[i] or pads[rank + i]
    extra = list.with(extra, i, extra[i] - math.min(pads[rank + i], 0))
    pads[rank + i] = math.max(pads[rank + i], 0)
  end
  return pads, extra
end

layer "ConvTranspose" {
  inputs = { "x", "weights", "sizes?" },
  types = { x = types.float, weights = "x" },
  attrs = list.merge(window.attrs, { group = 1, output_padding = attr.ints }),
  check = function(node)
    local x, weights = table.unpack(node.inputs)
    expect(list.find({ x.rank, x.rank + 1 }, weights.rank), "%s does not suit %s", weights, x)
    return window.check(node, x) and validate.shape(node.inputs[3], { x.rank - 2 })
  end,
  lower = function(g, node, x, stored, sizes)
    local weights, group = ungrouped(g, x, stored)
    local pads, extra = transposed_pads(x, weights, node.attrs, sizes and sizes.values)
    local attrs = { auto_pad = "NOTSET", pads = pads, output_padding = extra, group = group }
    return g:op("ConvTranspose", { x, weights }, geometry(node.attrs, attrs))
  end,
}

local pool_attrs =
  list.merge(window.attrs, { kernel_shape = attr.required.ints, rounding_type = "floor" })

-- "ceil" keeps a last window that lies wholly in the padding, which "ceil_torch" and ONNX drop. The
-- second result is the pads that put such windows back, and the third whether it has any padding.
local function pool_geometry(node, x)
  local attrs = node.attrs
  validate.choice(node, "rounding_type", { "floor", "ceil", "ceil_torch" })
  local kernel = window.sizes(attrs, "kernel_shape", x.rank - 2, 1)
  local rounds_up = attrs.rounding_type ~= "floor"
  local plan = window.resolve(geometry(attrs, {}), window.spatial(x), kernel, rounds_up)
  local dropped = list.filled(2 * x.rank, 0)
  for i, size in ipairs(attrs.rounding_type == "ceil" and window.spatial(x) or {}) do
    local room = plan.pads[i] + size + plan.stated_pads[#kernel + i] - window.span(plan, i)
    dropped[x.rank + 2 + i] = (plan.output[i] - 1) * plan.strides[i] < room and 1 or 0
  end
  local result = geometry(attrs, { auto_pad = "NOTSET", kernel_shape = kernel, pads = plan.pads })
  return result, dropped, list.sum(plan.stated_pads) > 0
end

local function check_pool(node)
  window.check(node, node.inputs[1])
end

layer "MaxPool" {
  inputs = { "x" },
  outputs = { "y", "indices?" },
  attrs = list.merge(pool_attrs, { axis = 0, index_element_type = "int64" }),
  check = check_pool,
  lower = function(g, node, x)
    local attrs, dropped = pool_geometry(node, x)
    if not node.outputs[2] then
      return g:pad(g:op("MaxPool", { x }, attrs), dropped, types.info(x.type).lowest)
    elseif list.sum(dropped) > 0 then
      fail("a window that lies wholly in the padding has no index")
    end
    local y, indices = g:op("MaxPool", { x }, attrs, { outputs = 2 })
    indices = indices % list.product(x.shape, x:axis(node.attrs.axis) + 1)
    return y, g:cast(indices, common.type_attribute(node, "index_element_type"))
  end,
}

layer "AveragePool" {
  inputs = { "x" },
  attrs = list.merge(pool_attrs, { exclude_pad = 1 }),
  check = check_pool,
  lower = function(g, node, x)
    -- Where OpenVINO counts any padding, it also counts what rounding up adds.
    local attrs, dropped, padded = pool_geometry(node, x)
    attrs.count_include_pad = padded and node.attrs.exclude_pad == 0 and 1 or 0
    local empty = attrs.count_include_pad == 1 and 0 or 0 / 0
    return g:pad(g:op("AveragePool", { x }, attrs), dropped, empty)
  end,
}

-- Part i of `count` is from floor(i * size / count) to ceil((i + 1) * size / count).
local function adaptive(g, x, sizes, reduce)
  for i, count in ipairs(sizes) do
    local axis, size = i + 1, x:dim(i + 1)
    if count > 0 and size % count == 0 then
      local shape = list.join(list.slice(x.shape, 1, axis), { count, size // count },
        list.slice(x.shape, axis + 2))
      x = g:squeeze(reduce(g:reshape(x, shape), { axis + 1 }), { axis + 1 })
    else
      x = g:concat(list.map(list.range(0, count - 1), function(part)
        local first, stop = part * size // count, ((part + 1) * size + count - 1) // count
        return reduce(g:slice(x, axis, first, stop - first), { axis })
      end), axis)
    end
  end
  return x
end

local function check_adaptive(node)
  validate.shape(node.inputs[2], { node.inputs[1].rank - 2 })
end

layer "AdaptiveAvgPool" {
  inputs = { "x", "sizes" },
  types = { x = types.float },
  check = check_adaptive,
  lower = function(g, _, x, sizes)
    if sizes.scalar == 1 then
      return g:op("GlobalAveragePool", { x }, {})
    end
    return adaptive(g, x, sizes.values, function(part, axes) return g:mean(part, axes) end)
  end,
}

layer "AdaptiveMaxPool" {
  inputs = { "x", "sizes" },
  outputs = { "y", "indices?" },
  note = "without indices",
  check = function(node)
    check_adaptive(node)
    expect(not node.outputs[2], "its indices are not supported")
  end,
  lower = function(g, _, x, sizes)
    return adaptive(g, x, sizes.values, function(part, axes) return g:reduce("max", part, axes) end)
  end,
}
