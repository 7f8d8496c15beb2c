-- Reads the formulas that `convert` writes for sizes that depend on data.
local formulas = {}

-- The size that each name of the file stands for.
formulas.variables = {}

local read_sum

local EXTREMES = { min = true, max = true }

-- Each reader gives a size and the position after it, or nothing.
local function read_factor(text, at)
  local word, after = text:match("^([%w_]*)()", at)
  if text:sub(after, after) ~= "(" then
    return formulas.variables[word] or word:find "^%d+$" and math.tointeger(tonumber(word)), after
  end
  local size, stop = read_sum(text, after + 1)
  if size and EXTREMES[word] and text:sub(stop, stop) == "," then
    local other, last = read_sum(text, stop + 1)
    size, stop, word = other and math[word](size, other), last, ""
  end
  return size and word == "" and text:sub(stop, stop) == ")" and size, size and stop + 1
end

local function read_product(text, at)
  local size, stop = read_factor(text, at)
  while size and text:find("^[*/]", stop) do
    local multiplies, other, last = text:sub(stop, stop) == "*", read_factor(text, stop + 1)
    size, stop = other and (multiplies and size * other or other ~= 0 and size // other), last
  end
  return size, stop
end

function read_sum(text, at)
  local size, stop = 0, at
  if text:sub(at, at) ~= "-" then
    size, stop = read_product(text, at)
  end
  while size and text:find("^[+-]", stop) do
    local adds, other, last = text:sub(stop, stop) == "+", read_product(text, stop + 1)
    size, stop = other and (adds and size + other or size - other), last
  end
  return size, stop
end

local MOST_BRACKETS = 4096

-- The size that the text spells, or nil.
function formulas.read(text)
  if select(2, text:gsub("%(", "")) <= MOST_BRACKETS then
    local size, stop = read_sum(text, 1)
    return size and stop > #text and size or nil
  end
end

return formulas
