-- Integer Conv and MatMul in vectors: chooses the tile and the bands, and packs the operands for
-- runtime/integer/tiled.h.
local band = import "backend/kernels/integer/band"
local depthwise = import "backend/kernels/integer/depthwise"
local direct = import "backend/kernels/integer/direct"
local list = import "lib/list"
local numeric = import "lib/numeric"
local problem = import "backend/kernels/integer/problem"
local record = import "host/record"
local short_sums = import "backend/kernels/integer/short_sums"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"

local round_up, span, pad_to = tiles.round_up, band.span, band.pad_to

-- The instructions that turn a vector of sums into bytes.
local FINISHING_COST = 6

-- A tile of more sums leaves no registers for the constants that finish them.
local ROOMY_SUMS, CROWDED_COST = 16, 0.75

local LEAST_AMX_STEP, LEAST_AMX_MACS = 24, 1 << 21

local SURPLUS_ROWS = (import "backend/tables").constants.INTEGER_TILE_ROWS

-- What each form is on every target: its kernel, its weights, and the bytes of a staged input. One
-- that `shrinks` can run fewer rows of a tall tile.
local forms = {
  words = { kernel = "integer_words", weights = "int16", element = 2 },
  words_by_bytes = {
    kernel = "integer_words_by_bytes", weights = "int8", element = 2, shrinks = true,
  },
  bytes = { kernel = "integer_bytes", weights = "int8", element = 1, shrinks = true },
  short_sums = {
    kernel = "integer_short_sums", weights = "int8", element = 1, marked = true, shrinks = true,
  },
  matrices = { kernel = "integer_matrices", weights = "int8", element = 1 },
}

-- Whether no sum of products can leave 32 bits.
local function sums_fit(node)
  local x, w = node.inputs[1], node.inputs[2]
  local depth = node.op == "Conv" and w.size // w.shape[1] or w:dim(-2)
  local input = x.type == "int16" and 1 << 15 or 255
  return input * (problem.weight_type(w) == "int8" and 128 or 1 << 15) * sizes.most(depth) < 1 << 31
end

-- The same, from the weights themselves.
local function known_sums_fit(g, w)
  local totals = numeric.is_known(w) and g:sum(g:abs(g:cast(w, "int64")), { 2, 3, 4 })
  return totals and totals.statistics.maximum < 1 << 16
end

-- What to take off every weight to make it a byte, if anything will do. Folding may add zeros.
local function weight_surplus(p)
  local known = p.groups == 1 and numeric.is_known(p.w) and p.w.statistics
  local low, high = known and math.min(known.minimum, 0), known and math.max(known.maximum, 0)
  return known and high - low <= 255 and high <= 254 and math.floor(high - 127) or nil
end

local function streams(bytes, target) return bytes > target.cache.second // 2 end

-- Whether some calls of a range have a single pixel, and so last as long as fetching the weights.
local function may_wait_for_weights(p, target)
  local pixels = p.rows.output * p.columns.output
  return p.w.constant and streams(2 * p.w.size, target) and sizes.varies(pixels)
    and sizes.least(pixels) <= 1
end

