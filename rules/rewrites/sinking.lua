-- Moves transposing Views towards the outputs, where they meet their inverses and cancel:
--
--     f(transpose(x))   ->   transpose(f(x))
--
-- A node with several operands is turned only if most of them are transposed, so none turns back.
local layout = import "lib/layout"
local list = import "lib/list"
local sizes = import "host/sizes"

-- Builds the node on operands in `order`, and turns its result back.
local function turned(g, node, order, changes, kept)
  local inputs = list.map(node.inputs, function(x, i)
    local stays = x.size == 1 and node.op == "Map" or i == kept
    return stays and x or g:transpose(g:with_rank(x, #order), order)
  end)
  return g:transpose(g:rebuild(node, inputs, changes), list.inverse(order))
end

local function new_axis(order, axis) return list.find(order, axis) - 1 end

-- The order of the first transposed operand, then the elements that do and do not come in it.
local function vote(g, operands)
  local order, agree, differ = nil, 0, 0
  for _, x in ipairs(operands) do
    order = order or layout.undoing_order(g, x)
  end
  for _, x in ipairs(order and operands or {}) do
    if layout.is_undone_by(g, x, order) then
      agree = agree + sizes.most(x.size)
    elseif not x.constant then
      differ = differ + sizes.most(x.size)
    end
  end
  return order, agree, differ
end

-- In a tie, a product's result wins over anything else, since the Map may join its epilogue.
local function wins_tie(g, operands, order)
  return list.all(operands, function(x)
    local agrees = layout.is_undone_by(g, x, order)
    return x.constant or (agrees and true or false) == layout.is_product(layout.behind_views(x))
  end)
end

rewrite "sink-through-map" {
  match = {
    "Map(View|Reshape(_), ...)",
    "Map(_, View|Reshape(_), ...)",
    "Map(_, _, View|Reshape(_))",
  },
  replace = function(g, m)
    local shape = m.root.output.shape
    local whole = list.filter(m.root.inputs, function(x) return list.equal(x.shape, shape) end)
    local order, agree, differ = vote(g, whole)
    if order and (agree > differ or agree == differ and wins_tie(g, whole, order)) then
      return turned(g, m.root, order)
    end
  end,
}

rewrite "sink-through-concat" {
  match = "Concat(...)",
  replace = function(g, m)
    local order, agree, differ = vote(g, m.root.inputs)
    if order and agree > differ then
      return turned(g, m.root, order, { axis = new_axis(order, m.root.attrs.axis) })
    end
  end,
}

-- A Pad moves whole rows through a transpose for nothing, where a Reshape would need a copy.
local function moves_rows_for_reshape(pad, order)
  local y = pad.output
  return order[#order] == #order - 1 and y.uses == 1 and (y.consumers[1] or {}).op == "Reshape"
end

rewrite "sink-through-pad" {
  match = "Pad(x, _)",
  replace = function(g, m)
    local order, pads = layout.undoing_order(g, m.x), m.root.attrs.pads
    if order and not moves_rows_for_reshape(m.root, order) then
      local before, after = list.slice(pads, 1, #order), list.slice(pads, #order + 1)
      pads = list.join(list.permute(before, order), list.permute(after, order))
      return turned(g, m.root, order, { pads = pads }, 2)
    end
  end,
}

rewrite "sink-through-reduce" {
  match = "Reduce(x)",
  replace = function(g, m)
    local order = layout.undoing_order(g, m.x)
    if order then
      local axes = list.map(m.root.attrs.axes, function(axis) return new_axis(order, axis) end)
      table.sort(axes)
      return turned(g, m.root, order, { axes = axes })
    end
  end,
}

rewrite "sink-through-gather" {
  match = "Gather(x, indices)",
  when = function(m) return m.indices.rank == 1 end,
  replace = function(g, m)
    local order = layout.undoing_order(g, m.x)
    return order and turned(g, m.root, order, { axis = new_axis(order, m.root.attrs.axis) }, 2)
  end,
}

-- Softmax is quickest along the last axis, so it turns only to get there.
rewrite "sink-through-softmax" {
  match = "softmax(x)",
  replace = function(g, m)
    local order = layout.undoing_order(g, m.x)
    if order and order[#order] == m.root.attrs.axis then
      return g:transpose(g:softmax(g:transpose(m.x, order), -1), list.inverse(order))
    end
  end,
}

-- The shape that an operand of `map` takes if the Map moves to before `reshape`, or nil.
local function shape_before(x, map, reshape)
  local before = reshape.inputs[1]
  if x.size == 1 and sizes.most(before.size) > 1 then
    return {}
  elseif x.size == before.size then
    local base = x.producer and x.producer.op == "Reshape" and x.producer.inputs[1] or x
    -- Another product would pull the Map back to its own shape.
    return (not layout.is_product(base) or list.equal(base.shape, before.shape)) and before.shape
  end
  -- Otherwise the operand must run along just the axes that make up the channels.
  local shape = list.join(list.filled(map.output.rank - x.rank, 1), x.shape)
  local first = #shape
  while sizes.most(list.product(shape, first)) < sizes.most(x.size) do
    first = first - 1
  end
  local covers = list.product(map.output.shape, first) == x.size
  return covers and x.size == before:dim(-1) and { x.size }
end

-- Reshape(product) + bias -> Reshape(product + bias), which the epilogue can then take.
rewrite "sink-reshape" {
  match = {
    "Map(reshape:Reshape!(Conv|ConvTranspose|MatMul!(...)), ...)",
    "Map(_, reshape:Reshape!(Conv|ConvTranspose|MatMul!(...)))",
  },
  when = function(m) return list.equal(m.reshape.output.shape, m.root.output.shape) end,
  replace = function(g, m)
    local inputs = m.root.inputs
    local shapes = list.map(
      inputs,
      function(x) return shape_before(x, m.root, m.reshape) or false end
    )
    if not list.find(shapes, false) then
      inputs = list.map(inputs, function(x, i) return g:reshape(x, shapes[i]) end)
      return g:reshape(g:rebuild(m.root, inputs), m.root.output.shape)
    end
  end,
}
