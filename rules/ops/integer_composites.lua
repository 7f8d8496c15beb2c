-- The integer composites as operators of the domain `ingot`, as the quantiser writes them.
local linear = import "lib/linear"
local list = import "lib/list"
local quantized = import "lib/quantized"
import "lib/quantized_softmax"

local STORED = { "int8", "uint8", "int16" }

local function required_integers(names)
  local attrs = {}
  for name in names:gmatch("%S+") do
    attrs[name] = attr.required.int
  end
  return attrs
end

local function within(node, names, low, high)
  for name in names:gmatch("%S+") do
    local value = node.attrs[name]
    local fits = value >= low and value <= high
    expect(fits, "%s is %d, but must be from %d to %d", name, value, low, high)
  end
end

local function check_pair(node, multipliers, shifts)
  local info = types.info(node.inputs[1].type)
  expect(ShapesAreBroadcastCompatible(node.inputs[1], node.inputs[2]))
  within(node, "a_zero b_zero output_zero low", info.lowest, info.highest)
  within(node, "high", node.attrs.low, info.highest)
  within(node, multipliers, 0, 0x7fffffff)
  within(node, shifts, -31, 0)
end

op "ingot.QuantizedAdd" {
  inputs = { "a", "b" },
  types = { a = STORED, b = "a" },
  attrs = list.merge({ rounding = "double", subtract = 0 }, required_integers [[a_zero b_zero
    output_zero low high left_shift a_multiplier a_shift b_multiplier b_shift multiplier shift]]),
  check = function(node)
    local is_words = node.inputs[1].type == "int16"
    check_pair(node, "a_multiplier b_multiplier multiplier", "a_shift b_shift shift")
    within(node, "left_shift", 0, is_words and 15 or 20)
    within(node, "subtract", 0, 1)
    expect(node.attrs.rounding == "double", 'the rounding must be "double"')
  end,
  lower = function(g, node, a, b) return quantized.add(g, a, b, list.merge(node.attrs)) end,
}

op "ingot.QuantizedMultiply" {
  inputs = { "a", "b" },
  types = { a = STORED, b = "a" },
  attrs = required_integers "a_zero b_zero output_zero low high multiplier shift",
  check = function(node) check_pair(node, "multiplier", "shift") end,
  lower = function(g, node, a, b) return g:quantized_multiply(a, b, list.merge(node.attrs)) end,
}

local function check_table(entries)
  return expect(list.equal(entries.shape, { 256 }), "%s must have 256 entries", entries)
end

op "ingot.Lookup" {
  inputs = { "x", "entries" },
  types = { x = linear.bytes },
  check = function(node) check_table(node.inputs[2]) end,
  lower = function(g, _, x, entries) return g:lookup(x, entries) end,
}

op "ingot.QuantizedSoftmax" {
  inputs = { "x", "exponentials" },
  types = { x = linear.bytes, exponentials = { "int32" } },
  attrs = { type = attr.required.string },
  check = function(node)
    local entries = node.inputs[2]
    expect(TensorNumDimensionsAreGreaterOrEqualTo(node.inputs[1], 1))
    expect(list.find(STORED, node.attrs.type), "the type must be one of %s", STORED)
    if check_table(entries) then
      local falls = entries.values[1] == 0x7fffffff and entries.statistics.minimum >= 0
      expect(falls, "%s must start at 2^31 - 1, and never be negative", entries)
    end
  end,
  lower = function(g, node, x, entries) return g:quantized_softmax(x, entries, node.attrs.type) end,
}
