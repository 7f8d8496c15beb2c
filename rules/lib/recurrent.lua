-- Recurrences over a leading time axis, and the cells that every format's RNNs are made of.
local list = import "lib/list"

local recurrent = {}

-- Calls `step(g, states, rows, time)`, which gives the next states and a list of results, with one
-- row of each of `inputs` at a time. Returns the last states, and the results stacked in the order
-- of time even if the steps ran in `reverse`.
function recurrent.scan(g, scan)
  local count = scan.inputs[1].shape[1]
  local function advance(inner, step, states)
    local time = scan.reverse and count - 1 - step or step
    local rows = list.map(scan.inputs, function(input) return inner:gather(input, time, 0) end)
    return scan.step(inner, states, rows, time)
  end
  if count == 1 then
    local rows = list.map(scan.inputs, function(input) return g:squeeze(input, { 0 }) end)
    local states, results = scan.step(g, scan.states, rows, g:scalar("int64", 0))
    return states, list.map(results, function(result) return g:unsqueeze(result, { 0 }) end)
  end
  local states, stacks = g:loop {
    count = g:scalar("int64", count),
    carried = scan.states,
    capacity = count,
    body = advance,
  }
  return states,
    list.map(stacks, function(stack) return scan.reverse and g:flip(stack, 0) or stack end)
end

-- x [... inputs] by weights [outputs inputs], for every time step at once.
function recurrent.project(g, x, weights, bias, residual)
  local rows = g:reshape(x, { list.product(x.shape, 1, x.rank - 1), x:dim(-1) })
  local y = g:matmul(rows, g:transpose(weights, { 1, 0 }), {
    bias = bias or nil,
    residual = residual or nil,
  })
  return g:reshape(y, list.with(x.shape, x.rank, weights.shape[1]))
end

-- The last axis in `count` equal parts.
function recurrent.gates(g, x, count)
  return table.unpack(g:split(x, x.rank - 1, list.filled(count, x:dim(-1) // count)))
end

local function sigmoid(g, x) return g:sigmoid(x) end
local function tanh(g, x) return g:tanh(x) end

-- One LSTM step, giving the hidden and the cell state. `sums` has each gate before its activation:
-- input, output, forget and cell; without an input or a forget gate, it is 1 less the other.
-- `kind` may have `peepholes` by gate, `cell_clip`, and functions `gate`, `candidate`, `squash`.
function recurrent.lstm_cell(g, sums, cell, kind)
  local peepholes = kind.peepholes or {}
  local function gate(name, state)
    local sum, peephole = sums[name], peepholes[name]
    return sum and (kind.gate or sigmoid)(g, peephole and sum + peephole * state or sum)
  end
  local input, forget = gate("input", cell), gate("forget", cell)
  local candidate = (kind.candidate or tanh)(g, sums.cell)
  cell = (forget or 1 - input) * cell + (input or 1 - forget) * candidate
  if kind.cell_clip then
    cell = g:clamp(cell, -kind.cell_clip, kind.cell_clip)
  end
  return gate("output", cell) * (kind.squash or tanh)(g, cell), cell
end

-- One GRU step. `projected` and the rows of `kind.weights` are in the order update, reset, hidden.
-- `kind` may have `linear_before_reset`, the recurrent `bias`, and functions `gate`, `candidate`.
function recurrent.gru_cell(g, projected, hidden, kind)
  local gate, size = kind.gate or sigmoid, hidden:dim(-1)
  local function recur(state, first, count)
    local bias = kind.bias and g:slice(kind.bias, 0, first * size, count * size)
    return recurrent.project(g, state, g:slice(kind.weights, 0, first * size, count * size), bias)
  end
  local count = kind.linear_before_reset and 3 or 2
  local x_update, x_reset, x_hidden = recurrent.gates(g, projected, 3)
  local h_update, h_reset, h_hidden = recurrent.gates(g, recur(hidden, 0, count), count)
  local update, reset = gate(g, x_update + h_update), gate(g, x_reset + h_reset)
  local memory = h_hidden and reset * h_hidden or recur(reset * hidden, 2, 1)
  return (1 - update) * (kind.candidate or tanh)(g, x_hidden + memory) + update * hidden
end

return recurrent
