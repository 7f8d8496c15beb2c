-- Helpers for lists and shapes. None changes its arguments.
local list = {}

function list.map(items, transform)
  local result = {}
  for i, item in ipairs(items) do
    result[i] = transform(item, i)
  end
  return result
end

function list.filter(items, keep)
  local result = {}
  for i, item in ipairs(items) do
    if keep(item, i) then
      result[#result + 1] = item
    end
  end
  return result
end

function list.any(items, test)
  for i, item in ipairs(items) do
    if test(item, i) then
      return true
    end
  end
  return false
end

function list.all(items, test)
  for i, item in ipairs(items) do
    if not test(item, i) then
      return false
    end
  end
  return true
end

-- The position of `value`, or nil.
function list.find(items, value)
  for i, item in ipairs(items) do
    if item == value then
      return i
    end
  end
end

function list.equal(a, b)
  return #a == #b and list.all(a, function(item, i) return item == b[i] end)
end

function list.slice(items, first, last)
  return table.move(items, first or 1, last or #items, 1, {})
end

function list.join(...)
  local result = {}
  for _, items in ipairs { ... } do
    table.move(items, 1, #items, #result + 1, result)
  end
  return result
end

-- A copy with one item changed.
function list.with(items, position, value)
  local result = list.slice(items)
  result[position] = value
  return result
end

function list.filled(count, value)
  local result = {}
  for i = 1, count do
    result[i] = value
  end
  return result
end

-- From `first` to `last`, both included.
function list.range(first, last)
  local result = {}
  for value = first, last do
    result[#result + 1] = value
  end
  return result
end

function list.product(items, first, last)
  local result = 1
  for i = first or 1, last or #items do
    result = result * items[i]
  end
  return result
end

function list.sum(items)
  local result = 0
  for _, item in ipairs(items) do
    result = result + item
  end
  return result
end

-- Row-major strides of a shape.
function list.strides(shape)
  local result, stride = list.slice(shape), 1
  for i = #shape, 1, -1 do
    result[i], stride = stride, stride * shape[i]
  end
  return result
end

-- The shape that two broadcast to, or nil.
function list.broadcast(a, b)
  local rank, result = math.max(#a, #b), {}
  for i = 1, rank do
    local left, right = a[i - rank + #a] or 1, b[i - rank + #b] or 1
    if left ~= right and left ~= 1 and right ~= 1 then
      return nil
    end
    result[i] = left == 1 and right or left
  end
  return result
end

-- `order` counts from 0, as axes do.
function list.permute(items, order)
  return list.map(order, function(axis) return items[axis + 1] end)
end

function list.inverse(order)
  local result = list.slice(order)
  for i, axis in ipairs(order) do
    result[axis + 1] = i - 1
  end
  return result
end

-- Sorted, because the order of `pairs` changes from run to run.
function list.keys(record)
  local result = {}
  for key in pairs(record) do
    result[#result + 1] = key
  end
  table.sort(result)
  return result
end

-- The fields of all the records, later ones winning.
function list.merge(...)
  local result = {}
  for _, record in ipairs { ... } do
    for key, value in pairs(record) do
      result[key] = value
    end
  end
  return result
end

-- The words of a text, as the keys of a record.
function list.set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

return list
