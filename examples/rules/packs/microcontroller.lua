-- A budget for a small microcontroller. Copy this file and put in your board's figures.
local RAM_BYTES = 64 * 1024
local FLASH_BYTES = 256 * 1024
local MACS = 10 * 1000 * 1000

rule "ram-budget" {
  stage = "planned",
  graph = function(g)
    local needed = g.ram_bytes -- state, scratch, inputs and outputs
    expect(needed <= RAM_BYTES, "needs %d bytes of RAM, but the budget is %d", needed, RAM_BYTES)
  end,
}

rule "flash-budget" {
  stage = "planned",
  graph = function(g)
    local message = "has %d bytes of weights, but the budget is %d"
    expect(g.weight_bytes <= FLASH_BYTES, message, g.weight_bytes, FLASH_BYTES)
  end,
}

rule "mac-budget" {
  stage = "planned",
  graph = function(g)
    expect(g.macs <= MACS, "takes %d MACs a call, but the budget is %d", g.macs, MACS)
  end,
}
