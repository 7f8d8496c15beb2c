-- Prints the manual's page, given as the argument, with its last section made from `ingot ops`.
local HEADING = "## All operators\n"

local page = assert(io.open(arg[1])):read "a"
local _, stop = assert(page:find(HEADING, 1, true))

local domains, rows = {}, {}
for line in io.lines() do
  local name, opsets, note = line:match "^(%S+)%s+([%d, ]*%d)%s*(.*)$"
  local domain, operator = assert(name, line):match "^(.-)%.?([^.]+)$"
  if not rows[domain] then
    domains[#domains + 1], rows[domain] = domain, {}
  end
  table.insert(rows[domain], ("| %s | %s | %s |\n"):format(operator, opsets, note))
end
assert(rows[""], "ingot ops listed no ONNX operator")
table.sort(domains)

io.write(page:sub(1, stop))
for _, domain in ipairs(domains) do
  io.write("\n### ", domain == "" and "ONNX" or "`" .. domain .. "`", "\n\n")
  io.write("| operator | from opset | note |\n|---|---|---|\n", table.concat(rows[domain]))
end
