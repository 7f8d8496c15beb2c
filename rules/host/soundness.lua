-- Checks the names that records use, once all are loaded, so that a gate cannot pass by accident.
local native = import "native"
local guard = import "host/guard"
local kernels = import "backend/selection"
local list = import "lib/list"
local record = import "host/record"
local registry = import "host/registry"
local rewrites = import "host/rewrites"
local rules = import "host/rules"
local user = import "host/user"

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
  if #user.files > 0 and record.count_of_users == 0 then
    native.report("warning", "no rule, rewrite or operator is defined", nil, user.files[1].path)
  end
  return sound
end

return soundness
