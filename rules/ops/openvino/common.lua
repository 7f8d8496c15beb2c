-- What the OpenVINO records share.
local list = import "lib/list"
local validate = import "lib/validate"

local common = {}

-- Attributes that repeat what the shapes say, or that only an unsupported feature would read.
local RECURRENT = { "activations_alpha", "activations_beta", "hidden_size" }
local SEEDS = { "alignment", "global_seed", "op_seed" } -- of a stream that is not ingot's
local INERT = {
  AdaptiveMaxPool = { "index_element_type" },
  Assign = { "variable_id" },
  Conv = { "output_padding" },
  DetectionOutput = { "num_classes" },
  GRU = RECURRENT, GRUCell = RECURRENT, LSTM = RECURRENT, LSTMCell = RECURRENT,
  RNN = RECURRENT, RNNCell = RECURRENT,
  Multinomial = SEEDS, RandomUniform = SEEDS,
  ReadValue = { "variable_id", "variable_shape", "variable_type" },
  RegionYolo = { "anchors", "mask", "num" },
  Squeeze = { "allow_axis_skip" },
  TopK = { "stable" },
}

-- As `op`. A record has every attribute that OpenVINO reads up to opset 16. OpenVINO passes over
-- any other, of which old files have many.
function common.layer(name)
  return function(record)
    local leniency = { ignore_other_attrs = true, inert_attrs = INERT[name] or {} }
    op("openvino." .. name)(list.merge(leniency, record))
  end
end

-- A layer that is ONNX's operator `onnx`. Its attributes, declared in `attrs`, are passed on, and
-- the inputs whose positions are in `indices` become int64.
function common.alias(name, inputs, more)
  more = more or {}
  common.layer(name) {
    inputs = inputs,
    attrs = more.attrs,
    check = more.check,
    dynamic = more.dynamic,
    lower = function(g, node)
      local operands = list.map(
        node.inputs,
        function(input, i)
          return input and list.find(more.indices or {}, i) and g:cast(input, "int64")
            or input
        end
      )
      local attrs = {}
      for key in pairs(more.attrs or {}) do
        attrs[key] = node.attrs[key]
      end
      return g:op(more.onnx or name, operands, attrs)
    end,
  }
end

-- The check of a layer with `auto_broadcast`.
function common.broadcasts(node)
  return validate.choice(node, "auto_broadcast", { "numpy", "none", "explicit" })
    and validate.broadcast(node)
end

function common.type_attribute(node, name)
  local type = node.attrs[name]
  return list.find(types.all, type) and type or fail("%s %q is not a supported type", name, type)
end

-- Any integers as ONNX's operators take them, unless they are omitted.
function common.vector(g, x) return x and g:reshape(g:cast(x, "int64"), { x.size }) end

return common
