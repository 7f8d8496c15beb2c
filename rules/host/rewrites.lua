-- Rewrite records. C matches their patterns, and calls `apply` with what it found.
local native = import "native"
local g = import "host/builder"
local guard = import "host/guard"
local list = import "lib/list"
local record = import "host/record"

local rewrites = {}

local all = {}
local Match = guard.strictness("name of the pattern")

local function add(new)
  record.claim_name(new)
  if not new.match or not new.replace or #new.match == 0 then
    guard.mistake('rewrite "%s" needs `match` and `replace`', new.name)
  end
  record.choose("stage", new.stage or "lowered", { source = true, lowered = true })
  new.group = new.stage == "source" and "source" or new.group or "simplify"
  new.match = type(new.match) == "string" and { new.match } or new.match
  table.insert(all, new)
  new.index = #all
end

rewrites.define = record.syntax("rewrite", {
  match = "string or list of strings",
  stage = "string",
  group = "string",
  when = "function",
  replace = "function",
}, add)

function rewrites.all()
  return all
end

-- Users' rewrites are tried first, so that they see a node before a built-in one changes it.
function rewrites.patterns()
  local patterns = {}
  for _, from_user in ipairs { true, false } do
    for _, each in ipairs(all) do
      local enabled = each.user == from_user and not record.disabled[each.name]
      for _, pattern in ipairs(enabled and each.match or {}) do
        table.insert(patterns, list.merge(each, { pattern = pattern }))
      end
    end
  end
  return patterns
end

local function run(found, match)
  if found.when and not found.when(match) then
    return nil
  end
  local results = { found.replace(g, match) }
  for _, result in ipairs(results) do
    if result and getmetatable(result) ~= "tensor" then
      guard.mistake("`replace` must give tensors, not a %s", getmetatable(result) or type(result))
    end
  end
  return results[1] and results or nil
end

function rewrites.apply(index, match)
  local found = all[index]
  if found.user then
    setmetatable(match, Match)
  end
  local outcome, results
  if native.has_sizes() and (not found.user or native.node_varies(match.root)) then
    outcome, results = guard.run(found, match.root, guard.if_able, run, found, match)
  else
    outcome, results = guard.run(found, match.root, run, found, match)
  end
  return outcome == "passed" and results
end

return rewrites
