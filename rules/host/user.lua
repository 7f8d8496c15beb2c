-- Users' files, and the sandbox in which they run.
local native = import "native"
local guard = import "host/guard"
local list = import "lib/list"
local predicates = import "host/predicates"
local record = import "host/record"

local user = {}

-- The `path`, `text` and `chunk` of each. C borrows a chunk's name, so none may be dropped.
user.files = {}

-- These read as nil, where any other unknown global is an error.
local WITHHELD = {
  "io", "os", "package", "require", "load", "loadfile", "dofile", "debug", "coroutine",
  "collectgarbage",
}

local function handle(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, handler((...))
end

-- Each of these slips would pass every model.
local function checked_expect(ok, message, ...)
  if message == true or message == false then
    guard.mistake("`expect` takes one condition, and then a message")
  elseif ok == true then
    return true
  elseif type(ok) == "function" then
    guard.mistake("`expect` is given a function, not the result of calling it")
  end
  return guard.expect(ok, message, ...)
end

local function note(...)
  local values = table.pack(...)
  for i = 1, values.n do
    values[i] = guard.format("%s", values[i])
  end
  native.report("note", table.concat(values, " "), nil, native.where())
end

local function import_library(name)
  name = name == "core/builder" and "host/builder" or name -- its name in release 0.1
  if not (name:find("^lib/") or name == "host/builder") then
    guard.mistake("only lib/ modules can be imported; load your own files with --rules")
  end
  return import(name)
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
    expect = checked_expect,
    import = import_library,
    print = note,
    _VERSION = "Lua 5.4",
  })
  api._G = api
  api.kernel, api.pipeline = nil, nil
  api.math.random, api.math.randomseed, api.string.dump = nil, nil, nil
  return setmetatable(api, {
    __index = function(_, name)
      if not list.find(WITHHELD, name) then
        guard.unknown("global", name, api)
      end
    end,
  })
end

-- The position after the comment, string, word or other character that starts at `at`.
local function token_end(text, at)
  local level = text:match("^%-%-%[(=*)%[", at) or text:match("^%[(=*)%[", at)
  local quote = text:match("^['\"]", at)
  if level then
    return select(2, text:find("]" .. level .. "]", at, true)) + 1
  elseif quote then
    repeat
      at = text:find("[\\" .. quote .. "]", at + 1)
      local escaped = text:sub(at, at) == "\\"
      at = escaped and at + 1 or at
    until not escaped
    return at + 1
  end
  return text:match("^%-%-[^\n]*()", at) or text:match("^[%w_]+()", at) or at + 1
end

local WORDS_BEFORE_VALUES =
  { "return", "and", "or", "not", "if", "elseif", "while", "until", "in", "function", "local" }

-- The name and line of the first predicate that valid Lua calls as a statement, losing its verdict.
local function find_ignored_predicate(text)
  local previous, at = ";", text:find("%S")
  while at do
    local after = token_end(text, at)
    local token = text:sub(at, after - 1)
    if
      predicates[token]
      and text:find("^%s*%(", after)
      and previous:find("[%w_)%]};'\"]$")
      and not list.find(WORDS_BEFORE_VALUES, previous)
    then
      return token, select(2, text:sub(1, at):gsub("\n", "")) + 1
    end
    previous, at = token:find("^%-%-") and previous or token, text:find("%S", after)
  end
end

-- All of a user's files share their globals.
local environment

local function refuse(path, line, message, ...)
  native.report("script", guard.format(message, ...), nil, path, line)
  return false
end

function user.load(globals, path, text)
  environment = environment or sandbox(globals)
  if text:find("^\xFF\xFE") or text:find("^\xFE\xFF") then
    return refuse(path, 1, "the file is UTF-16; save it as UTF-8")
  end
  text = text:gsub("^\xEF\xBB\xBF", ""):gsub("\r\n?", "\n")
  local chunk, problem = native.compile(text, "@" .. path, environment)
  if not chunk then
    local line, message = problem:match("^.-:(%d+): (.*)$")
    return refuse(path, tonumber(line), message or problem)
  end
  table.insert(user.files, { path = path, text = text, chunk = chunk })
  local ignored, line = find_ignored_predicate(text)
  if ignored then
    return refuse(path, line, "the verdict of %s is lost; write expect(%s(...))", ignored, ignored)
  elseif guard.run({ kind = "file", user = true, file = path }, nil, chunk) ~= "passed" then
    return false
  end
  local open = next(record.unfinished)
  return not open
    or refuse(open.file, open.line, '%s "%s" has no table after it', open.kind, open.name)
end

return user
