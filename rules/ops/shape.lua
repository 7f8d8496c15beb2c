-- Operators that read or change a shape and keep the elements in their order.
local axes = import "lib/axes"
local list = import "lib/list"
local measures = import "lib/measures"
local sizes = import "host/sizes"
local validate = import "lib/validate"

local INT64 = { "int64" }

op "Identity" {
  inputs = { "x" },
  containers = true,
  lower = function(_, _, x) return x end,
}

op "Shape" {
  inputs = { "x" },
  types = { x = types.all },
  attrs = { start = 0, ["end"] = attr.int },
  lower = function(g, node, x)
    local function bound(axis) return math.max(axis < 0 and axis + x.rank or axis, 0) end
    local first = math.min(bound(node.attrs.start), x.rank)
    local last = math.min(bound(node.attrs["end"] or x.rank), x.rank)
    return g:vector("int64", list.slice(x.shape, first + 1, last))
  end,
}

op "Size" {
  inputs = { "x" },
  types = { x = types.all },
  lower = function(g, _, x) return g:scalar("int64", x.size) end,
}

-- Works out the 0 that copies a size and the -1 that takes what is left.
local function reshaped(x, wanted, keep_zero)
  local known, free = 1.0, nil -- a float, so that it cannot wrap
  local shape = list.map(wanted, function(size, i)
    if size == 0 and not keep_zero then
      size = x.shape[i] or fail("the shape %s copies axis %d, which %s lacks", wanted, i - 1, x)
    elseif size == -1 and not free then
      free = i
      return size
    elseif not sizes.require(0, size) then
      fail("the shape %s may have one -1 and no other negative size", wanted)
    end
    known = known * size
    return size
  end)
  if free and sizes.most(known) > 0 and sizes.least(x.size % known) <= 0 then
    shape[free] = math.tointeger(x.size // known)
  elseif free or not sizes.require_equal(known, x.size) then
    fail("%s has %d elements, which do not fill the shape %s", x, x.size, wanted)
  end
  return shape
end

op "Reshape" {
  since = 5,
  inputs = { "x", "shape" },
  types = { x = types.all, shape = INT64 },
  attrs = { allowzero = 0 },
  check = function(node) validate.rank(node.inputs[2], 1) end,
  lower = function(g, node, x, shape)
    return g:reshape(x, reshaped(x, measures.values(g, shape), node.attrs.allowzero ~= 0))
  end,
}

op "Flatten" {
  inputs = { "x" },
  types = { x = types.all },
  attrs = { axis = 1 },
  lower = function(g, node, x)
    local axis = node.attrs.axis
    return axes.as_matrix(g, x, axis == x.rank and axis or x:axis(axis))
  end,
}

local function squeeze(g, x, given)
  local dropped = given and #given > 0 and axes.resolve(given, x.rank)
  local shape = list.filter(x.shape, function(size, i)
    if not dropped and sizes.varies(size) and sizes.least(size) <= 1 then
      fail("needs its axes, since the rank of the result would depend on the size of %s", x)
    elseif not dropped then
      return size ~= 1
    elseif list.find(dropped, i - 1) and not sizes.require_equal(size, 1) then
      fail("axis %d of %s cannot be squeezed, as its size is not 1", i - 1, x)
    end
    return not list.find(dropped, i - 1)
  end)
  return g:reshape(x, shape)
end

local function unsqueeze(g, x, given)
  return g:unsqueeze(x, axes.resolve(given, x.rank + #given))
end

-- Opset 13 made the axes an input.
local function by_axes(name, attribute, input, apply)
  op(name) {
    inputs = { "x" },
    types = { x = types.all },
    attrs = { axes = attribute },
    lower = function(g, node, x) return apply(g, x, node.attrs.axes) end,
  }
  op(name) {
    since = 13,
    inputs = { "x", input },
    types = { x = types.all, axes = INT64 },
    lower = function(g, _, x, given) return apply(g, x, given and given.values) end,
  }
end

by_axes("Squeeze", attr.ints, "axes?", squeeze)
by_axes("Unsqueeze", attr.required.ints, "axes", unsqueeze)
