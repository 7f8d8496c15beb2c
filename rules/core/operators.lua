-- Operator records: their versions, and the checking and lowering of one node.
local native = import "native"
local attributes = import "core/attributes"
local g = import "core/builder"
local guard = import "core/guard"
local list = import "lib/list"
local predicates = import "core/predicates"
local record = import "core/record"
local rules = import "core/rules"

local operators = {}

local NEWEST_OPSET = 27

-- Each operator's records, by ascending `since`.
local versions = {}
-- For each operator name without its domain, the attributes that any of its records declares.
operators.attribute_names = {}
local extensions = {}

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

local function add(new)
  if new.source then
    (import "core/custom").complete(new)
  elseif not new.lower then
    error(('op "%s" needs `lower`, or `shape` and `source`'):format(new.name), 0)
  end
  new.since = new.since or 1
  new.domain, new.op = new.name:match("^(.-)%.?([^.]*)$")
  new.rule = new.op:lower()
  new.input_ports = parse_ports(new.inputs or { "inputs?..." })
  new.output_ports = parse_ports(new.outputs or { "y" })
  new.declared = attributes.declare(new.attrs)
  for name in pairs(new.types or {}) do
    record.choose("input", name, new.input_ports.positions)
  end
  local names = operators.attribute_names[new.op]
  operators.attribute_names[new.op] = list.merge(names or {}, new.declared)

  -- A user's record overrides the built-in ones from its `since` on.
  local kept = list.filter(versions[new.name] or {}, function(old)
    if old.since == new.since and old.user == new.user then
      error(('op "%s" is already defined at %s:%d'):format(new.name, old.file, old.line), 0)
    end
    return old.user or not new.user or old.since < new.since
  end)
  table.insert(kept, new)
  table.sort(kept, function(a, b) return a.since < b.since end)
  versions[new.name] = kept
end

operators.define = record.syntax("op", {
  since = "number",
  inputs = "table",
  outputs = "table",
  types = "table",
  attrs = "table",
  ignore_other_attrs = "boolean",
  widen = "boolean",
  containers = "boolean",
  note = "string",
  check = "function",
  lower = "function",
  bounded = "function",
  dynamic = "function",
  shape = "function",
  init = "function",
  source = "string or table",
}, add)

-- Gives every version of an operator a `bounded` or `dynamic` function.
function operators.extend(name, fields)
  extensions[name] = list.merge(extensions[name] or {}, fields)
end

local function full_name(node)
  return node.domain == "" and node.op or node.domain .. "." .. node.op
end

function operators.find(name, opset)
  local found
  for _, candidate in ipairs(versions[name] or {}) do
    found = candidate.since <= opset and candidate or found
  end
  return found
end

-- Other domains' first version also serves a node that states none.
local function record_of(node)
  local name = full_name(node)
  return operators.find(name, node.opset) or (node.domain ~= "" and (versions[name] or {})[1])
end

function operators.names()
  return list.keys(versions)
end

