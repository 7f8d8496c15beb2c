-- Runs a float32 kernel's record for its twin in runtime/half/. The record sees a target with the
-- lanes and tiles of --precision, and a builder whose `call` converts the operands and the result.
local amx = import "backend/kernels/half/amx"
local choice = import "backend/kernels/half/choice"
local g = import "host/builder"
local generic = import "backend/kernels/generic"
local geometry = import "lib/geometry"
local list = import "lib/list"
local range = import "backend/kernels/half/range"
local shallow = import "backend/kernels/shallow"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

local twins = {}

-- Those whose kernels codegen/tables/twins.lua restates, or that only restate a node by its lanes.
local records = {
  "bottleneck-f32", "pointwise-f32", "depthwise-f32", "repeat-channels", "join-groups",
  "shallow-conv-f32", "conv-f32", "matmul-f32", "pool-f32", "attention-f32",
}

-- These have twins only where the target has points for Winograd's method.
local winograd_records = list.set_of "winograd-f32 winograd-strided-f32"

local LARGEST_FLOAT16 = 65504
local MOST_INTERLEAVED = (import "backend/tables").constants.MOST_INTERLEAVED

function twins.half_like(y) return { type = options.precision, shape = y.shape } end

function twins.to_half(x)
  return x.constant and g:cast(x, options.precision) or g:call {
    kernel = "to_half", inputs = { x = x }, outputs = { y = twins.half_like(x) },
    parameters = { count = x.size },
  }
end

-- [... depth width] with each `step` rows interleaved, as runtime/half/tile.h reads them, and the
-- depth padded to a `multiple`.
local function interleaved(panels, step, multiple)
  panels = g:pad_axis(panels, panels.rank - 2, 0, -panels:dim(-2) % multiple, 0)
  local steps = g:reshape(panels, { -1, step, panels:dim(-1) })
  return g:reshape(g:transpose(steps, { 0, 2, 1 }), panels.shape)
end

-- Moves a product's panels apart by that padding.
local function deepen(product, multiple)
  local function deeper(stride)
    return stride // product.depth * tiles.round_up(product.depth, multiple)
  end
  if product and product.b_panel_stride and not product.packs then
    product.b_panel_stride = deeper(product.b_panel_stride)
    product.b = product.b
      and list.merge(product.b, { strides = list.map(product.b.strides, deeper) })
  end
end

local function holds_panels(call, name)
  return name == "b" and not call.parameters.packs
    or name:find("weights$") and not name:find("^depthwise") and call.kernel ~= "depthwise_f32"
end

-- The record counted four bytes for an element. A bound that float16 lacks is no bound.
local function adjust(p)
  for name, value in pairs(p) do
    if name == "prefetch" and math.type(value) then
      p[name] = (value + 1) // 2
    elseif name == "arguments" and value and options.precision == "float16" then
      p[name] = list.map(value, function(bound)
        return math.abs(bound) > LARGEST_FLOAT16 and bound * math.huge or bound
      end)
    elseif name == "line_taps" then
      p[name] = 0
    elseif type(value) == "table" and not sizes.varies(value) then
      adjust(value)
    end
  end
end

-- Whether a product is better left in float32, which bfloat16's sums are anyway.
local function ends_wide(node)
  local residual = node.inputs[4]
  if options.precision ~= "bfloat16" or not node.inputs[2].constant then
    return false
  elseif residual and node.op == "MatMul" then
    return not choice.arrives(residual)
  end
  return not (choice.leaves(node.output) or residual and choice.arrives(residual))
end

local function twin_call(call, half, node)
  local p, inputs = call.parameters, {}
  if node.op == "MatMul" and half.step > 1 and not node.inputs[2].constant then
    local depth = tiles.round_up(sizes.most(p.depth), half.step)
    p.packs, call.workspace = true, 4 * depth * p.tile.vectors * half.lanes
  end
  local amx_depth = amx.takes(call, half)
  local wide = call.kernel == "matmul_f32" and ends_wide(node)
  local stays = { mask = true, bias = wide, residual = wide }
  for _, name in ipairs(list.keys(call.inputs)) do
    local x = call.inputs[name]
    local converts = x and x.type == "float32" and not stays[name]
    inputs[name] = converts and twins.to_half(x) or x
    if converts and half.step > 1 and holds_panels(call, name) then
      inputs[name] = interleaved(inputs[name], half.step, amx_depth or half.step)
      deepen(p[name:match "(.*)_weights"] or p, amx_depth or half.step)
    end
  end
  adjust(p)
  local twin = list.merge(call, {
    kernel = "half_" .. call.kernel:gsub("_f32$", wide and "_wide" or ""), inputs = inputs,
    outputs = { y = wide and call.outputs.y or twins.half_like(call.outputs.y) },
    macs = call.macs or node.macs,
    workspace = call.workspace and (sizes.most(call.workspace) + 1) // 2,
  })
  if call.kernel == "attention_f32" then
    local width = p.tile.vectors * half.lanes
    local keys = tiles.round_up(sizes.most(p.keys), width)
    local columns = tiles.round_up(p.columns, width)
    twin.workspace = 2 * keys * (3 * p.block_rows + tiles.round_up(p.depth, half.step) + columns)
    twin.few = tiles.few(p.tile, p.queries)
  end
  local y = g:call(amx_depth and amx.call(twin, call.kernel) or twin)
  return wide and y or g:cast(y, "float32")
