-- The integer Conv and MatMul that needs no workspace: for `portable`, and to save memory.
local problem = import "backend/kernels/integer/problem"
local constants = (import "backend/tables").constants

local function kernel_name(p, node)
  local all_int8 = p.x.type == "int8" and p.w.type == "int8" and node.output.type == "int8"
  if p.result.rounding == "ROUNDING_FLOAT" then
    return "integer_direct_float"
  elseif all_int8 and p.result.rounding == "ROUNDING_DOUBLE" and not p.result.wide then
    return options.optimize == "memory" and "integer_direct_int8" or "integer_direct"
  end
  return "integer_direct"
end

local function lower(g, node)
  local p = problem.product(g, node)
  local taps = p.rows.kernel * p.columns.kernel
  local depthwise = p.w.shape[2] == p.groups and p.group_inputs == 1
    and taps <= constants.DIRECT_SAFE_RUN and p.groups >= constants.DIRECT_LANES
  local w = depthwise and g:transpose(g:reshape(p.w, { p.groups, taps }), { 1, 0 }) or p.w
  local function scales(values)
    return p.result.uniform and problem.uniform(g, values, 1) or values
  end
  return g:call {
    kernel = kernel_name(p, node),
    inputs = {
      x = p.x, w = w, bias = p.bias, multiplier = scales(p.multiplier), shift = scales(p.shift),
    },
    outputs = { y = node.output },
    parameters = {
      batch = p.batch, groups = p.groups, depthwise = depthwise,
      group_inputs = p.group_inputs, group_outputs = p.group_outputs,
      rows = p.rows, columns = p.columns,
      image_weights = p.w.shape[1] ~= 1 and p.w.size // p.batch or 0,
      output_stride = node.output:dim(-1),
      input_type = problem.enumerator(p.x.type), weight_type = problem.enumerator(w.type),
      input_zero = p.input_zero, result = p.result,
    },
    lead = problem.lead(p, p.x, node.output),
    row_strides = { y = "output_stride" },
  }
end

kernel "integer-direct" {
  ops = { "Conv", "MatMul" },
  ranged = true,
  accepts = problem.accepts_product,
  lower = lower,
}

return { lower = lower }
