-- The integer kernels, in the order in which every target tries them.
return {
  names = {
    "integer-tiled", "integer-direct", "integer-pool", "integer-add", "integer-lookup",
    "integer-multiply", "integer-softmax", "integer-bilinear",
  },
}
