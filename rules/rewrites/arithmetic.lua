-- Simplifies single Maps. Nothing here regroups float arithmetic, which would change its rounding.
local list = import "lib/list"

local function keeps_shape(m) return list.equal(m.x.shape, m.root.output.shape) end

local function is_float(m) return types.info(m.x.type).float end

rewrite "drop-neutral-operand" {
  group = "canonical",
  match = { "add(x, 0)", "sub(x, 0)", "mul(x, 1)", "div(x, 1)", "pow(x, 1)" },
  when = keeps_shape,
  replace = function(_, m) return m.x end,
}

rewrite "subtract-as-add" {
  match = "sub(x, #c)",
  when = is_float,
  replace = function(_, m) return m.x + -m.c end,
}

local powers = {
  [2] = function(_, x) return x * x end,
  [3] = function(_, x) return x * x * x end,
  [4] = function(_, x)
    local square = x * x
    return square * square
  end,
  [0.5] = function(g, x) return g:sqrt(x) end,
  [-0.5] = function(g, x) return 1 / g:sqrt(x) end,
  [-1] = function(_, x) return 1 / x end,
}

-- These go by magnitudes, so that minus infinity gives what `pow` does.
for whole = 1, 2 do
  powers[whole + 0.5] = function(g, x)
    local root = g:sqrt(g:where(g:equal(x, -math.huge), math.huge, x))
    return g:abs(root * (whole == 1 and x or x * x))
  end
end

rewrite "expand-small-power" {
  group = "canonical",
  match = "pow(x, #exponent)",
  when = function(m) return is_float(m) and keeps_shape(m) and powers[m.exponent.scalar] end,
  replace = function(g, m) return powers[m.exponent.scalar](g, m.x) end,
}

-- This comes last, so that no other pattern needs to know both spellings.
rewrite "join-inverse-root" {
  group = "settle",
  match = "div(1, sqrt(x))",
  when = function(m)
    return m.x.type == "float32" and keeps_shape(m) and m.root.inputs[1].scalar == 1
      and m.root.inputs[2].uses == 1
  end,
  replace = function(g, m) return g:inverse_root(m.x) end,
}

-- A constant that repeats one value is stored once, if another operand gives the Map its shape.
rewrite "shrink-uniform-constant" {
  group = "canonical",
  match = { "Map(#c, ...)", "Map(_, #c, ...)", "Map(_, _, #c)" },
  when = function(m)
    return m.c.size > 1
      and m.c.scalar
      and list.any(
        m.root.inputs,
        function(x) return x ~= m.c and list.equal(x.shape, m.root.output.shape) end
      )
  end,
  replace = function(g, m)
    local one = g:view(m.c, {}, {})
    return g:rebuild(m.root, list.map(m.root.inputs, function(x) return x == m.c and one or x end))
  end,
}

rewrite "decide-where" {
  group = "canonical",
  match = { "where(1, x, _)", "where(0, _, x)" },
  replace = function(g, m) return g:broadcast(m.x, m.root.output.shape) end,
}

-- With low above high the two orders differ, and only the first is a clamp.
rewrite "min-max-to-clamp" {
  group = "canonical",
  match = { "min(max(x, #low), #high)", "max(min(x, #high), #low)" },
  when = function(m)
    local low, high = m.low.scalar, m.high.scalar
    return m.x.type ~= "bool" and m.x.type ~= "uint64" and low and high and low <= high
  end,
  replace = function(g, m) return g:clamp(m.x, m.low, m.high) end,
}

rewrite "bound-to-clamp" {
  match = "min|max(x, #bound)",
  when = function(m) return is_float(m) and m.bound.scalar and keeps_shape(m) end,
  replace = function(g, m)
    if m.root.head == "max" then
      return g:clamp(m.x, m.bound.scalar, math.huge)
    end
    return g:clamp(m.x, -math.huge, m.bound.scalar)
  end,
}

rewrite "merge-clamps" {
  group = "canonical",
  match = "clamp(clamp(x, #a, #b), #c, #d)",
  when = function(m) return is_float(m) and keeps_shape(m) end,
  replace = function(g, m)
    local a, b, c, d = m.a.scalar, m.b.scalar, m.c.scalar, m.d.scalar
    if a and b and c and d and a <= b and c <= d and a <= d and c <= b then
      return g:clamp(m.x, math.max(a, c), math.min(b, d))
    end
  end,
}

-- Whether every value of one type is a value of the other.
local function holds(wide, narrow)
  wide, narrow = types.info(wide), types.info(narrow)
  if narrow.float then
    return wide.float and not wide.narrow and wide.bits > narrow.bits
  end
  return narrow.name == "bool" and wide.bits >= 8 and not wide.narrow
    or wide.integer and wide.bits > narrow.bits
end

rewrite "drop-cast-and-back" {
  group = "canonical",
  match = "cast(wide:cast(x))",
  when = function(m)
    return m.root.output.type == m.x.type and holds(m.wide.output.type, m.x.type)
  end,
  replace = function(_, m) return m.x end,
}
