-- TfIdfVectorizer on integer tokens: every window of the text is compared with the pool's n-grams.
local list = import "lib/list"
local validate = import "lib/validate"

-- How often each of the n-grams [count length] occurs in each row of x, as float32 [rows count].
local function occurrences(g, x, grams, most_skipped)
  local rows, tokens = table.unpack(x.shape)
  local count, length = table.unpack(grams.shape)
  local total = g:constant("float32", { rows, count }, 0)
  for gap = 1, length == 1 and 1 or math.min(most_skipped, tokens) + 1 do
    local starts, found = tokens - (length - 1) * gap, g:scalar("bool", 1)
    if starts <= 0 then
      break
    end
    for i = 0, length - 1 do
      local window = g:unsqueeze(g:slice(x, 1, i * gap, starts), { 1 })
      found = found & g:equal(window, g:slice(grams, 1, i, 1))
    end
    local times = g:cast(g:sum(g:cast(found, "int32"), { 2 }), "float32")
    total = total + g:reshape(times, { rows, count })
  end
  return total
end

-- Where the n-grams of this length start in the pool, and how many tokens they take.
local function section(attrs, length)
  local first = attrs.ngram_counts[length]
  return first, (attrs.ngram_counts[length + 1] or #attrs.pool_int64s) - first
end

local function check_pool(attrs)
  local grams, indexes = 0, attrs.ngram_indexes
  for length = 1, #attrs.ngram_counts do
    local first, size = section(attrs, length)
    if first < 0 or size < 0 or size % length ~= 0 then
      fail("ngram_counts %s does not cut pool_int64s into whole n-grams", attrs.ngram_counts)
    end
    grams = grams + size // length
  end
  local function in_range(index) return index >= 0 and index < 1 << 31 end
  expect(grams > 0 and #indexes == grams, "ngram_indexes must place each of the %d n-grams", grams)
  expect(list.all(indexes, in_range), "ngram_indexes %s must be from 0 to below 2^31", indexes)
end

op "TfIdfVectorizer" {
  since = 9,
  inputs = { "x" },
  types = { x = { "int32", "int64" } },
  attrs = {
    max_gram_length = attr.required.int,
    max_skip_count = attr.required.int,
    min_gram_length = attr.required.int,
    mode = attr.required.string,
    ngram_counts = attr.required.ints,
    ngram_indexes = attr.required.ints,
    pool_int64s = attr.required.ints,
    weights = attr.floats,
  },
  note = "integer tokens",
  check = function(node)
    local x = node.inputs[1]
    validate.choice(node, "mode", { "TF", "IDF", "TFIDF" })
    expect(x.rank == 1 or x.rank == 2, "%s must have rank 1 or 2", x)
    check_pool(node.attrs)
  end,
  lower = function(g, node, x)
    local attrs, pool = node.attrs, g:vector("int64", node.attrs.pool_int64s)
    local text = g:cast(g:with_rank(x, 2), "int64")
    local function count(_, length)
      local first, size = section(attrs, length)
      local grams = g:reshape(g:slice(pool, 0, first, size), { size // length, length })
      local wanted = length >= attrs.min_gram_length and length <= attrs.max_gram_length
      return wanted and occurrences(g, text, grams, attrs.max_skip_count)
        or g:constant("float32", { text.shape[1], size // length }, 0)
    end
    local counts = g:concat(list.map(attrs.ngram_counts, count), 1)
    local indexes = g:vector("int64", attrs.ngram_indexes)
    local width = g:reduce("max", indexes, { 0 }).value + 1
    if attrs.weights and #attrs.weights ~= width then
      fail("weights %s must have %d values, one for each column", attrs.weights, width)
    end
    local zeros = g:constant("float32", { width, text.shape[1] }, 0)
    local y = g:transpose(g:scatter(zeros, indexes, g:transpose(counts, { 1, 0 }), "add"), { 1, 0 })
    y = attrs.mode == "IDF" and g:min(y, 1) or y
    y = attrs.mode ~= "TF" and attrs.weights and y * g:vector("float32", attrs.weights) or y
    return g:reshape(y, list.with(x.shape, x.rank, width))
  end,
}
