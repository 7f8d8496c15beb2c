-- The passes in order. `convert --after` takes a step's name, which is also its default pass.
pipeline {
  { "lower" },
  -- Only under --integer-only. It changes results and ports, so the reference engine must follow.
  { "integers", groups = "quantize fixed-point" },
  { "check", stage = "source" },
  { "quantize", pass = "rewrite", groups = "quantize float-order" },
  { "narrow", pass = "rewrite", groups = "narrow canonical" },
  -- Patterns name a shared value twice, so equal nodes must be one before they can match.
  { "share", pass = "merge" },
  { "recognize", pass = "rewrite", groups = "recognize canonical" },
  { "simplify", pass = "rewrite", groups = "recognize canonical simplify" },
  { "expand" },
  { "tidy", pass = "rewrite", groups = "canonical simplify" },
  { "merge" },
  { "epilogue", pass = "rewrite", groups = "canonical simplify epilogue" },
  { "check-lowered", pass = "check", stage = "lowered" },
  { "halve-tables", pass = "mark-halves" },
  -- Only under --ram. It tries its choices on copies, with the steps up to its argument.
  { "tile", argument = "plan" },
  { "select" },
  -- Only under --precision: the conversions between its layers cancel, and the rest are shared.
  { "cancel", pass = "rewrite", groups = "precision" },
  { "merge-conversions", pass = "merge" },
  { "settle", pass = "rewrite", groups = "canonical settle" },
  { "interleave" },
  { "halve" },
  { "fuse" },
  { "schedule" },
  { "plan" },
  { "fit" },
  { "check-planned", pass = "check", stage = "planned" },
}
