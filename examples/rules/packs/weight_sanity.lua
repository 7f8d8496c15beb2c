-- Signs of a training run or an export that went wrong.
local FLOAT16_LIMIT = types.info("float16").highest

local LAYERS = {
  "Conv", "Conv3d", "ConvTranspose", "ConvTranspose3d", "Gemm", "MatMul", "FullyConnected",
  "BatchNormalization", "LayerNormalization", "RNN", "GRU", "LSTM", "SVDF", "ConvInteger",
  "MatMulInteger", "QLinearConv", "QLinearMatMul", "QGemm",
}
-- The others have their weights second.
local WEIGHTS_AT = { QLinearConv = 4, QLinearMatMul = 4, QGemm = 4 }

-- The constants behind an input: itself, or the stored values and the scales of quantised weights.
local function constants_of(input)
  local producer = input.producer
  if producer and producer.op == "DequantizeLinear" and not input.constant then
    return producer.inputs[1].constant and { producer.inputs[1], producer.inputs[2] } or {}
  end
  return { input }
end

-- Calls `check` with each constant that a layer multiplies by or adds, its statistics, and whether
-- it is the layer's main weights.
local function weight_rule(name, severity, check)
  rule(name) {
    ops = LAYERS,
    severity = severity,
    check = function(node)
      for position, input in ipairs(node.inputs) do
        for i, part in ipairs(input and constants_of(input) or {}) do
          if part.constant and part.size > 0 then
            check(part, part.statistics, i == 1 and position == (WEIGHTS_AT[node.op] or 2))
          end
        end
      end
    end,
  }
end

weight_rule("finite-weights", "error", function(weights, statistics)
  expect(statistics.nans == 0, "%s has %d NaN values", weights, statistics.nans)
  local finite = statistics.minimum > -math.huge and statistics.maximum < math.huge
  expect(finite, "%s has infinite values", weights)
end)

weight_rule("dead-layer", "warning", function(weights, statistics, is_main)
  expect(not is_main or statistics.zeros < weights.size, "%s is all zeros", weights)
end)

weight_rule("fits-float16", "warning", function(weights, statistics)
  local largest = math.max(statistics.maximum, -statistics.minimum)
  local fits = not types.info(weights.type).float or largest <= FLOAT16_LIMIT
  expect(fits, "%s reaches %g, which float16 cannot hold", weights, largest)
end)
