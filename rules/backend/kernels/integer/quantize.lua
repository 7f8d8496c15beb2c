-- Quantisation of floats that are in memory. Those that a loop makes are better quantised in it.
local layout = import "lib/layout"
local numeric = import "lib/numeric"
local problem = import "backend/kernels/integer/problem"
local sizes = import "host/sizes"

local only_made_by = layout.only_made_by

-- The parts of cast(round(x / scale) + zero), where the zero may be left out.
local function parts_of(cast)
  local value = cast.inputs[1]
  local add = only_made_by("add", value)
  local rounded, zero = add and add.inputs[1] or value, not add and 0 or add.inputs[2].scalar
  local away = only_made_by("round_away", rounded)
  local round = away or only_made_by("round", rounded)
  local divide = round and only_made_by("div", round.inputs[1])
  local scale = divide and divide.inputs[2].scalar
  return scale and math.tointeger(zero or 0.5) and {
    x = divide.inputs[1], scale = scale, zero = math.tointeger(zero), ties_away = away or false,
  }
end

local function is_in_memory(x)
  x = layout.behind_reshapes(x)
  return not x.producer or x.uses > 1 or x.producer.op ~= "Map" and x.producer.op ~= "View"
end

kernel "integer-quantize" {
  ops = { "cast" },
  ranged = true,
  accepts = function(node, target)
    local y = node.output
    local parts = target.integer.words and numeric.is_byte(y) and parts_of(node)
    return parts
      and parts.x.type == "float32"
      and parts.x.size == y.size
      and sizes.least(y.size) >= 4 * target.lanes
      and parts.scale > 1e-30
      and parts.scale < 1e30
      and problem.fits(y.type, parts.zero, parts.zero)
      and is_in_memory(parts.x)
  end,
  lower = function(g, node)
    local parts, y = parts_of(node), node.output
    return g:call {
      kernel = "integer_quantize", inputs = { x = parts.x }, outputs = { y = y },
      parameters = {
        count = y.size, scale = parts.scale, ties_away = parts.ties_away ~= false,
        result = problem.result({ output_zero = parts.zero }, y.type),
      },
    }
  end,
}
