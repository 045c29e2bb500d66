-- What the drills have in common: a briefing, two minutes on the clock, a score out of 100 and a personal best.

local BRIEFING_SECONDS = 15
local DRILL_SECONDS = 120
local RESULT_SECONDS = 8

local drill = {STEP_SECONDS = 0.25}

---@class Drill
---@field title string
---@field briefing fun(): string, string The task, and a reminder of its keys, which follows any change of them.
---@field step fun(seconds: number) Called four times a second while the clock runs, with the time so far.
---@field score fun(): number From 0 to 1, for the time so far.
---@field summary fun(): string

-- 1 for anything up to `good`, falling evenly to 0 at `bad`.
---@param value number
---@param good number
---@param bad number
---@return number
function drill.grade(value, good, bad)
    return math.max(0, math.min(1, (bad - value) / (bad - good)))
end

---@param numbers number[]
---@return number mean It is 0 for an empty list.
function drill.mean(numbers)
    local sum = 0
    for _, number in ipairs(numbers) do
        sum = sum + number
    end
    return sum / math.max(#numbers, 1)
end

---@param plan Drill
---@return integer
local function points(plan)
    return math.floor(100 * plan.score() + 0.5)
end

---@param plan Drill
local function finish(plan)
    for _, unit in ipairs(GetUnitsInRange(0, 0, math.maxinteger)) do
        PauseUnit(unit, true)
    end
    local score = points(plan)
    local best = SubmitScore(score)
    local verdict = not best and "That is your first score."
        or score > best and ("That beats your best of %d."):format(best)
        or ("Your best is %d."):format(best)
    local result = ("You scored %d out of 100. %s"):format(score, verdict)
    ShowHint(plan.title, result .. " " .. plan.summary())
    After(RESULT_SECONDS, function() CustomVictoryBJ(Player(0), result) end)
end

-- Call it from main, once the scene is set.
---@param plan Drill
function drill.run(plan)
    local best, seconds = GetBestScore(), -BRIEFING_SECONDS
    local function show_clock()
        local left = math.ceil(seconds < 0 and -seconds or DRILL_SECONDS - seconds)
        local title = seconds < 0 and ("%s starts in %d"):format(plan.title, left)
            or ("%d:%02d left, score %d"):format(left // 60, left % 60, points(plan))
        local task, keys = plan.briefing()
        ShowHint(title .. (best and (", best %d"):format(best) or ""), seconds < 0 and task .. " " .. keys or keys)
    end
    WatchControls(true)
    FogEnable(false)
    SetPlayerState(Player(0), PLAYER_STATE_FOOD_CAP_CEILING, 0)
    show_clock()
    Every(drill.STEP_SECONDS, function(clock)
        seconds = seconds + drill.STEP_SECONDS
        if seconds == 0 then
            DisplayTimedTextToPlayer(Player(0), 0, 0, 2, "Go!")
        elseif seconds > 0 then
            plan.step(seconds)
        end
        if seconds == DRILL_SECONDS then
            DestroyTrigger(clock)
            finish(plan)
        elseif seconds % 1 == 0 then
            show_clock()
        end
    end)
end

return drill
