-- wrk script: players who each work through one of the scripts in a file, a request at a time.
-- The file has a line for each request: script number, method, path and body, with tabs between.
-- Arguments: the file, a number that makes this run's cookies its own, and how many players there are
-- (0 for a new one every time).

local AT_ONCE = 200
local scripts, run, population = {}, 0, 0
local players, ready, first, last, joined = {}, {}, 1, 0, 0

function init(args)
  for line in io.lines(args[1]) do
    local number, method, path, body = line:match("(%d+)\t(%u+)\t([^\t]+)\t(.*)")
    number = tonumber(number)
    scripts[number] = scripts[number] or {}
    table.insert(scripts[number], { method = method, path = path, body = body })
  end
  run, population = tonumber(args[2]), tonumber(args[3])
end

local function join()
  joined = population > 0 and joined % population + 1 or joined + 1
  local token = string.format("%020d%023d", run, joined)
  players[token] = {
    script = scripts[joined % #scripts + 1],
    step = 1,
    headers = {
      ["Cookie"] = "crumble_player=" .. token .. "; crumble_zone=Europe/London",
      ["X-Forwarded-For"] = string.format("10.0.%d.%d", math.floor(joined / 256) % 256, joined % 256),
      ["Time-Zone"] = "Europe/London",
      ["Content-Type"] = "application/json",
      ["Accept-Encoding"] = "gzip",
      ["Sec-Fetch-Site"] = "same-origin",
    },
  }
  return players[token]
end

function request()
  local player
  if last - first + 1 >= AT_ONCE then
    player, ready[first], first = ready[first], nil, first + 1
  else
    player = join()
  end
  local step = player.script[player.step]
  return wrk.format(step.method, step.path, player.headers, step.body ~= "" and step.body or nil)
end

-- wrk does not say which request a reply belongs to, but the renewed cookie does.
function response(_, headers)
  local token = (headers["set-cookie"] or ""):match("crumble_player=(%d+)")
  local player = players[token]
  if player and player.step < #player.script then
    player.step, last = player.step + 1, last + 1
    ready[last] = player
  elseif player then
    players[token] = nil
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format("RESULT %d %d %d %d", summary.requests, summary.duration, latency:percentile(99),
    errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
