-- ONNX Runtime's attention operators, in terms of ONNX's Attention and RotaryEmbedding.
local axes = import "lib/axes"
local heads = import "lib/heads"
local list = import "lib/list"
local numeric = import "lib/numeric"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local INT32, BYTES, FLOAT32 = { "int32" }, { "int8", "uint8" }, { "float32" }

local ATTRS = {
  mask_filter_value = -10000.0,
  num_heads = attr.required.int,
  scale = 0.0,
  unidirectional = 0,
}

-- A mask is each row's end, or the ends and then the starts, or holds 1 for the keys that count.
local function visible_keys(g, mask, batch, keys)
  if mask.rank == 2 or mask.rank == 3 then
    return g:greater(g:unsqueeze(mask, mask.rank == 2 and { 1, 2 } or { 1 }), 0)
  elseif mask.rank ~= 1 or mask.size ~= batch and mask.size ~= 2 * batch then
    fail(
      "the mask %s must have 2 or 3 axes, or one or two values for each of %d rows",
      mask,
      batch
    )
  end
  local function bound(first) return axes.align(g, g:slice(mask, 0, first, batch, 1), 0, 4) end
  local key = g:iota("int32", keys)
  local visible = g:less(key, bound(0))
  return mask.size > batch and visible & g:greater_equal(key, bound(batch)) or visible
end

local function scale_of(node) return node.attrs.scale ~= 0 and node.attrs.scale or nil end

-- The result, and the keys and values after their past.
local function attend(g, node, parts, mask, bias, past_key, past_value)
  local q, k, v =
    table.unpack(list.map(parts, function(x) return heads.split(g, node, x, "num_heads") end))
  if mask then
    local keys = k.shape[3] + (past_key and past_key.shape[3] or 0)
    local visible = visible_keys(g, mask, q.shape[1], keys)
    local type = numeric.working_type(q)
    local filter = g:where(visible, g:scalar(type, 0), node.attrs.mask_filter_value)
    bias = bias and g:cast(bias, type) + filter or filter
  end
  local causal = node.attrs.unidirectional ~= 0 and sizes.most(q.shape[3]) > 1
  if causal and not sizes.agree(q.shape[3], k.shape[3]) then
    fail("unidirectional needs as many keys as queries, not %d and %d", k.shape[3], q.shape[3])
  end
  local inputs = { q, k, v, bias or false, past_key or false, past_value or false }
  local attrs = { is_causal = causal, scale = scale_of(node) }
  local y, keys, values = g:op("Attention", inputs, attrs, { opset = 23, outputs = 3 })
  return heads.join(g, y, 3), keys, values
end

-- Queries, keys and values lie side by side, and the past stacks its keys on its values.
local function attend_packed(g, node, packed, widths, mask, bias, past)
  local function half(i) return past and g:squeeze(g:slice(past, 0, i, 1, 1), { 0 }) end
  local split = widths and g:vector("int64", widths) or false
  local parts = { g:op("Split", { packed, split }, { axis = 2 }, { opset = 13, outputs = 3 }) }
  local y, keys, values = attend(g, node, parts, mask, bias, half(0), half(1))
  return y,
    node.outputs[2] and g:concat({ g:unsqueeze(keys, { 0 }), g:unsqueeze(values, { 0 }) }, 0)
end

local PACKED = list.merge(ATTRS, { do_rotary = 0, past_present_share_buffer = 0 })

local function check_packed(node, past)
  validate.rank(node.inputs[1], 3)
  validate.rank(node.inputs[2], 2)
  validate.rank(past, 5)
  validate.choice(node, "do_rotary", { 0 })
  validate.choice(node, "past_present_share_buffer", { 0 })
end

op "com.microsoft.Attention" {
  inputs = { "x", "w", "bias?", "mask?", "past?", "score_bias?" },
  outputs = { "y", "present?" },
  types = { x = types.float, w = "x", bias = "x", mask = INT32, past = "x", score_bias = "x" },
  attrs = list.merge(PACKED, { qkv_hidden_sizes = attr.ints, rotary_embedding_dim = 0 }),
  widen = true,
  note = "no rotary embedding or shared buffer",
  check = function(node) check_packed(node, node.inputs[5]) end,
  lower = function(g, node, x, w, bias, mask, past, score_bias)
    local packed = g:op("MatMul", { x, w })
    packed = bias and packed + bias or packed
    return attend_packed(g, node, packed, node.attrs.qkv_hidden_sizes, mask, score_bias, past)
  end,
}

op "com.microsoft.QAttention" {
  inputs = { "x", "w", "bias", "x_scale", "w_scale", "mask?", "x_zero?", "w_zero?", "past?" },
  outputs = { "y", "present?" },
  types = {
    x = BYTES,
    w = BYTES,
    x_zero = "x",
    w_zero = "w",
    mask = INT32,
    bias = FLOAT32,
    x_scale = FLOAT32,
    w_scale = FLOAT32,
    past = FLOAT32,
  },
  attrs = PACKED,
  note = "no rotary embedding or shared buffer",
  check = function(node) check_packed(node, node.inputs[9]) end,
  lower = function(g, node, x, w, bias, x_scale, w_scale, mask, x_zero, w_zero, past)
    local inputs = { x, w, x_scale, w_scale, x_zero or false, w_zero or false, bias }
    local packed = g:op("com.microsoft.MatMulIntegerToFloat", inputs)
    return attend_packed(g, node, packed, nil, mask, nil, past)
  end,
}

