-- TFLite Micro's custom operators that remember earlier calls. The importer adds what they keep as
-- last inputs, and its next values as last outputs. A result that is not `valid` means nothing.
local list = import "lib/list"
local validate = import "lib/validate"

local int, WORDS = attr.required.int, { "int16" }

local function last(g, x, axis, count) return g:slice(x, axis, x:dim(axis) - count, count) end

-- Rows as the state `like`, which may have room to spare.
local function stored(g, rows, like)
  local spare = like.size // rows.shape[1] - rows.shape[2]
  return g:reshape(g:pad_axis(rows, 1, 0, spare, 0), like.shape)
end

op "tflite.SignalDelay" {
  inputs = { "x", "history" },
  outputs = { "y", "history" },
  types = { x = WORDS, history = "x" },
  attrs = { delay_length = int },
  lower = function(g, _, x, history)
    local axis = x.rank - 1
    local stream = g:concat({ history, x }, axis)
    return table.unpack(g:split(stream, axis, { x:dim(-1), history:dim(-1) }))
  end,
}

-- Without `prefill`, frames start at multiples of the step, and the first calls fill the history.
op "tflite.SignalFramer" {
  inputs = { "x", "history", "steps" },
  outputs = { "frames", "valid", "history", "steps" },
  types = { x = WORDS, history = "x", steps = { "int32" } },
  attrs = { frame_size = int, frame_step = int, prefill = 0 },
  check = function(node)
    local x, size, step = node.inputs[1], node.attrs.frame_size, node.attrs.frame_step
    local fits = step > 0 and step <= size and x:dim(-1) % step == 0
    expect(fits, "a frame_step of %d does not suit %s", step, x)
  end,
  lower = function(g, node, x, history, steps)
    local size, step, length = node.attrs.frame_size, node.attrs.frame_step, x:dim(-1)
    local rows, count = x.size // length, length // step
    local missing = node.attrs.prefill == 0 and (size - 1) // step or 0
    local kept = math.max(size - step, missing * step)
    local earlier = g:slice(g:reshape(history, { rows, -1 }), 1, 0, kept)
    local stream = g:concat({ earlier, g:reshape(x, { rows, length }) }, 1)
    local frames = g:view(stream, { rows, count, size }, { kept + length, step, 1 }, 0)
    frames = g:reshape(frames, list.join(list.with(x.shape, x.rank, count), { size }))
    history = stored(g, last(g, stream, 1, kept), history)
    return frames, g:greater_equal(steps, missing), history, g:min(steps + count, missing)
  end,
}

local function saturating_add(g, a, b)
  if a.type == "float32" then
    return a + b
  end
  return g:cast(g:clamp(g:cast(a, "int32") + g:cast(b, "int32"), -32768, 32767), "int16")
end

op "tflite.SignalOverlapAdd" {
  inputs = { "frames", "sums" },
  outputs = { "y", "sums" },
  types = { frames = { "float32", "int16" }, sums = "frames" },
  attrs = { frame_step = int, T = attr.int },
  check = function(node)
    return validate.rank_from(node.inputs[1], 2) and validate.positive(node, "frame_step")
  end,
  lower = function(g, node, x, sums)
    local step, count, size = node.attrs.frame_step, x:dim(-2), x:dim(-1)
    local frames = g:reshape(x, { -1, count, size })
    local final, parts = g:loop {
      count = g:scalar("int64", count),
      capacity = count,
      carried = { g:slice(g:reshape(sums, { -1, count * size }), 1, 0, size) },
      body = function(body, frame, carried)
        local sum = saturating_add(body, carried[1], body:gather(frames, frame, 1))
        local rest = body:pad_axis(last(body, sum, 1, size - step), 1, 0, step, 0)
        return { rest }, { body:slice(sum, 1, 0, step) }
      end,
    }
    local shape = list.join(list.slice(x.shape, 1, x.rank - 2), { count * step })
    return g:reshape(g:transpose(parts[1], { 1, 0, 2 }), shape), stored(g, final[1], sums)
  end,
}

-- The first frame stands for all before it. `held` is 0 at first, then the frames held plus 1.
op "tflite.SignalStacker" {
  inputs = { "x", "history", "held" },
  outputs = { "y", "valid", "history", "held" },
  types = { x = WORDS, history = "x", held = { "int32" } },
  attrs = {
    num_channels = int,
    stacker_left_context = int,
    stacker_right_context = int,
    stacker_step = int,
  },
  lower = function(g, node, x, history, held)
    local attrs, first = node.attrs, g:equal(held, 0)
    local count = attrs.stacker_left_context + attrs.stacker_right_context + 1
    local frame = g:reshape(x, { 1, -1 })
    local earlier = g:where(first, frame, g:reshape(history, { count, attrs.num_channels }))
    local y = g:reshape(g:concat({ last(g, earlier, 0, count - 1), frame }, 0), history.shape)
    held = g:where(first, attrs.stacker_left_context + 1, held)
    local valid = g:greater_equal(held, count)
    return y, valid, y, g:where(valid, held - attrs.stacker_step, held) + 1
  end,
}

-- Without its second result, TFLite Micro abandons the calls in which the buffer is not ready.
op "tflite.CIRCULAR_BUFFER" {
  inputs = { "x", "history", "calls" },
  outputs = { "results..." },
  types = { history = "x", calls = { "int32" } },
  attrs = { cycles_max = 0 },
  note = "with a stride only if it says when it is ready",
  check = function(node)
    local period, tells = node.attrs.cycles_max, #node.outputs == 4
    validate.rank(node.inputs[1], 4)
    local completes = period == 1 or period > 1 and tells
    expect(completes, "with a cycles_max of %d, some calls would end early", period)
  end,
  lower = function(g, node, x, history, calls)
    local y = g:concat({ last(g, history, 1, history.shape[2] - 1), x }, 1)
    local ready = g:greater_equal(calls + 1, node.attrs.cycles_max)
    calls = g:where(ready, 0, calls + 1)
    return table.unpack(#node.outputs == 4 and { y, ready, y, calls } or { y, y, calls })
  end,
}
