-- Attention heads, which are [batch heads sequence size] throughout.
local heads = {}

local SWAP = { 0, 2, 1, 3 }

-- From [batch sequence heads*size], where the named attribute counts the heads.
function heads.split(g, node, x, attribute)
  if x.rank == 4 then
    return x
  end
  local count = node.attrs[attribute]
  if not count or count <= 0 or x.shape[3] % count ~= 0 then
    fail("%s needs an attribute %s that divides its last axis", x, attribute)
  end
  local shape = { x.shape[1], x.shape[2], count, x.shape[3] // count }
  return g:transpose(g:reshape(x, shape), SWAP)
end

function heads.join(g, x, rank)
  if rank == 4 then
    return x
  end
  local batch, count, length, size = table.unpack(x.shape)
  return g:reshape(g:transpose(x, SWAP), { batch, length, count * size })
end

function heads.check_rank(x)
  return expect(x.rank == 3 or x.rank == 4, "%s must have 3 or 4 axes", x)
end

return heads