end

-- The layers before it that a bottleneck might take in.
local function feeders_suit(node, count)
  local x = node.inputs[1]
  local feeder = count > 0 and x.uses == 1 and x.producer
  return not (feeder and feeder.op == "Conv")
    or feeder.inputs[2].constant and not range.objection(feeder) and feeders_suit(feeder, count - 1)
end

-- What the twins of some kernels ask beyond their records.
local conditions = {
  ["bottleneck-f32"] = function(node) return feeders_suit(node, 2) end,
  ["conv-f32"] = function(node, half) return node.inputs[2]:dim(-1) % half.step == 0 end,
  ["shallow-conv-f32"] = function(node, half)
    local axes = geometry.axes(node)
    return half.step == 1 or axes[#axes].dilation == 1
  end,
}

-- The same node with a tap of zeros at the end of each kernel row, so that taps come in pairs.
local function with_even_rows(node)
  local axes, w = geometry.axes(node), node.inputs[2]
  axes[#axes].kernel, axes[#axes].pad_after = axes[#axes].kernel + 1, axes[#axes].pad_after + 1
  local inputs = list.with(node.inputs, 2, g:pad_axis(w, w.rank - 2, 0, 1, 0))
  return g:rebuild(node, inputs, geometry.attributes(axes))
end

-- The same node over a channels-last copy of its channels-first picture, or nil if it has none.
local function with_channels_last(node)
  local x = node.inputs[1]
  local planar, planes = shallow.planar_source(x, geometry.window(node)), x:dim(-1)
  return planar and planes > 1 and planes <= MOST_INTERLEAVED and g:rebuild(
    node, list.with(node.inputs, 1, g:cast(g:call {
      kernel = "half_interleave", inputs = { x = planar }, outputs = { y = twins.half_like(x) },
      parameters = {
        images = x:dim(0), pixels = list.product(x.shape, 2, x.rank - 1), planes = planes,
      },
    }, "float32"))
  )
end

-- A transformer's residual stream grows large and gathers every layer's error, so it stays float32.
local function with_residual_apart(node)
  local product = g:rebuild(node, list.slice(node.inputs, 1, 3), generic.bare)
  return generic.epilogue(g, { inputs = { [4] = node.inputs[4] }, attrs = node.attrs }, product)
end

local function lower(record, node, target)
  local half, residual = target.half, node.op == "MatMul" and node.inputs[4]
  if residual and not choice.arrives(residual) and not ends_wide(node) then
    return with_residual_apart(node)
  elseif record.name == "shallow-conv-f32" and node.inputs[2]:dim(-2) % half.step ~= 0 then
    return with_even_rows(node)
  end
  local turned = record.name == "shallow-conv-f32" and amx.is_wanted(half)
    and with_channels_last(node)
  if turned then
    return turned
  end
  local builder = { call = function(_, call) return twin_call(call, half, node) end }
  return record.lower(setmetatable(builder, { __index = g }), node, target)
end

-- The record and the target to try for a node that --precision takes. A record that has no twin
-- stays as it is, but has a faster `rival`.
function twins.of(record, node, target)
  local half, cache, condition = target.half, target.cache, conditions[record.name]
  local has_twin = list.find(records, record.name)
    or winograd_records[record.name] and half.winograd_points
  if not has_twin or condition and not condition(node, half) then
    return record, list.merge(target, { rival = amx.is_wanted(half) and 16 or 2 })
  end
  local twin = list.merge(record, {
    lower = function(_, _, variant) return lower(record, node, variant) end,
  })
  return twin, list.merge(target, {
    is_twin = true,
    tiles = amx.is_wanted(half) and amx.tiles(half) or half.tiles or target.tiles,
    lanes = half.lanes, winograd_points = half.winograd_points,
    cache = { line = cache.line, first = 2 * cache.first, second = 2 * cache.second },
  })
end

return twins
