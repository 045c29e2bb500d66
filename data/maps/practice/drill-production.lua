-- Keep three buildings training through their control groups, while the view follows an army from flag to flag.

local drill, scene = require("drill"), require("scene")
local at = scene.at

local TOWN = {x = -24, y = -14}
local FLAGS = {
    {x = -6, y = -2}, {x = 6, y = -12}, {x = 20, y = -6}, {x = 20, y = 10}, {x = 4, y = 14}, {x = -8, y = 12},
}
-- Marching without a pause reaches about fourteen.
local FLAGS_FOR_FULL_MARKS = 11
local FLAG_REACH = 3
local UPTIME_FOR_FULL_MARKS = 0.88
-- An order counts as given by group when it follows a recall this closely.
local RECALL_SECONDS = 4
-- The purse never holds more than a Guard for each barracks and a worker, so that long queues are no way out.
local PURSE, GOLD_A_SECOND = 330, 22

---@type unit[], unit[]
local buildings, army = {}, {}
local flags, busy_steps, steps, orders, orders_by_group = 0, 0, 0, 0, 0
local recalled_at = -math.huge

function config()
    local land = scene.meadow("Drill: Production", "Keep training by groups while moving an army.", 64, 48, TOWN)
    local circle = require("landscape").circle
    land:clear(circle(TOWN.x, TOWN.y, 7, 0))
    land:ground(circle(TOWN.x, TOWN.y, 5), "dirt")
    for i, flag in ipairs(FLAGS) do
        local following = FLAGS[i % #FLAGS + 1]
        land:road({flag.x, flag.y, following.x, following.y})
        land:ground(circle(flag.x, flag.y, 2, 0.3), "road")
        land:scenery(flag.x, flag.y + 2.5, "ruin")
    end
    land:water(circle(6, 2, 5.5, 1.5))
    land:finish()
end

---@param _ player
---@param act string
local function note_act(_, act)
    if act:match("^group %d$") then
        recalled_at = GetMatchTime()
    elseif act:match("^train ") then
        orders = orders + 1
        orders_by_group = orders_by_group + (GetMatchTime() - recalled_at <= RECALL_SECONDS and 1 or 0)
    end
end

---@param seconds number
local function step(seconds)
    if steps == 0 or seconds % 1 == 0 then
        local gold = steps == 0 and PURSE or GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) + GOLD_A_SECOND
        SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, math.min(gold, PURSE))
    end
    for _, building in ipairs(buildings) do
        steps, busy_steps = steps + 1, busy_steps + math.min(GetTrainingCount(building), 1)
    end
    local flag, arrived = FLAGS[flags % #FLAGS + 1], 0
    for _, unit in ipairs(army) do
        arrived = arrived + (scene.distance(unit, flag) <= FLAG_REACH and 1 or 0)
    end
    if 2 * arrived > #army then
        flags = flags + 1
    end
    if 2 * arrived > #army or seconds % 2 == drill.STEP_SECONDS then
        PingMinimap(at(FLAGS[flags % #FLAGS + 1]))
    end
end

function main()
    local you = Player(0)
    SetCameraPosition(at(TOWN, 1, 1))
    SetPlayerState(you, PLAYER_STATE_RESOURCE_LUMBER, 1000)
    for i, code in ipairs({"htow", "hbar", "hbar"}) do
        buildings[i] = CreateUnit(you, code, at(TOWN, 4 * i - 8, 0))
    end
    for i = 1, 6 do
        army[i] = CreateUnit(you, "hkni", at(TOWN, 0.75 * i - 2.5, -2.25))
    end
    OnEvent(EVENT_PLAYER_DID, note_act)
    drill.run({
        title = "Production",
        briefing = function()
            return "Put the Lancers, the hall and the barracks in groups with {group assign 1}, {group assign 2} and "
                .. "{group assign 3}. March the Lancers to each flashing spot.",
                ("Keep all three buildings training: {group 2} [%s] and {group 3} [%s].")
                    :format(GetButtonKey(you, "htow", "hpea"), GetButtonKey(you, "hbar", "hfoo"))
        end,
        step = step,
        score = function()
            local uptime = math.min(busy_steps / math.max(steps, 1) / UPTIME_FOR_FULL_MARKS, 1)
            local habit = 0.5 + 0.5 * orders_by_group / math.max(orders, 1)
            return 0.6 * uptime * habit + 0.4 * math.min(flags / FLAGS_FOR_FULL_MARKS, 1)
        end,
        summary = function()
            return ("Your buildings trained for %d%% of the time, and you gave %d of %d orders by group. "
                .. "The Lancers reached %d spots."):format(100 * busy_steps // steps, orders_by_group, orders, flags)
        end,
    })
end
