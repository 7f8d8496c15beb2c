-- The operators of ai.onnx.ml that prepare features and pass results on.
local list = import "lib/list"
local scores = import "lib/scores"

local function feature_op(name, record)
  op("ai.onnx.ml." .. name)(
    list.merge({ inputs = { "x" }, types = { x = scores.feature_types } }, record)
  )
end

-- An attribute with one value for all features, or one for each.
local function per_feature(g, node, name, x)
  local shared = #(node.attrs[name] or {}) == 1
  return scores.table(g, node, name, x.type, shared and {} or { x:dim(-1) })
end

local function matches(g, x, value)
  return value ~= value and ~g:equal(x, x) or g:equal(x, value)
end

feature_op("Scaler", {
  attrs = { offset = attr.floats, scale = attr.floats },
  lower = function(g, node, x)
    x = x.type == "float64" and x or g:cast(x, "float32")
    return g:cast(
      (x - per_feature(g, node, "offset", x)) * per_feature(g, node, "scale", x),
      "float32"
    )
  end,
})

local norms = {
  MAX = function(g, x) return g:reduce("max", x, { -1 }) end,
  L1 = function(g, x) return g:sum(g:abs(x), { -1 }) end,
  L2 = function(g, x) return g:sqrt(g:sum(x * x, { -1 })) end,
}

feature_op("Normalizer", {
  attrs = { norm = "MAX" },
  lower = function(g, node, x)
    x = g:cast(x, "float32")
    local norm = (norms[node.attrs.norm] or fail("there is no norm %q", node.attrs.norm))(g, x)
    return x / g:where(g:equal(norm, 0), 1, norm)
  end,
})

feature_op("Binarizer", {
  attrs = { threshold = 0.0 },
  lower = function(g, node, x)
    local real = types.info(x.type).float and x or g:cast(x, "float64")
    return g:cast(g:greater(real, node.attrs.threshold), x.type)
  end,
})

feature_op("Imputer", {
  attrs = {
    imputed_value_floats = attr.floats,
    imputed_value_int64s = attr.ints,
    replaced_value_float = 0.0,
    replaced_value_int64 = 0,
  },
  lower = function(g, node, x)
    local kind = types.info(x.type).float and "float" or "int64"
    local missing = matches(g, x, node.attrs["replaced_value_" .. kind])
    return g:where(missing, per_feature(g, node, "imputed_value_" .. kind .. "s", x), x)
  end,
})

-- Floats hold every integer up to this, and compare them in vectors.
local LARGEST_EXACT = 1 << 24

local function comparable(g, x, categories)
  local range = categories.statistics
  if categories.size == 0 or math.max(-range.minimum, range.maximum) >= LARGEST_EXACT then
    return x, categories
  end
  return g:cast(x, "float32"), g:cast(categories, "float32")
end

-- With zeros = 0, an unknown category gives INGOT_OUT_OF_RANGE.
feature_op("OneHotEncoder", {
  attrs = { cats_int64s = attr.ints, cats_strings = attr.strings, zeros = 1 },
  note = "integer categories",
  lower = function(g, node, x)
    local categories = scores.table(g, node, "cats_int64s", "int64", { -1 })
    x, categories = comparable(g, g:cast(x, "int64"), categories)
    local y = g:cast(g:equal(g:unsqueeze(x, { -1 }), categories), "float32")
    if node.attrs.zeros ~= 0 then
      return y
    end
    return y
      * g:gather(g:vector("float32", { 1 }), g:cast(g:equal(g:sum(y, { -1 }), 0), "int32"), 0)
  end,
})

-- The keys or the values of a LabelEncoder.
local function encoder_table(g, attrs, name)
  local integers, floats = attrs[name .. "_int64s"], attrs[name .. "_floats"]
  return attrs[name .. "_tensor"]
    or integers and g:vector("int64", integers)
    or floats and g:vector("float32", floats)
    or fail("needs numbers as its %s; strings are not supported", name)
end

-- The place of each element among the keys, or their count if it is not there.
local function searched_places(g, x, keys)
  x = g:unsqueeze(x, { -1 })
  local found = g:equal(x, keys)
  found = types.info(x.type).float and found | ~(g:equal(x, x) | g:equal(keys, keys)) or found
  local places = g:where(found, g:iota("int32", keys.size), keys.size)
  return g:squeeze(g:reduce("min", places, { -1 }), { -1 })
end

-- Integer keys that lie close together index a table, whose ends stand for all other numbers.
local function encoded(g, x, keys, values)
  local range = keys.size > 0 and x.type == "int64" and keys.type == x.type and keys.statistics
  if
    not range
    or math.max(-range.minimum, range.maximum) >= LARGEST_EXACT
    or range.maximum - range.minimum > 4 * keys.size
  then
    return g:gather(values, searched_places(g, x, keys), 0)
  end
  local low, high = math.floor(range.minimum) - 1, math.floor(range.maximum) + 1
  local places, listed = list.filled(high - low + 1, keys.size), keys.values
  for i = #listed, 1, -1 do
    places[listed[i] - low + 1] = i - 1
  end
  return g:gather(g:gather(values, g:vector("int32", places), 0), g:clamp(x, low, high) - low, 0)
end

feature_op("LabelEncoder", {
  since = 2,
  types = { x = types.number },
  attrs = {
    default_float = -0.0,
    default_int64 = -1,
    default_string = attr.string,
    default_tensor = attr.tensor,
    keys_floats = attr.floats,
    keys_int64s = attr.ints,
    keys_strings = attr.strings,
    keys_tensor = attr.tensor,
    values_floats = attr.floats,
    values_int64s = attr.ints,
    values_strings = attr.strings,
    values_tensor = attr.tensor,
  },
  note = "numbers, not strings",
  lower = function(g, node, x)
    local attrs = node.attrs
    local keys, values = encoder_table(g, attrs, "keys"), encoder_table(g, attrs, "values")
    if keys.rank ~= 1 or not list.equal(keys.shape, values.shape) then
      fail("there are %d keys for %d values", keys.size, values.size)
    end
    local default = attrs.default_tensor
      or g:scalar(
        values.type,
        types.info(values.type).float and attrs.default_float or attrs.default_int64
      )
    return encoded(g, x, keys, g:concat({ values, g:reshape(default, { 1 }) }, 0))
  end,
})

feature_op("ArrayFeatureExtractor", {
  inputs = { "x", "indices" },
  types = { x = scores.feature_types, indices = { "int64" } },
  lower = function(g, _, x, indices)
    return g:gather(g:with_rank(x, math.max(x.rank, 2)), g:reshape(indices, { indices.size }), -1)
  end,
})

feature_op("FeatureVectorizer", {
  inputs = { "x..." },
  attrs = { inputdimensions = attr.required.ints },
  lower = function(g, node, ...)
    return g:concat(
      list.map({ ... }, function(x, i)
        local width = node.attrs.inputdimensions[i]
          or fail("inputdimensions has no width for input %d", i)
        x = scores.rows(g, x, "float32")
        return g:pad_axis(
          g:slice(x, 1, 0, math.min(width, x.shape[2])),
          1,
          0,
          math.max(width - x.shape[2], 0),
          0
        )
      end),
      1
    )
  end,
})

feature_op("ZipMap", {
  attrs = { classlabels_int64s = attr.ints, classlabels_strings = attr.strings },
  note = "passes its tensor on, a column for each label",
  lower = function(_, _, x) return x end,
})
