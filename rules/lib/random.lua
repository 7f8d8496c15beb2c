-- Random numbers at run time. Each is a hash of the generator's state, which moves on once a call,
-- the node, the steps of the loops around it, and its own position. Every step from there to a
-- uniform or normal value is in integers or exact, so all targets give the same bits.
local list = import "lib/list"
local numeric = import "lib/numeric"

local random = {}

local GOLDEN = 0x9e3779b97f4a7c15

local function mix64(bits)
  bits = (bits ~ (bits >> 30)) * 0xbf58476d1ce4e5b9
  bits = (bits ~ (bits >> 27)) * 0x94d049bb133111eb
  return bits ~ (bits >> 31)
end

local function mix32(bits)
  bits = (bits ~ (bits >> 16)) * 0x7feb352d
  bits = (bits ~ (bits >> 15)) * 0x846ca68b
  return bits ~ (bits >> 16)
end

-- How often each node has been lowered, since the steps of an unrolled loop must differ too.
local draws = {}

-- A node goes by its seed, or without one by the name of its result.
local function key_of(node, seed)
  local name = node.output.name or ""
  local key, text = 0, seed and tostring(seed) or name
  for i = 1, #text do
    key = mix64(key + text:byte(i))
  end
  draws[name] = (draws[name] or 0) + 1
  return mix64(key + draws[name] * GOLDEN)
end

-- The uint32 bits of this shape. `seed` may be any number or text that the model gives, or nil.
function random.bits(g, node, seed, shape)
  local state = g:generator(function(old) return old + GOLDEN end)
  local key = mix64(state ~ key_of(node, seed))
  for _, step in ipairs(g:enclosing_steps()) do
    key = mix64(key + g:bitcast(step, "uint64") * GOLDEN)
  end
  local low, high = g:cast(key & 0xffffffff, "uint32"), g:cast(key >> 32, "uint32")
  -- One short count for each axis, so that no table as large as the result is stored.
  local position, strides = low, list.strides(shape)
  for axis, size in ipairs(shape) do
    local along = list.with(list.filled(#shape, 1), axis, size)
    position = position + g:reshape(g:iota("uint32", size) * strides[axis], along)
  end
  return mix32(mix32(position) ~ high)
end

-- steps * unit + offset. The product is exact in float64, so a fused multiply-add changes nothing.
local function affine(g, steps, unit, offset, type)
  if not types.info(type).float then
    fail("its result must have a float type, not %s", type)
  end
  local wide = (offset ~= 0 or type == "float64") and "float64" or "float32"
  local y = g:cast(steps, wide) * numeric.single(unit)
  return g:cast(offset ~= 0 and y + offset or y, type)
end

local PRECISION = { float64 = 53, float32 = 24, float16 = 11, bfloat16 = 8 }

-- From `low` up to but not including `high`.
function random.uniform(g, bits, type, low, high)
  local y = affine(g, g:cast(bits >> 8, "int32"), (high - low) / 2 ^ 24, low, type)
  if high <= low then
    return y
  end
  local gap = (high ~= 0 and math.abs(high) or high - low) * 2 ^ -(PRECISION[type] or 2)
  return g:min(y, math.max(low, high - gap))
end

local PARTS, UNIT = 16, 1 << 20

-- The magnitudes that a normal value exceeds with the chances 2^-31 to 1, in PARTS even steps for
-- each doubling, found by bisection.
local function normal_magnitudes(g)
  local chances = g:vector("float64", list.map(list.range(0, 31 * PARTS), function(i)
    return (1 + i % PARTS / PARTS) * 2 ^ (i // PARTS - 31)
  end))
  local magnitudes = g:constant("float64", chances.shape, 0)
  for halving = 0, 25 do
    local trial = magnitudes + 4 / 2 ^ halving
    local is_exceeded = g:greater_equal(1 - g:erf(trial / math.sqrt(2)), chances)
    magnitudes = g:where(is_exceeded, trial, magnitudes)
  end
  return g:cast(g:round(magnitudes * UNIT), "int32")
end

-- The lowest bit is the sign, and the others a chance, whose magnitude is interpolated in a table.
function random.normal(g, bits, type, mean, deviation)
  local chance, magnitudes = g:cast(bits >> 1 | 1, "int32"), normal_magnitudes(g)
  local zeros = g:leading_zeros(chance)
  local digits = chance << (zeros - 1)
  local place = (31 - zeros) * PARTS + (digits >> 26 & PARTS - 1)
  local first, second = g:gather(magnitudes, place, 0), g:gather(magnitudes, place + 1, 0)
  local magnitude = first - ((first - second) * (digits >> 12 & 0x3fff) >> 14)
  local steps = g:where(g:equal(bits & 1, 0), magnitude, -magnitude)
  return affine(g, steps, deviation / UNIT, mean, type)
end

-- Classes [batch count] as int64, drawn in proportion to weights [batch classes].
function random.classes(g, node, seed, weights, count)
  local batch, classes = table.unpack(weights.shape)
  local totals = g:unsqueeze(g:prefix("add", g:cast(weights, "float32"), 1), { 1 })
  local shares = random.uniform(g, random.bits(g, node, seed, { batch, count, 1 }), "float32", 0, 1)
  local passed = g:less_equal(totals, shares * g:slice(totals, 2, classes - 1, 1))
  return g:min(g:squeeze(g:sum(g:cast(passed, "int64"), { 2 }), { 2 }), classes - 1)
end

-- Weights in proportion to the exponentials of logits [batch classes].
function random.weights_of(g, logits) return g:exp(logits - g:reduce("max", logits, { 1 })) end

return random
