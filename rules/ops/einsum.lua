-- Einsum, as a chain of MatMuls. A term is a tensor with one label for each axis. The axes of an
-- ellipsis get the labels -1, -2... from its end, and axes of size 1 are dropped until the last
-- Reshape, which is all that broadcasting needs.
local conform = import "lib/conform"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

local function letters(text)
  local result = {}
  for letter in text:gmatch "." do
    result[#result + 1] = letter
  end
  return result
end

-- The labels before the ellipsis, and those after it if there is one.
local function parse(text)
  local before, after = text:match "^(%a*)%.%.%.(%a*)$"
  before = before or text:match "^%a*$" or fail("%q is not a list of subscripts", text)
  return letters(before), after and letters(after)
end

-- The subscripts of each operand, and the equation's two sides.
local function split_equation(node, count)
  local equation, texts = node.attrs.equation:gsub("%s", ""), {}
  local left, right = equation:match "^(.-)%->(.*)$"
  left = left or equation
  for text in (left .. ","):gmatch "(.-)," do
    texts[#texts + 1] = text
  end
  if #texts ~= count then
    fail("the equation %q does not have %d operands", equation, count)
  end
  return texts, left, right
end

local function operand_labels(text, x)
  local before, after = parse(text)
  local spare = x.rank - #before - #(after or {})
  if spare < 0 or spare > 0 and not after then
    fail("the subscripts %q do not fit %s", text, x)
  end
  return list.join(before, list.range(-spare, -1), after or {})
end

-- Without an arrow: the ellipsis, then the letters that occur once, in order.
local function result_labels(text, operands, sizes)
  local ellipsis = {}
  while sizes[-#ellipsis - 1] do
    table.insert(ellipsis, 1, -#ellipsis - 1)
  end
  if not text then
    local function is_single(letter) return select(2, operands:gsub(letter, "")) == 1 end
    local singles = list.filter(letters((operands:gsub("%A", ""))), is_single)
    table.sort(singles)
    return list.join(ellipsis, singles)
  end
  local before, after = parse(text)
  local labels = list.join(before, after and ellipsis or {}, after or {})
  for i, label in ipairs(labels) do
    if not sizes[label] or list.find(labels, label) ~= i then
      fail("the output subscript %q must occur in an input, and once in the output", label)
    end
  end
  return labels
end

-- A View with one axis for each distinct label: a repeated label walks the diagonal.
local function first_term(g, x, labels, sizes)
  local dense, distinct, shape, strides = list.strides(x.shape), {}, {}, {}
  for i, label in ipairs(labels) do
    local size = x.shape[i]
    local broadcasts = size == 1 or (sizes[label] or 1) == 1 or sizes[label] == size
    if not broadcasts or size ~= x.shape[list.find(labels, label)] then
      fail("axis %d of %s has size %d, but its subscript has %d", i - 1, x, size, sizes[label])
    end
    sizes[label] = size == 1 and sizes[label] or size
    if size ~= 1 then
      local at = list.find(distinct, label) or #distinct + 1
      distinct[at], shape[at], strides[at] = label, size, (strides[at] or 0) + dense[i]
    end
  end
  return { tensor = g:view(x, shape, strides, 0), labels = distinct }
end

local function within(labels, others)
  return list.filter(labels, function(label) return list.find(others, label) end)
end

local function without(labels, others)
  return list.filter(labels, function(label) return not list.find(others, label) end)
end

local function axes_of(term, labels)
  return list.map(labels, function(label) return list.find(term.labels, label) - 1 end)
end

local function keep_only(g, term, needed)
  local over = axes_of(term, without(term.labels, needed))
  local tensor = #over > 0 and g:squeeze(g:sum(term.tensor, over), over) or term.tensor
  return { tensor = tensor, labels = within(term.labels, needed) }
end

local function contract(g, a, b, needed, sizes)
  a, b = keep_only(g, a, list.join(needed, b.labels)), keep_only(g, b, list.join(needed, a.labels))
  local shared = within(a.labels, b.labels)
  local batch, inner = within(shared, needed), without(shared, needed)
  local rows, columns = without(a.labels, shared), without(b.labels, shared)
  local function shape_of(labels)
    return list.map(labels, function(label) return sizes[label] end)
  end
  local function matrices(term, first, second)
    local ordered = g:transpose(term.tensor, axes_of(term, list.join(batch, first, second)))
    local function size(labels) return list.product(shape_of(labels)) end
    return g:reshape(ordered, { size(batch), size(first), size(second) })
  end
  local left, right = matrices(a, rows, inner), matrices(b, inner, columns)
  local product = #inner == 0 and left * right or numeric.product(g, left, right)
  local labels = list.join(batch, rows, columns)
  return { tensor = g:reshape(product, shape_of(labels)), labels = labels }
end

op "Einsum" {
  since = 12,
  inputs = { "operands..." },
  types = { operands = types.number },
  attrs = { equation = attr.required.string },
  widen = true,
  conform = function(g, node)
    local inputs, places = list.slice(node.inputs), {}
    local texts, labels = split_equation(node, #inputs), {}
    for i, x in ipairs(inputs) do
      for position, label in ipairs(x and operand_labels(texts[i], x) or {}) do
        labels[#labels + 1] = not places[label] and label or nil
        places[label] = list.join(places[label] or {}, { { i, position } })
      end
    end
    list.map(labels, function(label) return conform.stretch(g, inputs, places[label]) end)
    return inputs
  end,
  check = validate.variadic,
  lower = function(g, node, ...)
    local inputs, sizes = { ... }, {}
    local texts, left, right = split_equation(node, #inputs)
    local terms = list.map(inputs, function(x, i)
      local labels = operand_labels(texts[i], x)
      return first_term(g, x, labels, sizes)
    end)
    local wanted, result = result_labels(right, left, sizes), terms[1]
    for i = 2, #terms do
      local needed = wanted
      for later = i + 1, #terms do
        needed = list.join(needed, terms[later].labels)
      end
      result = contract(g, result, terms[i], needed, sizes)
    end
    result = keep_only(g, result, wanted)
    local ordered = g:transpose(result.tensor, axes_of(result, within(wanted, result.labels)))
    return g:reshape(ordered, list.map(wanted, function(label) return sizes[label] end))
  end,
}