op "com.microsoft.MultiHeadAttention" {
  inputs = { "q", "k", "v", "bias?", "mask?", "score_bias?", "past_key?", "past_value?" },
  outputs = { "y", "present_key?", "present_value?" },
  types = {
    q = types.float,
    k = "q",
    v = "q",
    bias = "q",
    mask = INT32,
    score_bias = "q",
    past_key = "q",
    past_value = "q",
  },
  attrs = ATTRS,
  note = "separate queries, keys and values; no shared buffer",
  check = function(node)
    local q, k, v, bias, _, _, past_key = table.unpack(node.inputs)
    validate.rank(q, 3)
    validate.rank(bias, 1)
    validate.rank(past_key, 4)
    return heads.check_rank(k) and expect(ShapesAreSameRank(k, v))
  end,
  lower = function(g, node, q, k, v, bias, ...)
    local width = q.shape[3]
    -- Keys and values that come as heads have their bias already.
    local parts = list.map({ q, k, v }, function(x, i)
      return bias and x.rank == 3 and x + g:slice(bias, 0, (i - 1) * width, x.shape[3], 1) or x
    end)
    return attend(g, node, parts, ...)
  end,
}

local function rotate(g, x, cos, sin, positions, interleaved, count)
  local attrs =
    { interleaved = interleaved, num_heads = count, rotary_embedding_dim = 2 * cos:dim(-1) }
  return g:op("RotaryEmbedding", { x, cos, sin, positions }, attrs)
end

op "com.microsoft.RotaryEmbedding" {
  inputs = { "x", "positions", "cos", "sin" },
  types = { x = types.float, positions = { "int64" }, cos = "x", sin = "x" },
  attrs = {
    interleaved = 0,
    is_packed_batching = 0,
    num_heads = 0,
    rotary_embedding_dim = 0,
    scale = 1.0,
  },
  check = function(node)
    local x, _, cos = table.unpack(node.inputs)
    heads.check_rank(x)
    validate.choice(node, "is_packed_batching", { 0 })
    validate.choice(node, "scale", { 1 })
    return validate.rank(cos, 2)
      and validate.choice(node, "rotary_embedding_dim", { 0, 2 * cos.shape[2] })
  end,
  lower = function(g, node, x, positions, cos, sin)
    if positions.size == 1 then
      positions = g:reshape(positions, { 1, 1 }) + g:iota("int64", x:dim(-2))
    end
    local count = node.attrs.num_heads > 0 and node.attrs.num_heads
      or x:dim(-1) // (2 * cos.shape[2])
    return rotate(g, x, cos, sin, positions, node.attrs.interleaved, count)
  end,
}

local function grouped_heads(g, node, q, k, v)
  if k then
    local function split(x) return heads.split(g, node, x, "kv_num_heads") end
    return heads.split(g, node, q, "num_heads"), split(k), split(v)
  end
  local counts = { node.attrs.num_heads, node.attrs.kv_num_heads, node.attrs.kv_num_heads }
  local all = heads.split(g, { attrs = { num_heads = list.sum(counts) } }, q, "num_heads")
  return table.unpack(g:split(all, 1, counts))
end

-- A cache that grows is stored position by position, and is changed where it lies. What follows a
-- row's new entries is never attended to.
local function grow_cache(g, past, new, places)
  local stored = g:move_axis(g:concat({ past, new }, 2), 2, 0)
  local length, batch = table.unpack(stored.shape)
  local rows = g:where(g:less(places, 0), length, places) * batch
    + axes.positions(g, places.shape, 0)
  local function as_rows(x) return axes.as_matrix(g, x, 2) end
  local updates = as_rows(g:move_axis(new, 2, 1))
  local updated = g:scatter(as_rows(stored), g:reshape(rows, { rows.size }), updates)
  return g:move_axis(g:reshape(updated, stored.shape), 0, 2)
end

-- The cache holds each row's first `starts` old entries, then the new ones, then zeros.
local function extend_cache(g, past, new, starts, length)
  local cache = g:constant(new.type, list.with(new.shape, 3, length), 0)
  if past then
    local kept = g:less(axes.positions(g, cache.shape, 2), axes.align(g, starts, 0, 4))
    cache = g:where(kept, g:pad_axis(past, 2, 0, length - past.shape[3], 0), 0)
  end
  return g:op("TensorScatter", { cache, new, starts })
end

