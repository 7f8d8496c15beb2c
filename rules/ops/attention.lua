-- Attention and its positional embedding.
local axes = import "lib/axes"
local heads = import "lib/heads"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

-- Keys transposed and values, with each head repeated for its group of query heads.
local function keys_and_values(g, q, k, v)
  local batch, count, _, size = table.unpack(q.shape)
  local fits = k.shape[1] == batch
    and k.shape[2] > 0
    and count % k.shape[2] == 0
    and k.shape[4] == size
    and list.equal(list.slice(k.shape, 1, 3), list.slice(v.shape, 1, 3))
  if not fits then
    local message = "queries %s, keys %s and values %s do not fit as [batch heads sequence size]"
    fail(message, q.shape, k.shape, v.shape)
  end
  local repeats = { 1, count // k.shape[2], 1, 1 }
  local keys = g:transpose(axes.repeated(g, k, repeats, true), { 0, 1, 3, 2 })
  return keys, axes.repeated(g, v, repeats, true)
end

local function scale_of(node, q) return node.attrs.scale or 1 / math.sqrt(q.shape[4]) end

local function after_past(g, past, x)
  if not past then
    return x
  elseif not list.equal(list.with(past.shape, 3, x.shape[3]), x.shape) then
    fail("%s cannot be continued by heads of shape %s", past, x.shape)
  end
  return g:concat({ past, x }, 2)
end

-- What to add to scores of this shape, or nil. A mask that is too short hides the rest.
local function score_bias(g, node, type, shape, mask, past_length, lengths)
  local bias
  local function hide_unless(visible)
    bias = g:where(visible, bias or g:scalar(type, 0), -math.huge)
  end
  if mask then
    if mask.type == "bool" then
      hide_unless(mask)
    else
      bias = g:cast(mask, type)
    end
    bias = g:with_rank(bias, 4)
    local short = bias.shape[4] ~= shape[4] and sizes.require(bias.shape[4], shape[4])
    if short and (node.opset >= 24 or bias.shape[4] ~= 1) then
      bias = g:pad_axis(bias, 3, 0, shape[4] - bias.shape[4], -math.huge)
    end
    if not list.all(bias.shape, function(size, i) return size == 1 or size == shape[i] end) then
      fail("the mask %s does not broadcast to the scores %s", mask, shape)
    end
  end
  local key = axes.positions(g, shape, 3)
  if node.attrs.is_causal ~= 0 then
    hide_unless(g:less_equal(key, axes.positions(g, shape, 2) + past_length))
  end
  if lengths then
    hide_unless(g:less(key, axes.align(g, lengths, 0, 4)))
  end
  return bias and g:with_rank(bias, 4)
end

-- The result, and the scores at the stage that qk_matmul_output_mode names.
local function attend_in_stages(g, node, q, keys, values, bias)
  local cap = node.attrs.softcap
  local raw = g:matmul(q, keys, {}) * scale_of(node, q)
  local capped = cap > 0 and g:tanh(raw / cap) * cap or raw
  local masked = bias and capped + bias or capped
  local weights = g:softmax(masked, 3)
  local stages = { raw, capped, masked, weights }
  return g:matmul(weights, values, {}), stages[node.attrs.qk_matmul_output_mode + 1]
end

op "Attention" {
  since = 23,
  inputs = { "q", "k", "v", "mask?", "past_key?", "past_value?", "lengths?" },
  outputs = { "y", "present_key?", "present_value?", "scores?" },
  types = {
    q = types.float,
    k = "q",
    v = types.float,
    mask = types.all,
    past_key = "k",
    past_value = "v",
    lengths = { "int64" },
  },
  attrs = {
    is_causal = 0,
    kv_num_heads = attr.int,
    q_num_heads = attr.int,
    qk_matmul_output_mode = 0,
    scale = attr.float,
    softcap = 0.0,
    softmax_precision = attr.int,
  },
  note = "computed in float32, or in float64 if the queries are",
  check = function(node)
    local q, k, v, mask, past_key, past_value, lengths = table.unpack(node.inputs)
    validate.choice(node, "qk_matmul_output_mode", { 0, 1, 2, 3 })
    expect(ShapesAreSameRank(q, k))
    expect(ShapesAreSameRank(q, v))
    expect(not mask or mask.rank <= 4, "the mask %s has more than 4 axes", mask)
    expect(not past_key == not past_value, "past_key and past_value must be given together")
    validate.rank(past_key, 4)
    validate.rank(past_value, 4)
    return heads.check_rank(q) and validate.shape(lengths, { q.shape[1] })
  end,
  lower = function(g, node, query, key, value, mask, past_key, past_value, lengths)
    local type = numeric.working_type(query)
    local q = g:cast(heads.split(g, node, query, "q_num_heads"), type)
    local k = after_past(g, past_key, heads.split(g, node, key, "kv_num_heads"))
    local v = after_past(g, past_value, heads.split(g, node, value, "kv_num_heads"))
    local keys, values = keys_and_values(g, q, g:cast(k, type), g:cast(v, type))
    local shape = list.with(q.shape, 4, k.shape[3])
    local past_length = past_key and past_key.shape[3] or 0
    local bias = score_bias(g, node, type, shape, mask, past_length, lengths)
    local y, scores
    if node.attrs.softcap > 0 or node.outputs[4] then
      y, scores = attend_in_stages(g, node, q, keys, values, bias)
    else
      y = g:attention(q, keys, values, scale_of(node, q), bias)
    end
    y = g:cast(heads.join(g, y, query.rank), query.type)
    return y, k, v, scores and g:cast(scores, query.type)
  end,
}

local function modified(g, node, name, x)
  local graph = node.attrs[name]
  if not graph then
    return x
  end
  local precision = numeric.type_attribute(node, "softmax_precision", x.type)
  local results = g:inline(graph, { g:cast(x, precision) })
  if #results ~= 1 or not list.equal(results[1].shape, x.shape) then
    fail("%s must give one tensor of the shape %s", name, x.shape)
  end
  return g:cast(results[1], x.type)
end

op "ai.onnx.preview.FlexAttention" {
  inputs = { "q", "k", "v" },
  types = { q = types.float, k = "q", v = "q" },
  attrs = {
    prob_mod = attr.graph,
    scale = attr.float,
    score_mod = attr.graph,
    softmax_precision = attr.int,
  },
  widen = true,
  check = function(node)
    for _, input in ipairs(node.inputs) do
      validate.rank(input, 4)
    end
  end,
  lower = function(g, node, q, k, v)
    local keys, values = keys_and_values(g, q, k, v)
    local scores = modified(g, node, "score_mod", g:matmul(q, keys, {}) * scale_of(node, q))
    return g:matmul(modified(g, node, "prob_mod", g:softmax(scores, 3)), values, {})
  end,
}

-- Rotates pairs along the last axis: neighbours if interleaved, else one from each half.
local function rotate(g, x, cos, sin, interleaved)
  local half = cos.shape[4]
  local step, second = interleaved and 2 or 1, interleaved and 1 or half
  local real, imaginary = g:slice(x, 3, 0, half, step), g:slice(x, 3, second, half, step)
  local parts = { real * cos - imaginary * sin, real * sin + imaginary * cos }
  if not interleaved then
    return g:concat(parts, 3)
  end
  parts = list.map(parts, function(part) return g:unsqueeze(part, { 4 }) end)
  return g:reshape(g:concat(parts, 4), list.with(x.shape, 4, 2 * half))
end

op "RotaryEmbedding" {
  since = 23,
  inputs = { "x", "cos", "sin", "positions?" },
  types = { x = types.float, cos = "x", sin = "x", positions = { "int64" } },
  attrs = { interleaved = 0, num_heads = attr.int, rotary_embedding_dim = 0 },
  widen = true,
  check = function(node)
    local x, cos, sin, positions = table.unpack(node.inputs)
    validate.shape(sin, cos.shape)
    if heads.check_rank(x) and validate.rank(cos, positions and 2 or 3) then
      local steps = { x.shape[1], x:dim(-2) }
      validate.rank(positions, 2)
      validate.broadcasts_to(positions, steps)
      validate.broadcasts_to(not positions and cos, list.join(steps, { cos:dim(-1) }))
    end
  end,
  lower = function(g, node, x, cos, sin, positions)
    local split = heads.split(g, node, x, "num_heads")
    local size, turned = split.shape[4], node.attrs.rotary_embedding_dim
    turned = turned == 0 and size or turned
    if turned > size or 2 * cos:dim(-1) ~= turned then
      fail("%s must hold half of the %d rotated values of a head of %d", cos, turned, size)
    end
    local function per_step(cache)
      return g:unsqueeze(positions and g:gather(cache, positions, 0) or cache, { 1 })
    end
    local y = rotate(g, split, per_step(cos), per_step(sin), node.attrs.interleaved ~= 0)
    if turned < size then
      y = g:concat({ y, g:slice(split, 3, turned, size - turned, 1) }, 3)
    end
    return heads.join(g, y, x.rank)
  end,
}
