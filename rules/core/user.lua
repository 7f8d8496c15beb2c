-- Users' files: their sandbox, and the checks that keep a gate from passing by accident.
local native = import "native"
local guard = import "core/guard"
local kernels = import "core/kernels"
local list = import "lib/list"
local operators = import "core/operators"
local record = import "core/record"
local rewrites = import "core/rewrites"
local rules = import "core/rules"

local user = {}

-- The text of each file, by path.
user.texts = {}

local function handle(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, handler((...))
end

-- Lua runs finalisers and xpcall's handler with the instruction limit off, so users get neither.
local function sandbox(globals)
  local api = list.merge(globals, {
    math = list.merge(math),
    string = list.merge(string),
    table = list.merge(table),
    xpcall = function(body, handler, ...) return handle(handler, native.try(body, ...)) end,
    getmetatable = function(value)
      return type(value) ~= "string" and getmetatable(value) or nil
    end,
    setmetatable = function(value, metatable)
      assert(not metatable or rawget(metatable, "__gc") == nil, "__gc is not available")
      return setmetatable(value, metatable)
    end,
    import = function(name)
      assert(name:find("^lib/") or name == "core/builder", "only lib/ modules can be imported")
      return import(name)
    end,
    print = function(...)
      local values, file, line = table.pack(...), native.where(2)
      for i = 1, values.n do
        values[i] = guard.format("%s", values[i])
      end
      native.report("note", table.concat(values, " "), nil, file, line)
    end,
  })
  api.kernel, api.target, api.pipeline = nil, nil, nil
  api.math.random, api.math.randomseed, api.string.dump = nil, nil, nil
  local withheld = { "io", "os", "package", "require", "load", "loadfile", "dofile", "debug" }
  return setmetatable(api, {
    __index = function(_, name)
      if not list.find(withheld, name) then
        guard.unknown("global", name, api)
      end
    end,
  })
end

-- All of a user's files share their globals.
local environment

function user.load(globals, path, text)
  environment = environment or sandbox(globals)
  user.texts[path] = text:gsub("\r\n", "\n")
  local chunk, problem = native.compile(text:gsub("^\xEF\xBB\xBF", ""), "@" .. path, environment)
  if not chunk then
    local line, message = problem:match("^.-:(%d+): (.*)$")
    native.report("script", message or problem, nil, path, tonumber(line))
    return false
  end
  local place = { kind = "rewrite", user = true, file = path }
  if guard.run(place, nil, chunk) ~= "passed" then
    return false
  end
  local open = next(record.unfinished)
  if open then
    local message = ('%s "%s" has no table after it'):format(open.kind, open.name)
    native.report("script", message, nil, open.file, open.line)
  end
  return not open
end

local function heads_in(pattern)
  local heads = {}
  for run in pattern:gmatch("([%w_.|]+)%s*!?%s*%(") do
    for head in run:gmatch("[^|]+") do
      table.insert(heads, head)
    end
  end
  return heads
end

local function source_names()
  local names = operators.names()
  return list.join(names, list.keys(operators.attribute_names))
end

local function lowered_names()
  local names = list.join(list.keys(native.scalar_table()), kernels.heads(), { "Fused", "Call" })
  for _, name in ipairs(operators.names()) do
    names[#names + 1] = name:match("^ingot%.(.*)")
  end
  for _, each in ipairs(rewrites.all()) do
    for _, pattern in ipairs(each.user and {} or each.match) do
      names = list.join(names, heads_in(pattern))
    end
  end
  return names
end

local function all_known(each, what, names, known)
  local unknown = list.filter(names, function(name) return not list.find(known, name) end)
  for _, name in ipairs(unknown) do
    local message = ('unknown %s "%s"%s'):format(what, name, guard.suggestion(name, known))
    native.report("script", message, each.name, each.file, each.line)
  end
  return #unknown == 0
end

local function rule_is_sound(each)
  local early = each.stage == "source" or each.stage == "lowering"
  local known = early and source_names() or list.join(source_names(), lowered_names())
  return all_known(each, "operator", each.ops or {}, known)
end

local function rewrite_is_sound(each)
  local groups = { "source" }
  for _, step in ipairs(kernels.steps()) do
    for group in (step.pass == "rewrite" and step.argument or ""):gmatch("%S+") do
      table.insert(groups, group)
    end
  end
  if not each.user then
    return all_known(each, "group", { each.group }, groups)
  end
  local source = each.group == "source"
  local what = source and "operator" or 'primitive (operators need stage = "source")'
  local heads = heads_in(table.concat(each.match, " "))
  return all_known(each, "group", { each.group }, groups)
    and all_known(each, what, heads, source and operators.names() or lowered_names())
end

function user.validate()
  local sound = true
  for _, each in ipairs(rules.all()) do
    sound = (not each.user or rule_is_sound(each)) and sound
  end
  for _, each in ipairs(rewrites.all()) do
    sound = rewrite_is_sound(each) and sound
  end
  for _, name in ipairs(list.keys(record.disabled)) do
    if not record.named[name] and name ~= "merge-siblings" then
      local suggestion = guard.suggestion(name, list.keys(record.named))
      native.report("usage", ('--disable: there is no rule "%s"%s'):format(name, suggestion))
      sound = false
    end
  end
  return sound
end

return user