op "com.microsoft.GroupQueryAttention" {
  inputs = {
    "q",
    "k?",
    "v?",
    "past_key?",
    "past_value?",
    "last_keys",
    "total_length",
    "cos?",
    "sin?",
    "positions?",
    "score_bias?",
    "sinks?",
  },
  outputs = { "y", "present_key?", "present_value?" },
  types = {
    q = types.float,
    k = "q",
    v = "q",
    past_key = "q",
    past_value = "q",
    cos = "q",
    sin = "q",
    last_keys = INT32,
    total_length = INT32,
    positions = { "int64" },
    score_bias = "q",
    sinks = "q",
  },
  attrs = {
    causal = 1,
    do_rotary = 0,
    k_norm_epsilon = attr.float, -- the epsilons and the bit width are for inputs that are refused
    k_quant_type = "NONE",
    kv_cache_bit_width = attr.int,
    kv_num_heads = attr.required.int,
    local_window_size = -1,
    num_heads = attr.required.int,
    q_norm_epsilon = attr.float,
    qk_norm_epsilon = attr.float,
    qk_output = 0,
    rotary_interleaved = 0,
    scale = 0.0,
    sliding_window_cache = 0,
    smooth_softmax = 0,
    softcap = 0.0,
    v_quant_type = "NONE",
  },
  note = "no sinks, smooth softmax, norms, or quantised or sliding cache; "
    .. "a row of padding attends to all the real keys",
  check = function(node)
    local q, k, v, past_key, past_value, last_keys, total_length, cos, sin =
      table.unpack(node.inputs)
    list.map({ q, k, v }, function(x) return validate.rank(x, 3) end)
    list.map({ past_key, past_value }, function(x) return validate.rank(x, 4) end)
    validate.scalar(total_length)
    expect(not node.inputs[12], "sinks are not supported")
    expect(last_keys.size == q.shape[1], "%s must have a value for each row of %s", last_keys, q)
    expect(
      not k == not v and not past_key == not past_value,
      "keys and values must be given together"
    )
    expect(node.attrs.do_rotary == 0 or cos and sin, "do_rotary needs the cosines and sines")
    expect(node.attrs.smooth_softmax <= 0, "smooth_softmax is not supported")
    validate.choice(node, "causal", node.attrs.local_window_size < 0 and { 0, 1 } or { 1 })
    validate.choice(node, "k_quant_type", { "NONE" })
    validate.choice(node, "v_quant_type", { "NONE" })
    validate.choice(node, "qk_output", { 0 })
    validate.choice(node, "sliding_window_cache", { 0 })
  end,
  lower = function(g, node, query, key, value, past_key, past_value, last_keys, total_length, ...)
    local attrs, cos, sin, positions, bias = node.attrs, ...
    local q, k, v = grouped_heads(g, node, query, key, value)
    local batch, _, steps = table.unpack(q.shape)
    local past = past_key and past_key.shape[3] or 0
    local grows = sizes.varies(past)
    local total = (not grows or sizes.are_known(total_length)) and total_length.value
      or past + steps
    if grows and not sizes.require_equal(total, past + steps) then
      fail("%s can never be the length of %s and the new steps", total_length, past_key)
    end
    local length = grows and past + steps or math.max(total, past)
    local ends = g:cast(g:reshape(last_keys, { batch }), "int64") + 1
    local is_first = g:equal(g:scalar("int64", total), steps)
    local function if_first(first, later)
      return is_first.constant and (is_first.value ~= 0 and first or later)
        or g:where(is_first, first, later)
    end
    local starts = if_first(g:constant("int64", { batch }, 0), ends - steps)
    local places = g:unsqueeze(starts, { 1 }) + g:iota("int64", steps)
    if positions and is_first.scalar ~= 0 then
      -- ONNX Runtime counts every row of a first prompt from the very first position.
      positions = if_first(g:slice(g:reshape(positions, { -1 }), 0, 0, 1, 1) + places, positions)
    end
    if attrs.do_rotary ~= 0 then
      q = rotate(g, q, cos, sin, positions or places, attrs.rotary_interleaved)
      k = rotate(g, k, cos, sin, positions or places, attrs.rotary_interleaved)
    end
    local function extended(old, new)
      return grows and grow_cache(g, old, new, places) or extend_cache(g, old, new, starts, length)
    end
    k, v = extended(past_key, k), extended(past_value, v)
    -- A step past a row's end is padding, and sees what the row's last step does.
    local last = g:unsqueeze(ends - 1, { 1 })
    local newest = attrs.causal ~= 0 and g:min(places, last) or last
    local age = g:unsqueeze(newest, { 1, 3 }) - g:iota("int64", length)
    local visible = g:greater_equal(age, 0)
    visible = attrs.local_window_size >= 0 and visible & g:less(age, attrs.local_window_size)
      or visible
    bias = bias and g:pad_axis(bias, 3, 0, length - bias:dim(3), 0)
    local mask = g:where(visible, bias or g:scalar(q.type, 0), -math.huge)
    local y = g:op(
      "Attention",
      { q, k, v, mask },
      { scale = scale_of(node), softcap = attrs.softcap }
    )
    return heads.join(g, y, 3), k, v
  end,
}
