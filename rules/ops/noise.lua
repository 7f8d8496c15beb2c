-- Gaussian noise, as speech synthesisers and decoders add it. ONNX leaves the values open. They are
-- a hash of the seed and the position, so they fold to a constant that is alike on every host.
local extents = import "lib/extents"
local guard = import "host/guard"
local list = import "lib/list"
local numeric = import "lib/numeric"

-- Nodes without a seed must not share their noise.
local function key_of(node)
  local seed, key = node.attrs.seed, 0
  local text = seed and string.pack("<d", seed) or node.output and node.output.name or ""
  for i = 1, #text do
    key = (key * 16777619 + text:byte(i)) & 0xffffffff
  end
  return key
end

local function mix(bits)
  bits = (bits ~ (bits >> 16)) * 0x7feb352d
  bits = (bits ~ (bits >> 15)) * 0x846ca68b
  return bits ~ (bits >> 16)
end

-- The Box-Muller transform of two uniform numbers in (0, 1).
local function normal(g, node, type, shape)
  if not types.info(type).float then
    fail("its noise must have a float type, not %s", type)
  end
  guard.remark("warning", "its noise is drawn once, when compiling, and is the same on every call")
  local function uniform(stream)
    local counts = g:iota("uint32", list.product(shape)) * 2 + stream
    return (g:cast(mix(mix(counts) ~ key_of(node)), "float64") + 0.5) / 2 ^ 32
  end
  local noise = g:sqrt(g:log(uniform(0)) * -2) * g:cos(uniform(1) * (2 * math.pi))
  return g:reshape(g:cast(noise * node.attrs.scale + node.attrs.mean, type), shape)
end

local SETTINGS = { dtype = attr.int, mean = 0.0, scale = 1.0, seed = attr.float }
local NOTE = "the same noise on every call, with a warning"

op "RandomNormal" {
  inputs = {},
  attrs = list.merge(SETTINGS, { shape = attr.required.ints }),
  note = NOTE,
  lower = function(g, node)
    return normal(g, node, numeric.type_attribute(node, "dtype", "float32"), node.attrs.shape)
  end,
}

local function like(g, node, x)
  return normal(g, node, numeric.type_attribute(node, "dtype", x.type), x.shape)
end

op "RandomNormalLike" {
  inputs = { "x" },
  attrs = SETTINGS,
  note = NOTE,
  lower = like,
  bounded = function(g, node, x) return extents.make(g, like(g, node, x), extents.sizes(x)) end,
}
