-- Arm NN's validation predicates. Each gives true, or false and a message.
local guard = import "host/guard"
local list = import "lib/list"

local predicates = {}

local function verdict(ok, message, ...)
  if ok then
    return true
  end
  return false, guard.format(message, ...)
end

local function named(tensor)
  return tensor.name == "" and "an operand" or '"' .. tensor.name .. '"'
end

-- Anything else, such as a shape or a list of inputs, would give nil for each field and pass.
local function check_tensor(tensor)
  if getmetatable(tensor) ~= "tensor" then
    local hint = not tensor and "; test first whether an optional input is there" or ""
    guard.mistake("a predicate takes tensors, but is given %s%s", tensor, hint)
  elseif not tensor.type and not tensor.container and guard.running_user_code() then
    guard.mistake("%s has no type or shape until its node is lowered", tensor)
  end
end

local function check_tensors(a, b)
  check_tensor(a)
  check_tensor(b)
end

local function check_type_names(names)
  if type(names) ~= "table" or #names == 0 then
    guard.mistake("expected a list of types, but got %s", names)
  end
  for i = 1, #names do
    types.info(names[i])
  end
end

local CLASSES = { float = "a float type", integer = "an integer type", number = "a number type" }

local function describe_types(allowed)
  for class, noun in pairs(CLASSES) do
    if allowed == types[class] then
      return noun
    end
  end
  return (#allowed > 1 and "one of " or "") .. table.concat(allowed, ", ")
end

function predicates.TypeAnyOf(tensor, allowed)
  check_tensor(tensor)
  if guard.running_user_code() then
    check_type_names(allowed)
  end
  if list.find(allowed, tensor.type) then
    return true
  end
  local wanted = describe_types(allowed)
  return verdict(false, "%s has type %s, expected %s", named(tensor), tensor.type, wanted)
end

function predicates.TypeIs(tensor, wanted)
  return predicates.TypeAnyOf(tensor, { wanted })
end

-- Omitted inputs are passed over.
function predicates.TypesAreEqual(...)
  local first
  for i = 1, select("#", ...) do
    local tensor = select(i, ...)
    if tensor then
      check_tensor(tensor)
    end
    first = first or tensor
    if tensor and tensor.type ~= first.type then
      local message = "%s has type %s, expected %s like %s"
      return verdict(false, message, named(tensor), tensor.type, first.type, named(first))
    end
  end
  return true
end

function predicates.TypeNotPerAxisQuantized(tensor)
  check_tensor(tensor)
  local quantization = tensor.quantization
  if not quantization or #quantization.scales == 1 then
    return true
  end
  local message = "%s has %d scales along axis %d, expected one for the whole tensor"
  return verdict(false, message, named(tensor), #quantization.scales, quantization.axis)
end

-- What differs, and the two values; nothing if they are equal.
local function quantization_difference(a, b)
  if not a or not b then
    return a ~= b and "quantisation", a and "present" or "absent", b and "present" or "absent"
  elseif #a.scales ~= #b.scales then
    return "number of scales", #a.scales, #b.scales
  elseif #a.scales > 1 and a.axis ~= b.axis then
    return "quantisation axis", a.axis, b.axis
  end
  for i = 1, #a.scales do
    local place = #a.scales > 1 and " " .. i - 1 or ""
    if a.scales[i] ~= b.scales[i] then
      return "scale" .. place, ("%.9g"):format(a.scales[i]), ("%.9g"):format(b.scales[i])
    elseif a.zero_points[i] ~= b.zero_points[i] then
      return "zero point" .. place, a.zero_points[i], b.zero_points[i]
    end
  end
end

function predicates.QuantizationParametersAreEqual(a, b)
  check_tensors(a, b)
  local what, expected, actual = quantization_difference(a.quantization, b.quantization)
  local message = "the %s of %s is %s, expected %s like %s"
  return verdict(not what, message, what, named(b), actual, expected, named(a))
end

-- Whether a node multiplies these weights by 16-bit activations.
local function serves_16_bits(weights)
  return list.any(weights.consumers, function(node)
    -- TFLite's transposed convolution takes the output's shape first.
    local transposed = node.domain == "tflite" and node.op:find("^ConvTranspose")
    local activations = node.inputs[transposed and 3 or 1]
    local type = activations and activations ~= weights and activations.type
    return type == "int16" or type == "uint16"
  end)
end

local function implied_bias_type(weights)
  if types.info(weights.type).float then
    return weights.type
  end
  return serves_16_bits(weights) and "int64" or "int32"
end

function predicates.BiasAndWeightsTypesMatch(bias, weights)
  if not bias then
    return true
  end
  check_tensors(bias, weights)
  local wanted = implied_bias_type(weights)
  local message = "bias %s has type %s, expected %s for the %s weights %s"
  local ok = bias.type == wanted
  return verdict(ok, message, named(bias), bias.type, wanted, weights.type, named(weights))
end

function predicates.BiasAndWeightsTypesCompatible(weights, allowed)
  check_tensor(weights)
  check_type_names(allowed)
  local implied = implied_bias_type(weights)
  local message = "the %s weights %s need a bias of type %s, expected one of %s"
  local ok = list.find(allowed, implied)
  return verdict(ok, message, weights.type, named(weights), implied, table.concat(allowed, ", "))
end

function predicates.ShapesAreSameRank(a, b)
  check_tensors(a, b)
  return verdict(a.rank == b.rank, "%s has rank %d, expected %d like %s", b, b.rank, a.rank, a)
end

function predicates.ShapesAreSameTotalSize(a, b)
  check_tensors(a, b)
  return verdict(a.size == b.size, "%s has %d elements, expected %d like %s", b, b.size, a.size, a)
end

-- Without `out`, only whether the two broadcast.
function predicates.ShapesAreBroadcastCompatible(a, b, out)
  check_tensors(a, b)
  local shape = list.broadcast(a.shape, b.shape)
  if not shape or not out then
    return verdict(shape, "%s and %s do not broadcast: expected equal sizes or 1", a, b)
  end
  check_tensor(out)
  local message = "%s should have the shape %s, to which %s and %s broadcast"
  return verdict(list.equal(shape, out.shape), message, out, shape, a, b)
end

function predicates.TensorNumDimensionsAreCorrect(tensor, rank)
  check_tensor(tensor)
  return verdict(tensor.rank == rank, "%s has rank %d, expected %d", tensor, tensor.rank, rank)
end

function predicates.TensorNumDimensionsAreGreaterOrEqualTo(tensor, rank)
  check_tensor(tensor)
  local message = "%s has rank %d, expected at least %d"
  return verdict(tensor.rank >= rank, message, tensor, tensor.rank, rank)
end

return predicates
