-- Greedy suppression of overlapping boxes, for detectors whose results have a fixed size.
-- A box is four numbers on the last axis: the least two coordinates, then the greatest two.
local boxes = {}

local function corners(g, box)
  local parts = g:split(box, box.rank - 1, { 1, 1, 1, 1 })
  for i, part in ipairs(parts) do
    parts[i] = g:squeeze(part, { -1 })
  end
  return table.unpack(parts)
end

-- The two corners of boxes, or the two halves of their offsets.
function boxes.halves(g, x) return table.unpack(g:split(x, x.rank - 1, { 2, 2 })) end

-- From any two opposite corners.
function boxes.ordered(g, x)
  local first, second = boxes.halves(g, x)
  return g:concat({ g:min(first, second), g:max(first, second) }, -1)
end

-- Intersection over union; 0 where the boxes do not meet, or by less than `margin` if it is given.
function boxes.overlap(g, a, b, margin)
  local a0, a1, a2, a3 = corners(g, a)
  local b0, b1, b2, b3 = corners(g, b)
  local first, second = g:min(a2, b2) - g:max(a0, b0), g:min(a3, b3) - g:max(a1, b1)
  local shared = g:max(first, 0) * g:max(second, 0)
  shared = margin and g:where(g:less(g:min(first, second), margin), 0, shared) or shared
  local union = (a2 - a0) * (a3 - a1) + (b2 - b0) * (b3 - b1) - shared
  return g:where(g:greater(shared, 0), shared / union, 0)
end

-- Of x [groups n rest...], the rows at each group's indices [groups k]. One group serves all.
function boxes.take(g, x, indices)
  local groups, count = x.shape[1], x.shape[2]
  local starts = g:reshape(g:iota(indices.type, groups) * count, { groups, 1 })
  return g:gather(g:reshape(x, { groups * count, table.unpack(x.shape, 3) }), indices + starts, 0)
end

local function suppress_in_steps(g, candidates, scores, threshold, count, attrs)
  local groups, positions = scores.shape[1], g:iota("int64", scores.shape[2])
  local _, rows = g:loop {
    count = g:scalar("int64", count),
    capacity = count,
    carried = { scores },
    body = function(body, _, carried)
      local left = carried[1]
      local best, score = body:reduce("argmax", left, { 1 }), body:reduce("max", left, { 1 })
      local picked = boxes.take(body, candidates, best)
      local overlap = boxes.overlap(body, candidates, picked, attrs.margin > 0 and attrs.margin)
      local test = attrs.inclusive == 1 and "less_equal" or "less"
      local gone = body:map(test, threshold, overlap) | body:equal(positions, best)
      local go_on = body:reshape(body:greater(body:reduce("max", score, { 0 }), -math.huge), {})
      return { body:where(gone, -math.huge, left) }, { best, score, go_on }, go_on
    end,
  }
  local function by_group(stack)
    return g:transpose(g:reshape(stack, { count, groups }), { 1, 0 })
  end
  return by_group(rows[1]), g:where(rows[3], by_group(rows[2]), -math.huge)
end

-- Picks up to `count` of the candidates [groups or 1, n, 4] in each group, best first. A score
-- [groups n] of minus infinity rules a box out, and so does an overlap with one that is picked,
-- if it is `above` or `from` the rule's threshold, and by no less than its `margin`.
-- Gives indices and scores [groups count], with minus infinity where they run out.
function boxes.suppress(g, candidates, scores, count, rule)
  local threshold = rule.above or rule.from
  threshold = type(threshold) == "number" and g:scalar(candidates.type, threshold)
    or g:cast(g:reshape(threshold, {}), candidates.type)
  local attrs = { chooses = 1, inclusive = rule.from and 1 or 0, margin = (rule.margin or 0) * 1.0 }
  return g:composite("suppress", { candidates, scores, threshold }, attrs, function(_, x, left, at)
    return suppress_in_steps(g, x, left, at, count, attrs)
  end)
end

return boxes
