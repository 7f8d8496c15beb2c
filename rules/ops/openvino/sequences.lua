-- OpenVINO's layers for tokens: bags of embeddings, buckets, and greedy CTC decoding.
local common = import "ops/openvino/common"
local list = import "lib/list"
local validate = import "lib/validate"

local layer = common.layer

for _, name in ipairs { "EmbeddingBagPacked", "EmbeddingBagPackedSum" } do
  layer(name) {
    inputs = { "table", "indices", "weights?" },
    attrs = { reduction = "sum" },
    check = function(node)
      validate.rank(node.inputs[2], 2)
      validate.choice(node, "reduction", { "sum", "mean" })
    end,
    lower = function(g, node, rows, indices, weights)
      local bags = g:gather(rows, indices, 0)
      if weights then
        bags = bags * g:reshape(weights, list.join(indices.shape, list.filled(rows.rank - 1, 1)))
      end
      return g:squeeze(g[node.attrs.reduction](g, bags, { 1 }), { 1 })
    end,
  }
end

-- The sums of the chosen rows by bag. A bag that has none holds the `default` row, if there is one.
local function bag_sums(g, node, rows, indices, bags, count, default, weights)
  local function per_row(x) return g:reshape(x, list.with(list.filled(rows.rank, 1), 1, x.size)) end
  local function sums(x)
    return g:scatter(g:constant(x.type, list.with(x.shape, 1, count), 0), bags, x, "add")
  end
  local chosen = g:gather(rows, indices, 0)
  local totals = sums(weights and chosen * per_row(weights) or chosen)
  local sizes = per_row(sums(g:constant(rows.type, { indices.size }, 1)))
  totals = node.attrs.reduction == "mean" and totals / g:max(sizes, 1) or totals
  if default and default.value >= 0 then
    return g:where(g:equal(sizes, 0), g:slice(rows, 0, default.value, 1), totals)
  end
  return totals
end

for _, name in ipairs { "EmbeddingBagOffsets", "EmbeddingBagOffsetsSum" } do
  layer(name) {
    inputs = { "table", "indices", "offsets", "default?", "weights?" },
    types = { offsets = "indices" },
    attrs = { reduction = "sum" },
    check = function(node)
      validate.rank(node.inputs[2], 1)
      validate.rank(node.inputs[3], 1)
      validate.choice(node, "reduction", { "sum", "mean" })
    end,
    lower = function(g, node, rows, indices, offsets, default, weights)
      -- Bag 0 takes what comes before the first offset, and is dropped.
      local started = g:less_equal(offsets, g:unsqueeze(g:iota(indices.type, indices.size), { 1 }))
      local bags = g:reshape(g:sum(g:cast(started, "int32"), { 1 }), { indices.size })
      local all = bag_sums(g, node, rows, indices, bags, offsets.size + 1, default, weights)
      return g:slice(all, 0, 1, offsets.size)
    end,
  }
end

layer "EmbeddingSegmentsSum" {
  inputs = { "table", "indices", "segments", "count", "default?", "weights?" },
  attrs = { reduction = "sum" },
  check = function(node)
    validate.rank(node.inputs[2], 1)
    validate.choice(node, "reduction", { "sum", "mean" })
  end,
  lower = function(g, node, rows, indices, segments, count, default, weights)
    return bag_sums(g, node, rows, indices, segments, count.value, default, weights)
  end,
}

layer "SearchSorted" {
  inputs = { "sorted", "x" },
  types = { x = "sorted" },
  attrs = { right_mode = 0, output_type = "int64" },
  lower = function(g, node, sorted, x)
    local comparison = node.attrs.right_mode ~= 0 and "less_equal" or "less"
    local passed = g:map(comparison, g:unsqueeze(sorted, { -2 }), g:unsqueeze(x, { -1 }))
    return g:reshape(
      g:sum(g:cast(passed, common.type_attribute(node, "output_type")), { -1 }),
      x.shape
    )
  end,
}

layer "Bucketize" {
  inputs = { "x", "boundaries" },
  attrs = { output_type = "int64", with_right_bound = 1 },
  lower = function(g, node, x, boundaries)
    local passed = g:map(
      node.attrs.with_right_bound ~= 0 and "less" or "less_equal",
      g:cast(boundaries, "float64"),
      g:unsqueeze(g:cast(x, "float64"), { -1 })
    )
    return g:reshape(
      g:sum(g:cast(passed, common.type_attribute(node, "output_type")), { x.rank }),
      x.shape
    )
  end,
}

-- Takes scores [batch time classes] to each row's labels, followed by -1, and how many they are.
local function decode(g, scores, live, blank, merge)
  local batch, time = table.unpack(scores.shape)
  local labels = g:reshape(g:reduce("argmax", scores, { 2 }), { batch, time })
  local kept = live & ~g:equal(labels, blank)
  if merge ~= 0 then
    kept = kept & ~g:equal(labels, g:pad_axis(g:slice(labels, 1, 0, time - 1), 1, 1, 0, -1))
  end
  local _, order = g:sort(g:cast(kept, "int32"), 1, true, time)
  return g:op("GatherElements", { g:where(kept, labels, -1), order }, { axis = 1 }),
    g:reshape(g:sum(g:cast(kept, "int32"), { 1 }), { batch })
end

-- Time comes first, and a sequence ends at the first zero of its mask.
layer "CTCGreedyDecoder" {
  inputs = { "scores", "mask" },
  attrs = { ctc_merge_repeated = 1 },
  check = function(node)
    return validate.rank(node.inputs[1], 3)
      and validate.shape(node.inputs[2], list.slice(node.inputs[1].shape, 1, 2))
  end,
  lower = function(g, node, scores, mask)
    local ended = g:prefix("add", g:cast(g:equal(g:transpose(mask, { 1, 0 }), 0), "int32"), 1)
    local labels = decode(
      g,
      g:transpose(scores, { 1, 0, 2 }),
      g:equal(ended, 0),
      scores.shape[3] - 1,
      node.attrs.ctc_merge_repeated
    )
    return g:unsqueeze(g:cast(labels, scores.type), { 2, 3 })
  end,
}

layer "CTCGreedyDecoderSeqLen" {
  inputs = { "scores", "lengths", "blank?" },
  outputs = { "labels", "lengths?" },
  attrs = { merge_repeated = 1, classes_index_type = "int32", sequence_length_type = "int32" },
  check = function(node)
    return validate.rank(node.inputs[1], 3)
      and validate.shape(node.inputs[2], { node.inputs[1].shape[1] })
  end,
  lower = function(g, node, scores, lengths, blank)
    local live = g:less(g:iota(lengths.type, scores.shape[2]), g:unsqueeze(lengths, { 1 }))
    blank = blank and g:cast(blank, "int64") or scores.shape[3] - 1
    local labels, counts = decode(g, scores, live, blank, node.attrs.merge_repeated)
    return g:cast(labels, common.type_attribute(node, "classes_index_type")),
      g:cast(counts, common.type_attribute(node, "sequence_length_type"))
  end,
}
