-- Runs records' functions, and turns what goes wrong in them into diagnostics. A refusal blames the
-- model; any other error blames the user's script if one is running.
local native = import "native"
local list = import "lib/list"

local guard = {}

-- The record being run, what it is looking at, and how many of its expectations have failed.
local running, subject, failures = nil, nil, 0

local MOST_SHOWN_ITEMS, MOST_SHOWN_DEPTH = 16, 3

local function describe(value, depth)
  if type(value) ~= "table" or depth == MOST_SHOWN_DEPTH then
    return tostring(value)
  end
  local items = {}
  if #value == 0 and next(value) then
    for key, item in pairs(value) do
      items[#items + 1] = ("%s=%s"):format(key, describe(item, depth + 1))
    end
    table.sort(items)
    return "{" .. table.concat(items, " ") .. "}"
  end
  for i = 1, math.min(#value, MOST_SHOWN_ITEMS) do
    items[i] = describe(value[i], depth + 1)
  end
  return "[" .. table.concat(items, " ") .. (#value > MOST_SHOWN_ITEMS and " ...]" or "]")
end

function guard.format(message, ...)
  local count, values = select("#", ...), { ... }
  for i = 1, count do
    message = getmetatable(values[i]) == "size" and message:gsub("%%d", "%%s") or message
    values[i] = type(values[i]) == "number" and values[i] or describe(values[i], 0)
  end
  return count > 0 and message:format(table.unpack(values, 1, count)) or tostring(message)
end

function guard.suggestion(word, candidates)
  local closest = type(word) == "string" and native.closest(word, candidates)
  return closest and ('; did you mean "%s"?'):format(closest) or ""
end

-- Raises the error for a script's own mistake.
function guard.mistake(message, ...) error(guard.format(message, ...), 0) end

-- Raises the error for a name that is not among the keys of `known`.
function guard.unknown(what, name, known)
  guard.mistake('unknown %s "%s"%s', what, name, guard.suggestion(name, list.keys(known)))
end

function guard.known_keys(what, given, known)
  for key in pairs(given) do
    if not known[key] then
      guard.unknown(what, key, known)
    end
  end
  return given
end

function guard.running_user_code() return running and running.user end

function guard.may_skip_rounding()
  return running and running.kind == "op" and not (running.user or running.rounds)
end

function guard.running_kind() return running and running.kind end

-- A metatable under which a missing field is an error in a user's file, so that a misspelt one
-- cannot pass for nil. `optional(name)` gives the set of those that may be missing.
function guard.strictness(what, optional)
  return {
    __metatable = what,
    __index = function(fields, name)
      if running and running.user and type(name) == "string" and select(3, native.where(2)) then
        local known = optional and optional(name) or {}
        if not known[name] then
          guard.unknown(what, name, list.merge(fields, known))
        end
      end
    end,
  }
end

function guard.strict(what, fields) return setmetatable(fields, guard.strictness(what)) end

function guard.fail(message, ...) error { refusal = guard.format(message or "is refused", ...) } end

local function report_failure(message, rule)
  native.report(running.severity or "error", message, rule or running.rule, subject)
  failures = failures + 1
end

local function has_failed() return failures > 0 and running.severity ~= "warning" end

-- A "note" or a "warning" from the running record.
function guard.remark(severity, message) native.report(severity, message, running.rule, subject) end

-- Fails the running rule at a node of its own choice.
function guard.refuse(node, message)
  native.report("error", message, running.rule, node)
  failures = failures + 1
end

function guard.expect(ok, message, ...)
  if not ok then
    report_failure(guard.format(message or "an expectation failed", ...))
  end
  return ok and true or false
end

-- Takes what a check returns. One that only returns its verdict would otherwise pass every model.
function guard.heed(ok, message)
  if not ok and message then
    report_failure(tostring(message))
  elseif ok == false and failures == 0 and running.user then
    report_failure("the check returned false")
  end
end

-- Lua starts a message with the place, which the diagnostic gives already.
local function report_script_error(problem, file, line)
  local message = type(problem) == "table" and problem.refusal or describe(problem, 0)
  native.report("script", (message:gsub('^[^\n"]-:%d+: ', "")), running.rule, file, line)
end

-- Whether the shape or the values of one of a node's inputs are chosen at run time.
function guard.has_ranged_input(node)
  return node and list.any(node.inputs, function(x)
    local maker = x and x.lowered.producer
    return x and getmetatable(x.size) == "size" or maker and maker.op == "Sizes"
  end)
end

local advice = setmetatable({}, { __mode = "k" })

-- A better way out than binding several inputs, should the running node lack a constant.
function guard.advise(text) advice[subject] = text end

local function refusal_text(details)
  local better = details.rule == "needs-constant" and advice[subject]
  return better and details.refusal:gsub("; give them with .* %-%-const .*", "") .. "; " .. better
    or details.refusal
end

-- Reports an error, and gives whether the compilation can go on.
local function report_error(problem, file, line)
  local details = type(problem) == "table" and problem or {}
  local has_model = not running.user or running.kind == "op" or running.kind == "rule"
  if details.refusal and has_model then
    report_failure(refusal_text(details), details.rule)
    return running.kind == "rule"
  elseif details.reported then
    return false
  elseif file or running.user then
    report_script_error(problem, file or running.file, file and line or running.line)
  elseif running.kind == "op" and guard.has_ranged_input(subject) then
    report_failure("it cannot take a size that is chosen at run time", "ranged-size")
  else
    report_failure("cannot be compiled: " .. tostring(problem))
  end
  return false
end

local function conclude(outer_record, outer_subject, outer_failures, ok, ...)
  local outcome = (ok or report_error(...)) and (has_failed() and "failed" or "passed")
  running, subject, failures = outer_record, outer_subject, outer_failures
  return outcome, ...
end

-- Gives "passed" or "failed" by its expectations, then its results; or false after an error.
function guard.run(record, about, body, ...)
  local outer_record, outer_subject, outer_failures = running, subject, failures
  running, subject, failures = record, about, 0
  local file = record.user and record.file or nil
  if record.user then
    native.meter()
  end
  return conclude(
    outer_record,
    outer_subject,
    outer_failures,
    native.run(file, record.line, body, ...)
  )
end

local SEVERAL = {}

-- As `run`, for the `check` of each rule. They share a protected call until one of them raises.
function guard.run_checks(rules, node)
  local done, failed = 0, false
  local function run_rest()
    while done < #rules do
      done = done + 1
      running, failures = rules[done], 0
      if running.user then
        native.meter()
      end
      local ok, message = running.check(node)
      if ok == false or message then
        guard.heed(ok, message)
      end
      failed = failed or has_failed()
    end
  end
  while done < #rules do
    local outcome = guard.run(SEVERAL, node, run_rest)
    if not outcome then
      return false
    end
    failed = failed or outcome == "failed"
  end
  return failed and "failed" or "passed"
end

-- Ends the running record quietly if one of its expectations has failed.
function guard.stop_if_failed()
  if has_failed() then
    error { reported = true }
  end
end

local function settle(earlier_failures, marks, ok, ...)
  local problem = ...
  if ok and failures == earlier_failures then
    return true, ...
  end
  if (ok or type(problem) == "table") and native.retract(table.unpack(marks)) then
    failures = earlier_failures
    return false
  end
  error(ok and { reported = true } or problem, 0)
end

-- Like pcall, but catches only refusals, and takes back what they reported.
function guard.attempt(body, ...)
  return settle(failures, { native.mark() }, native.try(body, ...))
end

-- For what is optional on a node whose sizes vary: gives nothing if `body` cannot work with them.
function guard.if_able(body, ...)
  local results = table.pack(native.try(body, ...))
  return table.unpack(results, 2, results[1] and results.n or 1)
end

return guard
