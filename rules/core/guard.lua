-- Runs records' functions, and turns what goes wrong in them into diagnostics. A refusal blames the
-- model; any other error blames the user's script if one is running.
local native = import "native"
local list = import "lib/list"

local guard = {}

-- The record being run, what it is looking at, and whether an `expect` has failed.
local current = {}

local function describe(value)
  if type(value) == "table" and not getmetatable(value) then
    local text = table.concat(list.map(list.slice(value, 1, math.min(#value, 16)), describe), " ")
    return "[" .. text .. (#value > 16 and " ...]" or "]")
  end
  return tostring(value)
end

function guard.format(message, ...)
  local count, values = select("#", ...), { ... }
  for i = 1, count do
    values[i] = type(values[i]) == "number" and values[i] or describe(values[i])
  end
  return count > 0 and message:format(table.unpack(values, 1, count)) or tostring(message)
end

function guard.suggestion(word, candidates)
  local closest = type(word) == "string" and native.closest(word, candidates)
  return closest and ('; did you mean "%s"?'):format(closest) or ""
end

-- Raises the error for a name that is not among the keys of `known`.
function guard.unknown(what, name, known)
  error(('unknown %s "%s"%s'):format(what, name, guard.suggestion(name, list.keys(known))), 0)
end

function guard.running_user_code() return current.record and current.record.user end

-- A table whose missing fields are errors, so that a misspelt one cannot pass for nil.
function guard.strict(what, fields, optional)
  return setmetatable(fields, {
    __index = function(_, name)
      if
        type(name) == "string"
        and not (optional and optional[name])
        and guard.running_user_code()
      then
        guard.unknown(what, name, list.merge(fields, optional or {}))
      end
    end,
  })
end

function guard.fail(message, ...) error { refusal = guard.format(message, ...) } end

local function report_failure(message, rule)
  local record = current.record
  native.report(record.severity or "error", message, rule or record.rule, current.subject)
  current.failed = current.failed or record.severity ~= "warning"
end

function guard.expect(ok, message, ...)
  if not current.record then
    error("`expect` works only inside a record's functions", 0)
  end
  if not ok then
    report_failure(guard.format(message or "an expectation failed", ...))
  end
  return ok and true or false
end

-- Lua starts a message with the place, which the diagnostic gives already.
function guard.report_script_error(problem, rule, file, line)
  local message = type(problem) == "table" and problem.refusal or tostring(problem)
  native.report("script", (message:gsub("^[^\n]-%.lua:%d+: ", "")), rule, file, line)
end

local function conclude(outer, outer_file, outer_line, ok, ...)
  local record, problem = current.record, ...
  local file, line = native.blame(outer_file, outer_line)
  local refused = not ok and type(problem) == "table" and problem.refusal
  if refused and not (record.user and record.kind == "rewrite") then
    report_failure(problem.refusal, problem.rule)
    ok = record.kind == "rule"
  elseif not ok and not (type(problem) == "table" and problem.reported) then
    if file then
      guard.report_script_error(problem, record.rule, file, line)
    else
      report_failure("cannot be compiled: " .. tostring(problem))
    end
  end
  local failed = current.failed
  current = outer
  return ok and (failed and "failed" or "passed"), ...
end

-- Gives "passed" or "failed" by its expectations, then its results; or false after an error.
function guard.run(record, subject, body, ...)
  local outer = current
  current = { record = record, subject = subject }
  local file, line = native.blame(record.user and record.file or nil, record.line)
  return conclude(outer, file, line, native.try(body, ...))
end

-- Ends the running record quietly if one of its expectations has failed.
function guard.stop_if_failed()
  if current.failed then
    error { reported = true }
  end
end

local function settle(failed, reports, wishes, ok, ...)
  local problem = ...
  if ok and current.failed == failed then
    return true, ...
  end
  if (ok or type(problem) == "table") and native.retract(reports, wishes) then
    current.failed = failed
    return false
  end
  error(ok and { reported = true } or problem, 0)
end

-- Like pcall, but catches only refusals, and takes back what they reported.
function guard.attempt(body, ...)
  local reports, wishes = native.mark()
  return settle(current.failed, reports, wishes, native.try(body, ...))
end

return guard
