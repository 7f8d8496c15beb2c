-- Kernel and pipeline records, and the choice of a kernel for a node.
local native = import "native"
local g = import "host/builder"
local guard = import "host/guard"
local list = import "lib/list"
local record = import "host/record"
local targets = (import "backend/tables").targets

local kernels = {}

local records, steps = {}, {}

kernels.define = record.syntax(
  "kernel",
  { ops = "table", accepts = "function", lower = "function", ranged = "boolean" },
  function(new)
    assert(not records[new.name], "two kernels have one name")
    local function tries(target) return list.find(target.kernels, new.name) end
    assert(list.any(kernels.targets(), tries), "no target lists the kernel " .. new.name)
    records[new.name], new.rule = new, "kernel"
  end
)

local STEP_KEYS = { true, pass = true, groups = true, stage = true, argument = true }

function kernels.define_pipeline(listed)
  steps = list.map(listed, function(step)
    guard.known_keys("key of a step", step, STEP_KEYS)
    local argument = step.groups or step.stage or step.argument
    return list.merge(step, { name = step[1], pass = step.pass or step[1], argument = argument })
  end)
end

function kernels.steps()
  return steps
end

function kernels.targets()
  return list.map(list.keys(targets), function(name) return targets[name] end)
end

function kernels.chosen_target()
  if not targets[options.target] then
    local names = list.keys(targets)
    local suggestion = guard.suggestion(options.target, names)
    local advice = suggestion ~= "" and suggestion or "; there are " .. table.concat(names, ", ")
    native.report("usage", ('unknown target "%s"%s'):format(options.target, advice))
  end
  local target = targets[options.target]
  if not target or options.precision == "float32" then
    return { target }
  end
  local function has_it(each) return each.half and each.half.type == options.precision end
  if has_it(target) then
    return { list.merge(target, { header = target.half.header }) }
  end
  local names = list.filter(list.keys(targets), function(name) return has_it(targets[name]) end)
  native.report("usage", ("the target %s has no %s arithmetic; --precision %s needs --target %s")
    :format(target.name, options.precision, options.precision, table.concat(names, " or ")))
  return {}
end

-- The composites and primitives that kernels take.
function kernels.heads()
  local heads = {}
  for _, each in pairs(records) do
    heads = list.join(heads, each.ops)
  end
  return heads
end

local candidates = {}

local function candidates_for(head)
  candidates[head] = candidates[head]
    or list.filter(
      list.map(targets[options.target].kernels, function(name)
        return records[name] or guard.unknown("kernel", name, records)
      end),
      function(each) return list.find(each.ops, head) end
    )
  return candidates[head]
end

local function consider(candidate, node, builds, in_half)
  local target = targets[options.target]
  if in_half then
    candidate, target = (import "backend/kernels/half/twins").of(candidate, node, target)
  end
  if candidate.accepts then
    local ok, reason = candidate.accepts(node, target)
    if not ok then
      return false, reason
    end
  end
  return not builds or { candidate.lower(g, node, target) }
end

-- What the first kernel to accept the node builds, or just true.
local function first_accepting(node, builds, in_half)
  local varies = native.node_varies(node)
  for _, candidate in ipairs(candidates_for(node.head)) do
    local result, reason
    if not varies then
      result, reason = consider(candidate, node, builds, in_half)
    elseif candidate.ranged then
      result, reason = guard.if_able(consider, candidate, node, builds, in_half)
      reason = result == nil and "it cannot take these run-time sizes" or reason
    end
    if result then
      return result
    elseif reason then
      native.refuse(node, ("%s: %s"):format(candidate.name, reason))
    end
  end
end

local function run(node, body)
  if #candidates_for(node.head) == 0 then
    return nil
  end
  local outcome, result = guard.run({ rule = "kernel" }, node, body, node)
  return outcome == "passed" and result
end

function kernels.has_kernel(node) return run(node, first_accepting) end

function kernels.select(node)
  return run(node, function()
    local in_half = options.precision ~= "float32"
      and (import "backend/kernels/half/choice").takes(node)
    return first_accepting(node, true, in_half)
  end)
end

return kernels
