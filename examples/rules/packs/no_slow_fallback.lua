-- Fails if real work runs in plain loops: a product that every tuned kernel refused, or so many
-- casts and other steps around the kernels that they take over a third of the time.
local NEGLIGIBLE_MACS, NEGLIGIBLE_BYTES = 10000, 100000

-- Time is counted in bytes moved. A vector unit does about so many MACs in the time of one; lower
-- it for a microcontroller.
local MACS_PER_BYTE = 8
local LARGEST_SHARE = 1 / 3

rule "no-slow-fallback" {
  stage = "planned",
  check = function(node)
    if node.kernel == "loops" and node.macs > NEGLIGIBLE_MACS then
      local reasons = table.concat(node.refusals, "; ")
      expect(false, "%d MACs run in plain loops (%s)", node.macs, reasons)
    end
  end,
}

local function add_up(graph, times)
  for _, node in ipairs(graph.nodes) do
    if node.op == "Loop" then
      add_up(node.attrs.body, times)
    elseif node.op == "If" then
      add_up(node.attrs.then_branch, times)
      add_up(node.attrs.else_branch, times)
    end
    times.all = times.all + math.max(node.bytes, node.macs / MACS_PER_BYTE)
    if node.kernel == "loops" then
      times.loops = times.loops + node.bytes
      times.worst = times.worst and times.worst.bytes >= node.bytes and times.worst or node
    end
  end
  return times
end

rule "time-in-loops" {
  stage = "planned",
  graph = function(graph)
    local times = add_up(graph, { all = 0, loops = 0 })
    if times.loops > NEGLIGIBLE_BYTES and times.loops > LARGEST_SHARE * times.all then
      local message = "about %.0f%% of the time goes to plain loops, the longest of them for %s"
      expect(false, message, 100 * times.loops / times.all, times.worst.name)
    end
  end,
}
