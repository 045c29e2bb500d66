-- Workers in two towns keep downing their tools, and the player must find each and put it back to work.

local drill, scene = require("drill"), require("scene")
local at = scene.at

local TOWNS = {{x = -18, y = -8, mine = {x = -23, y = -10}}, {x = 18, y = 8, mine = {x = 23, y = 10}}}
local WORKERS_IN_TOWN = 6
-- They stop more and more often.
local FIRST_GAP_SECONDS, LAST_GAP_SECONDS = 6, 2.5
local QUICK_SECONDS, SLOW_SECONDS = 2, 10
local JOBS = {harvest = true, returnresources = true}

---@type unit[]
local workers = {}
local next_stop, stops, idle_seconds = 1, 0, 0

function config()
    local land = scene.meadow("Drill: Workers", "Keep workers busy.", 60, 40, TOWNS[1])
    local circle = require("landscape").circle
    for _, town in ipairs(TOWNS) do
        land:forest(circle(town.x, town.y + 6, 2.5), "broadleaf", "autumn")
        land:town(town.x, town.y, town.mine.x, town.mine.y, 50000)
    end
    land:road({TOWNS[1].x, TOWNS[1].y, 0, -3, 0, 3, TOWNS[2].x, TOWNS[2].y}, "road")
    land:finish()
end

---@param seconds number
local function step(seconds)
    local busy = {}
    for _, worker in ipairs(workers) do
        -- Walking about or holding position is no work either.
        if JOBS[GetUnitCurrentOrder(worker)] then
            busy[#busy + 1] = worker
        else
            idle_seconds = idle_seconds + drill.STEP_SECONDS
        end
    end
    local chosen = seconds >= next_stop and #busy > 0 and busy[math.random(#busy)]
    if chosen and IssueImmediateOrder(chosen, "stop") then
        stops = stops + 1
        next_stop = seconds + FIRST_GAP_SECONDS + (LAST_GAP_SECONDS - FIRST_GAP_SECONDS) * seconds / 120
    end
end

function main()
    for _, town in ipairs(TOWNS) do
        CreateUnit(Player(0), "htow", at(town))
        local x, y = at(town.mine)
        local mine = GetUnitsInRange(x, y, scene.TILE)[1]
        for i = 1, WORKERS_IN_TOWN do
            local worker = CreateUnit(Player(0), "hpea", at(town, 0.6 * i - 2, -2.5))
            workers[#workers + 1] = worker
            if i <= 4 then
                IssueTargetOrder(worker, "harvest", mine)
            else
                IssuePointOrder(worker, "harvest", at(town, 0, 4.5))
            end
        end
    end
    drill.run({
        title = "Workers",
        briefing = function()
            return "Workers in both towns will stop working. The button above the minimap counts them.",
                "Press {cmd idleworker}, and {order smart} on the mine or a tree."
        end,
        step = step,
        score = function() return drill.grade(idle_seconds / math.max(stops, 1), QUICK_SECONDS, SLOW_SECONDS) end,
        summary = function()
            return ("Workers stopped %d times, and each stood about for %.1f seconds on average.")
                :format(stops, idle_seconds / math.max(stops, 1))
        end,
    })
end