-- The tiles that can multiply these operands: those of a single pixel, and then the taller ones.
local function candidates(p, target)
  local found, integer = {}, target.integer
  local function add(name, shapes, surplus)
    local form = list.merge(integer[name] or integer.words, forms[name])
    for _, shape in ipairs(shapes or form.tiles) do
      found[#found + 1] = { form = form, rows = shape[1], vectors = shape[2], surplus = surplus }
    end
  end
  local bytes = numeric.is_byte(p.x) and p.w.shape[1] == 1 and not p.result.wide and integer.bytes
  local tall = bytes and bytes.tiles[1] and (integer.matrices and "matrices" or "bytes")
  if p.w.type == "int8" then
    local safe = bytes
      and (not bytes.symmetric or numeric.is_known(p.w) and p.w.statistics.minimum > -128)
    add(safe and "bytes" or "words_by_bytes", integer.single)
    add(safe and tall or may_wait_for_weights(p, target) and "words_by_bytes" or "words")
    if bytes and integer.short_sums and numeric.is_known(p.w) then
      add("short_sums", list.join(integer.single, integer.short_sums.tiles))
    end
    return found
  end
  add("words", list.join(integer.single, integer.words.tiles))
  local surplus = tall and weight_surplus(p)
  if surplus then
    add("bytes", integer.single, surplus)
    add(tall, nil, surplus)
  end
  return found
end

-- Joins the taps of a row, and then the rows, for as long as they touch.
local function runs(p, staged)
  local offsets, run = band.tap_offsets(p, staged), p.group_inputs
  for _, count in ipairs { p.columns.kernel, p.rows.kernel } do
    if count > 1 and offsets[2] ~= run then
      break
    end
    offsets = list.filter(offsets, function(_, i) return (i - 1) % count == 0 end)
    run = run * count
  end
  return offsets, run
end

-- From [groups outputs runs run] to [blocks steps vectors depth/group lanes group].
local function pack_weights(g, w, form, vectors, lanes)
  w = pad_to(g, pad_to(g, g:cast(w, form.weights), 1, vectors * lanes), 3, form.depth)
  local steps = w:dim(2) * w:dim(3) // form.depth
  w = g:reshape(w, { -1, vectors, lanes, steps, form.depth // form.group, form.group })
  return g:transpose(w, { 0, 3, 1, 4, 2, 5 })
end

-- The cheapest tile, by its instructions. One that loads more for each product costs more.
local function choose_tile(g, p, target)
  local pixels, best = p.rows.output * p.columns.output, { cost = math.huge }
  local offsets, run = runs(p, band.staging(p))
  local w, slowing = g:reshape(p.w, { -1, p.group_outputs, #offsets, run }), {}
  for _, tile in ipairs(candidates(p, target)) do
    local form, rows, vectors = tile.form, tile.rows, tile.vectors
    local function cost(height, width, blocks, rate)
      local products = #offsets * round_up(run, form.depth) / rate
      local loads = ((target.by_lane and 0.5 or 0.25) + (form.pairing or 0)) / width + 0.75 / height
      local covered = tiles.down(height, pixels) * height
      local crowding = target.by_lane and height * width > ROOMY_SUMS and CROWDED_COST or 0
      return covered * width * blocks * (products * (1 + loads) + FINISHING_COST + crowding)
    end
    local blocks = tiles.groups_of(vectors * target.integer.lanes, p.group_outputs)
    tile.cost = cost(rows, vectors, blocks, form.rate)
      + (tile.surplus and cost(SURPLUS_ROWS, 1, 1, form.rate) or 0)
    if form.marked and tile.cost < best.cost then
      slowing[vectors] = slowing[vectors]
        or short_sums.cost(g, pack_weights(g, w, form, vectors, target.integer.lanes))
      tile.cost = cost(rows, vectors, blocks, form.rate / slowing[vectors])
    end
    best = tile.cost < best.cost and tile or best
  end
  return best
end

-- A pointwise convolution's pixels, `count` to a row.
local function in_columns(p, count)
  local rows = p.rows.output // count
  return list.merge(p, {
    rows = list.merge(p.rows, { input = rows, output = rows }),
    columns = list.merge(p.columns, { input = count, output = count }),
  })
end

-- Takes `fold` neighbouring pixels as one, with a wider kernel and `fold` times the channels.
local function folded(g, p, fold)
  local flat = p.columns.input == 1 and problem.is_plain(p.columns) and problem.is_plain(p.rows)
  p = flat and p.rows.output % fold == 0 and in_columns(p, fold) or p
  local columns, copies = p.columns, {}
  if columns.output % fold ~= 0 or columns.dilation > 1 then
    return nil
  end
  for i = 1, fold do
    copies[i] = g:pad_axis(p.w, 3, (i - 1) * columns.stride, (fold - i) * columns.stride, 0)
  end
  local function repeated(values)
    return values and g:concat(list.filled(fold, values), 0)
  end
  return list.merge(p, {
    w = g:concat(copies, 1), group_outputs = fold * p.group_outputs, folded = true,
    bias = repeated(p.bias), multiplier = repeated(p.multiplier), shift = repeated(p.shift),
    columns = list.merge(columns, {
      output = columns.output // fold, stride = fold * columns.stride, kernel = span(columns, fold),
    }),
  })
end

-- Folds the pixels of a layer with too few outputs to fill its vectors, where that is cheaper.
local function choose_dense_fold(g, p, target)
  local best = p
  if p.groups == 1 and p.w.constant and p.group_outputs < 2 * target.integer.lanes then
    for _, fold in ipairs { 2, 4 } do
      local other = folded(g, p, fold)
      if other and choose_tile(g, other, target).cost < 0.9 * choose_tile(g, best, target).cost then
        best = other
      end
    end
  end
  return best
end

local function dense_layout(g, p, target)
  local tile, staged, lanes = choose_tile(g, p, target), band.staging(p), target.integer.lanes
  local offsets, run = runs(p, staged)
  local w = g:reshape(p.w, { -1, p.group_outputs, #offsets, run })
  local surplus = tile.surplus and g:constant(w.type, { 1, 1, #offsets, run }, tile.surplus)
  w = pack_weights(g, surplus and w - surplus or w, tile.form, tile.vectors, lanes)
  return list.merge(tile, {
    w = tile.form.marked and short_sums.marked(g, w, target.alignment) or w,
    surplus_weights = surplus and pack_weights(g, surplus, tile.form, 1, lanes),
    offsets = offsets, run = round_up(run, tile.form.depth), real_run = run,
    groups = p.groups, outputs = p.group_outputs, fold = 1, staged = staged,
  })
end

-- A zero multiplier's shift does not matter, so it is made one that every finishing can take.
local function choose_finishing(g, p, y)
  local result, type = p.result, y.type
  local bytes = numeric.is_byte(y) and problem.fits(type, result.low, result.high)
    and problem.fits(type, result.zero, result.zero) and not result.wide
  if type == "int32" and result.rounding == "ROUNDING_NONE" then
    return "FINISH_SUMS", p.shift
  elseif bytes and result.rounding == "ROUNDING_FLOAT" then
    return p.shift and "FINISH_FRACTION" or "FINISH_FLOAT", p.shift
  elseif bytes and result.rounding == "ROUNDING_DOUBLE" and numeric.is_known(p.multiplier)
    and numeric.is_known(p.shift) and p.multiplier.statistics.minimum >= 0 then
    local shift = g:where(g:equal(p.multiplier, 0), -1, p.shift)
    local range = shift.statistics
    if range.minimum >= -31 and range.maximum <= 31 then
      local shrinking = result.low >= result.zero and "FINISH_RECTIFIED" or "FINISH_SHRINKING"
      return range.maximum <= -1 and shrinking or "FINISH_DOUBLE", shift
    end
  end
  return "FINISH_SCALAR", p.shift
end

-- Gives each group whole blocks, in the order of the layout's sums.
local function pack_channels(g, values, layout, width)
  if not values then
    return false
  end
  values = g:broadcast(g:reshape(values, { 1, -1 }), { layout.fold, values.size })
  values = pad_to(g, g:reshape(values, { layout.groups, layout.outputs }), 1, width)
  return g:reshape(layout.order and layout.order(values) or values, { -1 })
end

-- Staged bytes keep their zero point, so the bias takes out what it adds to each sum.
local function bias_and_flip(g, p, form)
  local outputs = p.w.shape[2]
  local bias = p.bias or g:constant(p.result.wide and "int64" or "int32", { outputs }, 0)
  if form.element == 2 then
    return bias, 0
  end
  local moved = types.info(form.input).lowest - types.info(p.x.type).lowest
  local totals = g:reshape(g:sum(g:cast(p.w, "int32"), { 2, 3, 4 }), { outputs })
  return bias - totals * (p.input_zero + moved), moved == 0 and 0 or 128
end

local function choose_layout(g, p, target, finishing)
  if depthwise.suits(p, target) then
    p = depthwise.repeat_channels(g, p)
    local gives_bytes = finishing ~= "FINISH_SUMS" and finishing ~= "FINISH_SCALAR"
    return p, depthwise.layout(g, p, target, gives_bytes)
  end
  p = choose_dense_fold(g, p, target)
  return p, dense_layout(g, p, target)
end

-- The bytes of a run that one product of AMX would take, if the layer repays asking for it.
local function amx_step(node, layout, target)
  local suits = target.integer.amx and not record.disabled.amx and layout.rows > 1
    and layout.form.kernel == forms.bytes.kernel and sizes.most(node.macs) >= LEAST_AMX_MACS
  for step = suits and 64 or 0, LEAST_AMX_STEP, -4 do
    if layout.run % step == 0 then
      return step
    end
  end
end

-- The parameter `few`, where a range may leave a tall tile mostly idle.
local function few_pixels(p, layout)
  local pixels, few = p.rows.output * p.columns.output, (layout.rows - 1) // 2
  return layout.form.shrinks and sizes.varies(pixels) and sizes.least(pixels) <= few and few or 0
end

local function tiled_call(g, node, product, target)
  local finishing, shift = choose_finishing(g, product, node.output)
  local p, layout = choose_layout(g, list.merge(product, { shift = shift }), target, finishing)
  local element, width = layout.form.element, layout.vectors * target.integer.lanes
  local bias, flip = bias_and_flip(g, p, layout.form)
  local plan = band.plan(p, layout, width, node.macs, target.cache)
  local in_place = element == 1 and flip == 0 and band.can_read_in_place(p, layout)
  local w = layout.surplus
    and g:concat({ g:reshape(layout.surplus_weights, { -1 }), g:reshape(layout.w, { -1 }) }, 0)
  local function scales(values)
    return p.result.uniform and problem.uniform(g, values, target.integer.lanes)
      or pack_channels(g, values, layout, width)
  end
  local step = layout.real_run and amx_step(node, layout, target)
  return g:call {
    kernel = step and "integer_amx" or layout.form.kernel,
    inputs = {
      x = p.x, w = w or layout.w, offsets = g:vector("int32", plan.offsets),
      bias = pack_channels(g, bias, layout, width),
      multiplier = scales(p.multiplier), shift = scales(p.shift),
    },
    outputs = { y = node.output },
    parameters = {
      band = plan.band, bands = plan.bands, rows = p.rows,
      input = list.merge(plan.input, {
        type = problem.enumerator(p.x.type), zero = p.input_zero, flip = flip, in_place = in_place,
      }),
      columns = plan.columns, row_step = plan.row_step, column_step = plan.column_step,
      groups = layout.groups, group_outputs = layout.outputs,
      group_step = p.group_inputs * element, runs = #layout.offsets, run = layout.run,
      tile_rows = layout.rows, tile_vectors = layout.vectors,
      block_weights = layout.w.bytes // layout.w.shape[1], surpluses = plan.surpluses,
      few = few_pixels(p, layout),
      image_weights = p.w.shape[1] ~= 1 and layout.w.bytes // p.batch or 0,
      streams = streams(layout.w.bytes, target), amx_step = step or 0,
      output_stride = layout.groups * layout.outputs, finishing = finishing, result = p.result,
    },
    workspace = in_place and 0 or plan.workspace,
    parts = p.batch * plan.bands,
    row_strides = { y = layout.fold == 1 and not p.folded and "output_stride" },
  }
end

kernel "integer-tiled" {
  ops = { "Conv", "MatMul" },
  ranged = true,
  accepts = function(node, target)
    local ok, reason = problem.accepts_product(node)
    if not target.integer.words then
      return false
    elseif not ok then
      return false, reason
    elseif options.optimize == "memory" then
      return false, "it needs a workspace"
    end
    local centered = node.inputs[1].type ~= "int16" or (node.attrs.input_zero or 0) == 0
    return centered, "a 16-bit input has a zero point"
  end,
  lower = function(g, node, target)
    local p = problem.product(g, node)
    if not p.result.wide or sums_fit(node) or known_sums_fit(g, p.w) then
      return tiled_call(g, node, p, target)
    end
    return direct.lower(g, node)
  end,
}
