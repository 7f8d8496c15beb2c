-- Fails if real work runs in plain loops because every tuned kernel refused it.
local NEGLIGIBLE_MACS = 10000

rule "no-slow-fallback" {
  stage = "planned",
  check = function(node)
    if node.kernel == "loops" and node.macs > NEGLIGIBLE_MACS then
      local reasons = table.concat(node.refusals, "; ")
      expect(false, "%d MACs run in plain loops (%s)", node.macs, reasons)
    end
  end,
}
