-- `quantize` records, and the answers that the quantiser in C gets from them and from
-- rules/quantization.lua.
local native = import "native"
local g = import "host/builder"
local guard = import "host/guard"
local list = import "lib/list"
local record = import "host/record"
local sizes = import "host/sizes"

local policy = {}

local PRECISIONS = { float = true, int8 = true, int16 = true }
local all, matched = {}, {}

policy.define = record.syntax("quantize", {
  nodes = "list of strings",
  ops = "list of strings",
  precision = "string or function",
}, function(new)
  if type(new.precision) ~= "function" then
    record.choose("precision", new.precision or "", PRECISIONS)
  end
  table.insert(all, new)
end)

local function is_named(each, key, names)
  return not each[key] or #list.filter(each[key], function(wanted)
    local pattern = "^" .. wanted:gsub("%p", "%%%0"):gsub("%%%*", ".*") .. "$"
    local found = list.any(names, function(name) return name:find(pattern) end)
    matched[key .. wanted] = matched[key .. wanted] or found
    return found
  end) > 0
end

local function wish(each, source, facts)
  local outputs = list.filter(source.outputs, function(output) return output end)
  local names = list.join({ source.name }, list.map(outputs, function(y) return y.name end))
  local by_name = is_named(each, "nodes", names)
  if is_named(each, "ops", { source.op, source.domain .. "." .. source.op }) and by_name then
    local precision = each.precision
    if type(precision) == "function" then
      precision = precision(source, facts)
    end
    return precision and record.choose("precision", precision, PRECISIONS)
  end
end

-- What the last record with a wish for any of the sources says, and whether it is a user's.
local function choose(sources, facts)
  local precision, by_user
  for _, each in ipairs(all) do
    for _, source in ipairs(sources) do
      local outcome, wanted = guard.run(each, source, wish, each, source, facts)
      if outcome ~= "passed" then
        return nil
      elseif wanted then
        precision, by_user = wanted, each.user
      end
    end
  end
  return precision or facts.scheme, by_user
end

function policy.of_primitive(node, scheme, recurrent)
  local precision, by_user = choose(node.sources, { scheme = scheme, recurrent = recurrent })
  local described = (import "quantization").describe(node) or { precision = "float" }
  return precision and list.merge({ precision = precision, by_user = by_user }, described)
end

-- For each input, the axis of its output channels, or false if it is to stay as it is.
function policy.of_weights(node)
  local precision = choose({ node }, { scheme = "int8", recurrent = false })
  local name = node.domain == "" and node.op or node.domain .. "." .. node.op
  local axes = precision ~= "float" and (import "quantization").weights[name] or {}
  return precision and list.map(node.inputs, function(_, i)
    return type(axes[i]) == "function" and axes[i](node) or axes[i] or false
  end)
end

-- Shows the records a node of the model, which may have left no primitive of its own.
function policy.meet(node)
  return choose({ node }, { scheme = "int8", recurrent = false }) ~= nil
end

-- A name that fits no node is more likely misspelt than meant.
function policy.finish()
  local sound = true
  for _, each in ipairs(all) do
    for _, wanted in ipairs(each.nodes or {}) do
      if not matched["nodes" .. wanted] then
        local message = ('the model has no node or result "%s"'):format(wanted)
        native.report("script", message, each.name, each.file, each.line)
        sound = false
      end
    end
  end
  return sound
end

local PROBE = [[
typedef struct {
    int64_t count;
} probe_parameters;

KERNEL void probe(const probe_parameters *p, const float *x, float *y) {
    for (int64_t i = 0; y != x && i < p->count; i++)
        y[i] = x[i];
}
]]

-- The same values, from a Call: calibration sees its result, and nothing fuses across it.
function g:probe(x)
  local schema = {
    type = "probe_parameters", fields = { count = { type = "int64_t" } },
    inputs = { { name = "x", type = "float" } }, outputs = { { name = "y", type = "float" } },
  }
  local attrs = { source = PROBE, portable_source = PROBE, source_file = "probe", source_line = 1 }
  return g:call {
    kernel = "probe", inputs = { x = x }, outputs = { y = x },
    parameters = { count = sizes.most(x.size) },
    in_place = { "x" }, custom = { schema = schema, attrs = attrs, ranged = true },
  }
end

return policy
