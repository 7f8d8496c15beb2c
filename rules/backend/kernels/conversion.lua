-- Casts between float32 and the 16-bit floats, with the transposition that follows one.
local list = import "lib/list"
local sizes = import "host/sizes"

local conversion = {}

local FORMATS =
  { float32 = "FORMAT_FLOAT32", float16 = "FORMAT_FLOAT16", bfloat16 = "FORMAT_BFLOAT16" }

-- Fewer are as quick in the loops that read them.
local FEWEST_ELEMENTS = 32

-- The cast that makes `y`, if it only changes the width of floats.
local function cast_behind(y)
  local node = y.producer
  local x = node and node.head == "cast" and node.inputs[1]
  local fits = x and not x.constant and FORMATS[x.type] and FORMATS[y.type]
  return fits and (x.type == "float32") ~= (y.type == "float32") and node or nil
end

-- The format that a kernel can read these float32 tensors in, and the tensors that hold them so.
function conversion.stored(tensors)
  local narrow = list.map(tensors, function(y)
    return cast_behind(y) and y.producer.inputs[1] or y
  end)
  local alike = list.all(narrow, function(x) return x.type == narrow[1].type end)
  local chosen = alike and narrow or tensors
  return FORMATS[chosen[1].type], table.unpack(chosen)
end

-- The images, rows and columns of a View's input, if it only exchanges the last two.
local function exchanged(view)
  local shape, strides = {}, {}
  for i, size in ipairs(view.attrs.shape) do
    local stride = view.attrs.strides[i]
    if size ~= 1 and strides[#strides] == stride * size then
      shape[#shape], strides[#strides] = shape[#shape] * size, stride
    elseif size ~= 1 then
      shape[#shape + 1], strides[#strides + 1] = size, stride
    end
  end
  if #shape == 2 then
    shape, strides = list.join({ 1 }, shape), list.join({ view.output.size }, strides)
  end
  local images, columns, rows = table.unpack(shape)
  local fits = #shape == 3 and view.output.size == view.inputs[1].size
    and list.equal(strides, { rows * columns, 1, columns })
  return fits and { images = images, rows = rows, columns = columns } or nil
end

local function describe(node)
  local y = node.op == "View" and node.inputs[1] or node.output
  local cast = sizes.most(y.size) >= FEWEST_ELEMENTS and cast_behind(y)
  if node.op == "View" then
    return cast, cast and y.uses == 1 and exchanged(node)
  end
  return cast, cast and { images = 1, rows = 1, columns = y.size }
end

-- Of weights that are stored as halves.
kernel "widen-halves" {
  ops = { "cast" },
  accepts = function(node)
    local x = node.inputs[1]
    return x.type == "float16" and x.constant and node.output.type == "float32"
  end,
  lower = function(g, node)
    return g:call {
      kernel = "widen_halves", inputs = { x = node.inputs[1] }, outputs = { y = node.output },
      parameters = { count = node.output.size },
    }
  end,
}

kernel "convert-floats" {
  ops = { "cast", "View" },
  ranged = true,
  accepts = function(node) return select(2, describe(node)) and true or false end,
  lower = function(g, node)
    local cast, p = describe(node)
    local x = cast.inputs[1]
    p.from, p.to = FORMATS[x.type], FORMATS[node.output.type]
    return g:call {
      kernel = "convert_floats", inputs = { x = x }, outputs = { y = node.output }, parameters = p,
    }
  end,
}

return conversion
