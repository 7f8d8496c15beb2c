-- Validation rules, and the running of one stage's.
local guard = import "core/guard"
local list = import "lib/list"
local record = import "core/record"

local rules = {}

local all = {}
local by_stage = { lowering = {}, source = {}, lowered = {}, planned = {} }

local function add(new)
  record.claim_name(new)
  new.stage = record.choose("stage", new.stage or "source", by_stage)
  record.choose("severity", new.severity or "error", { error = true, warning = true })
  if not new.check and not new.graph then
    error(('rule "%s" needs a `check` or a `graph` function'):format(new.name), 0)
  elseif new.ops and (#new.ops == 0 or not new.check) then
    error(('rule "%s": `ops` needs at least one operator, and `check`'):format(new.name), 0)
  elseif new.graph and new.stage == "lowering" then
    error("the lowering stage has no whole graph", 0)
  end
  if new.ops then
    new.wanted = {}
    for _, name in ipairs(new.ops) do
      new.wanted[name] = true
    end
  end
  table.insert(all, new)
  if not record.disabled[new.name] then
    table.insert(by_stage[new.stage], new)
  end
end

rules.define = record.syntax("rule", {
  ops = "table",
  stage = "string",
  severity = "string",
  check = "function",
  graph = "function",
}, add)

function rules.all()
  local sorted = list.slice(all)
  table.sort(sorted, function(a, b) return a.name < b.name end)
  return sorted
end

function rules.has_node_rules(stage)
  return list.any(by_stage[stage], function(each) return each.check end) or nil
end

-- The names by which `ops` selects a node. A lowered one also goes by those of its sources.
local function names_of(node)
  local names = { node.op, node.head, node.domain .. "." .. node.op }
  for _, source in ipairs(node.sources) do
    names = list.join(names, names_of(source))
  end
  return names
end

local function selects(each, names)
  for _, name in ipairs(names) do
    if each.wanted[name] then
      return true
    end
  end
  return false
end

-- A rule that only returns its verdict would otherwise pass every model.
local function run(body, subject)
  local ok, message = body(subject)
  if ok == false and message then
    guard.expect(false, message)
  end
end

-- Gives false if a script broke, and otherwise "passed" or "failed".
function rules.check_node(stage, node)
  local verdict, names = "passed", nil
  for _, each in ipairs(by_stage[stage]) do
    names = names or (each.wanted and names_of(node))
    if each.check and (not each.wanted or selects(each, names)) then
      local outcome = guard.run(each, node, run, each.check, node)
      if not outcome then
        return false
      end
      verdict = outcome == "failed" and outcome or verdict
    end
  end
  return verdict
end

function rules.check_lowering(node)
  return rules.check_node("lowering", node) == "passed"
end

function rules.check_graph(stage, graph)
  return list.all(by_stage[stage], function(each)
    return not each.graph or guard.run(each, graph, run, each.graph, graph)
  end)
end

return rules
