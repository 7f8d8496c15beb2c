-- OpenVINO's random numbers, in their distributions but not in its stream.
local common = import "ops/openvino/common"
local random = import "lib/random"
local validate = import "lib/validate"

common.layer "RandomUniform" {
  inputs = { "shape", "low", "high" },
  attrs = { output_type = attr.required.string },
  note = "constant bounds",
  lower = function(g, node, shape, low, high)
    local type = common.type_attribute(node, "output_type")
    local bits = random.bits(g, node, nil, shape.values)
    if types.info(type).float then
      type = types.info(type).narrow and "float32" or type
      return random.uniform(g, bits, type, low.value, high.value)
    end
    local span = high.value - low.value
    expect(span > 0 and span <= 1 << 31, "the bounds must be from 1 to 2^31 apart")
    return g:cast((g:cast(bits, "int64") * span >> 32) + low.value, type)
  end,
}

common.layer "Multinomial" {
  inputs = { "chances", "count" },
  attrs = { convert_type = "int64", with_replacement = 1, log_probs = 0 },
  note = "several samples only with replacement",
  check = function(node) validate.rank(node.inputs[1], 2) end,
  lower = function(g, node, chances, count)
    expect(node.attrs.with_replacement == 1 or count.value == 1, "it must draw with replacement")
    local weights = node.attrs.log_probs == 1 and random.weights_of(g, chances) or chances
    local classes = random.classes(g, node, nil, weights, count.value)
    return g:cast(classes, common.type_attribute(node, "convert_type"))
  end,
}
