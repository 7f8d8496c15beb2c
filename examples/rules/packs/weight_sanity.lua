-- Signs of a training run or an export that went wrong.
local FLOAT16_LIMIT = types.info("float16").highest

-- Calls `check` with each constant that a layer multiplies by or adds, and its statistics.
local function weight_rule(name, severity, check)
  rule(name) {
    ops = { "Conv", "ConvTranspose", "Gemm", "MatMul", "BatchNormalization", "RNN", "GRU", "LSTM" },
    severity = severity,
    check = function(node)
      for position, input in ipairs(node.inputs) do
        if input and input.constant and input.size > 0 then
          check(input, input.statistics, position)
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

weight_rule("dead-layer", "warning", function(weights, statistics, position)
  expect(position ~= 2 or statistics.zeros < weights.size, "%s is all zeros", weights)
end)

weight_rule("fits-float16", "warning", function(weights, statistics)
  local largest = math.max(statistics.maximum, -statistics.minimum)
  local fits = not types.info(weights.type).float or largest <= FLOAT16_LIMIT
  expect(fits, "%s reaches %g, which float16 cannot hold", weights, largest)
end)
