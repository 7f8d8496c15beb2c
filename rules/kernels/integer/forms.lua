-- How each target multiplies integers; runtime/vector/integer_*.h has the other half.
--
-- One step of a form covers `depth` inputs of a vector of channels, `rate` of them an instruction,
-- and a lane of a weight vector holds `group` of them. `rows` gives the pixels of a tile by its
-- width in vectors. Byte forms take their `input` in one type, and a `symmetric` one takes no
-- weight of -128. `segment` is the channels that an interleaving keeps together. `pairing` is
-- the instructions that put a pixel beside its neighbour, for each step. `quads` multiplies four
-- bytes in each lane by four others, as depthwise filters need.
local list = import "lib/list"

local function forms(settings)
  local rows = settings.rows
  local words = list.merge(settings.words, {
    kernel = "integer_words", weights = "int16", rows = rows, element = 2,
  })
  local bytes = settings.bytes and {
    kernel = "integer_bytes", weights = "int8", rows = settings.bytes.rows or rows, element = 1,
    depth = settings.bytes.depth, group = 4, input = settings.bytes.input,
    symmetric = settings.bytes.symmetric, rate = settings.bytes.rate or 4,
  }
  return {
    segment = settings.segment,
    words = words,
    words_by_bytes = {
      kernel = "integer_words_by_bytes", weights = "int8", rows = {}, element = 2,
      depth = words.depth, group = words.group, rate = words.rate,
    },
    bytes = bytes,
    quads = settings.quads and {
      kernel = "integer_depthwise_bytes", element = 1, input = bytes.input,
    },
    matrices = settings.matrices and {
      kernel = "integer_matrices", weights = "int8", rows = rows, element = 1,
      depth = 8, group = 8, rate = 8, pairing = 0.5, input = "int8",
    },
  }
end

local by_lane = { depth = 4, group = 1, rate = 1 }
local aarch64_rows, dot_product = { 8, 8, [4] = 4 }, { depth = 8, input = "int8" }

return {
  -- Its bytes take as many instructions as its words, and so pay only where weights are used once.
  avx2 = forms {
    rows = { 8, 6 }, words = { depth = 2, group = 2, rate = 1 }, segment = 8,
    bytes = { depth = 4, input = "int8", rows = {}, symmetric = true, rate = 1 },
  },
  avx512 = forms {
    rows = { 8, 8, [4] = 6 }, words = { depth = 2, group = 2, rate = 2 }, segment = 8,
    bytes = { depth = 4, input = "uint8" }, quads = true,
  },
  ["armv7-neon"] = forms { rows = { 8, 4 }, words = by_lane },
  neon = forms { rows = aarch64_rows, words = by_lane },
  ["neon-dotprod"] = forms {
    rows = aarch64_rows, words = by_lane, bytes = dot_product, quads = true,
  },
  ["neon-i8mm"] = forms {
    rows = aarch64_rows, words = by_lane, bytes = dot_product, quads = true, matrices = true,
  },
}
