-- The checking and lowering of one node by its operator's record.
local native = import "native"
local attributes = import "host/attributes"
local bounded = import "host/bounded"
local g = import "host/builder"
local guard = import "host/guard"
local implied = import "host/implied"
local list = import "lib/list"
local measures = import "lib/measures"
local predicates = import "host/predicates"
local registry = import "host/registry"
local rules = import "host/rules"
local unknown = import "host/unknown"

local operators = {}

local NEWEST_OPSET = 27

local NodeFields = guard.strictness("node field")

local reported_unknown = {}

-- The node's record, or false after reporting.
local function known_record(node)
  local found = registry.record_of(node)
  if not found and not reported_unknown[registry.name_of(node)] then
    reported_unknown[registry.name_of(node)] = true
    native.report("error", unknown.why(node), "unknown-operator", node)
  end
  return found or false
end

function operators.knows(node) return known_record(node) and true end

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
  local wide = setmetatable(list.merge(node, { inputs = inputs }), NodeFields)
  local results = table.pack(found.lower(g, wide, table.unpack(inputs)))
  for i = 1, results.n do
    if results[i] and results[i].type == "float32" then
      results[i] = g:cast(results[i], result_type)
    end
  end
  return table.unpack(results, 1, results.n)
end

local function is_container(tensor) return tensor and tensor.container end

local function lowering_for(found, node)
  if found.containers or not list.any(node.inputs, is_container) then
    return node.lower
  end
  for _, input in ipairs(list.filter(node.inputs, is_container)) do
    local named = input.name ~= "" and '"' .. input.name .. '"'
    if input.container ~= "bounded" then
      guard.fail("cannot take the %s value%s", input.container, named and " " .. named or "")
    end
  end
  return found.bounded
end

-- Only a user's `check` may give its verdict by returning it.
local function check(found, node)
  local ok, message = found.check(node)
  if found.user then
    guard.heed(ok, message)
  end
  guard.stop_if_failed()
end

-- The users' records that are being lowered. Within one, its name means the record it overrides.
local active = {}
local Activation = { __close = function(mark) active[mark.record] = mark.outer end }

local function activate(found)
  local mark = setmetatable({ record = found, outer = active[found] }, Activation)
  active[found] = true
  return mark
end

-- Whether the record that is being lowered deals in bounded containers.
local takes_bounded = false
local Dealing = { __close = function(mark) takes_bounded = mark.outer end }

local function deal_in_bounded(found)
  local mark = setmetatable({ outer = takes_bounded }, Dealing)
  takes_bounded = found.user and (found.bounded or found.containers)
  return mark
end

local function each_result(results, change)
  for i = 1, results.n do
    results[i] = change(results[i])
  end
  return results
end

local function check_and_lower(found, node)
  local _ <close> = found.user and activate(found)
  check_ports("input", found.input_ports, node.inputs)
  check_ports("output", found.output_ports, node.outputs)
  if found.types then
    check_types(found, node.inputs)
    guard.stop_if_failed()
  end
  local _ <close> = (found.user or takes_bounded) and deal_in_bounded(found)
  if takes_bounded then
    node.inputs = list.map(node.inputs, bounded.wrapped)
  elseif list.any(node.inputs, bounded.is_one) then
    node.inputs = list.map(node.inputs, bounded.unwrapped)
  end
  local results = found.dynamic and table.pack(found.dynamic(g, node, table.unpack(node.inputs)))
  if results and results[1] then
    return results
  end
  local ranged = found.conform and native.has_sizes() and guard.has_ranged_input(node)
  if ranged and not list.any(node.inputs, is_container) then
    node.inputs = found.conform(g, node)
  end
  local lower = lowering_for(found, node)
  if found.check then
    check(found, node)
  end
  return table.pack(lower(g, node, table.unpack(node.inputs)))
end

local attribute_metatables = {}

-- A rule for Conv sees the Conv of every domain, so another's attribute reads as nil.
function operators.strict_attributes(op, attrs)
  attribute_metatables[op] = attribute_metatables[op]
    or guard.strictness("attribute", function(name)
      return registry.attributes_of_namesakes(op, name)
    end)
  return setmetatable(attrs, attribute_metatables[op])
end

local function describe_node(found, fields, given)
  fields.op, fields.domain, fields.head = found.op, found.domain, found.op
  fields.attrs = operators.strict_attributes(found.op, attributes.resolve(found, given))
  fields.output = fields.outputs[1] or false
  fields.lower = found.lower
  if found.widen then
    fields.lower = function(_, node, ...) return lower_widened(found, node, ...) end
  end
  return setmetatable(fields, NodeFields)
end

-- A source node's attributes, for rules and rewrites.
function operators.attributes_of(node)
  local found = registry.record_of(node)
  local resolved = attributes.resolve(found, node._attributes)
  return operators.strict_attributes(node.op, implied.fill_attributes(resolved, node, found))
end

-- A later opset may give an operator another meaning.
local NEWEST_OPSETS = { [""] = NEWEST_OPSET, ["ai.onnx.ml"] = 5, openvino = 16 }

local function warn_of_other_attributes(found, source)
  for _, name in ipairs(found.inert_attrs and list.keys(source._attributes) or {}) do
    if not found.declared[name] and not list.find(found.inert_attrs, name) then
      guard.remark("warning", ('its attribute "%s" is unknown, and has no effect'):format(name))
    end
  end
end

local function lower_source(found, source)
  local newest = (source.domain == "" or not found.user) and NEWEST_OPSETS[source.domain]
  if newest and source.opset > newest then
    guard.fail("opset %d is newer than %d, the last that is supported", source.opset, newest)
  end
  warn_of_other_attributes(found, source)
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
    local result = wanted and bounded.unwrapped(results[i])
    return result and native.has_sizes() and measures.shortened(g, result) or result
  end)
end

function operators.lower_source(node)
  local found = known_record(node)
  if not found then
    return false
  end
  local outcome, results = guard.run(found, node, lower_source, found, node)
  return outcome == "passed" and results
end

function g:op(name, inputs, attrs, settings)
  settings = guard.known_keys("setting", settings or {}, { opset = true, outputs = true })
  local opset, outputs = settings.opset or NEWEST_OPSET, settings.outputs or 1
  local found = registry.find(name, opset)
    or guard.mistake('unknown operator "%s"%s', name, guard.suggestion(name, registry.names()))
  found = active[found] and registry.find_overridden(name, opset) or found
  if type(outputs) == "number" then
    outputs = list.filled(outputs, {})
  end
  local fields = { name = name, opset = opset, inputs = inputs, outputs = outputs }
  local results = check_and_lower(found, describe_node(found, fields, attrs or {}))
  local as_wanted = takes_bounded and bounded.wrapped or bounded.unwrapped
  return table.unpack(each_result(results, as_wanted), 1, results.n)
end

return operators
