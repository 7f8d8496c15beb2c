-- Questions about what makes a tensor, and how its axes lie in memory.
local list = import "lib/list"
local sizes = import "host/sizes"

local layout = {}

-- If a View or Reshape only reorders axes, or adds and drops ones of size 1: for each output axis
-- the input axis (from 1) that it is, or false if it has size 1.
function layout.axis_map(node)
  local from, to = node.inputs[1].shape, node.output.shape
  local dense = list.strides(from)
  local strides = node.op == "View" and node.attrs.strides or list.strides(to)
  local map = {}
  for i, size in ipairs(to) do
    map[i] = false
    for axis = 1, sizes.most(size) > 1 and #from or 0 do
      if from[axis] == size and dense[axis] == strides[i] and not list.find(map, axis) then
        map[i] = axis
      end
    end
    if size ~= 1 and not map[i] then
      return nil
    end
  end
  return list.product(from) == list.product(to) and map or nil
end

-- The transposition that undoes the View behind `x`, or nil. Axes of size 1 could go anywhere, and
-- are put where they were before the View, so that no Reshape is left over.
function layout.undoing_order(g, x)
  local order, producer = g:memory_order(x), x.producer
  local map = order and producer.inputs[1].rank == x.rank and layout.axis_map(producer)
  if not map or producer.op ~= "View" then
    return order
  end
  local spare = list.filter(list.range(1, x.rank), function(i) return not map[i] end)
  return list.map(
    order,
    function(_, axis) return (list.find(map, axis) or table.remove(spare, 1)) - 1 end
  )
end

-- Whether `order` undoes the View behind `x`.
function layout.is_undone_by(g, x, order)
  local own, shape = g:memory_order(x), x.shape
  local function moving(axes)
    return list.filter(axes, function(axis) return sizes.most(shape[axis + 1]) > 1 end)
  end
  return own and #own == #order and list.equal(moving(own), moving(order))
end

-- The node that makes `x`, if it has this head and nothing else reads `x`.
function layout.only_made_by(head, x)
  local node = x.producer
  return node and node.head == head and x.uses == 1 and node
end

function layout.behind_reshapes(x)
  while x.producer and x.producer.op == "Reshape" do
    x = x.producer.inputs[1]
  end
  return x
end

function layout.behind_views(x)
  x = layout.behind_reshapes(x)
  return x.producer and x.producer.op == "View" and layout.behind_views(x.producer.inputs[1]) or x
end

-- Whether a Conv, ConvTranspose or MatMul makes `x`.
function layout.is_product(x)
  local op = x.producer and x.producer.op
  return op == "Conv" or op == "MatMul" or op == "ConvTranspose"
end

-- Whether `x`, broadcast to `result`, changes only along the last axis and adds no axes.
function layout.is_per_channel(x, result)
  return x.rank <= result.rank
    and (x.size == 1 or (x.size == x:dim(-1) and x.size == result:dim(-1)))
end

-- Such an operand as a vector with one value for each channel.
function layout.channel_vector(g, x, result)
  return g:broadcast(g:reshape(x, { x.size }), { result:dim(-1) })
end

return layout
