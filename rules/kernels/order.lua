-- The kernel records that a target tries, best first.
local list = import "lib/list"

return list.join((import "kernels/integer").names)
