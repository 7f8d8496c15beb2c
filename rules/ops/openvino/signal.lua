-- OpenVINO's Fourier transforms, as ONNX's DFT along one axis at a time. Complex numbers are a last
-- axis of two, which a negative axis does not count.
local common = import "ops/openvino/common"

local function transform(name, inverse, real)
  common.layer(name) {
    inputs = { "x", "axes", "sizes?" },
    types = { x = types.float },
    check = function(node)
      expect(node.inputs[2].size > 0, "it needs an axis")
      expect(ShapesAreSameTotalSize(node.inputs[2], node.inputs[3] or node.inputs[2]))
    end,
    lower = function(g, _, x, axes, sizes)
      x = (real and not inverse) and g:unsqueeze(x, { -1 }) or x
      -- The last axis is the real one: it comes first going forward, and last going back.
      for step = 1, axes.size do
        local i = inverse and step or axes.size + 1 - step
        local axis, size = axes.values[i], sizes and sizes.values[i] or -1
        x = g:op("DFT", {
          x,
          size ~= -1 and g:scalar("int64", size),
          g:scalar("int64", axis < 0 and axis - 1 or axis),
        }, {
          inverse = inverse and 1 or 0,
          onesided = (real and i == axes.size) and 1 or 0,
        })
      end
      return (real and inverse) and g:squeeze(x, { -1 }) or x
    end,
  }
end

transform("DFT", false, false)
transform("IDFT", true, false)
transform("RDFT", false, true)
transform("IRDFT", true, true)

-- A window that is shorter than a frame lies in its middle.
common.layer "STFT" {
  inputs = { "signal", "window", "frame_size", "frame_step" },
  types = { signal = types.float, window = "signal" },
  attrs = { transpose_frames = 0 },
  lower = function(g, node, signal, window, size, step)
    local spare = size.value - window.size
    local y = g:op("STFT", {
      g:with_rank(signal, 2),
      g:scalar("int64", step.value),
      g:pad_axis(window, 0, spare // 2, spare - spare // 2, 0),
    }, {})
    y = node.attrs.transpose_frames ~= 0 and g:transpose(y, { 0, 2, 1, 3 }) or y
    return signal.rank == 1 and g:squeeze(y, { 0 }) or y
  end,
}
