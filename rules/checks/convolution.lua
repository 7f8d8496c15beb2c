-- The commonest mistake in a hand-written or re-shaped graph, as a rule of its own.

rule "conv-channels" {
  stage = "lowering",
  ops = { "Conv", "ConvTranspose" },
  check = function(node)
    local x, w = node.inputs[1], node.inputs[2]
    -- Other domains have other layouts, and the operator's own check reports a wrong rank or group.
    if
      node.domain ~= ""
      or not (x and w)
      or x.rank < 3
      or w.rank ~= x.rank
      or node.attrs.group < 1
    then
      return
    end
    local channels = node.op == "Conv" and w.shape[2] * node.attrs.group or w.shape[1]
    local message = "weight %s expects %d input channels, but %s has %d"
    expect(channels == x.shape[2], message, w, channels, x, x.shape[2])
  end,
}
