-- Why a layer needs the range or the digits of float32, whatever --precision says.
local list = import "lib/list"
local sizes = import "host/sizes"

local range = {}

local HALF_BLOCK = (import "backend/tables").constants.HALF_BLOCK
local SHORTEST_HALF_BLOCK = (import "backend/tables").constants.SHORTEST_HALF_BLOCK

-- For float16. Winograd's transform multiplies a weight by up to 23. Below the least, even the
-- largest weight's neighbours are subnormal.
local LARGEST_WEIGHT, LEAST_LARGEST_WEIGHT, LARGEST_BIAS = 2048, 2 ^ -10, 2 ^ 15

-- The additions in turn that a float16 sum may have, and how many if all terms may be alike.
local LONGEST_RUN, LONGEST_AVERAGE = 256, 32

-- How many steps of elementwise work are searched, before and after a layer.
local REACH = 12

range.moves = list.set_of "View Reshape Concat Pad"

-- These turn a small error into a large one, or into another whole number.
local magnifies = list.set_of [[log sqrt pow exp sinh cosh sin cos tan floor ceil round round_away
  mod rem equal Prefix]]

local function largest(constant)
  local statistics = constant and constant.type == "float32" and constant.statistics
  return statistics and math.max(-(statistics.minimum or 0), statistics.maximum or 0) or 0
end

local function magnifier(reader, x)
  local head, inputs = reader.head, reader.inputs
  local scales = head == "mul" or reader.op == "Call" and reader.attrs.macs
  if magnifies[head] or head == "div" and inputs[2] == x then
    return head
  elseif head == "div" then
    return inputs[2].constant and largest(inputs[2]) < 1 / LARGEST_WEIGHT and "a large factor"
  elseif head == "less" or head == "less_equal" then
    return inputs[1].scalar ~= 0 and inputs[2].scalar ~= 0 and "a comparison"
  elseif head == "cast" then
    return types.info(reader.output.type).integer and "a cast to integers"
  end
  return scales and options.precision == "float16" and list.any(inputs, function(operand)
    return largest(operand) > LARGEST_WEIGHT and largest(operand) < 1e30 -- more is a mask
  end) and "a large factor"
end

-- What magnifies the tensor's errors, before any sum has averaged them.
local function magnifier_after(x, steps, seen)
  for _, reader in ipairs(steps > 0 and not seen[x] and x.consumers or {}) do
    seen[x] = true
    local passes = reader.op == "Map" or reader.op == "Gather" or range.moves[reader.op]
    local found = magnifier(reader, x) or passes and magnifier_after(reader.output, steps - 1, seen)
    if found then
      return found
    end
  end
end

-- Whether it holds counts, positions or one-hot rows. Bytes are exact, and are usually pixels.
local function holds_whole_numbers(x)
  for _ = 1, REACH do
    local maker = x.producer
    if not maker or not (maker.head == "cast" or range.moves[maker.op]) then
      return maker and maker.head == "where" and maker.inputs[2].constant
        and maker.inputs[3].constant
    end
    x = maker.inputs[1]
    local info = types.info(x.type)
    if not info.float then
      return not (info.integer and info.bytes == 1)
    end
  end
end

-- The most additions in turn, within a block of runtime/half/tile.h or of the blocks' sums.
local function longest_run(node)
  local x, w, v = table.unpack(node.inputs)
  local depth, taps = sizes.most(x:dim(-1)), 1
  if node.op == "Conv" then
    depth, taps = w:dim(-1), w.size // w:dim(0) // w:dim(-1)
  elseif node.head == "attention" then
    depth = math.max(depth, sizes.most(v:dim(-2)))
  end
  return taps * (depth < SHORTEST_HALF_BLOCK and depth or math.ceil(depth / HALF_BLOCK)),
    taps * depth
end

local function float16_objection(node)
  local x, w, bias, residual = table.unpack(node.inputs, 1, node.op == "Fused" and 3 or 4)
  local run, terms = longest_run(node)
  local faint = list.any(node.attrs.activation_arguments or {}, function(bound)
    return bound ~= 0 and math.abs(bound) < 2 ^ -14
  end)
  local too_large = math.max(largest(x), largest(w)) > LARGEST_WEIGHT
    or math.max(largest(bias), largest(residual)) > LARGEST_BIAS
  if too_large or faint or w.constant and largest(w) < LEAST_LARGEST_WEIGHT then
    return "its constants need the range of float32"
  end
  local statistics = w.statistics
  local one_sign = statistics and (statistics.minimum >= 0 or statistics.maximum <= 0)
  return (run > LONGEST_RUN or one_sign and terms > LONGEST_AVERAGE)
    and "its sums would drift in float16"
end

-- Of a Conv, a MatMul or attention.
function range.objection(node)
  if holds_whole_numbers(node.inputs[1]) or holds_whole_numbers(node.inputs[2]) then
    return "it multiplies whole numbers"
  end
  local found = magnifier_after(node.output, REACH, {})
  return found and ("%s would magnify its rounding"):format(found)
    or options.precision == "float16" and float16_objection(node)
end

return range
