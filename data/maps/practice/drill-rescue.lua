-- Three Heroes stand far apart. When one is ambushed, the player must get to it and bring it to its campfire.

local drill, scene = require("drill"), require("scene")
local at = scene.at

local CENTRE = {x = 0, y = 0}
local POSTS = {
    {code = "Hpal", x = -22, y = 12, fire = {x = -18, y = 11}},
    {code = "Hmkg", x = 22, y = 12, fire = {x = 18, y = 13}},
    {code = "Hamg", x = 0, y = -17, fire = {x = -4, y = -16}},
}
local FIRE_REACH = 1.5
-- The walk itself takes a little over a second.
local QUICK_SECONDS, FATAL_SECONDS = 3, 8
local LEAST_LULL_SECONDS, MOST_LULL_SECONDS = 3, 7

---@type unit[]
local heroes = {}
---@type {index: integer, began: number, wolves: unit[]}?
local ambush
local next_ambush = 2
---@type number[], number[]
local grades, rescue_times = {}, {}

function config()
    local land = scene.meadow("Drill: Rescue", "Save a Hero on its alert.", 64, 48, CENTRE)
    local circle = require("landscape").circle
    for _, post in ipairs(POSTS) do
        land:clear(circle(post.x, post.y, 6, 0))
        land:ground(circle(post.x, post.y, 1.5), "rock")
        land:road({post.fire.x, post.fire.y, 0, 0})
        land:ground(circle(post.fire.x, post.fire.y, FIRE_REACH, 0.2), "road")
        land:scenery(post.fire.x, post.fire.y, "campfire")
    end
    land:ground(circle(0, 0, 2.5, 0.4), "road")
    land:scenery(0, 1, "ruin")
    land:scatter(land:whole(), "broadleaf", 0.04)
    land:finish()
end

---@param index integer
local function return_to_post(index)
    local hero, x, y = heroes[index], at(POSTS[index])
    ReviveHero(hero, x, y, false)
    IssueImmediateOrder(hero, "stop")
    SetUnitPosition(hero, x, y)
    scene.set_life(hero, 1)
end

---@param seconds number
local function begin_ambush(seconds)
    ambush = {index = math.random(#POSTS), began = seconds, wolves = {}}
    return_to_post(ambush.index)
    local post = POSTS[ambush.index]
    for i = 1, 2 do
        local x, y = at(post, (post.x - post.fire.x) / 4, i - 1.5)
        ambush.wolves[i] = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), "nwlf", x, y)
        SetUnitInvulnerable(ambush.wolves[i], true)
        IssueTargetOrder(ambush.wolves[i], "attack", heroes[ambush.index])
    end
    UnitDamageTarget(ambush.wolves[1], heroes[ambush.index], 10)
end

---@param seconds number
---@param saved boolean
local function end_ambush(seconds, saved)
    local taken, index = seconds - ambush.began, ambush.index
    grades[#grades + 1] = saved and 0.2 + 0.8 * drill.grade(taken, QUICK_SECONDS, FATAL_SECONDS) or 0
    rescue_times[#rescue_times + 1] = saved and taken or nil
    DisplayTimedTextToPlayer(Player(0), 0, 0, 3, saved and ("Saved in %.1f seconds."):format(taken) or "Too late.")
    for _, wolf in ipairs(ambush.wolves) do
        RemoveUnit(wolf)
    end
    ambush, next_ambush = nil, seconds + math.random(LEAST_LULL_SECONDS, MOST_LULL_SECONDS)
    -- The next alert must find the player looking elsewhere.
    After(1.5, function()
        return_to_post(index)
        ClearSelection()
        SetCameraPosition(at(CENTRE))
    end)
end

---@param seconds number
local function step(seconds)
    if not ambush then
        return seconds >= next_ambush and begin_ambush(seconds)
    end
    local hero = heroes[ambush.index]
    scene.set_life(hero, 1 - (seconds - ambush.began) / FATAL_SECONDS)
    if not UnitAlive(hero) or scene.distance(hero, POSTS[ambush.index].fire) <= FIRE_REACH then
        end_ambush(seconds, UnitAlive(hero))
    end
end

function main()
    for i, post in ipairs(POSTS) do
        heroes[i] = CreateUnit(Player(0), post.code, at(post))
        UnitModifySkillPoints(heroes[i], -1)
    end
    drill.run({
        title = "Rescue",
        briefing = function()
            return "Watch the Heroes' buttons at the top left. A Hero's button pulses red while it is being hurt.",
                "Tap {cmd herokey 0}, {cmd herokey 1} or {cmd herokey 2} twice, and {order smart} on the campfire."
        end,
        step = step,
        score = function() return drill.mean(grades) end,
        summary = function()
            return ("You saved %d of %d Heroes"):format(#rescue_times, #grades)
                .. (#rescue_times > 0 and (", in %.1f seconds on average."):format(drill.mean(rescue_times)) or ".")
        end,
    })
end
