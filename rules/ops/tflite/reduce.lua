-- TFLite's reductions, running sums and rankings.
local common = import "ops/tflite/common"
local list = import "lib/list"
local measures = import "lib/measures"
local quantized = import "lib/quantized"
local sizes = import "host/sizes"

local named_axes = (import "lib/axes").named

local function reduction(name, accepted, lower)
  op("tflite." .. name) {
    inputs = { "x", "axes" },
    types = { x = accepted, axes = common.index },
    attrs = { keepdims = 0 },
    check = common.keeps_type,
    lower = function(g, node, x, axes)
      axes = named_axes(x, axes)
      local y = lower(g, x, axes, node.outputs[1])
      return (node.attrs.keepdims == 1 or #axes == 0) and y or g:squeeze(y, axes)
    end,
  }
end

local function reduce(g, operation, x, axes)
  return #axes > 0 and g:reduce(operation, x, axes) or x
end

-- Over neighbouring axes, bytes are summed where they lie, as a pool with one window.
local function centered_sum(g, x, axes)
  local first, last = axes[1], axes[#axes]
  if not common.is_8_bit(x) or x.size == 0 or #axes == 0 or last - first >= #axes then
    return reduce(g, "add", common.centered(g, x), axes)
  end
  local count, shape = list.product(x.shape, first + 1, last + 1), x.shape
  if sizes.varies(count) then
    return reduce(g, "add", common.centered(g, x), axes)
  end
  local rows = g:reshape(x, { list.product(shape, 1, first), count, -1 })
  for _, axis in ipairs(axes) do
    shape = list.with(shape, axis + 1, 1)
  end
  local sum = g:reshape(g:pool(rows, { operation = "add", kernel = { count } }), shape)
  return sum - g:scalar("int32", count) * x.quantization.zero_point
end

-- The division by `count` goes into the multiplier.
local function scaled_sum(g, x, axes, result, count)
  local ratio, sum = common.ratio(x, result), centered_sum(g, x, axes)
  if quantized.saturates(ratio) then
    return common.store(g, common.scaled(g, sum, ratio), result)
  end
  local multiplier, shift = quantized.multiplier(ratio)
  count = g:scalar("int64", count)
  local extra = g:clamp(31 - g:leading_zeros(g:cast(count, "int32")), 0, math.max(31 + shift, 0))
  multiplier = g:cast((multiplier << g:cast(extra, "int64")) / count, "int32")
  return common.store(g, g:rescale(sum, multiplier, shift - extra), result)
end

reduction("ReduceSum", common.number, function(g, x, axes, result)
  return common.is_quantized(x) and scaled_sum(g, x, axes, result, 1) or reduce(g, "add", x, axes)
end)

reduction("ReduceMean", common.number, function(g, x, axes, result)
  local count = math.max(1, list.product(list.permute(x.shape, axes)))
  if common.is_quantized(x) then
    return scaled_sum(g, x, axes, result, count)
  elseif common.is_float(x) then
    return #axes > 0 and g:mean(x, axes) or x
  end
  return g:cast(g:div(reduce(g, "add", g:cast(x, "int64"), axes), count), x.type)
end)

reduction("ReduceProd", { "float32", "int32", "int64" }, function(g, x, axes)
  return reduce(g, "mul", x, axes)
end)

for name, operation in pairs { Max = "max", Min = "min" } do
  reduction("Reduce" .. name, common.number, function(g, x, axes)
    return reduce(g, operation, x, axes)
  end)

  op("tflite.Arg" .. name) {
    inputs = { "x", "axis" },
    types = { axis = common.index },
    check = function(node) expect(TypeAnyOf(common.declared(node), common.index)) end,
    lower = function(g, node, x, axis)
      local axes = { x:axis(axis.value) }
      local ordered = x.type == "bool" and g:cast(x, "uint8") or x
      local index = g:squeeze(g:reduce("arg" .. operation, ordered, axes), axes)
      return g:cast(index, node.outputs[1].type)
    end,
  }
end

for name, operation in pairs { ReduceAny = "max", ReduceAll = "min" } do
  reduction(name, { "bool" }, function(g, x, axes)
    return g:cast(reduce(g, operation, g:cast(x, "uint8"), axes), "bool")
  end)
end

op "tflite.CumSum" {
  inputs = { "x", "axis" },
  types = { x = { "float32", "int8", "int32", "int64" }, axis = common.index },
  attrs = { exclusive = 0, reverse = 0 },
  lower = function(g, node, x, axis)
    local function running(terms)
      local attrs = { exclusive = node.attrs.exclusive, reverse = node.attrs.reverse }
      return g:op("CumSum", { terms, g:scalar("int64", axis.value) }, attrs)
    end
    if x.type ~= "int8" then
      return running(x)
    end
    local result = node.outputs[1]
    local factor = common.scale(x) / (1 << 19) / common.scale(result)
    -- TFLite Micro starts from a stored zero.
    local sums = running(common.centered(g, x)) - x.quantization.zero_point
    return common.store(g, common.scaled(g, sums << 19, factor), result)
  end,
}

op "tflite.TopK" {
  inputs = { "x", "k" },
  outputs = { "values", "indices" },
  types = { x = common.number, k = { "int16", "int32" } },
  lower = function(g, node, x, k)
    local values, indices = g:sort(x, x:axis(-1), true, measures.count(g, k, x:dim(-1)))
    return values, g:cast(indices, node.outputs[2].type or "int32")
  end,
}
