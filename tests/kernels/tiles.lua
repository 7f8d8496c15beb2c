-- lua tiles.lua TABLES TARGET MODEL writes a model with layers in the shape of each of the target's
-- tiles, and prints the kernel and tile that each of those must reach, a line each.
local target, model = dofile(arg[1]).targets[arg[2]], assert(io.open(arg[3], "w"))
local count = 0

local function layer(op, x_type, x_shape, w_type, w_shape, attributes, largest)
  count = count + 1
  local size, values = 1, {}
  for extent in w_shape:gmatch("%d+") do
    size = size * tonumber(extent)
  end
  largest = largest or 100
  for i = 1, size do
    values[i] = (i * 37 % (2 * largest + 1) - largest) * (w_type == "int16" and 9 or 1)
  end
  model:write((([[
<input name="x@" type="%s" shape="%s"/>
<constant name="w@" type="%s" shape="%s">%s</constant>
<node op="ingot.%s" inputs="x@ w@" outputs="y@" %s/><output name="y@"/>
]]):gsub("@", count)):format(x_type, x_shape, w_type, w_shape, table.concat(values, " "), op,
    attributes or ""))
end

local function product(x_type, w_type, rows, columns, largest)
  layer("MatMul", x_type, rows .. " 37", w_type, "37 " .. columns, nil, largest)
end

model:write('<graph name="tiles">\n')
for _, tile in ipairs(target.tiles) do
  local rows, columns = tile[1], tile[2] * target.lanes
  for _, short in ipairs { 0, columns > 1 and 1 or nil } do
    product("float32", "float32", rows, columns - short)
    layer("Conv", "float32", ("1 2 %d 17"):format(rows), "float32", columns - short .. " 2 2 17",
      'pads="0 1 0 0"')
  end
  print(("matmul_f32 %d %d\nconv_f32 %d %d"):format(rows, tile[2], rows, tile[2]))
end

-- The operands that lead to each form.
local operands = {
  FORM_WORDS = { "int16", "int16" }, FORM_WORDS_BY_BYTES = { "int16", "int8" },
  FORM_BYTES = { "int8", "int8" }, FORM_MATRICES = { "int8", "int8" },
  FORM_SHORT_SUMS = { "uint8", "int8", 30 },
}
for form, tiles in pairs(target.integer_tiles) do
  for _, tile in ipairs(tiles) do
    local rows, columns = tile[1], tile[2] * target.integer.lanes
    if form == "FORM_DEPTHWISE" then
      layer("Conv", "int16", "1 6 7 " .. columns, "int8", columns .. " 2 2 1",
        ('group="%d"'):format(columns))
    else
      product(operands[form][1], operands[form][2], rows, columns, operands[form][3])
      product(operands[form][1], operands[form][2], rows, columns - 1, operands[form][3])
    end
    -- Matrices take the place of bytes wherever there is more than one row.
    if not (form == "FORM_BYTES" and rows > 1 and target.integer.matrices) then
      print(("integer_%s %d %d"):format(form:sub(6):lower(), rows, tile[2]))
    end
  end
end
model:write("</graph>\n"):close()
