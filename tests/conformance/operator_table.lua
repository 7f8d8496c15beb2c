-- Prints the manual's page, given as the argument, with its last section made from `ingot ops`.
local HEADING = "## All operators\n"
local WIDTH = 100

local page = assert(io.open(arg[1])):read "a"
local _, stop = assert(page:find(HEADING, 1, true))

local domains, operators = {}, {}
for line in io.lines() do
  local name, opsets, note = line:match "^(%S+)%s+([%d, ]*%d)%s*(.*)$"
  local domain, operator = assert(name, line):match "^(.-)%.?([^.]+)$"
  if not operators[domain] then
    domains[#domains + 1], operators[domain] = domain, {}
  end
  table.insert(operators[domain], { name = operator, opsets = opsets, note = note })
end
assert(operators[""], "ingot ops listed no ONNX operator")
table.sort(domains)

local function write_paragraph(names)
  local column = 0
  for i, name in ipairs(names) do
    local word = name .. (i < #names and "," or ".")
    local fits = column > 0 and column + 1 + #word <= WIDTH
    io.write(fits and " " or "\n", word)
    column = (fits and column + 1 or 0) + #word
  end
  io.write(#names > 0 and "\n" or "")
end

io.write(page:sub(1, stop))

-- Outside ONNX's own domain, an operator with nothing to say is only named.
for _, domain in ipairs(domains) do
  local names, rows = {}, {}
  for _, operator in ipairs(operators[domain]) do
    if domain ~= "" and operator.opsets == "1" and operator.note == "" then
      table.insert(names, operator.name)
    else
      local note = operator.note:gsub("|", "\\|")
      table.insert(rows, ("| %s | %s | %s |\n"):format(operator.name, operator.opsets, note))
    end
  end
  io.write("\n### ", domain == "" and "ONNX" or "`" .. domain .. "`", "\n")
  write_paragraph(names)
  if #rows > 0 then
    io.write("\n| operator | records from opset | note |\n|---|---|---|\n", table.concat(rows))
  end
end
