-- Operator records by name and version. A model uses few of them, so a built-in record is parsed
-- when it is first found, and some domains are loaded only when they are first named.
local attributes = import "host/attributes"
local guard = import "host/guard"
local list = import "lib/list"
local record = import "host/record"

local registry = {}

-- Each operator's records, by ascending `since`.
local versions = {}
-- The built-in ones of the operators that a user has defined again.
local overridden = {}
-- The records of all domains, by the name without its domain.
local namesakes = {}

local domain_of_folder = { tflite = "tflite", openvino = "openvino", ml = "ai.onnx.ml" }
local deferred = {}

-- Whether this module can wait until its domain is named.
function registry.defer(module)
  local domain = domain_of_folder[module:match("^ops/(%w+)/")]
  if domain then
    deferred[domain] = deferred[domain] or {}
    table.insert(deferred[domain], module)
  end
  return domain ~= nil
end

local function load_domain(domain)
  local modules = deferred[domain]
  if modules then
    deferred[domain] = nil
    guard.run({ kind = "file" }, nil, list.map, modules, import)
  end
end

local function load_all_domains() list.map(list.keys(deferred), load_domain) end

local function split(name)
  local domain, op = name:match("^(.*)%.(.*)$")
  return domain or "", op or name
end

function registry.versions(name)
  if not versions[name] then
    load_domain((split(name)))
  end
  return versions[name]
end

local function parse_ports(specs)
  local ports = { fewest = 0, most = #specs, positions = {} }
  for i, spec in ipairs(specs) do
    local name, mark = spec:match("^(.-)(%??%.*)$")
    local variadic = mark:find("%.") ~= nil
    ports[i] = { name = name, optional = mark:find("%?") or (variadic and i > 1) }
    ports.positions[name] = i
    ports.fewest = ports[i].optional and ports.fewest or i
    ports.most = variadic and math.huge or ports.most
  end
  return ports
end

local function check_types(found)
  local inputs = found.input_ports.positions
  for name, wanted in pairs(found.types or {}) do
    record.choose("input", name, inputs)
    if type(wanted) == "table" and #wanted > 0 then
      list.map(wanted, types.info)
    elseif not inputs[wanted] then
      local message = '`types.%s` must be a list of types or the name of an input, but is %s'
      guard.mistake(message, name, wanted)
    end
  end
end

local function parsed(found)
  if not found.declared then
    found.rule = found.op:lower()
    found.input_ports = parse_ports(found.inputs or { "inputs?..." })
    found.output_ports = parse_ports(found.outputs or { "y" })
    found.declared = attributes.declare(found.attrs)
    check_types(found)
  end
  return found
end

-- A user's record overrides the built-in ones from its `since` on.
local function insert_version(new)
  if new.user and not overridden[new.name] then
    overridden[new.name] = list.filter(versions[new.name], function(old) return not old.user end)
  end
  local kept = list.filter(versions[new.name], function(old)
    if old.since == new.since and old.user == new.user then
      guard.mistake('op "%s" is already defined at %s:%d', new.name, old.file, old.line)
    end
    return old.user or not new.user or old.since < new.since
  end)
  table.insert(kept, new)
  table.sort(kept, function(a, b) return a.since < b.since end)
  return kept
end

local function add(new)
  new.since = new.since or 1
  new.domain, new.op = split(new.name)
  if new.user then
    load_domain(new.domain)
    if not new.name:find("^[%w_.%-]*[%w_]$") then
      guard.mistake('"%s" is not the name of an operator, such as "acme.Warp"', new.name)
    end
    parsed(new)
  end
  if new.source or new.shape or new.init then
    (import "host/custom").complete(parsed(new))
  elseif not new.lower then
    guard.mistake('op "%s" needs `lower`, or `shape` and `source`', new.name)
  end
  versions[new.name] = versions[new.name] and insert_version(new) or { new }
  namesakes[new.op] = namesakes[new.op] or {}
  table.insert(namesakes[new.op], new)
end

registry.define = record.syntax("op", {
  since = "number",
  inputs = "list of strings",
  outputs = "list of strings",
  types = "table",
  attrs = "table",
  ignore_other_attrs = "boolean",
  inert_attrs = "list of strings",
  widen = "boolean",
  rounds = "boolean",
  containers = "boolean",
  note = "string",
  check = "function",
  lower = "function",
  bounded = "function",
  dynamic = "function",
  conform = "function",
  shape = "function",
  init = "function",
  source = "string or table",
}, add)

local function newest(candidates, opset)
  local found
  for _, candidate in ipairs(candidates or {}) do
    found = candidate.since <= opset and candidate or found
  end
  return found and parsed(found)
end

function registry.find(name, opset) return newest(registry.versions(name), opset) end

function registry.find_overridden(name, opset) return newest(overridden[name], opset) end

function registry.name_of(node)
  local domain = node.domain
  return domain == "" and node.op or domain .. "." .. node.op
end

-- Other domains' first version also serves a node that states none.
function registry.record_of(node)
  local name = registry.name_of(node)
  return registry.find(name, node.opset)
    or (node.domain ~= "" and versions[name] and parsed(versions[name][1]))
end

function registry.names()
  load_all_domains()
  return list.keys(versions)
end

local function is_in_models(each) return each.domain ~= "ingot" end

-- Whether some domain other than the primitives' has an operator of this name.
function registry.has_namesake(op)
  if not list.any(namesakes[op] or {}, is_in_models) then
    load_all_domains()
  end
  return list.any(namesakes[op] or {}, is_in_models)
end

-- The attributes of the operators that go by this name. It loads more domains only for `wanted`.
function registry.attributes_of_namesakes(name, wanted)
  local function gather()
    local records = namesakes[name] or versions[name]
    local declared = list.map(records, function(each) return parsed(each).declared end)
    return list.merge(table.unpack(declared))
  end
  if not gather()[wanted] then
    load_all_domains()
  end
  return gather()
end

function registry.summaries()
  return list.map(registry.names(), function(name)
    local all = list.map(versions[name], parsed)
    local last = all[#all]
    local opsets = table.concat(list.map(all, function(each) return each.since end), " ")
    local noted = list.filter(all, function(each) return each.note end)
    local note = #noted > 0 and noted[#noted].note or ""
    return { name = name, opsets = opsets, note = note, file = last.file, line = last.line }
  end)
end

return registry
