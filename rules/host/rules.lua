-- Validation rules, and the running of one stage's.
local native = import "native"
local guard = import "host/guard"
local list = import "lib/list"
local record = import "host/record"

local rules = {}

local all = {}
local by_stage = { lowering = {}, source = {}, lowered = {}, planned = {} }

local function add(new)
  record.claim_name(new)
  new.states_stage = new.stage ~= nil
  new.stage = record.choose("stage", new.stage or "source", by_stage)
  record.choose("severity", new.severity or "error", { error = true, warning = true })
  if not new.check and not new.graph then
    guard.mistake('rule "%s" needs a `check` or a `graph` function', new.name)
  elseif new.ops and (#new.ops == 0 or not new.check) then
    guard.mistake('rule "%s": `ops` needs at least one operator, and `check`', new.name)
  elseif new.graph and new.stage == "lowering" then
    guard.mistake("the lowering stage has no whole graph")
  end
  table.insert(all, new)
  if not record.disabled[new.name] then
    table.insert(by_stage[new.stage], new)
  end
end

rules.define = record.syntax("rule", {
  ops = "list of strings",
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

-- Adds the names by which `ops` selects a node. A lowered one also goes by those of its sources.
local function add_names(names, node)
  names[node.op], names[node.head], names[node.domain .. "." .. node.op] = true, true, true
  for _, source in ipairs(node.sources) do
    add_names(names, source)
  end
  return names
end

local function select_rules(stage, node)
  local names = add_names({}, node)
  return list.filter(by_stage[stage], function(each)
    return each.check
      and (not each.ops or list.any(each.ops, function(name) return names[name] end))
  end)
end

-- Which rules a source node gets depends only on its operator.
local selections = { lowering = {}, source = {} }

local function rules_for(stage, node)
  local known = selections[stage]
  if not known then
    return select_rules(stage, node)
  end
  local key = node.domain .. "." .. node.op
  known[key] = known[key] or select_rules(stage, node)
  return known[key]
end

local Showing = { __close = function() native.show_capacities(false) end }

-- A rule judges a size that depends on data by its capacity.
local function show_capacities()
  native.show_capacities(true)
  return setmetatable({}, Showing)
end

-- Gives false if a script broke, and otherwise "passed" or "failed".
function rules.check_node(stage, node)
  local selected = rules_for(stage, node)
  local _ <close> = #selected > 0 and show_capacities()
  return #selected == 0 and "passed" or guard.run_checks(selected, node)
end

function rules.check_lowering(node)
  return rules.check_node("lowering", node) == "passed"
end

local function run(body, graph) guard.heed(body(graph)) end

function rules.check_graph(stage, graph)
  local _ <close> = show_capacities()
  return list.all(by_stage[stage], function(each)
    return not each.graph or guard.run(each, graph, run, each.graph, graph)
  end)
end

return rules
