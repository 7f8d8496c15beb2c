op "acme.Fir" {
  inputs = { "x" },
  types = { x = { "float32" } },
  attrs = { taps = attr.required.floats, gain = 1.0 },
  shape = function(node)
    local x, taps = node.inputs[1], node.attrs.taps
    expect(TensorNumDimensionsAreCorrect(x, 1))
    expect(x.size >= #taps, "%s is shorter than the %d taps", x, #taps)
    return { type = "float32", shape = { x.size - #taps + 1 } }
  end,
  source = {
    portable = [[
    for (int64_t i = 0; i < p->y_size; i++) {
        float sum = 0;
        for (int64_t k = 0; k < p->taps_count; k++)
            sum += x[i + k] * p->taps[k];
        y[i] = sum * p->gain;
    }]],
    neon = [[
    int64_t i = 0;
    for (; i + 4 <= p->y_size; i += 4) {
        float32x4_t sum = vdupq_n_f32(0);
        for (int64_t k = 0; k < p->taps_count; k++)
            sum = vmlaq_n_f32(sum, vld1q_f32(x + i + k), p->taps[k]);
        vst1q_f32(y + i, vmulq_n_f32(sum, p->gain));
    }
    for (; i < p->y_size; i++) {
        float sum = 0;
        for (int64_t k = 0; k < p->taps_count; k++)
            sum += x[i + k] * p->taps[k];
        y[i] = sum * p->gain;
    }]],
  },
}
