-- What all kinds of record share: the `kind "name" { ... }` syntax, checked keys, and a location.
local native = import "native"
local guard = import "host/guard"

local record = {}

-- The records that have a name but no body yet, which a forgotten table leaves behind.
record.unfinished = {}
record.count_of_users = 0

local function is_list_of_strings(value)
  local count = 0
  for _ in pairs(value) do
    count = count + 1
    if type(value[count]) ~= "string" then
      return false
    end
  end
  return true
end

local function check_key(key, value, wanted)
  if type(value) == "table" and wanted:find("list of strings", 1, true) then
    if not is_list_of_strings(value) then
      guard.mistake("`%s` must be a %s, but is %s", key, wanted, value)
    end
  elseif not wanted:find("%f[%a]" .. type(value) .. "%f[%A]") then
    guard.mistake("`%s` must be a %s, not a %s", key, wanted, type(value))
  end
end

local function check_place(kind, name, user)
  if type(name) ~= "string" or name == "" then
    guard.mistake('a %s needs a name: %s "name" { ... }', kind, kind)
  elseif user and guard.running_kind() ~= "file" then
    guard.mistake('%s "%s" comes too late: records are made while their file loads', kind, name)
  end
end

-- `keys` maps each key to what it takes, such as "string or table"; `add` takes the checked record.
function record.syntax(kind, keys, add)
  return function(name)
    local user = guard.running_user_code() or false
    local file, line = native.where(not user and 2 or nil)
    check_place(kind, name, user)
    local place = { kind = kind, name = name, file = file, line = line, user = user }
    record.unfinished[place] = true
    return function(body)
      record.unfinished[place] = nil
      if type(body) ~= "table" then
        guard.mistake('%s "%s" needs a table', kind, name)
      end
      for key, value in pairs(body) do
        local wanted = keys[key] or guard.unknown(kind .. " key", key, keys)
        if user then
          check_key(key, value, wanted)
        end
        place[key] = value
      end
      record.count_of_users = record.count_of_users + (user and 1 or 0)
      add(place)
    end
  end
end

-- Rules and rewrites share one set of names, because --disable takes either. Some are no records.
record.named = {
  ["merge-siblings"] = { file = "passes/merge.c", line = 1 },
  ["float32-if-faster"] = { file = "rules/backend/kernels/half/choice.lua", line = 1 },
  amx = { file = "rules/backend/kernels/half/amx.lua", line = 1 },
}

function record.claim_name(new)
  local old = record.named[new.name]
  if old then
    guard.mistake('the name "%s" is taken by %s:%d', new.name, old.file, old.line)
  end
  record.named[new.name], new.rule = new, new.name
end

function record.choose(what, value, choices)
  return choices[value] and value or guard.unknown(what, value, choices)
end

record.disabled = {}
for _, name in ipairs((select(2, native.options()))) do
  record.disabled[name] = true
end

return record
