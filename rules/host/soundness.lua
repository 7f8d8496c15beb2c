-- Checks the names that records use, once all are loaded, so that a gate cannot pass by accident.
local native = import "native"
local guard = import "host/guard"
local kernels = import "backend/selection"
local list = import "lib/list"
local record = import "host/record"
local registry = import "host/registry"
local rewrites = import "host/rewrites"
local rules = import "host/rules"

local soundness = {}

local function heads_in(patterns)
  local heads = {}
  for run in table.concat(patterns, " "):gmatch("[%w_.|%s]+!?%s*%(") do
    for head in run:gmatch("[%w_.]+") do
      table.insert(heads, head)
    end
  end
  return heads
end

local function is_primitive(name)
  return name == "Fused" or name == "Call" or registry.versions("ingot." .. name)
end

-- Scalar operations, and the composites that a built-in kernel or rewrite names.
local function lowered_heads()
  local names = list.join(list.keys(native.scalar_table()), kernels.heads())
  for _, each in ipairs(rewrites.all()) do
    names = each.user and names or list.join(names, heads_in(each.match))
  end
  return names
end

local function is_lowered_name(name)
  return is_primitive(name) or list.find(lowered_heads(), name)
end

local function unknown(what, name, known)
  return ('unknown %s "%s"%s'):format(what, name, guard.suggestion(name, known))
end

local function unknown_operator(name)
  local full = registry.names()
  local bare = list.map(full, function(each) return each:match("[^.]*$") end)
  return unknown("operator", name, list.join(full, bare))
end

-- Why no node at the rule's stage can have this name, if none can.
local function flaw_in_selector(rule, name)
  local primitive = name:match("^ingot%.(.*)")
  if not primitive and (registry.versions(name) or registry.has_namesake(name)) then
    return nil
  elseif not (primitive and is_primitive(primitive) or is_lowered_name(name)) then
    return unknown_operator(name)
  end
  local stage = rule.stage
  local wraps = (primitive or name) == "Fused" or (primitive or name) == "Call"
  -- A model may be written in primitives, but a rule that gives no stage has more likely lost it.
  local written = primitive and rule.states_stage and stage ~= "planned"
  if not (stage == "lowered" or written or (stage == "planned" and wraps)) then
    return ('"%s" is no operator of a model; it is seen at stage = "lowered"'):format(name)
  end
end

local function flaw_in_head(rewrite, head)
  if rewrite.group == "source" then
    return not registry.versions(head) and unknown("operator", head, registry.names())
  end
  return not is_lowered_name(head:match("^ingot%.(.*)") or head)
    and unknown('primitive (operators need stage = "source")', head, lowered_heads())
end

local function rewrite_groups()
  local groups = { "source" }
  for _, step in ipairs(kernels.steps()) do
    for group in (step.groups or ""):gmatch("%S+") do
      table.insert(groups, group)
    end
  end
  return groups
end

function soundness.validate()
  local sound, groups = true, rewrite_groups()
  local function refuse(each, flaw)
    if flaw then
      native.report("script", flaw, each.name, each.file, each.line)
      sound = false
    end
  end
  for _, each in ipairs(rules.all()) do
    for _, name in ipairs(each.user and each.ops or {}) do
      refuse(each, flaw_in_selector(each, name))
    end
  end
  for _, each in ipairs(rewrites.all()) do
    refuse(each, not list.find(groups, each.group) and unknown("group", each.group, groups))
    for _, head in ipairs(each.user and heads_in(each.match) or {}) do
      refuse(each, flaw_in_head(each, head))
    end
  end
  for _, name in ipairs(list.keys(record.disabled)) do
    if not record.named[name] then
      local suggestion = guard.suggestion(name, list.keys(record.named))
      native.report("usage", ('--disable: there is no rule "%s"%s'):format(name, suggestion))
      sound = false
    end
  end
  local files = (import "host/user").files
  if #files > 0 and record.count_of_users == 0 then
    native.report("warning", "no rule, rewrite or operator is defined", nil, files[1].path)
  end
  return sound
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
function soundness.find_ignored_predicate(text)
  local predicates, previous, at = import "host/predicates", ";", text:find("%S")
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

return soundness
