-- Runs one script, and gives it golly(), whose functions are those of FunctionTable.java.
-- CallCodec.java describes the bytes that go to `answer` and come back.
local answer, exit_process, script_name, script_path, bundled_folder, golly_folder, source = ...

local pack, unpack, byte, rep = string.pack, string.unpack, string.byte, string.rep
local concat, spread, move, number_type = table.concat, table.unpack, table.move, math.type
local error, pcall, select, tostring, type = error, pcall, select, tostring, type
local getinfo = debug.getinfo

-- The error that ends a script without a message. Scripts know it by Golly's words.
local ENDED = "GOLLY: ABORT SCRIPT"

---------------------------------------------------------------------------------------------------- calls

-- An array is packed and unpacked this many integers at a time, since all of them must fit on Lua's stack.
local CHUNK = 1024

local formats = setmetatable({}, {__index = function(known, count)
  known[count] = "<" .. rep("j", count)
  return known[count]
end})

-- Returns the file and line of the nearest caller that is the user's code.
local function callers_place()
  local bundled = "@" .. bundled_folder
  for level = 2, math.huge do
    local frame = getinfo(level, "Sl")
    if not frame then return "" end
    if frame.currentline > 0 and frame.source ~= "=runner" and frame.source:sub(1, #bundled) ~= bundled then
      return frame.short_src .. ":" .. frame.currentline .. ": "
    end
  end
end

local function pack_array(array)
  local count = #array
  if count <= CHUNK then return pack("<c1i4", "a", count) .. pack(formats[count], spread(array, 1, count)) end
  local parts = {pack("<c1i4", "a", count)}
  for first = 1, count, CHUNK do
    local last = math.min(count, first + CHUNK - 1)
    parts[#parts + 1] = pack(formats[last - first + 1], spread(array, first, last))
  end
  return concat(parts)
end

-- Returns the bytes of `count` arguments.
local function encode(count, value, ...)
  if count == 0 then return "" end
  local kind, bytes = type(value), "n"
  if kind == "number" then
    bytes = number_type(value) == "integer" and pack("<c1j", "i", value) or pack("<c1d", "d", value)
  elseif kind == "string" then
    bytes = pack("<c1s4", "s", value)
  elseif kind == "boolean" then
    bytes = value and "t" or "f"
  elseif kind == "table" then
    local packed, array = pcall(pack_array, value)
    bytes = packed and array or pack("<c1s4", "?", "a table that holds something else")
  elseif kind ~= "nil" then
    bytes = pack("<c1s4", "?", "a " .. kind)
  end
  return bytes .. encode(count - 1, ...)
end

local function unpack_array(bytes, at, count)
  local size = count < CHUNK and count or CHUNK
  local array = {unpack(formats[size], bytes, at)}
  for first = CHUNK + 1, count, CHUNK do
    size = math.min(CHUNK, count - first + 1)
    move({unpack(formats[size], bytes, at + 8 * (first - 1))}, 1, size, first, array)
  end
  array[count + 1] = nil -- string.unpack returns a position after its values.
  return array, at + 8 * count
end

-- For each letter, a function that returns the value at a position and the position after it.
local readers = {
  [byte "t"] = function(_, at) return true, at end,
  [byte "f"] = function(_, at) return false, at end,
  [byte "i"] = function(bytes, at) return unpack("<j", bytes, at) end,
  [byte "d"] = function(bytes, at) return unpack("<d", bytes, at) end,
  [byte "s"] = function(bytes, at) return unpack("<s4", bytes, at) end,
  [byte "a"] = function(bytes, at) return unpack_array(bytes, at + 4, (unpack("<i4", bytes, at))) end,
}

readers[byte "l"] = function(bytes, start)
  local list, count, at = {}, unpack("<i4", bytes, start)
  for index = 1, count do list[index], at = readers[byte(bytes, at)](bytes, at + 1) end
  return list, at
end

local function decode(bytes, at)
  if at > #bytes then return end
  local value, after = readers[byte(bytes, at)](bytes, at + 1)
  return value, decode(bytes, after)
end

local RETURNED, FAILED, LACKING = byte "R", byte "F", byte "L"

-- The error from the last call of a function that Life Studio lacks. That is no bug of the script's, so it gets no trace.
local lack

local function send(name, ...)
  local bytes = answer(pack("<c1s4", "s", name) .. encode(select("#", ...), ...))
  local outcome = byte(bytes)
  if outcome == RETURNED then return decode(bytes, 2) end
  if outcome ~= FAILED and outcome ~= LACKING then error(ENDED, 0) end
  local message = callers_place() .. decode(bytes, 2)
  if outcome == LACKING then lack = message end
  error(message, 0)
end

---------------------------------------------------------------------------------------------------- single cells

-- A call costs far more than a cell. So between other calls, cells that are set wait in a queue, and cells that are
-- read come a square of 16 by 16 at a time.
local MOST_QUEUED, MOST_SQUARES, MOST_CHECKED = 3 * 4095, 4096, 100000
local queue, queued, squares, square_count = {}, 0, {}, 0

-- The grid's left, top, right and bottom, and its number of states. It is nil while they are not known.
local limits

-- The values that have been found to be within the limits, as keys. Looking one up is quicker than testing it again.
local good_x, good_y, good_state, checked = {}, {}, {}, 0

local function send_queue()
  if queued % 2 == 0 then queue[queued + 1] = 0 end
  local cells = queue
  queue, queued = {}, 0
  send("_setcells", cells)
end

local function call(name, ...)
  if limits then
    limits, squares, square_count, good_x, good_y, good_state, checked = nil, {}, 0, {}, {}, {}, 0
    if queued > 0 then send_queue() end
  end
  return send(name, ...)
end

local function is_within(value, least, beyond)
  return number_type(value) and value % 1 == 0 and value >= least and value < beyond
end

-- Whether a cell is within the limits. If it is not, the call is made in the usual way, and says what is wrong.
local function check(x, y, state)
  limits = limits or send("_limits")
  if checked == MOST_CHECKED then good_x, good_y, checked = {}, {}, 0 end
  if is_within(x, limits[1], limits[3]) and is_within(y, limits[2], limits[4]) and is_within(state, 0, limits[5]) then
    good_x[x], good_y[y], good_state[state], checked = true, true, true, checked + 1
    return true
  end
end

local function fetch_square(x, y)
  if queued > 0 then send_queue() end
  if square_count == MOST_SQUARES then squares, square_count = {}, 0 end
  local row, square = squares[y >> 4] or {}, send("_square", x & -16, y & -16)
  squares[y >> 4], row[x >> 4], square_count = row, square, square_count + 1
  return square
end

local function setcell(x, y, state)
  if not (good_x[x] and good_y[y] and good_state[state] or check(x, y, state)) then return call("setcell", x, y, state) end
  queue[queued + 1] = x
  queue[queued + 2] = y
  queue[queued + 3] = state
  queued = queued + 3
  local row = squares[y >> 4]
  local square = row and row[x >> 4]
  if square then square[(y & 15) * 16 + (x & 15) + 1] = state | 0 end
  if queued == MOST_QUEUED then send_queue() end
end

local function getcell(x, y)
  if not (good_x[x] and good_y[y] or check(x, y, 0)) then return call("getcell", x, y) end
  local row = squares[y >> 4]
  return (row and row[x >> 4] or fetch_square(x, y))[(y & 15) * 16 + (x & 15) + 1]
end

---------------------------------------------------------------------------------------------------- golly()

local functions = {}
for _, name in ipairs(call("_names")) do
  functions[name] = function(...) return call(name, ...) end
end
functions.setcell, functions.getcell = setcell, getcell

function functions.open(file, ...)
  if type(file) == "string" and file:lower():match("%.lua$") then dofile(file) else call("open", file, ...) end
end

-- Returns an error without the stack trace that a script may have added. The script's own calls in that are printed.
local function without_trace(message)
  if lack and message:find(lack, 1, true) then return lack end
  local cause, trace = message:match("^(.-)%s*(stack traceback:.*)$")
  for line in (trace or ""):gmatch("[^\n]+") do
    if not line:find("^%s*runner:") and not line:find("^%s*%[C%]") then io.stderr:write(line, "\n") end
  end
  return cause or message
end

-- A script passes on whatever error it caught, and the one that only ends it is no failure.
function functions.continue(message)
  message = tostring(message or "")
  if not message:find(ENDED, 1, true) then call("continue", without_trace(message)) end
end

-- Each caller gets a table of its own, as in Golly.
function golly()
  local own = {}
  for name, each in pairs(functions) do own[name] = each end
  return own
end

-- gplus.text gets its letters from the app's font.
package.loaded["gplus.letters"] = function(text) return call("_text", text) end

---------------------------------------------------------------------------------------------------- the script

local function finish(failure)
  io.stdout:flush()
  call("_end", failure)
end

function os.exit(status)
  local succeeded = status == nil or status == true or status == 0
  finish(succeeded and "" or callers_place() .. "The script ended with os.exit(" .. tostring(status) .. ").")
  exit_process()
end

-- Returns the message for an error that the script did not catch. It names the script's own line, even if a module failed.
local function describe(failure)
  local message = tostring(failure)
  if message:find(ENDED, 1, true) then return "" end
  message = without_trace(message)
  for level = 2, math.huge do
    local frame = getinfo(level, "Sl")
    if not frame then return script_name .. ": " .. message end
    if frame.source == "@" .. script_name then
      local named = message:find(frame.short_src .. ":", 1, true)
      return named and message or frame.short_src .. ":" .. frame.currentline .. ": " .. message
    end
  end
end

local searched = {}
for _, folder in ipairs {script_path:sub(1, -#script_name - 2), bundled_folder, golly_folder} do
  if folder ~= "" then searched[#searched + 1] = folder .. "/?.lua;" .. folder .. "/?/init.lua;" end
end
package.path = concat(searched) .. package.path
java = nil -- LuaJava's own library is no part of Golly's Lua.
io.stdout:setvbuf("line")

-- A byte-order mark is dropped, and a first line that starts with # becomes a comment.
local script, failure = load(source:gsub("^\xEF\xBB\xBF", ""):gsub("^#", "--"), "@" .. script_name)
if script then
  local succeeded, message = xpcall(script, describe)
  failure = succeeded and "" or message
end
finish(failure == "not enough memory" and script_name .. ": The script ran out of memory." or failure)
