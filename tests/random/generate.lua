-- Writes seeded random graphs as XML test cases.
-- Usage: lua generate.lua FOLDER FIRST_SEED COUNT [OPTION...]
-- Every fourth selects by its inputs' values, and so has run-time extents.
local Graph = dofile "tests/random/graph.lua"
local list = dofile "rules/lib/list.lua"
local blocks = dofile "tests/random/blocks.lua"
local steps = dofile "tests/random/steps.lua"

local LARGEST = 4000
local FAVOURED = {
  convolution = 8,
  transpose = 3,
  reshape = 2,
  concat = 3,
  slice = 2,
  with_earlier = 3,
  select = 3,
  over_time = 4,
}

-- Taken in turn. Their number is odd, so that each meets every kind of graph.
local OPTIONS = {
  "optimize=speed",
  "optimize=memory",
  "threads=3",
  "target=portable",
  "weights=external",
  "optimize=memory threads=2",
  "optimize=speed",
}

local function weighted(group)
  return list.join(table.unpack(list.map(list.keys(group), function(name)
    return list.filled(FAVOURED[name] or 1, group[name])
  end)))
end

local for_varying, for_fixed =
  weighted(steps.any), weighted(list.merge(list.merge(steps.any, steps.fixed), blocks))

local function generate(seed, common_options)
  local g = Graph.new(seed)
  local image =
    { g:pick { 1, 1, 2 }, g:pick { 1, 3, 4, 8, 16, 19 }, g:between(1, 9), g:between(1, 9) }
  table.insert(
    g.comments,
    ("<!-- options: %s %s -->"):format(OPTIONS[seed % #OPTIONS + 1], common_options)
  )
  g.selects = seed % 4 == 3
  g.tensors[1] = g:input(seed % 4 < 2 and image or g:several(g:between(1, 4), 2, 7))
  local selected = blocks.over_time(g, g.tensors[1]) or steps.any.select(g, g.tensors[1])
  g.tensors[#g.tensors + 1] = selected
  for _ = 1, g:between(4, 20) do
    local x = g:one_in(4) and g:pick(g.tensors) or g.tensors[#g.tensors]
    local step = list.product(x.shape) > LARGEST and steps.any.slice
      or g:pick(x.varies and for_varying or for_fixed)
    local y = step(g, x)
    g.tensors[#g.tensors + 1] = y
  end
  g.tensors[#g.tensors].used = false -- a step that declined may have read it
  for _, x in ipairs(g.tensors) do
    if not x.used or not x.values and g:one_in(8) then
      g:output(x)
    end
  end
  return g:text()
end

local folder, first, count = arg[1], math.tointeger(arg[2]), math.tointeger(arg[3])
for seed = first, first + count - 1 do
  local file <close> = assert(io.open(("%s/%d.xml"):format(folder, seed), "w"))
  assert(file:write(generate(seed, table.concat(arg, " ", 4))))
end
