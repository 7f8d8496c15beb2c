-- ONNX's random numbers. It leaves their values open.
local list = import "lib/list"
local numeric = import "lib/numeric"
local random = import "lib/random"
local validate = import "lib/validate"

local COMMON = { dtype = attr.int, seed = attr.float }

local function like(name, record, draw)
  local function lower(g, node, x)
    return draw(g, node, x, numeric.type_attribute(node, "dtype", x.type))
  end
  op(name)(list.merge({ inputs = { "x" }, lower = lower }, record))
end

local function distribution(name, attrs, transform)
  local function draw(g, node, shape, type)
    return transform(g, random.bits(g, node, node.attrs.seed, shape), type, node.attrs)
  end
  op(name) {
    inputs = {},
    attrs = list.merge(COMMON, attrs, { shape = attr.required.ints }),
    lower = function(g, node)
      return draw(g, node, node.attrs.shape, numeric.type_attribute(node, "dtype", "float32"))
    end,
  }
  like(name .. "Like", { attrs = list.merge(COMMON, attrs) }, function(g, node, x, type)
    return draw(g, node, x.shape, type)
  end)
end

distribution("RandomNormal", { mean = 0.0, scale = 1.0 }, function(g, bits, type, attrs)
  return random.normal(g, bits, type, attrs.mean, attrs.scale)
end)

distribution("RandomUniform", { low = 0.0, high = 1.0 }, function(g, bits, type, attrs)
  return random.uniform(g, bits, type, attrs.low, attrs.high)
end)

local BERNOULLI = { since = 15, attrs = COMMON, types = { x = types.float } }

like("Bernoulli", BERNOULLI, function(g, node, x, type)
  local shares = random.uniform(g, random.bits(g, node, node.attrs.seed, x.shape), "float32", 0, 1)
  return g:cast(g:less(shares, g:cast(x, "float32")), type)
end)

local function multinomial(g, node, logits)
  local attrs, type = node.attrs, numeric.type_attribute(node, "dtype", "int32")
  expect(type == "int32" or type == "int64", "dtype must be int32 or int64, not %s", type)
  local weights = random.weights_of(g, g:cast(logits, "float32"))
  local classes = random.classes(g, node, attrs.seed, weights, attrs.sample_size)
  return g:cast(classes, type)
end

op "Multinomial" {
  since = 7,
  inputs = { "logits" },
  types = { logits = types.float },
  attrs = list.merge(COMMON, { sample_size = 1 }),
  check = function(node) validate.rank(node.inputs[1], 2) end,
  lower = multinomial,
}
