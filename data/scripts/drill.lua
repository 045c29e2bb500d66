-- What the drills have in common: a briefing, two minutes on the clock, a score out of 100 and a personal best.

local BRIEFING_SECONDS = 15
local DRILL_SECONDS = 120
local RESULT_SECONDS = 8

local drill = {TILE = 128, STEP_SECONDS = 0.25}

---@class Place In tiles from the centre of the map.
---@field x number
---@field y number

---@class Drill
---@field title string
---@field briefing fun(): string Asked anew every second, so that it follows a change of keys.
---@field step fun(seconds: number) Called four times a second while the clock runs, with the time so far.
---@field score fun(): number From 0 to 1, for the time so far.
---@field summary fun(): string

---@param place Place
---@param east? number
---@param north? number
---@return number x, number y In world units.
function drill.at(place, east, north)
    return (place.x + (east or 0)) * drill.TILE, (place.y + (north or 0)) * drill.TILE
end

---@param unit unit
---@param place Place
---@return number tiles
function drill.distance(unit, place)
    local east, north = GetUnitX(unit) / drill.TILE - place.x, GetUnitY(unit) / drill.TILE - place.y
    return math.sqrt(east * east + north * north)
end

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

---@param unit unit
---@param share number Of its full life. Zero or less kills it.
function drill.set_life(unit, share)
    SetUnitState(unit, UNIT_STATE_LIFE, math.max(share, 0) * GetUnitState(unit, UNIT_STATE_MAX_LIFE))
end

-- Grass within a rim of trees. The caller paints the rest, and finishes it.
---@param name string
---@param description string
---@param width integer
---@param height integer
---@param start Place
---@return Land
function drill.meadow(name, description, width, height, start)
    local land = require("landscape").define(name, width, height)
    SetMapAuthor("Muster")
    SetMapDescription(description)
    AddPlayer("person", drill.at(start))
    land:mottle(land:whole(), "dark grass", 5, 0.2)
    land:forest(land:border(3), "pine", "broadleaf")
    return land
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
        ShowHint(title .. (best and (", best %d"):format(best) or ""), plan.briefing())
    end
    WatchControls(true)
    FogEnable(false)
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
