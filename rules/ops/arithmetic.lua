-- Elementwise arithmetic, comparisons and logic. The Map primitive does the broadcasting.
local conform = import "lib/conform"
local list = import "lib/list"
local numeric = import "lib/numeric"
local validate = import "lib/validate"

local BOOL = { "bool" }

-- Name, first opset, types, and the scalar operation or a function of g and x.
local UNARY = {
  { "Abs", 1, types.number, "abs" },
  { "Neg", 1, list.join(types.float, types.signed), "neg" },
  { "Sign", 9, types.number, "sign" },
  { "Ceil", 1, types.float, "ceil" },
  { "Floor", 1, types.float, "floor" },
  { "Round", 11, types.float, "round" },
  { "Sqrt", 1, types.float, "sqrt" },
  { "Exp", 1, types.float, "exp" },
  { "Log", 1, types.float, "log" },
  { "Erf", 9, types.float, "erf" },
  { "Sin", 7, types.float, "sin" },
  { "Cos", 7, types.float, "cos" },
  { "Tan", 7, types.float, "tan" },
  { "Asin", 7, types.float, "asin" },
  { "Acos", 7, types.float, "acos" },
  { "Atan", 7, types.float, "atan" },
  { "Sinh", 9, types.float, "sinh" },
  { "Cosh", 9, types.float, "cosh" },
  { "Tanh", 1, types.float, "tanh" },
  { "Asinh", 9, types.float, "asinh" },
  { "Acosh", 9, types.float, "acosh" },
  { "Atanh", 9, types.float, "atanh" },
  { "Reciprocal", 1, types.float, function(_, x) return 1 / x end },
  { "Not", 1, BOOL, function(_, x) return ~x end },
  { "BitwiseNot", 18, types.integer, function(_, x) return ~x end },
  { "IsNaN", 9, types.float, function(g, x) return ~g:equal(x, x) end },
}

for _, row in ipairs(UNARY) do
  local name, since, allowed, operation = table.unpack(row)
  op(name) {
    since = since,
    inputs = { "x" },
    types = { x = allowed },
    lower = function(g, _, x)
      return type(operation) == "string" and g:map(operation, x) or operation(g, x)
    end,
  }
end

local function binary(record)
  local common = { inputs = { "a", "b" }, check = validate.broadcast, conform = conform.broadcast }
  return list.merge(common, record)
end

local BINARY = {
  { "Add", 7, types.number, "add" },
  { "Sub", 7, types.number, "sub" },
  { "Mul", 7, types.number, "mul" },
  { "Div", 7, types.number, "div" },
  { "Equal", 7, list.join(types.number, BOOL), "equal" },
  { "Less", 7, types.number, "less" },
  { "Greater", 7, types.number, "greater" },
  { "LessOrEqual", 12, types.number, "less_equal" },
  { "GreaterOrEqual", 12, types.number, "greater_equal" },
  { "And", 7, BOOL, "bit_and" },
  { "Or", 7, BOOL, "bit_or" },
  { "Xor", 7, BOOL, "bit_xor" },
  { "BitwiseAnd", 18, types.integer, "bit_and" },
  { "BitwiseOr", 18, types.integer, "bit_or" },
  { "BitwiseXor", 18, types.integer, "bit_xor" },
}

for _, row in ipairs(BINARY) do
  local name, since, allowed, operation = table.unpack(row)
  op(name)(binary {
    since = since,
    types = { a = allowed, b = "a" },
    lower = function(g, _, a, b) return g[operation](g, a, b) end,
  })
end

op "Mod"(binary {
  since = 10,
  types = { a = types.number, b = "a" },
  attrs = { fmod = 0 },
  lower = function(g, node, a, b) return g:map(node.attrs.fmod ~= 0 and "rem" or "mod", a, b) end,
})

op "Pow"(binary {
  since = 7,
  types = { a = types.number, b = types.number },
  lower = function(g, _, a, b)
    local type = a.type
    if numeric.is_float(a) then
      type = numeric.working_type(a)
    elseif numeric.is_float(b) then
      type = "float64"
    end
    return g:cast(g:cast(a, type) ^ g:cast(b, type), a.type)
  end,
})

op "BitShift"(binary {
  since = 11,
  types = { a = types.unsigned, b = "a" },
  attrs = { direction = attr.required.string },
  check = function(node)
    validate.broadcast(node)
    validate.choice(node, "direction", { "LEFT", "RIGHT" })
  end,
  lower = function(_, node, a, b) return node.attrs.direction == "LEFT" and a << b or a >> b end,
})

local function variadic(name, allowed, operation, finish)
  op(name) {
    inputs = { "operands..." },
    types = { operands = allowed },
    widen = true,
    conform = conform.broadcast,
    check = function(node) return validate.variadic(node) and validate.broadcast(node) end,
    lower = function(g, _, result, ...)
      for _, operand in ipairs { ... } do
        result = g:map(operation, result, operand)
      end
      return finish and finish(result, 1 + select("#", ...)) or result
    end,
  }
end

variadic("Max", types.number, "max")
variadic("Min", types.number, "min")
variadic("Sum", types.float, "add")
variadic("Mean", types.float, "add", function(sum, count) return sum / count end)

op "Where" {
  since = 9,
  inputs = { "condition", "a", "b" },
  types = { condition = BOOL, a = types.all, b = "a" },
  conform = conform.broadcast,
  check = validate.broadcast,
  lower = function(g, _, condition, a, b) return g:where(condition, a, b) end,
}

op "IsInf" {
  since = 10,
  inputs = { "x" },
  types = { x = types.float },
  attrs = { detect_negative = 1, detect_positive = 1 },
  widen = true,
  lower = function(g, node, x)
    local function is(value, wanted) return g:equal(x, value) & g:scalar("bool", wanted) end
    return is(-math.huge, node.attrs.detect_negative) | is(math.huge, node.attrs.detect_positive)
  end,
}
