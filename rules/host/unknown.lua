-- Why a node's operator has no record, and the way out.
local guard = import "host/guard"
local list = import "lib/list"
local registry = import "host/registry"

local unknown = {}

local MOST_SUGGESTED = 8

local OPTIMISED = "ONNX Runtime saved this model with optimisations for one machine's layout; give "
  .. "the original file, or save it with a level of ORT_ENABLE_EXTENDED or below"

local causes = { ["com.microsoft.nchwc"] = OPTIMISED, ["com.ms.internal.nhwc"] = OPTIMISED }

-- Whether the node cannot be lowered or depends on one that cannot. It adds its results to `lost`.
local function spoils(node, lost)
  local function is_lost(tensor) return lost[tensor] end
  local spoilt = not registry.record_of(node) or list.any(node.inputs, is_lost)
  for _, value in pairs(node._attributes) do
    if getmetatable(value) == "graph" then
      spoilt = spoilt
        or list.any(value.nodes, function(inner) return spoils(inner, lost) end)
        or list.any(value.outputs, is_lost)
    end
  end
  for _, result in ipairs(node.outputs) do
    lost[result] = result and spoilt
  end
  return spoilt
end

-- The outputs that need no unknown operator. If there are none and only an ending is lost, the
-- results that it starts from.
local function worth_keeping(graph)
  local lost, edge, varies = {}, {}, {}
  local spoilt = list.filter(graph.nodes, function(node) return spoils(node, lost) end)
  local kept = list.filter(graph._value_outputs, function(output) return not lost[output] end)
  if #kept > 0 or 2 * #spoilt > #graph.nodes then
    return kept
  end
  list.map(graph.inputs, function(input) varies[input] = true end)
  for _, node in ipairs(graph.nodes) do
    local computed = list.any(node.inputs, function(input) return varies[input] end)
    list.map(node.outputs, function(result) varies[result] = computed end)
  end
  for _, node in ipairs(spoilt) do
    for _, input in ipairs(node.inputs) do
      if input and varies[input] and input.producer and not lost[input] and not edge[input] then
        edge[input], kept[#kept + 1] = true, input
      end
    end
  end
  return kept
end

-- TFLite's converter joins names with semicolons, which a shell would act on.
local function as_shell_word(name)
  return name:find "[^%w_./:-]" and "'" .. name:gsub("'", "'\\''") .. "'" or name
end

local advice_to_keep

local function keep_advice(node)
  if not advice_to_keep then
    local kept = worth_keeping(node._main_graph)
    local flags = list.map(kept, function(x) return "--keep " .. as_shell_word(x.name) end)
    advice_to_keep = (#kept == 0 or #kept > MOST_SUGGESTED) and ""
      or ("; %s would do without it"):format(table.concat(flags, " "))
  end
  return advice_to_keep
end

function unknown.why(node)
  local name = registry.name_of(node)
  local versions = registry.versions(name)
  if name == "ingot.Call" then
    return "a model file cannot contain a Call"
  elseif causes[node.domain] then
    return ("operator %s is not supported: %s"):format(name, causes[node.domain])
  elseif versions then
    local message = "operator %s is supported from opset %d, but the model has %d"
    return message:format(name, versions[1].since, node.opset) .. keep_advice(node)
  end
  local suggestion = guard.suggestion(name, registry.names())
  local advice = suggestion ~= "" and keep_advice(node) .. suggestion
    or "; an `op` record in --rules can define it" .. keep_advice(node)
  return ("operator %s is not supported%s"):format(name, advice)
end

return unknown
