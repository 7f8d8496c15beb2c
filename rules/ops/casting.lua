-- Conversions between element types.
local intervals = import "lib/intervals"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

-- Added to a float32's bits, these carry into its exponent when it is to be rounded up.
local CARRIES = { down = 0, nearest = 0x400000, up = 0x7FFFFF }

-- A float8e8m0 is a float32's exponent alone; the code 255 is NaN.
local function to_exponent(g, x, attrs)
  local magnitude = g:bitcast(g:cast(x, "float32"), "uint32") & 0x7FFFFFFF
  local code = (magnitude + CARRIES[attrs.round_mode]) >> 23
  local limited = g:min(code, attrs.saturate ~= 0 and 254 or 255)
  code = g:where(g:greater(magnitude, 0x7F800000), 255, limited)
  return g:bitcast(g:cast(code, "uint8"), "float8e8m0")
end

local function cast(g, x, type, attrs)
  local info = types.info(type)
  if x.type == type then
    return x
  elseif type == "float8e8m0" then
    return to_exponent(g, x, attrs)
  elseif info.float and info.bits == 8 and attrs.saturate == 0 then
    return g:cast_unbounded(x, type)
  elseif info.integer and info.bits < 32 and numeric.is_float(x) then
    -- ONNX leaves overflow open; NumPy and ONNX Runtime keep the low bits.
    return g:cast(g:cast(x, "int32"), type)
  end
  return intervals.cast(g, x, type)
end

local ROUNDING = { saturate = 1, round_mode = "up" }

local function check_rounding(node) validate.choice(node, "round_mode", list.keys(CARRIES)) end

op "Cast" {
  since = 6,
  inputs = { "x" },
  types = { x = types.all },
  attrs = list.merge(ROUNDING, { to = attr.required.int }),
  rounds = true,
  check = check_rounding,
  lower = function(g, node, x)
    return cast(g, x, numeric.type_attribute(node, "to"), node.attrs)
  end,
}

op "CastLike" {
  since = 15,
  inputs = { "x", "like" },
  types = { x = types.all, like = types.all },
  attrs = ROUNDING,
  rounds = true,
  check = check_rounding,
  lower = function(g, node, x, like) return cast(g, x, like.type, node.attrs) end,
}

op "BitCast" {
  since = 26,
  inputs = { "x" },
  types = { x = types.all },
  attrs = { to = attr.required.int },
  check = function(node)
    local x, type = node.inputs[1], numeric.type_attribute(node, "to")
    local fits = types.info(x.type).bits == types.info(type).bits
    expect(fits, "%s is %s, which has not the width of %s", x, x.type, type)
  end,
  lower = function(g, node, x) return g:bitcast(x, numeric.type_attribute(node, "to")) end,
}
