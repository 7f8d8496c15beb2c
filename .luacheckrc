std = "lua54"
max_line_length = 100
exclude_files = { "build" }
self = false

local api = {
  "op", "rule", "rewrite", "kernel", "target", "pipeline", "import", "expect", "fail", "attr",
  "types", "options", "quantize", "TypeIs", "TypeAnyOf", "TypesAreEqual", "TypeNotPerAxisQuantized",
  "QuantizationParametersAreEqual", "BiasAndWeightsTypesMatch", "BiasAndWeightsTypesCompatible",
  "ShapesAreSameRank", "ShapesAreSameTotalSize", "ShapesAreBroadcastCompatible",
  "TensorNumDimensionsAreCorrect", "TensorNumDimensionsAreGreaterOrEqualTo",
}
for _, folder in ipairs { "rules", "codegen/tables", "examples", "tests" } do
  files[folder] = { read_globals = api }
end
