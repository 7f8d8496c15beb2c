-- Prints ingot(1), from the --help of the command that it is given, so that the two cannot differ.
local ingot = arg[1]

local function ask(words)
  local pipe = assert(io.popen(("'%s' %s"):format(ingot, words)))
  local text = pipe:read("a")
  assert(pipe:close())
  return text
end

local function roff(text)
  return (text:gsub("\\", "\\e"):gsub("%-", "\\-"))
end

local commands, uses = {}, {}
for name in ask("--help"):gmatch("\n  (%l+) ") do
  local help = ask(name .. " --help")
  local command = { flags = {} }
  command.usage, command.summary = help:match("^usage: (.-) *\n\n(.-)\n")
  for flag, text in help:gmatch("\n  (%-%-%S+ ?%S*)%s%s+([^\n]+)") do
    local entry = (".TP\n.B %s\n\\&%s"):format(roff(flag), roff(text))
    table.insert(command.flags, entry)
    uses[entry] = (uses[entry] or 0) + 1
  end
  table.insert(commands, command)
end

local function is_common(entry)
  return uses[entry] > #commands / 2
end

print(('.TH INGOT 1 "" "%s"'):format(ask("--version"):match("[^\n]*")))
print([[
.SH NAME
ingot \- compile a neural network to standalone C
.SH SYNOPSIS
.B ingot
.I command
.RI [ arguments ]
.RI [ options ]
.SH DESCRIPTION
ingot turns a trained neural network into one C file that needs only a C compiler and libm, and
never allocates.
A MODEL is ingot XML, OpenVINO IR XML, .onnx or .tflite.
A CASE is a model, or a folder with model.* and test_data_set_N/{input,output}_K.{pb,npy}.
Results go to standard output, and diagnostics to standard error.
.SH COMMANDS]])
for _, command in ipairs(commands) do
  print((".SS %s\n%s"):format(roff(command.usage), roff(command.summary)))
  for _, entry in ipairs(command.flags) do
    if not is_common(entry) then
      print(entry)
    end
  end
end
print(".SH OPTIONS OF EVERY COMMAND THAT READS A MODEL")
for _, entry in ipairs(commands[1].flags) do
  if is_common(entry) then
    print(entry)
  end
end
print([[
.SH EXIT STATUS
0 is success; 1 a bad model, a failed rule or a mismatch; 2 wrong usage or a broken rule script.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns colour off, which is otherwise used on a terminal.]])
