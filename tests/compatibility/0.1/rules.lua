-- One record of each kind, for extended.xml.
op "acme.Scale" {
  inputs = { "x" },
  types = { x = types.float },
  attrs = { gain = 1.0 },
  lower = function(g, node) return g:abs(node.inputs[1]) * node.attrs.gain end,
}

op "acme.Shift" {
  inputs = { "x" },
  types = { x = { "float32" } },
  attrs = { amounts = attr.required.floats },
  shape = function(node) return { type = "float32", shape = node.inputs[1].shape } end,
  source = {
    portable = [[
    for (int64_t i = 0; i < p->y_size; i++)
        y[i] = x[i] + p->amounts[i % p->amounts_count];]],
  },
}

-- It changes the values, so that they show whether it fired.
rewrite "forget-negation" {
  stage = "source",
  match = "Neg(x)",
  when = function(m) return m.x.type == "float32" end,
  replace = function(_, m) return m.x end,
}

rule "modest-gain" {
  ops = { "Scale" },
  severity = "warning",
  check = function(node)
    local x = node.inputs[1]
    expect(TypeAnyOf(x, { "float32", "int8" }))
    local facts = { node.name, node.domain, x.name, x.type, x.rank, x.size, x.shape[2] }
    expect(node.attrs.gain <= 2, table.concat(facts, " "))
  end,
}

rule "no-memory" {
  stage = "planned",
  severity = "warning",
  graph = function(g) expect(g.scratch_bytes + g.state_bytes < 0, "needs memory") end,
}
