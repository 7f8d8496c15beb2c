-- The normalisations of transformers that ONNX Runtime has optimised.
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

local EPSILON = numeric.single(1e-12)

-- Exports name the outputs that only training uses, so they are given; unused, they cost nothing.
local function inverse_deviation(g, x, axis, epsilon)
  local wide = g:cast(x, numeric.working_type(x))
  return 1 / g:sqrt(g:mean(wide * wide, list.range(x:axis(axis), x.rank - 1)) + epsilon)
end

op "SimplifiedLayerNormalization" {
  inputs = { "x", "scale" },
  outputs = { "y", "inverse_deviation?" },
  types = { x = types.float, scale = types.float },
  attrs = { axis = -1, epsilon = numeric.single(1e-5), stash_type = 1 },
  note = "ONNX Runtime's name for RMSNormalization",
  lower = function(g, node, x, scale)
    local axis, epsilon = node.attrs.axis, node.attrs.epsilon
    local y = g:op("RMSNormalization", { x, scale }, { axis = axis, epsilon = epsilon })
    return y, node.outputs[2] and inverse_deviation(g, x, axis, epsilon)
  end,
}

local SKIP = {
  outputs = { "y", "mean?", "inverse_deviation?", "sum?" },
  attrs = { epsilon = EPSILON },
  widen = true,
  check = function(node)
    local x, skip = table.unpack(node.inputs)
    if validate.rank_from(x, 2) and expect(ShapesAreBroadcastCompatible(x, skip, x)) then
      for i = 3, #node.inputs do
        validate.shape(node.inputs[i], { x:dim(-1) })
      end
    end
  end,
}

op "com.microsoft.SkipLayerNormalization"(list.merge(SKIP, {
  inputs = { "x", "skip", "scale", "shift?", "bias?" },
  types = { x = types.float, skip = "x", scale = "x", shift = "x", bias = "x" },
  lower = function(g, node, x, skip, scale, shift, bias)
    local sum, attrs = (bias and x + bias or x) + skip, { epsilon = node.attrs.epsilon }
    local outputs = list.slice(node.outputs, 1, math.min(#node.outputs, 3))
    local y, mean, inverse = g:op(
      "LayerNormalization",
      { sum, scale, shift },
      attrs,
      { outputs = outputs }
    )
    return y, mean or false, inverse or false, sum
  end,
}))

op "com.microsoft.SkipSimplifiedLayerNormalization"(list.merge(SKIP, {
  inputs = { "x", "skip", "scale", "bias?" },
  types = { x = types.float, skip = "x", scale = "x", bias = "x" },
  lower = function(g, node, x, skip, scale, bias)
    local sum, epsilon = (bias and x + bias or x) + skip, node.attrs.epsilon
    local y = g:op("RMSNormalization", { sum, scale }, { epsilon = epsilon })
    local mean = node.outputs[2] and g:constant("float32", list.with(x.shape, x.rank, 1), 0)
    return y,
      mean or false,
      node.outputs[3] and inverse_deviation(g, sum, -1, epsilon) or false,
      sum
  end,
}))

local INT32 = { "int32" }

op "com.microsoft.EmbedLayerNormalization" {
  inputs = {
    "tokens",
    "segments?",
    "token_table",
    "position_table",
    "segment_table?",
    "scale",
    "shift",
    "mask?",
    "positions?",
  },
  outputs = { "y", "lengths?", "sum?" },
  types = {
    tokens = INT32,
    segments = INT32,
    mask = INT32,
    positions = INT32,
    token_table = types.float,
    position_table = "token_table",
    segment_table = "token_table",
    scale = "token_table",
    shift = "token_table",
  },
  attrs = { epsilon = EPSILON, mask_index_type = 1 },
  widen = true,
  check = function(node)
    local tokens, segments, token_table, position_table, segment_table = table.unpack(node.inputs)
    expect(not segments == not segment_table, "segments and their table must be given together")
    list.map({ tokens, token_table, position_table, segment_table }, function(x)
      return validate.rank(x, 2)
    end)
    validate.shape(segments, tokens.shape)
    validate.shape(node.inputs[8], tokens.shape)
    validate.broadcasts_to(node.inputs[9], tokens.shape)
  end,
  lower = function(g, node, tokens, segments, token_table, position_table, segment_table, ...)
    local scale, shift, mask, positions = ...
    local batch, length = table.unpack(tokens.shape)
    local sum = g:op("Gather", { token_table, tokens })
      + g:op("Gather", { position_table, positions or g:iota("int32", length) })
    sum = segments and sum + g:op("Gather", { segment_table, segments }) or sum
    local lengths = mask and g:reshape(g:sum(g:cast(g:equal(mask, 1), "int32"), { 1 }), { batch })
    local y = g:op("LayerNormalization", { sum, scale, shift }, { epsilon = node.attrs.epsilon })
    return y, lengths or g:constant("int32", { batch }, 0), sum
  end,
}
