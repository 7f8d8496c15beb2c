-- What all kinds of record share: the `kind "name" { ... }` syntax, checked keys, and a location.
local native = import "native"
local guard = import "core/guard"

local record = {}

-- The records that have a name but no body yet, which a forgotten table leaves behind.
record.unfinished = {}

local function check_keys(kind, keys, body)
  for key, value in pairs(body) do
    local wanted = keys[key] or guard.unknown(kind .. " key", key, keys)
    if not wanted:find(type(value), 1, true) then
      error(("`%s` must be a %s, not a %s"):format(key, wanted, type(value)), 0)
    end
  end
end

-- `keys` maps each key to its Lua types, such as "string or table"; `add` takes the checked record.
function record.syntax(kind, keys, add)
  return function(name)
    local file, line, user = native.where(2)
    if type(name) ~= "string" or name == "" then
      error(('a %s needs a name: %s "name" { ... }'):format(kind, kind), 0)
    end
    local place = { kind = kind, name = name, file = file, line = line, user = user }
    record.unfinished[place] = true
    return function(body)
      record.unfinished[place] = nil
      if type(body) ~= "table" then
        error(('%s "%s" needs a table'):format(kind, name), 0)
      end
      check_keys(kind, keys, body)
      for key, value in pairs(body) do
        place[key] = value
      end
      add(place)
    end
  end
end

-- Rules and rewrites share one set of names, because --disable takes either.
record.named = {}

function record.claim_name(new)
  local old = record.named[new.name]
  if old then
    error(('the name "%s" is taken by %s:%d'):format(new.name, old.file, old.line), 0)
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
