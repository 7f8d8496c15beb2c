-- Integer Conv and MatMul for microcontrollers: divides the stack's room between windows and sums,
-- and packs the operands for runtime/integer/compact.h and compact_depthwise.h.
local band = import "backend/kernels/integer/band"
local direct = import "backend/kernels/integer/direct"
local list = import "lib/list"
local numeric = import "lib/numeric"
local problem = import "backend/kernels/integer/problem"
local results = import "backend/kernels/integer/compact_results"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

local constants = (import "backend/tables").constants
local groups_of, round_up = tiles.groups_of, tiles.round_up

-- Rough counts of instructions, to compare the plans of one layer.
local costs = { block = 110, chunk = 150, window = 8, piece = 10, tile = 35 }

-- How many layers back to look for a larger tensor.
local UPSTREAM_REACH = 64

-- The kernels run along rows, so an image of one column is laid on its side.
local function along_rows(p)
  local column = p.columns.input == 1 and problem.is_plain(p.columns)
  return column and list.merge(p, { rows = p.columns, columns = p.rows }) or p
end

-- Weights that must be multiples of four bytes from the start of memory become 32-bit words.
local function word_aligned(g, w, form)
  if not form.word_loads then
    return w
  end
  local bits = types.info(w.type).bits
  local parts = g:cast(g:cast(g:reshape(w, { -1, 32 // bits }), "uint" .. bits), "uint32")
  local places = list.map(list.range(0, 32 // bits - 1), function(i) return 1 << bits * i end)
  return g:cast(g:sum(parts * g:vector("uint32", places), { 1 }), "int32")
end

-- The bias in 32 bits, or nil if a sum might need more.
local function narrow_bias(g, p)
  local bias = p.bias or g:constant("int32", { p.w.shape[2] }, 0)
  if not p.result.wide then
    return bias
  elseif not (numeric.is_known(p.w) and numeric.is_known(bias)) then
    return nil
  end
  local totals = g:reshape(g:sum(g:abs(g:cast(p.w, "int64")), { 2, 3, 4 }), { -1 })
  local room = (1 << 31) - 1 - totals * (p.x.type == "int16" and 1 << 15 or 255)
  bias = g:cast(bias, "int64")
  return (room - g:abs(g:clamp(bias, -1 << 32, 1 << 32))).statistics.minimum >= 0
    and g:cast(bias, "int32")
end

-- The bias for inputs that keep their zero point.
local function with_zero_point(g, p, bias, zero)
  return bias - g:reshape(g:sum(g:cast(p.w, bias.type), { 2, 3, 4 }), { -1 }) * zero
end

-- The outputs along an axis whose windows, of `span` inputs, meet no padding.
local function inner_range(axis, span)
  local last_start = axis.input + axis.pad - span
  return {
    first = groups_of(axis.stride, axis.pad),
    ["end"] = axis.kernel == span and problem.is_plain(axis) and axis.output
      or math.min(last_start // axis.stride + 1, axis.output),
  }
end

-- Vectors hold the even channels of a block, and then the odd ones.
local function in_tap_order(g, bias, lanes)
  local whole = bias.size // lanes * lanes
  local order = list.map(list.range(0, bias.size - 1), function(i)
    local lane = i % lanes
    return i < whole and i - lane + lane % 4 * (lanes // 4) + lane // 4 or i
  end)
  return g:gather(bias, g:vector("int32", order), 0)
end

local function lower_depthwise(g, p, y, bias, target)
  local form = target.integer.compact
  local columns, lanes, most = p.columns, form.tap_lanes, constants.COMPACT_DEPTHWISE_SUMS
  local width = math.min(round_up(p.groups, lanes), most // lanes * lanes)
  local w = band.pad_to(g, g:reshape(g:cast(p.w, "int16"), { p.groups, -1 }), 0, lanes)
  w = g:transpose(g:reshape(w, { -1, lanes, w:dim(1) }), { 0, 2, 1 })
  local finishing, scales = results.describe(g, p, y, 1, target)
  local second = p.rows.kernel == 3 and columns.kernel == 3 and p.input_zero ~= 0
  local biases = { bias, second and with_zero_point(g, p, bias, p.input_zero) or nil }
  bias = g:concat(list.map(biases, function(each) return in_tap_order(g, each, lanes) end), 0)
  return {
    kernel = "integer_compact_depthwise",
    inputs = { x = p.x, w = word_aligned(g, w, form), bias = bias, scales = scales },
    parameters = {
      channels = p.groups, results = finishing,
      pixels = most // width // 2 * 2 + (most < 2 * width and 1 or 0), width = width,
      square_bias = second and p.groups,
      input_type = problem.enumerator(p.x.type),
      inner = inner_range(columns, band.span(columns, 1)),
    },
  }
end

-- A window's runs of neighbouring inputs, and their length. One that nearly fills whole units is
-- lengthened to do so, with weights of zero.
local function window_runs(p, unit)
  local joined = p.groups == 1 and p.columns.dilation == 1
  local length, runs = (joined and p.columns.kernel or 1) * p.group_inputs, {}
  for row = 0, p.rows.kernel - 1 do
    for column = 0, joined and 0 or p.columns.kernel - 1 do
      runs[#runs + 1] = {
        row = row * p.rows.dilation,
        column = column * p.columns.dilation * p.groups * p.group_inputs,
      }
    end
  end
  local whole = round_up(length, unit)
  return runs, (#runs == 1 or 3 * whole <= 4 * length) and whole or length
end

-- The runs, cut where a chunk ends, as the kernel's `compact_piece`.
local function cut_pieces(runs, length, chunk, line)
  local pieces, room = {}, chunk
  local function add(...) table.move({ ... }, 1, 3, #pieces + 1, pieces) end
  for _, run in ipairs(runs) do
    local done = 0
    while done < length do
      if room == 0 then
        add(0, 0, 0)
        room = chunk
      end
      local count = math.min(length - done, room)
      add(run.row * line + run.column + done, count, run.row)
      done, room = done + count, room - count
    end
  end
  add(0, 0, 0)
  return pieces
end

-- The cheapest division of the room. A pass that writes before it has read all its windows needs
-- its output to start earlier, by `spare` pixels, and only `most_spare` are allowed.
local function choose_plan(p, form, window, most_spare)
  local total = sizes.most(p.batch * p.rows.output * p.columns.output)
  local outputs = round_up(p.group_outputs, 4)
  local best, sum_bytes = { cost = math.huge }, p.long and 12 or 4
  for pixels = 1, math.min(total, form.room // 32) do
    local staged = (form.unit > 1 and round_up(pixels, 2) or pixels) * window.element
    for width = 4, math.min(outputs, form.room // (sum_bytes * pixels)), 4 do
      local most = window.ready and window.depth
        or (form.room - sum_bytes * pixels * width) // staged // form.step * form.step
      most = p.long and math.min(most, constants.DIRECT_SAFE_RUN) or most
      local chunks, blocks = most > 0 and groups_of(most, window.depth), groups_of(width, outputs)
      local stagings = chunks and ((chunks > 1 or window.ready) and blocks or 1)
      local spare = chunks and (stagings > 1 or p.groups > 1) and pixels - 1 or 0
      if chunks and spare <= most_spare then
        local staging = chunks * (costs.window + costs.piece) + window.runs * costs.piece
          + window.depth * form.staging
        local tile = (pixels // 2 * 2 + pixels % 2 * 1.3) / pixels * window.depth * form.product * 4
          + chunks * costs.tile * groups_of(2, pixels) / pixels
        local cost = (window.ready and 0 or stagings * staging) + outputs // 4 * tile
          + (blocks * (costs.block + chunks * costs.chunk) + 2 * outputs) / pixels
        if cost < best.cost then
          local chunk = round_up(groups_of(chunks, window.depth), form.step)
          chunk = round_up(chunk, 16) <= most and chunks > 1 and round_up(chunk, 16) or chunk
          best = { cost = cost, pixels = pixels, width = width, chunk = chunk, spare = spare,
            staged = staged * chunk }
        end
      end
    end
  end
  return best
end

-- Whether the output may start a pixel earlier: the scratch is at least as large as any tensor
-- before, and this layer must not add to that, or for speed not much.
local function can_spare_a_pixel(x, y)
  if sizes.varies(x.size) then
    return true
  end
  local largest, tensor = math.max(x.bytes, y.bytes), x
  for _ = 1, UPSTREAM_REACH do
    largest = tensor.producer and math.max(largest, sizes.most(tensor.bytes)) or largest
    tensor = tensor.producer and tensor.producer.inputs[1] or tensor
  end
  local pixel = results.size(y) * y:dim(-1)
  return x.bytes + y.bytes <= largest or options.optimize ~= "memory" and 32 * pixel <= largest
end

-- What to take off every weight, and the zeros that pad them, to make it the form's type of byte.
local function weight_surplus(p, form)
  local lowest, known = types.info(form.weights).lowest, numeric.is_known(p.w) and p.w.statistics
  if p.w.type == "int8" then
    return -128 - lowest
  end
  local low, high = known and math.min(known.minimum, 0), known and math.max(known.maximum, 0)
  return known and numeric.is_byte(p.x) and high - low <= 255 and math.floor(low - lowest) or nil
end

-- Whether filling the last block with zeros would take much flash.
local function is_ragged(p, depth)
  local waste = -p.group_outputs % 4 * depth
  return p.groups == 1 and waste > 256 and 32 * waste > p.w.size
end

-- From [groups outputs runs length] to [blocks steps ...], in the order of the form's step.
local function pack_weights(g, w, length, surplus, ragged, form)
  w = g:pad_axis(ragged and w or band.pad_to(g, w, 1, 4), 3, 0, length - w:dim(3), 0)
  w = band.pad_to(g, g:reshape(w, { -1, w:dim(2) * length }), 1, form.step)
  w = g:cast(surplus == 0 and w or g:cast(w, "int16") - surplus, form.weights)
  local blocks, rest = w:dim(0) // 4, w:dim(0) % 4
  local shape = { blocks, 2, 2, w:dim(1) // form.step, form.step // 2, 2 }
  local tiled = g:reshape(g:slice(w, 0, 0, 4 * blocks), shape)
  tiled = g:reshape(g:transpose(tiled, list.join({ 0, 3 }, form.order)), { 4 * blocks, w:dim(1) })
  return word_aligned(g, g:concat({ tiled, g:slice(w, 0, 4 * blocks, rest) }, 0), form)
end

local function lower_dense(g, p, y, bias, target)
  local form = target.integer.compact
  local surplus, runs, length = weight_surplus(p, form), window_runs(p, form.unit)
  if not surplus then
    return nil
  end
  local element = form.keeps_bytes and results.size(p.x) or 2
  local depth = round_up(#runs * length, form.step)
  local channels, ragged = p.groups * p.group_inputs, is_ragged(p, depth)
  local reach = runs[#runs].column + channels - p.group_inputs + length
  local ready = form.keeps_bytes and p.x.type ~= "uint8" and depth == channels and p.groups == 1
    and problem.is_plain(p.rows) and problem.is_plain(p.columns) and not p.long
  local window = { element = element, depth = depth, runs = #runs, ready = ready }
  local plan = choose_plan(p, form, window, can_spare_a_pixel(p.x, y) and 1 or 0)
  if element == 1 then
    bias = with_zero_point(g, p, bias, p.input_zero - (p.x.type == "uint8" and 128 or 0))
  end
  local w = g:reshape(p.w, { p.groups, p.group_outputs, #runs, -1 })
  local finishing, scales = results.describe(g, p, y, p.groups, target)
  return {
    kernel = p.long and "integer_compact_long" or "integer_compact",
    inputs = {
      x = p.x, w = pack_weights(g, w, length, surplus, ragged, form), scales = scales,
      pieces = g:vector("int32", cut_pieces(runs, length, plan.chunk, p.columns.input * channels)),
      bias = results.in_blocks(g, bias, p.groups),
      zeros = p.long and g:constant("int32", { plan.width }, 0) or nil,
    },
    parameters = {
      groups = p.groups, group_inputs = p.group_inputs, group_outputs = p.group_outputs,
      depth = depth, chunk = plan.chunk, pixels = plan.pixels, width = plan.width,
      inner_rows = inner_range(p.rows, band.span(p.rows, 1)),
      inner_columns = length % form.unit == 0
        and inner_range(p.columns, groups_of(channels, reach)),
      ready = ready and depth * element, ragged = ragged, surplus = surplus, results = finishing,
      padded = form.unit < form.step and #runs * length < depth and plan.staged or 0,
    },
  }, plan.spare * results.size(y) * y:dim(-1)
end

kernel "integer-compact" {
  ops = { "Conv", "MatMul" },
  ranged = true,
  accepts = function(node, target)
    local ok, reason = problem.accepts_product(node)
    local x, w = node.inputs[1], node.inputs[2]
    local function is_fixed(i) return not node.inputs[i] or node.inputs[i].constant end
    if target.integer.words or not ok then
      return false, not target.integer.words and reason or nil
    elseif not list.all({ 2, 3, 5, 6 }, is_fixed) then
      return false, "its weights, bias or scales are computed"
    elseif node.op == "MatMul" and w.size > w:dim(-2) * w:dim(-1) then
      return false, "its weights have a batch"
    end
    return x.type ~= "int16" or (node.attrs.input_zero or 0) == 0, "a 16-bit input has a zero point"
  end,
  lower = function(g, node, target)
    local product, y = problem.product(g, node), node.output
    local p, bias = along_rows(product), narrow_bias(g, product)
    local depthwise = p.group_inputs == 1 and p.group_outputs == 1 and p.groups > 1
    local call, spare
    if not (bias or depthwise) and p.result.rounding ~= "ROUNDING_FLOAT" then
      bias = g:cast(p.bias or g:constant("int64", { p.w.shape[2] }, 0), "int64")
      p = list.merge(p, { long = true })
    end
    if bias then
      call, spare = (depthwise and lower_depthwise or lower_dense)(g, p, y, bias, target)
    end
    if not call then
      return direct.lower(g, node)
    end
    local lead = problem.lead(product, p.x, y)
    return g:call(list.merge(call, {
      outputs = { y = y },
      parameters = list.merge(call.parameters, {
        batch = p.batch, rows = p.rows, columns = p.columns, output_stride = y:dim(-1),
        input = "COMPACT_" .. p.x.type:upper(), input_zero = p.input_zero,
        input_size = results.size(p.x),
      }),
      lead = lead and lead + (spare or 0),
      row_strides = { y = "output_stride" },
    }))
  end,
}
