-- Fuses a float32 depthwise convolution with the pointwise ones around it, where the tensors
-- between them would not stay in the cache.
local depthwise = import "backend/kernels/depthwise"
local float = import "backend/kernels/float"
local geometry = import "lib/geometry"
local matmul = import "backend/kernels/matmul"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

-- The Conv that makes the node's input for it alone, if storing that input is worth avoiding.
local function feeder(node, target)
  local x = node.inputs[1]
  local conv = x.producer
  local limit = options.optimize == "memory" and 0 or target.cache.second
  local private = conv and conv.op == "Conv" and x.uses == 1 and not x.is_output
  local large = sizes.most(x.bytes) > limit
  return private and large and not conv.inputs[4] and float.accepts(conv) and conv or nil
end

-- A pointwise layer is run on one row at a time, which must fill its tiles and repay its weights.
local function suits_rows(node, target)
  if not geometry.is_pointwise(node) then
    return false
  end
  local y = node.output
  local width, columns = y:dim(-2), y:dim(-1)
  local by_row = tiles.choose(target, width, columns).cost / sizes.most(width)
  local pixels = y.size // columns
  local whole = tiles.choose(target, pixels, columns).cost / sizes.most(pixels)
  return by_row <= 1.08 * whole and node.inputs[2].bytes <= target.cache.second // 2
end

-- The expanding, depthwise and projecting layers that end at this node; nil without two of them.
local function layers(node, target)
  local project = suits_rows(node, target) and node or nil
  local middle = project and feeder(project, target) or node
  if middle.output.rank ~= 4 or not depthwise.is_depthwise(middle) or middle.inputs[4] then
    return nil
  end
  local window, expand = geometry.window(middle), feeder(middle, target)
  expand = expand and suits_rows(expand, target) and expand or nil
  local narrow = sizes.varies(window.across.input)
    and math.min(sizes.least(window.across.input), sizes.least(window.across.output)) < 8
  if sizes.most(window.down.output) > 1 and not narrow and (expand or middle ~= node) then
    return { expand = expand, middle = middle, project = middle ~= node and project or nil }
  end
end

kernel "bottleneck-f32" {
  ops = { "Conv" },
  ranged = true,
  accepts = float.accepts_unless(function(node, target) return not layers(node, target) end),
  lower = function(g, node, target)
    local found = layers(node, target)
    local middle, expand, project = found.middle, found.expand, found.project
    local p = { expand = false, depthwise = depthwise.parameters(middle), project = false }
    local x, residual = (expand or middle).inputs[1], node.inputs[4] or false
    local inputs = {
      x = x, residual = residual, depthwise_weights = depthwise.weights(g, middle, target),
      expand_weights = false, expand_bias = false, project_weights = false, project_bias = false,
    }
    local down, across = p.depthwise.window.down, p.depthwise.window.across
    local macs, pixels = middle.macs, 0
    if expand then
      p.expand, inputs.expand_weights, inputs.expand_bias =
        matmul.pointwise(g, expand, target, across.input)
      p.depthwise.ring_rows = (down.kernel - 1) * down.dilation + 1
      macs, pixels = macs + expand.macs, p.depthwise.ring_rows * across.input
    end
    if project then
      p.project, inputs.project_weights, inputs.project_bias =
        matmul.pointwise(g, project, target, across.output)
      p.project.tile.far = sizes.most(node.output.bytes) > target.cache.second
      macs, pixels = macs + project.macs, pixels + across.output
    end
    p.parts = tiles.parts(macs // target.lanes, down.output)
    return g:call {
      kernel = "bottleneck_f32", inputs = inputs, outputs = { y = node.output }, parameters = p,
      workspace = 4 * pixels * p.depthwise.channels, parts = p.parts, macs = macs,
      in_place = float.in_place(x, inputs.expand_weights, residual),
      row_strides = {
        x = expand and "expand.a_stride" or "depthwise.x_stride",
        residual = "project.residual_stride",
        y = project and "project.y_stride" or "depthwise.y_stride",
      },
    }
  end,
}
