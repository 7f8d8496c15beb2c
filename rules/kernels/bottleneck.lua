-- Fuses a float32 depthwise convolution with the pointwise ones around it, where the tensors
-- between them would not stay in the cache.
local depthwise = import "kernels/depthwise"
local float = import "kernels/float"
local geometry = import "kernels/geometry"
local matmul = import "kernels/matmul"
local tiles = import "kernels/tiles"

-- The Conv that makes the node's input for it alone, if storing that input is worth avoiding.
local function feeder(node)
  local x = node.inputs[1]
  local conv = x.producer
  local limit = options.optimize == "memory" and 0 or tiles.cache_bytes
  local private = conv and conv.op == "Conv" and x.uses == 1 and not x.is_output
  return private and x.bytes > limit and not conv.inputs[4] and float.accepts(conv) and conv or nil
end

-- A pointwise layer is run on one row at a time, which must fill its tiles and repay its weights.
local function suits_rows(node, target)
  if not geometry.is_pointwise(node) then
    return false
  end
  local y = node.output
  local width, columns = y:dim(-2), y:dim(-1)
  local by_row = tiles.choose(target, width, columns).cost / width
  local whole = tiles.choose(target, y.size // columns, columns).cost / (y.size // columns)
  return by_row <= 1.08 * whole and node.inputs[2].bytes <= tiles.cache_bytes // 2
end

-- The expanding, depthwise and projecting layers that end at this node; nil without two of them.
local function layers(node, target)
  local project = suits_rows(node, target) and node or nil
  local middle = project and feeder(project) or node
  if middle.output.rank ~= 4 or not depthwise.is_depthwise(middle) or middle.inputs[4] then
    return nil
  end
  local window, expand = geometry.window(middle), feeder(middle)
  expand = expand and suits_rows(expand, target) and expand or nil
  if window.down.output > 1 and (expand or middle ~= node) then
    return { expand = expand, middle = middle, project = middle ~= node and project or nil }
  end
end

kernel "bottleneck-f32" {
  ops = { "Conv" },
  accepts = float.accepts_unless(function(node, target) return not layers(node, target) end),
  lower = function(g, node, target)
    local found = layers(node, target)
    local middle, expand, project = found.middle, found.expand, found.project
    local p = { depthwise = depthwise.parameters(middle) }
    local x, residual = (expand or middle).inputs[1], node.inputs[4] or false
    local inputs =
      { x, false, false, residual, depthwise.weights(g, middle, target), false, false }
    local down, across = p.depthwise.window.down, p.depthwise.window.across
    local macs, pixels = middle.macs, 0
    if expand then
      p.expand, inputs[2], inputs[3] = matmul.pointwise(g, expand, target, across.input)
      p.depthwise.ring_rows = (down.kernel - 1) * down.dilation + 1
      macs, pixels = macs + expand.macs, p.depthwise.ring_rows * across.input
    end
    if project then
      p.project, inputs[6], inputs[7] = matmul.pointwise(g, project, target, across.output)
      p.project.tile.far = node.output.bytes > tiles.cache_bytes and 1 or 0
      macs, pixels = macs + project.macs, pixels + across.output
    end
    p.parts = tiles.parts(macs // target.lanes, down.output)
    local rows =
      { expand and "expand.a_stride" or "depthwise.x_stride", "-", "-", "-", "-", "-", "-" }
    rows[4] = residual and "project.residual_stride" or "-"
    rows[8] = project and "project.y_stride" or "depthwise.y_stride"
    return g:call {
      kernel = "bottleneck_f32",
      inputs = inputs,
      outputs = float.result(node),
      parameters = p,
      workspace = 4 * pixels * p.depthwise.channels,
      parts = p.parts,
      in_place = float.in_place(inputs),
      row_strides = rows,
      macs = macs,
    }
  end,
}
