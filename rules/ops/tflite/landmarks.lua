-- MediaPipe's custom operators, version 2, with which a model looks closer at a region around some
-- landmarks. A matrix [1 4 4] takes (x, y, 0, 1) in the region to its place in the image.
local common = import "ops/tflite/common"
local list = import "lib/list"
local validate = import "lib/validate"

local FLOATS, int = { "float32" }, attr.required.int

local function column(g, x, index) return g:slice(x, x.rank - 1, index, 1) end

-- The places of points [... 2].
local function transformed(g, points, matrix)
  local rows = g:slice(g:reshape(matrix, { 4, 4 }), 0, 0, 2)
  local function factors(index) return g:reshape(column(g, rows, index), { 2 }) end
  return column(g, points, 0) * factors(0) + column(g, points, 1) * factors(1) + factors(3)
end

-- The region is the box around a subset of the landmarks, turned so that two of them lie level.
op "tflite.Landmarks2TransformMatrix" {
  inputs = { "landmarks" },
  types = { landmarks = FLOATS },
  attrs = {
    subset_idxs = attr.required.ints,
    left_rotation_idx = int,
    right_rotation_idx = int,
    target_rotation_radians = 0.0,
    output_height = int,
    output_width = int,
    scale_x = 1.0,
    scale_y = 1.0,
  },
  lower = function(g, node, landmarks)
    local attrs = node.attrs
    local function points(indices)
      local rows = g:gather(g:reshape(landmarks, { -1, 3 }), g:vector("int32", indices), 0)
      return g:slice(rows, 1, 0, 2)
    end
    local line = points { attrs.right_rotation_idx } - points { attrs.left_rotation_idx }
    local slant = g:op("tflite.Atan2", { column(g, line, 1), column(g, line, 0) }, {})
    local angle = slant - attrs.target_rotation_radians
    local cosine, sine = g:cos(angle), g:sin(angle)
    local turn = g:reshape(g:concat({ cosine, -sine, sine, cosine }, 1), { 2, 2 })

    local level = g:matmul(points(attrs.subset_idxs), turn, {})
    local low, high = g:reduce("min", level, { 0 }), g:reduce("max", level, { 0 })
    local size = g:vector("float32", { attrs.output_width, attrs.output_height })
    local extent = (high - low) * g:vector("float32", { attrs.scale_x, attrs.scale_y })
    local shift = g:sum(turn * ((low + high - extent) * 0.5), { 1 })
    local upper = g:concat({ g:pad_axis(turn * (extent / size), 1, 0, 1, 0), shift }, 1)
    local lower = g:constant("float32", { 2, 4 }, { 0, 0, 1, 0, 0, 0, 0, 1 })
    return g:reshape(g:concat({ upper, lower }, 0), { 1, 4, 4 })
  end,
}

-- A third coordinate stays as it is.
op "tflite.TransformLandmarks" {
  inputs = { "landmarks", "matrix" },
  types = { landmarks = FLOATS, matrix = FLOATS },
  check = common.has_rank(3),
  lower = function(g, _, landmarks, matrix)
    local rest = g:slice(landmarks, 2, 2, landmarks:dim(2) - 2)
    return g:concat({ transformed(g, landmarks, matrix), rest }, 2)
  end,
}

-- Samples the region. Whatever falls beyond the centres of the outermost pixels is zero.
op "tflite.TransformTensorBilinear" {
  inputs = { "x", "matrix" },
  types = { x = FLOATS, matrix = FLOATS },
  attrs = { output_height = int, output_width = int },
  check = function(node)
    local x = node.inputs[1]
    return validate.rank(x, 4) and expect(x.shape[1] == 1, "the batch of %s must be 1", x)
  end,
  lower = function(g, node, x, matrix)
    local shape = { 1, node.attrs.output_height, node.attrs.output_width, 1 }
    local across = g:broadcast(g:reshape(g:iota("float32", shape[3]), { -1, 1 }), shape)
    local down = g:broadcast(g:reshape(g:iota("float32", shape[2]), { -1, 1, 1 }), shape)
    local places = transformed(g, g:concat({ across, down }, 3) + 0.5, matrix) - 0.5

    local _, height, width, channels = table.unpack(x.shape)
    local last = g:vector("float32", { width - 1, height - 1 })
    local within = g:greater_equal(places, 0) & g:less_equal(places, last)
    places = g:where(within, places, 0)
    local near = g:floor(places)
    local sides = list.map({ near, g:min(near + 1, last) }, function(side)
      return g:cast(side, "int32")
    end)
    local function pixels(row, side)
      local index = g:squeeze(column(g, row, 1) * width + column(g, side, 0), { 3 })
      return g:gather(g:reshape(x, { -1, channels }), index, 0)
    end
    local function blend(axis, a, b) return a + (b - a) * column(g, places - near, axis) end
    local function along(row) return blend(0, pixels(row, sides[1]), pixels(row, sides[2])) end
    local y = blend(1, along(sides[1]), along(sides[2]))
    return g:where(column(g, within, 0) & column(g, within, 1), y, 0)
  end,
}
