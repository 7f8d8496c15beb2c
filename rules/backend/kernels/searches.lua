-- Decision trees, the suppression of boxes and the search of a mask, whose composites are loops
-- that look at everything.
kernel "forest" {
  ops = { "forest" },
  ranged = true,
  lower = function(g, node)
    local x, roots, branches = table.unpack(node.inputs)
    return g:call {
      kernel = "forest_leaves", inputs = { x = x, roots = roots, branches = branches },
      outputs = { leaves = node.output },
      parameters = {
        rows = x:dim(0), features = x:dim(1), trees = roots.size, doubles = x.type == "float64",
        at_most = node.attrs.at_most,
      },
    }
  end,
}

kernel "suppress" {
  ops = { "suppress" },
  ranged = true,
  accepts = function(node)
    return node.inputs[1].type == "float32" and node.inputs[2].type == "float32"
  end,
  lower = function(g, node)
    local boxes, scores, threshold = table.unpack(node.inputs)
    local picks, kept = table.unpack(node.outputs)
    return g:call {
      kernel = "suppress_groups",
      inputs = { boxes = boxes, scores = scores, threshold = threshold },
      outputs = { picks = picks, kept = kept }, workspace = 4 * scores:dim(1),
      parameters = {
        groups = scores:dim(0), boxes = scores:dim(1), count = picks:dim(1),
        shares_boxes = boxes:dim(0) == 1, inclusive = node.attrs.inclusive,
        margin = node.attrs.margin,
      },
    }
  end,
}

-- Below this, one scalar pass over a row is as quick.
local LONG_ROW = 64

-- The places are a table as long as a row. Beyond this, it must be an eighth of the input at most.
local SMALL_TABLE = 4096

-- Floats do not hold these integers, so no loop nest searches them in vectors. C compilers do
-- vectorise two reductions: for the extreme, and for the first place that holds it.
kernel "search-words" {
  ops = { "Reduce" },
  accepts = function(node, target)
    local x, attrs = node.inputs[1], node.attrs
    return attrs.operation:find("^arg") ~= nil and (x.type == "int32" or x.type == "uint32")
      and attrs.axes[1] == x.rank - 1 and x:dim(-1) >= LONG_ROW
      and x:dim(-1) <= math.max(SMALL_TABLE, x.size // 8)
      and target.lanes > 1 and not target.flash and options.optimize ~= "memory"
  end,
  lower = function(g, node)
    local x, axes = node.inputs[1], node.attrs.axes
    local holds = g:equal(x, g:reduce(node.attrs.operation:sub(4), x, axes))
    local places = g:where(holds, g:iota("int32", x:dim(-1)), x:dim(-1))
    return g:cast(g:reduce("min", places, axes), "int64")
  end,
}

kernel "true-places" {
  ops = { "true_places" },
  ranged = true,
  lower = function(g, node)
    local mask = node.inputs[1]
    return g:call {
      kernel = "true_places", inputs = { mask = mask },
      outputs = { places = node.outputs[1], count = node.outputs[2] },
      parameters = { size = mask.size },
    }
  end,
}
