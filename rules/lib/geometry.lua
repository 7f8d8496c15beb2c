-- The window of a Conv, ConvTranspose or Pool node, axis by axis.
local list = import "lib/list"
local sizes = import "host/sizes"

local geometry = {}

-- For each spatial axis: input, output, kernel, stride, dilation, pad and pad_after.
function geometry.axes(node)
  local x, attrs = node.inputs[1], node.attrs
  local rank, kernel = x.rank - 2, attrs.kernel or list.slice(node.inputs[2].shape, 2)
  local strides, dilations, pads = attrs.strides or {}, attrs.dilations or {}, attrs.pads or {}
  return list.map(
    list.range(1, rank),
    function(i)
      return {
        input = x.shape[i + 1],
        output = node.output.shape[i + 1],
        kernel = kernel[i],
        stride = strides[i] or 1,
        dilation = dilations[i] or 1,
        pad = pads[i] or 0,
        pad_after = pads[rank + i] or 0,
      }
    end
  )
end

function geometry.column(axes, field)
  return list.map(axes, function(axis) return axis[field] end)
end

-- The attributes of a node with these axes.
function geometry.attributes(axes)
  return {
    strides = geometry.column(axes, "stride"),
    dilations = geometry.column(axes, "dilation"),
    pads = list.join(geometry.column(axes, "pad"), geometry.column(axes, "pad_after")),
  }
end

-- How far the last window reaches past the input.
function geometry.overhang(axis)
  local reach = (axis.output - 1) * axis.stride + (axis.kernel - 1) * axis.dilation + 1
  return math.max(reach - axis.pad - axis.input, 0)
end

-- Whether it is in any call.
function geometry.is_padded(axis)
  return sizes.most(axis.pad) > 0 or sizes.most(geometry.overhang(axis)) > 0
end

function geometry.is_identity(axis)
  return axis.kernel == 1 and axis.stride == 1 and not geometry.is_padded(axis)
end

-- Whether a Conv is a plain matrix product over its pixels.
function geometry.is_pointwise(node)
  return (node.attrs.group or 1) == 1 and list.all(geometry.axes(node), geometry.is_identity)
end

-- An axis along which no window slides, as a kernel's parameter.
function geometry.plain_axis(size)
  return { input = size, output = size, kernel = 1, stride = 1, dilation = 1, pad = 0 }
end

geometry.unit = list.merge(geometry.plain_axis(1), { pad_after = 0 })

-- The `float_window` parameter of a node with one or two spatial axes.
function geometry.window(node)
  local axes = geometry.axes(node)
  local down, across = axes[#axes - 1] or geometry.plain_axis(1), axes[#axes]
  down.pad_after, across.pad_after = nil, nil
  -- Kernels are quickest along rows, and a single column lies in memory just as a row does.
  if across.input == 1 and geometry.is_identity(across) then
    down, across = across, down
  end
  return { images = node.output.shape[1], down = down, across = across }
end

return geometry
