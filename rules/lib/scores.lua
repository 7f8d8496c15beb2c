-- What the models of ai.onnx.ml share: rows of features in, scores and labels out.
local guard = import "host/guard"
local list = import "lib/list"
local numeric = import "lib/numeric"

local scores = {}

scores.feature_types = { "float32", "float64", "int32", "int64" }

-- [rows features]; a vector is one row.
function scores.rows(g, x, type)
  if x.rank ~= 1 and x.rank ~= 2 then
    fail("%s must have rank 1 or 2", x)
  end
  return g:cast(g:with_rank(x, 2), type or numeric.working_type(x))
end

-- The attribute `name` as a tensor of this shape, in which one size may be -1.
function scores.table(g, node, name, type, shape)
  local values = node.attrs[name] or fail("needs the attribute %s", name)
  if not list.find(shape, -1) and #values ~= list.product(shape) then
    fail("%s has %d values, but must have %d", name, #values, list.product(shape))
  end
  return g:reshape(g:vector(type, values), shape)
end

local transforms = {}

function transforms.NONE(_, y) return y end

function transforms.LOGISTIC(g, y) return g:sigmoid(y) end

function transforms.SOFTMAX(g, y) return g:softmax(y, 1) end

function transforms.SOFTMAX_ZERO(g, y)
  return g:softmax(g:where(g:greater(g:abs(y), 1e-7), y, -math.huge), 1)
end

-- By Winitzki's approximation of the inverse error function, as in ONNX's reference.
function transforms.PROBIT(g, y)
  local x = y * 2 - 1
  local logarithm = g:log((1 - x) * (1 + x))
  local middle = logarithm / 2 + 2 / (math.pi * 0.147)
  return g:sign(x) * g:sqrt((g:sqrt(middle * middle - logarithm / 0.147) - middle) * 2)
end

function scores.transform(g, y, name)
  return (transforms[name] or fail("there is no post_transform %q", name))(g, y)
end

-- The integer labels in the attribute `name`. Strings, which no tensor holds, are numbered.
function scores.labels(node, name)
  local labels, words = node.attrs[name] or {}, node.attrs.classlabels_strings or {}
  if #labels == 0 and #words > 0 then
    local message = "its labels are strings, so it gives the label's place in %s, from 0"
    guard.remark("warning", guard.format(message, words))
    return list.range(0, #words - 1)
  end
  return #labels > 0 and labels or fail("needs class labels in %s", name)
end

-- The label of each row's first highest score.
function scores.best(g, y, labels)
  if y.shape[2] ~= #labels then
    fail("there are %d scores for %d class labels", y.shape[2], #labels)
  end
  return g:gather(g:vector("int64", labels), g:squeeze(g:reduce("argmax", y, { 1 }), { 1 }), 0)
end

-- The scores of two classes, from that of the second.
function scores.opposed(g, y) return g:concat({ -y, y }, 1) end

return scores
