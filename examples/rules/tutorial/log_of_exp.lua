rewrite "log-of-exp" {
  stage = "source",
  match = "Log(Exp(x))",
  when = function(m) return m.x.type == "float32" end,
  replace = function(_, m) return m.x end,
}
