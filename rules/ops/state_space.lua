-- The two stateful layers of linear-attention and state-space language models.
local list = import "lib/list"
local numeric = import "lib/numeric"
local recurrent = import "lib/recurrent"

local update_rules = {
  linear = { decay = false, beta = false },
  gated = { decay = true, beta = false },
  delta = { decay = false, beta = true },
  gated_delta = { decay = true, beta = true },
}

local function expect_shape(tensor, ...)
  local shapes = { ... }
  local fits = not tensor or list.any(shapes, function(s) return list.equal(tensor.shape, s) end)
  expect(fits, "%s must be %s", tensor, shapes[1])
end

local function check_attention(node)
  local query, key, value, past, decay, beta = table.unpack(node.inputs, 1, 6)
  local name, heads, queries =
    node.attrs.update_rule, node.attrs.kv_num_heads, node.attrs.q_num_heads
  local takes = update_rules[name] or fail("there is no update_rule %q", name)
  if heads < 1 or queries < 1 or queries % heads ~= 0 then
    fail("q_num_heads %d must be a positive multiple of kv_num_heads %d", queries, heads)
  elseif query.rank ~= 3 or value.rank ~= 3 then
    fail("%s and %s must have rank 3", query, value)
  end
  expect(takes.decay == not not decay, "%q %s a decay", name, takes.decay and "needs" or "forbids")
  expect(takes.beta == not not beta, "%q %s a beta", name, takes.beta and "needs" or "forbids")
  local batch, steps = query.shape[1], query.shape[2]
  local key_size, value_size = query.shape[3] // queries, value.shape[3] // heads
  expect_shape(query, { batch, steps, queries * key_size })
  expect_shape(key, { batch, steps, heads * key_size })
  expect_shape(value, { batch, steps, heads * value_size })
  expect_shape(past, { batch, heads, key_size, value_size })
  expect_shape(decay, { batch, steps, heads * key_size }, { batch, steps, heads })
  expect_shape(beta, { batch, steps, heads }, { batch, steps, 1 })
end

op "LinearAttention" {
  since = 27,
  inputs = { "query", "key", "value", "past_state?", "decay?", "beta?" },
  outputs = { "output", "present_state" },
  types = {
    query = types.float,
    key = "query",
    value = "query",
    past_state = types.float,
    decay = "query",
    beta = "query",
  },
  attrs = {
    chunk_size = 64,
    kv_num_heads = attr.required.int,
    q_num_heads = attr.required.int,
    scale = 0.0,
    update_rule = "gated_delta",
  },
  check = check_attention,
  lower = function(g, node, query, key, value, past, decay, beta)
    local batch, steps, heads = query.shape[1], query.shape[2], node.attrs.kv_num_heads
    local key_size, value_size = key.shape[3] // heads, value.shape[3] // heads
    local group = node.attrs.q_num_heads // heads
    local type = numeric.working_type(query)
    -- [steps batch heads rows columns]
    local function by_step(x, ...)
      return g:move_axis(g:reshape(g:cast(x, type), { batch, steps, ... }), 1, 0)
    end
    local inputs = {
      by_step(query, heads, group, key_size),
      by_step(key, heads, 1, key_size),
      by_step(value, heads, 1, value_size),
    }
    inputs[4] = decay and g:exp(by_step(decay, heads, decay.shape[3] // heads, 1)) or nil
    inputs[#inputs + 1] = beta and by_step(beta, beta.shape[3], 1, 1) or nil

    local states, stacks = recurrent.scan(g, {
      inputs = inputs,
      states = {
        past and g:cast(past, type) or g:constant(type, { batch, heads, key_size, value_size }, 0),
      },
      step = function(inner, states, rows)
        local q, k, v = table.unpack(rows)
        local state = decay and states[1] * rows[4] or states[1]
        v = beta and rows[#rows] * (v - inner:matmul(k, state)) or v
        state = state + inner:reshape(k, { batch, heads, key_size, 1 }) * v
        return { state }, { inner:matmul(q, state) }
      end,
    })
    local scale = node.attrs.scale ~= 0 and node.attrs.scale or 1 / math.sqrt(key_size)
    local y = g:move_axis(stacks[1], 0, 1) * scale
    y = g:reshape(y, { batch, steps, heads * group * value_size })
    return g:cast(y, query.type), g:cast(states[1], (past or query).type)
  end,
}

op "CausalConvWithState" {
  since = 27,
  inputs = { "x", "weight", "bias?", "past_state?" },
  outputs = { "y", "present_state" },
  types = { x = types.float, weight = "x", bias = "x", past_state = "x" },
  attrs = { activation = "none" },
  widen = true,
  check = function(node)
    local x, weight, bias, past = table.unpack(node.inputs, 1, 4)
    if x.rank ~= 3 or weight.rank ~= 3 then
      fail("%s and %s must have rank 3", x, weight)
    end
    local activation = node.attrs.activation
    expect(
      list.find({ "none", "silu", "swish" }, activation),
      "there is no activation %q",
      activation
    )
    expect_shape(weight, { x.shape[2], 1, math.max(weight.shape[3], 1) })
    expect_shape(bias, { x.shape[2] })
    expect_shape(past, { x.shape[1], x.shape[2], weight.shape[3] - 1 })
  end,
  lower = function(g, node, x, weight, bias, past)
    local memory = weight.shape[3] - 1
    local history = past and g:concat({ past, x }, 2) or g:pad_axis(x, 2, memory, 0, 0)
    local y = g:op("Conv", { history, weight, bias or nil }, { group = x.shape[2] })
    return node.attrs.activation == "none" and y or g:silu(y),
      g:slice(history, 2, x.shape[3], memory)
  end,
}