function operators.summaries()
  return list.map(operators.names(), function(name)
    local all = versions[name]
    local newest = all[#all]
    local opsets = table.concat(list.map(all, function(each) return each.since end), " ")
    local noted = list.filter(all, function(each) return each.note end)
    local note = #noted > 0 and noted[#noted].note or ""
    return { name = name, opsets = opsets, note = note, file = newest.file, line = newest.line }
  end)
end

local function why_unknown(node)
  local name = full_name(node)
  if name == "ingot.Call" then
    return "a model file cannot contain a Call"
  elseif versions[name] then
    local message = "operator %s is supported from opset %d, but the model has %d"
    return message:format(name, versions[name][1].since, node.opset)
  end
  local suggestion = guard.suggestion(name, operators.names())
  local advice = suggestion ~= "" and suggestion or "; an `op` record in --rules can define it"
  return ("operator %s is not supported%s"):format(name, advice)
end

local reported_unknown = {}

function operators.knows(node)
  if record_of(node) then
    return true
  end
  if not reported_unknown[full_name(node)] then
    reported_unknown[full_name(node)] = true
    native.report("error", why_unknown(node), "unknown-operator", node)
  end
  return false
end

-- Runs `body`. If the model is refused in it, gives false and takes the diagnostics back.
function g:attempt(body)
  local before = list.merge(reported_unknown)
  local results = table.pack(guard.attempt(body))
  reported_unknown = results[1] and reported_unknown or before
  return table.unpack(results, 1, results.n)
end

local function check_ports(what, ports, tensors)
  local count = #tensors
  while count > 0 and not tensors[count] do
    count = count - 1
  end
  if count > ports.most then
    guard.fail("has %d %ss, but takes at most %d", count, what, ports.most)
  end
  for i = 1, what == "input" and ports.fewest or 0 do
    if not tensors[i] and not ports[i].optional then
      guard.fail('needs its input "%s", number %d', ports[i].name, i)
    end
  end
end

local function check_types(found, inputs)
  local ports = found.input_ports
  for i, tensor in ipairs(inputs) do
    local wanted = tensor and tensor.type and found.types[ports[math.min(i, #ports)].name]
    if type(wanted) == "string" then
      guard.expect(predicates.TypesAreEqual(inputs[ports.positions[wanted]], tensor))
    elseif wanted then
      guard.expect(predicates.TypeAnyOf(tensor, wanted))
    end
  end
end

local function is_narrow(tensor)
  return tensor and not tensor.container and types.info(tensor.type).narrow
end

local function lower_widened(found, node, ...)
  local inputs, result_type = { ... }, nil
  if not list.any(inputs, is_narrow) then
    return found.lower(g, node, ...)
  end
  for i, tensor in ipairs(inputs) do
    result_type = result_type or (tensor and types.info(tensor.type).float and tensor.type)
    inputs[i] = is_narrow(tensor) and g:cast(tensor, "float32") or tensor
  end
  local wide = setmetatable(list.merge(node, { inputs = inputs }), getmetatable(node))
  local results = table.pack(found.lower(g, wide, table.unpack(inputs)))
  for i = 1, results.n do
    if results[i] and results[i].type == "float32" then
      results[i] = g:cast(results[i], result_type)
    end
  end
  return table.unpack(results, 1, results.n)
end

local function lowering_for(found, node)
  local contained = list.filter(node.inputs, function(x) return x and x.container end)
  if #contained == 0 or found.containers then
    return node.lower
  end
  local bounded = found.bounded or not found.user and (extensions[found.name] or {}).bounded
  for _, input in ipairs(contained) do
    if input.container ~= "bounded" then
      guard.fail('cannot take the %s value "%s"', input.container, input.name)
    elseif not bounded then
      guard.fail('cannot take "%s", whose size is known only at run time', input.name)
    end
  end
  return bounded
end

-- The list of outputs, or nothing if the record declines.
local function lower_dynamic(found, node)
  local dynamic = found.dynamic or not found.user and (extensions[found.name] or {}).dynamic
  local results = dynamic and table.pack(dynamic(g, node, table.unpack(node.inputs)))
  return results and results[1] and results
end

local function check_and_lower(found, node)
  check_ports("input", found.input_ports, node.inputs)
  check_ports("output", found.output_ports, node.outputs)
  if found.types then
    check_types(found, node.inputs)
    guard.stop_if_failed()
  end
  local results = lower_dynamic(found, node)
  if results then
    return results
  end
  local lower = lowering_for(found, node)
  if found.check then
    found.check(node)
    guard.stop_if_failed()
  end
  return table.pack(lower(g, node, table.unpack(node.inputs)))
end

function operators.strict_attributes(op, attrs)
  return guard.strict("attribute", attrs, operators.attribute_names[op])
end

function operators.primitive_attributes(op)
  return versions["ingot." .. op][1].declared
end

local function describe_node(found, fields, given)
  fields.op, fields.domain, fields.head = found.op, found.domain, found.op
  fields.attrs = operators.strict_attributes(found.op, attributes.resolve(found, given))
  fields.output = fields.outputs[1] or false
  fields.lower = found.lower
  if found.widen then
    fields.lower = function(_, node, ...) return lower_widened(found, node, ...) end
  end
  return guard.strict("node field", fields)
end

-- A source node's attributes, for rules and rewrites.
function operators.attributes_of(node)
  local resolved = attributes.resolve(record_of(node), node._attributes)
  return operators.strict_attributes(node.op, resolved)
end

local function lower_source(found, source)
  if source.domain == "" and source.opset > NEWEST_OPSET then
    guard.fail("opset %d is newer than %d, the last that is supported", source.opset, NEWEST_OPSET)
  end
  local fields = { name = source.name, opset = source.opset }
  fields.inputs, fields.outputs = source.inputs, source.outputs
  local node = describe_node(found, fields, source._attributes)
  check_ports("input", found.input_ports, node.inputs)
  if not rules.check_lowering(source) then
    error { reported = true }
  end
  local results = check_and_lower(found, node)
  return list.map(node.outputs, function(wanted, i)
    if wanted and getmetatable(results[i]) ~= "tensor" then
      local problem = found.user and error or guard.fail
      problem(("`lower` gives no tensor for output %d"):format(i))
    end
    return wanted and results[i]
  end)
end

function operators.lower_source(node)
  if not operators.knows(node) then
    return false
  end
  local found = record_of(node)
  local outcome, results = guard.run(found, node, lower_source, found, node)
  return outcome == "passed" and results
end

function g:op(name, inputs, attrs, settings)
  settings = settings or {}
  local opset, outputs = settings.opset or NEWEST_OPSET, settings.outputs or 1
  local found = operators.find(name, opset) or guard.unknown("operator", name, versions)
  if type(outputs) == "number" then
    outputs = list.filled(outputs, {})
  end
  local fields = { name = name, opset = opset, inputs = inputs, outputs = outputs }
  local results = check_and_lower(found, describe_node(found, fields, attrs or {}))
  return table.unpack(results, 1, results.n)
end

function operators.finish_bounded(bounded)
  local outcome, data, shape =
    guard.run({ rule = "extent" }, nil, (import "lib/extents").finish, g, bounded)
  return outcome == "passed" and { data, shape }
end

return operators
