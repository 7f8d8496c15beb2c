-- Chains of Views and Reshapes become at most one View and one Reshape.
local list = import "lib/list"

-- Inverse transposes cancel here, and a transposed slice becomes one View.
rewrite "compose-views" {
  group = "canonical",
  match = "View(inner:View(_))",
  replace = function(g, m) return g:compose(m.root, m.inner) end,
}

rewrite "view-through-reshape" {
  group = "canonical",
  match = "View(Reshape(x))",
  replace = function(g, m) return g:rebuild(m.root, { m.x }) end,
}

rewrite "drop-idle-view" {
  group = "canonical",
  match = "View(x)",
  when = function(m)
    local attrs = m.root.attrs
    local dense = list.strides(attrs.shape)
    return m.root.output.size == m.x.size
      and list.all(attrs.strides, function(stride, i)
        return stride == dense[i] or attrs.shape[i] == 1
      end)
  end,
  replace = function(g, m) return g:reshape(m.x, m.root.output.shape) end,
}

rewrite "merge-reshapes" {
  group = "canonical",
  match = "Reshape(Reshape(x))",
  replace = function(g, m) return g:reshape(m.x, m.root.output.shape) end,
}

rewrite "drop-idle-reshape" {
  group = "canonical",
  match = "Reshape(x)",
  when = function(m) return list.equal(m.x.shape, m.root.output.shape) end,
  replace = function(_, m) return m.x end,
}
