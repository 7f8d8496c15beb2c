-- Sizes that are chosen at run time. A tensor's `shape`, `size` and `bytes` may hold them. They
-- add, multiply and divide as whole numbers do, and each is `==` only to itself. A comparison that
-- could go either way refuses the operator, or passes over the rewrite or kernel, that makes it.
-- All here takes plain numbers too.
local native = import "native"
local list = import "lib/list"

local sizes = {}

function sizes.varies(size) return getmetatable(size) == "size" end

local varies = sizes.varies

function sizes.any_varies(items) return native.has_sizes() and list.any(items, varies) end

function sizes.least(size) return varies(size) and (native.size_bounds(size)) or size end

function sizes.most(size) return varies(size) and select(2, native.size_bounds(size)) or size end

-- Whether a <= b in every call.
function sizes.at_most(a, b)
  if varies(a) or varies(b) then
    return native.size_at_most(a, b)
  end
  return a <= b
end

-- Makes the calls in which a > b give INGOT_OUT_OF_RANGE. False if that is all of them.
function sizes.require(a, b)
  if varies(a) or varies(b) then
    return native.size_require(a, b)
  end
  return a <= b
end

function sizes.require_equal(a, b)
  local possible = a == b or sizes.least(a - b) <= 0 and sizes.most(a - b) >= 0
  return possible and sizes.require(a, b) and sizes.require(b, a)
end

-- Whether a tensor's elements are known when compiling, if only as formulas.
function sizes.are_known(tensor)
  local maker = tensor.lowered.producer
  return tensor.constant or maker and maker.op == "Sizes" or false
end

-- Whether it depends on data.
function sizes.is_measured(size) return varies(size) and native.size_is_measured(size) end

function sizes.has_measured(tensor)
  return native.has_sizes() and list.any(tensor.shape or {}, sizes.is_measured)
end

-- Whether two sizes are equal, or can be required to be. A ranged size does not agree with a
-- number, since the range would then be of no use.
function sizes.agree(a, b)
  local may = varies(a) and varies(b) or sizes.is_measured(a) or sizes.is_measured(b)
  return a == b or may and sizes.require_equal(a, b)
end

local Size, Tensor = native.metatable("size"), native.metatable("tensor")

local function whole(number, other)
  return varies(number) and number or math.tointeger(number) or native.size_refuse(other)
end

local function arithmetic(event, compute)
  Size[event] = function(a, b)
    if getmetatable(b) == "tensor" then
      return Tensor[event](a, b)
    end
    return compute(whole(a, b), whole(b, a))
  end
end

local function quotient(a, b)
  return sizes.most(b) < 0 and native.size_quotient(-a, -b) or native.size_quotient(a, b)
end

arithmetic("__add", native.size_add)
arithmetic("__sub", function(a, b) return native.size_add(a, -b) end)
arithmetic("__mul", native.size_multiply)
arithmetic("__idiv", quotient)
arithmetic("__mod", function(a, b) return a - quotient(a, b) * b end)
arithmetic("__div", function(a, b) return a % b == 0 and a // b or native.size_refuse(a, b) end)

function Size.__unm(size) return native.size_multiply(size, -1) end

function Size.__le(a, b)
  local low, high = math.ceil(a), math.floor(b)
  return sizes.at_most(low, high) or not sizes.at_most(high + 1, low) and native.size_refuse(a, b)
end

function Size.__lt(a, b) return not Size.__le(b, a) end

Size.__tostring, Size.__index, Size.__pow = native.size_text, native.size_refuse, native.size_refuse

-- These functions of `math` take sizes too.
-- luacheck: globals math
for name, symbolic in pairs { min = native.size_min, max = native.size_max } do
  local plain = math[name]
  math[name] = function(result, ...)
    for _, other in ipairs { ... } do
      result = ((varies(result) or varies(other)) and symbolic or plain)(result, other)
    end
    return result
  end
end

for _, name in ipairs { "ceil", "floor", "tointeger" } do
  local plain = math[name]
  math[name] = function(number) return varies(number) and number or plain(number) end
end

local abs = math.abs
function math.abs(number) return varies(number) and math.max(number, -number) or abs(number) end

return sizes
