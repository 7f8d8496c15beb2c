-- Turns arithmetic on a few possible values into a look-up.
local list = import "lib/list"
local sizes = import "host/sizes"

local MOST_TABLE_ELEMENTS = 1 << 16

local function counts_along_rows(g, classes, count)
  return classes.rank > 0
    and classes:dim(-1) == count
    and g:equal(classes, g:iota(classes.type, count)).scalar == 1
end

-- An infinite weight would give NaN in every row, not just in its own.
local function is_finite(g, w)
  return (g:abs(w) * 0).scalar == 0
end

-- one_hot(index) W is the row of W at that index, and zero where there is none.
rewrite "one-hot-as-gather" {
  match = "MatMul(cast!(equal!(index, #classes)), #w, #bias?)",
  when = function(m)
    return (m.index.type == "int32" or m.index.type == "int64")
      and types.info(m.w.type).float
      and m.w.rank == 2
      and m.w.size > 0
      and not m.root.attrs.activation
      and m.index.rank > 0
      and m.index:dim(-1) == 1
      and m.index.size * m.w:dim(1) == m.root.output.size
  end,
  replace = function(g, m)
    local count, index = m.w:dim(0), g:reshape(m.index, { -1 })
    if counts_along_rows(g, m.classes, count) and is_finite(g, m.w) then
      local rows = g:pad_axis(m.w, 0, 0, 1, 0)
      local row = g:where(g:greater_equal(index, 0) & g:less(index, count), index, count)
      local shape = list.slice(m.root.output.shape, 1, m.root.output.rank - 1)
      return g:gather(m.bias and rows + m.bias or rows, g:reshape(row, shape), 0)
    end
  end,
}

-- f(table[index]) -> f(table)[index], when the table is the smaller and grows no wider.
rewrite "map-into-table" {
  match = "Map(lookup:Gather!(#rows, index))",
  when = function(m)
    local y = m.root.output
    return m.rows.size <= math.min(sizes.most(y.size), MOST_TABLE_ELEMENTS)
      and types.info(y.type).bits <= types.info(m.rows.type).bits
  end,
  replace = function(g, m)
    return g:gather(g:rebuild(m.root, { m.rows }), m.index, m.lookup.attrs.axis)
  end,
}
