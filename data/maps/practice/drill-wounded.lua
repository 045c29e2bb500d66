-- Bandits pick on one Guard after another. The player must pull that one out, and leave the others fighting.

local drill, scene = require("drill"), require("scene")
local at = scene.at

local FIELD = {x = 1.5, y = 0}
local FIRE = {x = -4, y = 0}
local FIRE_REACH, FIELD_REACH = 1.5, 3.5
local GUARDS, BANDITS = 8, 6
-- The line holds while this many are on the field.
local LEAST_IN_LINE = 5
-- The walk itself takes about two seconds.
local QUICK_SECONDS, FATAL_SECONDS = 4, 8
local LULL_SECONDS = 2

---@type unit[], unit[]
local guards, bandits = {}, {}
---@type {index: integer, began: number}?
local victim
local next_attack, saved, lost, broken = 2, 0, 0, 0
---@type number[]
local grades = {}

function config()
    local land = scene.meadow("Drill: Wounded", "Pull wounded units out of a fight.", 32, 24, {x = 0.5, y = 0.7})
    AddPlayer("scripted", 0, 0, 1, "Bandits")
    local circle = require("landscape").circle
    land:clear(circle(0, 0, 8, 0))
    land:ground(circle(FIELD.x, FIELD.y, FIELD_REACH - 0.5), "dirt")
    land:ground(circle(FIRE.x, FIRE.y, FIRE_REACH, 0.2), "road")
    land:scenery(FIRE.x, FIRE.y, "campfire")
    land:finish()
end

---@param seconds number
---@param grade number
---@param remark string
local function end_attack(seconds, grade, remark)
    grades[#grades + 1] = grade
    DisplayTimedTextToPlayer(Player(0), 0, 0, 2, remark)
    if not UnitAlive(guards[victim.index]) then
        guards[victim.index] = CreateUnit(Player(0), "hfoo", at(FIRE))
    end
    IssuePointOrder(guards[victim.index], "attack", at(FIELD))
    victim, next_attack = nil, seconds + LULL_SECONDS
end

---@return integer[] indices Of the Guards on the field.
local function line()
    local found = {}
    for i, guard in ipairs(guards) do
        found[#found + 1] = scene.distance(guard, FIELD) <= FIELD_REACH and i or nil
    end
    return found
end

---@param seconds number
local function judge_attack(seconds)
    local guard, taken = guards[victim.index], seconds - victim.began
    scene.set_life(guard, 1 - taken / FATAL_SECONDS)
    if not UnitAlive(guard) then
        lost = lost + 1
        end_attack(seconds, 0, "A Guard has fallen.")
    elseif scene.distance(guard, FIRE) <= FIRE_REACH and #line() < LEAST_IN_LINE then
        broken = broken + 1
        end_attack(seconds, 0, "The line broke. Pull back only the wounded one.")
    elseif scene.distance(guard, FIRE) <= FIRE_REACH then
        saved = saved + 1
        end_attack(seconds, 0.4 + 0.6 * drill.grade(taken, QUICK_SECONDS, FATAL_SECONDS), "Saved.")
    end
end

---@param seconds number
local function step(seconds)
    -- Only the victim can fall, and the bandits neither fall nor leave the field.
    for i, guard in ipairs(guards) do
        if not victim or victim.index ~= i then
            scene.set_life(guard, 1)
        end
    end
    for i = 1, BANDITS do
        if not (bandits[i] and UnitAlive(bandits[i])) then
            bandits[i] = CreateUnit(Player(1), "nban", at(FIELD, 1.5, 0.75 * i - 2.6))
        end
        scene.set_life(bandits[i], 1)
        if scene.distance(bandits[i], FIELD) > FIELD_REACH - 1 then
            IssuePointOrder(bandits[i], "move", at(FIELD))
        end
    end
    if victim then
        judge_attack(seconds)
    elseif seconds >= next_attack then
        local choices = line()
        victim = {index = #choices > 0 and choices[math.random(#choices)] or math.random(GUARDS), began = seconds}
    end
end

function main()
    for i = 1, GUARDS do
        guards[i] = CreateUnit(Player(0), "hfoo", at(FIELD, i % 2 * 0.75 - 1.5, (i - 1) // 2 * 0.9 - 1.35))
    end
    drill.run({
        title = "Wounded",
        briefing = function()
            return "Bandits will wear down one Guard after another. The others must keep fighting.",
                "Select the wounded Guard alone, and {order smart} on the campfire."
        end,
        step = step,
        score = function() return drill.mean(grades) end,
        summary = function()
            return ("You saved %d Guards and lost %d, and the line broke %d times."):format(saved, lost, broken)
        end,
    })
end
