-- Element types and the precision of arithmetic, for the operators' lowerings.
local numeric = {}

numeric.index_types = { "int32", "int64" }

-- Adding this many equal float32 terms in turn loses about 3e-4 of their sum.
numeric.longest_float_sum = 32768

function numeric.is_float(tensor) return types.info(tensor.type).float end

function numeric.is_byte(tensor) return tensor.type == "int8" or tensor.type == "uint8" end

-- Whether its values may shape the code: external weights can be retrained.
function numeric.is_known(tensor) return tensor.constant and not tensor.retrainable end

-- The float type in which to compute with this tensor.
function numeric.working_type(tensor) return tensor.type == "float64" and "float64" or "float32" end

-- The nearest float32, for sizes and scales that a runtime computes in single precision.
function numeric.single(number) return (string.unpack("f", string.pack("f", number))) end

-- The type that an attribute names by ONNX's code, or `default` if it is absent.
function numeric.type_attribute(node, name, default)
  local code = node.attrs[name]
  if not code then
    return default
  end
  local STRING = 8
  if code == STRING then
    local way_out = "if it only serves the model's ending, --keep can stop before that"
    fail("%s is the type string, which is not supported; %s", name, way_out)
  end
  return types.from_onnx(code)
end

-- A MatMul whose result has its operands' type; integers wrap. Only floats take a bias.
function numeric.product(g, a, b, bias)
  if numeric.is_float(a) then
    return g:matmul(a, b, { bias = bias })
  end
  local wide = types.info(a.type).bits == 64 and "int64" or "int32"
  return g:cast(g:matmul(g:cast(a, wide), g:cast(b, wide), {}), a.type)
end

return numeric
