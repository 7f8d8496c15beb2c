-- Each predicate, passing and failing, on the inputs of predicates.xml.
local function passes(...)
  expect(...)
  print "checked"
end

local function fails(message, ok, actual)
  expect(ok == false and actual == message, "expected `%s`, but got `%s`", message, actual)
  print "checked"
end

local function check_types(t)
  passes(TypeIs(t.f, "float32"))
  fails('"f" has type float32, expected int8', TypeIs(t.f, "int8"))
  passes(TypeAnyOf(t.q, { "float32", "int8" }))
  fails(
    '"half" has type float16, expected one of int8, bool',
    TypeAnyOf(t.half, { "int8", "bool" })
  )
  passes(TypesAreEqual(t.f, false, t.g))
  fails('"q" has type int8, expected float32 like "f"', TypesAreEqual(t.f, t.g, t.q))

  passes(BiasAndWeightsTypesMatch(t.row, t.f))
  passes(BiasAndWeightsTypesMatch(t.i32, t.q))
  passes(BiasAndWeightsTypesMatch(t.i64, t.for_wide))
  fails(
    'bias "row" has type float32, expected float16 for the float16 weights "half"',
    BiasAndWeightsTypesMatch(t.row, t.half)
  )
  fails(
    'bias "i64" has type int64, expected int32 for the int8 weights "q"',
    BiasAndWeightsTypesMatch(t.i64, t.q)
  )
  fails(
    'bias "i32" has type int32, expected int64 for the int8 weights "for_wide"',
    BiasAndWeightsTypesMatch(t.i32, t.for_wide)
  )
  passes(BiasAndWeightsTypesCompatible(t.q, { "float32", "int32" }))
  fails(
    'the int8 weights "q" need a bias of type int32, expected one of int8, float32',
    BiasAndWeightsTypesCompatible(t.q, { "int8", "float32" })
  )
end

local function check_quantization(t)
  local equal = QuantizationParametersAreEqual
  passes(TypeNotPerAxisQuantized(t.q))
  passes(TypeNotPerAxisQuantized(t.f))
  fails(
    '"columns" has 2 scales along axis 1, expected one for the whole tensor',
    TypeNotPerAxisQuantized(t.columns)
  )
  passes(equal(t.q, t.same))
  passes(equal(t.rows, t.rows_too))
  passes(equal(t.f, t.g))
  fails('the zero point of "shifted" is 2, expected 1 like "q"', equal(t.q, t.shifted))
  fails('the scale 1 of "finer" is 0.125, expected 0.25 like "rows"', equal(t.rows, t.finer))
  fails('the quantisation axis of "columns" is 1, expected 0 like "rows"', equal(t.rows, t.columns))
  fails('the number of scales of "rows" is 2, expected 1 like "q"', equal(t.q, t.rows))
  fails('the quantisation of "f" is absent, expected present like "q"', equal(t.q, t.f))
end

local function check_shapes(t)
  passes(ShapesAreSameRank(t.f, t.g))
  fails('"half" [6] has rank 1, expected 2 like "f" [2 3]', ShapesAreSameRank(t.f, t.half))
  passes(ShapesAreSameTotalSize(t.f, t.half))
  fails(
    '"huge" [65536 32768] has 2147483648 elements, expected 0 like "empty" [0]',
    ShapesAreSameTotalSize(t.empty, t.huge)
  )
  passes(ShapesAreBroadcastCompatible(t.row, t.cube, t.cube))
  passes(ShapesAreBroadcastCompatible(t.one, t.five, t.five))
  fails(
    '"five" [5] should have the shape [1], to which "one" [1] and "one" [1] broadcast',
    ShapesAreBroadcastCompatible(t.one, t.one, t.five)
  )
  fails(
    '"f" [2 3] should have the shape [1 2 3], to which "cube" [1 2 3] and "f" [2 3] broadcast',
    ShapesAreBroadcastCompatible(t.cube, t.f, t.f)
  )
  fails(
    '"f" [2 3] and "g" [3 2] do not broadcast: expected equal sizes or 1',
    ShapesAreBroadcastCompatible(t.f, t.g, t.f)
  )
  passes(TensorNumDimensionsAreCorrect(t.cube, 3))
  fails('"cube" [1 2 3] has rank 3, expected 2', TensorNumDimensionsAreCorrect(t.cube, 2))
  passes(TensorNumDimensionsAreGreaterOrEqualTo(t.f, 2))
  fails('"f" [2 3] has rank 2, expected at least 3', TensorNumDimensionsAreGreaterOrEqualTo(t.f, 3))
end

rule "predicates" {
  graph = function(g)
    local tensors = {}
    for _, input in ipairs(g.inputs) do
      tensors[input.name] = input
    end
    check_types(tensors)
    check_quantization(tensors)
    check_shapes(tensors)
  end,
}
