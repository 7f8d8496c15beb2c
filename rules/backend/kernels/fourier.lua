-- Float32 Fourier transforms whose lengths have only small factors.
local float = import "backend/kernels/float"
local fourier = import "lib/fourier"
local sizes = import "host/sizes"
local tiles = import "backend/kernels/tiles"
local constants = (import "backend/tables").constants

local function has_small_factors(length)
  for radix = 2, constants.FOURIER_LARGEST_RADIX do
    while length % radix == 0 do
      length = length // radix
    end
  end
  return length == 1
end

local function objection(node, target)
  local rows, length = table.unpack(node.inputs[1].shape)
  if not has_small_factors(length) then
    return "its length has a large prime factor"
  elseif length < math.min(16 * target.lanes, 65) then
    return "a matrix product is as fast at this length"
  end
  return 2 * sizes.most(rows) < target.lanes and length > 4096
    and "its few rows would leave most lanes empty"
end

kernel "fourier-f32" {
  ops = { "fourier" },
  ranged = true,
  accepts = float.accepts_unless(objection),
  lower = function(g, node, target)
    local x, y, inverse = node.inputs[1], node.output, node.attrs.sign > 0
    local rows, length, width = table.unpack(x.shape)
    local halved = width == 1 and length % 2 == 0 and not inverse
    local count, groups = halved and length // 2 or length, tiles.groups_of(target.lanes, rows)
    local products = math.ceil(2 * count * math.log(count, 2))
    local parts = tiles.parts(4 * products * groups, groups)
    return g:call {
      kernel = "fourier_f32",
      inputs = { x = x, roots = fourier.roots(g, length) }, outputs = { y = y },
      parameters = {
        rows = rows, length = length, width = width, kept = y.shape[2], halved = halved,
        inverse = inverse, parts = parts,
      },
      workspace = 16 * (count + 1) * target.lanes, parts = parts, macs = rows * products,
    }
  end,
}
