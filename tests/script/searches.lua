-- Prints what Lua's costly functions give for many arguments, the same in ingot as in plain Lua.
local seed, lines = 1, {}

local function pick(choices)
  seed = (seed * 1103515245 + 12345) % (1 << 31)
  return choices[seed // 65536 % #choices + 1]
end

local function joined(pieces)
  local text = ""
  for _ = 1, pick { 0, 1, 2, 3, 4, 5, 6 } do
    text = text .. pick(pieces)
  end
  return text
end

local function show(...)
  local values = table.pack(...)
  for i = 1, values.n do
    values[i] = tostring(values[i])
  end
  lines[#lines + 1] = (...) and table.concat(values, " ") or "error"
end

local items = {
  "a", "b", ".", "%a", "%S", "[ab]", "[^a]", "[a-", "]", "*", "+", "-", "?", "(", ")", "()", "%1",
  "^", "$", "%b()", "%b", "%f[a]", "%f", "%",
}
for _ = 1, 3000 do
  local text, pattern = joined { "a", "b", "ab", " ", "(", ")" }, joined(items)
  local start = pick { 1, 1, 1, 2, 0, -2, -99, 99, math.mininteger, math.maxinteger }
  show(pcall(string.find, text, pattern, start, pick { false, false, true }))
  show(pcall(string.match, text, pattern, start))
  show(pcall(string.gsub, text, pattern, "<%0>", pick { 0, 1, 99 }))
  show(pcall(string.gmatch(text, pattern, start)))
end

local list = setmetatable({ 3, 1, 2 }, { __len = function() return 2 end })
show(pcall(table.insert, list, 1, 9))
show(pcall(table.remove, list, 1))
show(pcall(table.concat, list, "+"))
show(pcall(table.sort, list, math.ult))
show(pcall(table.concat, table.move(list, 1, 2, 2), "+", 1, 3))

local digest = 0
for _, line in ipairs(lines) do
  for _, code in utf8.codes(line) do
    digest = digest * 31 + code
  end
end
print(("%d results with the digest %x"):format(#lines, digest))
