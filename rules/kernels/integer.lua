-- The integer kernels, in the order in which every target tries them.
return { names = {} }
