-- Runs first: loads the built-in modules, and returns the hooks that C calls.
local native = ...

local modules = { native = native }
local globals = {}

local function import(name)
  if modules[name] == nil then
    local chunk = native.embedded("rules/" .. name .. ".lua", globals)
      or error(('there is no module "%s"'):format(name), 0)
    modules[name] = chunk() or true
  end
  return modules[name]
end

for name in ([[assert error ipairs next pairs rawequal rawget rawlen rawset select setmetatable
  getmetatable tonumber tostring type math string table utf8]]):gmatch("%w+") do
  globals[name] = _G[name]
end
globals.import = import
globals.options = native.options()

local guard = import "host/guard"
setmetatable(globals, { __index = function(_, name) guard.unknown("global", name, globals) end })
globals.pcall, globals.expect, globals.fail = native.try, guard.expect, guard.fail
globals.types = import "host/types"
globals.attr = (import "host/attributes").declarations
for name, predicate in pairs(import "host/predicates") do
  globals[name] = predicate
end

local registry, operators = import "host/registry", import "host/operators"
local rules, rewrites = import "host/rules", import "host/rewrites"
local kernels = import "backend/selection"
globals.op, globals.rule, globals.rewrite = registry.define, rules.define, rewrites.define
local policy = import "host/policy"
globals.quantize = policy.define
globals.kernel, globals.pipeline = kernels.define, kernels.define_pipeline

for _, path in ipairs(native.embedded()) do
  local name = path:match("^rules/(.*)%.lua$")
  if name ~= "host/init" and not name:find("^lib/") and not registry.defer(name) then
    import(name)
  end
end

local user = import "host/user"

return {
  load = function(path, text) return user.load(globals, path, text) end,
  validate = (import "host/soundness").validate,
  operators = registry.summaries,
  knows_operator = operators.knows,
  lower = operators.lower_source,
  build = function(method, ...)
    local g = import "host/builder"
    local outcome, result = guard.run({ rule = method }, nil, g[method], g, ...)
    return outcome == "passed" and { result }
  end,
  rules = rules.all,
  has_node_rules = rules.has_node_rules,
  check_node = rules.check_node,
  check_graph = rules.check_graph,
  rewrites = rewrites.all,
  patterns = rewrites.patterns,
  rewrite = rewrites.apply,
  policy_of_primitive = policy.of_primitive,
  policy_of_weights = policy.of_weights,
  meet_policy = policy.meet,
  finish_policy = policy.finish,
  targets = kernels.targets,
  chosen_target = kernels.chosen_target,
  optimize_for = function(goal) globals.options.optimize = goal end,
  has_kernel = kernels.has_kernel,
  select = kernels.select,
  steps = kernels.steps,
}
