-- A graph under construction, which prints as an XML test case. A tensor has a `name` and the
-- `shape` that it has for the case's inputs; it `varies` if that shape depends on their values.
local list = dofile "rules/lib/list.lua"

local Graph = {}
Graph.__index = Graph

function Graph.new(seed)
  return setmetatable(
    { state = seed * 7919, names = 0, comments = {}, lines = {}, tensors = {} },
    Graph
  )
end

function Graph:between(low, high)
  self.state = self.state * 6364136223846793005 + 1442695040888963407
  return low + (self.state >> 33) % (high - low + 1)
end

function Graph:pick(choices) return choices[self:between(1, #choices)] end

function Graph:one_in(count) return self:between(1, count) == 1 end

function Graph:several(count, low, high)
  return list.map(list.range(1, count), function() return self:between(low, high) end)
end

function Graph:shuffled(items)
  items = list.slice(items)
  for i = #items, 2, -1 do
    local other = self:between(1, i)
    items[i], items[other] = items[other], items[i]
  end
  return items
end

function Graph:reals(shape, low, high)
  return list.map(self:several(list.product(shape), 0, 256), function(step)
    return low + (high - low) * step / 256
  end)
end

function Graph:line(format, ...) table.insert(self.lines, format:format(...)) end

function Graph:fresh(shape, varies)
  self.names = self.names + 1
  return { name = "t" .. self.names, shape = shape, varies = varies }
end

local function words(values)
  return type(values) == "table" and table.concat(values, " ") or values
end

function Graph:input(shape)
  local x = self:fresh(shape)
  x.values = self:reals(shape, -2, 2)
  table.insert(self.comments, ("<!-- input %s: %s -->"):format(x.name, words(x.values)))
  table.insert(
    self.lines,
    1,
    ('<input name="%s" type="float32" shape="%s"/>'):format(x.name, words(shape))
  )
  return x
end

function Graph:constant(type, shape, values)
  local x = self:fresh(shape)
  self:line(
    '<constant name="%s" type="%s" shape="%s">%s</constant>',
    x.name,
    type,
    words(shape),
    words(values)
  )
  return x
end

function Graph:weights(shape, low, high)
  return self:constant("float32", shape, self:reals(shape, low or -1, high or 1))
end

-- Weights that keep a sum of `depth` products as large as its operands.
function Graph:filters(shape, depth)
  local limit = 2 / math.ceil(math.sqrt(depth))
  return self:weights(shape, -limit, limit)
end

function Graph:integers(values) return self:constant("int64", { #values }, values) end

local function names(tensors)
  return words(list.map(tensors, function(x) return x and x.name or "-" end))
end

-- A node with an output of each shape. `children` may add what goes inside its element.
function Graph:nodes(op, inputs, shapes, attrs, children)
  local varies = list.any(inputs, function(x) return x and x.varies end)
  local outputs = list.map(shapes, function(shape) return self:fresh(shape, varies) end)
  local settings = list.map(list.keys(attrs or {}), function(name)
    return (' %s="%s"'):format(name, words(attrs[name]))
  end)
  self:line(
    '<node op="%s" inputs="%s" outputs="%s"%s%s>',
    op,
    names(inputs),
    names(outputs),
    table.concat(settings),
    children and "" or "/"
  )
  if children then
    children()
    self:line "</node>"
  end
  for _, x in ipairs(list.filter(inputs, function(x) return x end)) do
    x.used = true
  end
  return outputs
end

function Graph:node(op, inputs, shape, attrs, children)
  return self:nodes(op, inputs, { shape }, attrs, children)[1]
end

function Graph:output(x) self:line('<output name="%s"/>', x.name) end

function Graph:text()
  return table.concat(
    list.join(self.comments, { '<graph name="random">' }, self.lines, { "</graph>\n" }),
    "\n"
  )
end

return Graph
