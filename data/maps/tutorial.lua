-- The basics of the controls, taught in a village with bandits beyond its ford.

local lessons, scene = require("lessons"), require("scene")
local TILE, all, at, is_selected = scene.TILE, scene.all, scene.at, scene.is_selected
local did, look_at, recruit = lessons.did, scene.look_at, scene.recruit

local REVIVAL_SECONDS = 4
local BANDITS = {"nban", "nogr", "nban"}

-- In tiles.
local TOWN = {x = -22, y = -10}
local MINE = {x = -28, y = -13}
local GREEN = {x = -15, y = -10}
local BRIDGEHEAD = {x = -9, y = -7}
local SHRINE = {x = -6, y = 12}
local CAMP = {x = 21, y = 6}

function config()
    local landscape = require("landscape")
    local circle, band, polygon = landscape.circle, landscape.band, landscape.polygon
    local land = landscape.define("Tutorial", 68, 48)
    SetMapAuthor("Muster")
    SetMapDescription("Five minutes in the village of Alder End: selecting, control groups, Heroes and idle workers.")
    local you = AddPlayer("person", at(GREEN))

    land:mottle(land:whole(), "dark grass", 5, 0.2)
    land:forest(land:border(3), "pine", "broadleaf")
    land:forest(polygon({-34, -4, -22, -3, -17, 1, -19, 9, -34, 14}), "broadleaf", "autumn")
    land:forest(band(5, {-26, -18, -12, -18}), "broadleaf", "pine")
    land:forest(band(6, {12, -15, 22, -10, 30, -12}), "pine", "autumn")
    land:water(band(5.5, {6, 26, 4, 12, 1, 1, -1, -10, 3, -26}))
    land:ford(band(6, {-6, -6, 6, -4}, 0.5))
    land:level(polygon({-14, 28, -13, 9, -10, 6, -3, 6, -1, 10, 0, 28}, 0.6), 1)
    land:ramp(-7, 6, "south", 4, 1)
    land:ground(circle(SHRINE.x, SHRINE.y, 2.5, 0.4), "road")
    land:scenery(SHRINE.x - 2, SHRINE.y + 2, "ruin")
    land:scenery(SHRINE.x + 2, SHRINE.y + 2, "ruin")
    land:town(TOWN.x, TOWN.y, MINE.x, MINE.y, 12500)
    land:clear(circle(GREEN.x, GREEN.y, 4, 0))
    land:road({-20, -11, -14, -10, -9, -7, -4, -6}, "road")
    land:road({-9, -7, -7, -1, -7, 10})
    land:road({4, -4, 12, -2, 19, 4})
    land:clear(circle(CAMP.x, CAMP.y, 5, 0))
    land:ground(circle(CAMP.x, CAMP.y, 4), "dirt")
    land:scenery(CAMP.x, CAMP.y + 1.5, "campfire")
    land:scenery(CAMP.x + 2.5, CAMP.y + 2, "log")
    land:scatter(polygon({6, -24, 34, -24, 34, 24, 8, 24}), "broadleaf", 0.03)
    land:finish()

    PlaceUnit(you, "htow", at(TOWN))
    for i = 0, 2 do
        PlaceUnit(you, "hhou", at(TOWN, 2 * i - 1, 4))
    end
end

---@param codes string[]
---@param place Place
---@param north number
local function summon_foes(codes, place, north)
    Saved.foes = {}
    for i, code in ipairs(codes) do
        Saved.foes[i] = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), code, at(place, (i - 2) * 0.8, north))
    end
end

---@param units? unit[]
---@return boolean
local function any_selected(units)
    return not all(units or {}, function(unit) return not is_selected(unit) end)
end

---@return boolean
local function foes_are_dead()
    return all(Saved.foes, function(foe) return not UnitAlive(foe) end)
end

-- Until the last one, nothing of the player's can be lost.
---@type Lesson[]
local LESSONS = {
    {
        title = "Select",
        text = "Hold {+select} and drag a box around your three Guards.",
        done = function() return all(Saved.guards, is_selected) end,
    },
    {
        title = "Give an order",
        text = "Point at the flashing spot on the road, and {order smart} to march there.",
        marks = {BRIDGEHEAD},
        done = function()
            local x, y = at(BRIDGEHEAD)
            return #GetUnitsInRange(x, y, 3 * TILE) > 0
        end,
    },
    {
        title = "Make a control group",
        text = "With the Guards selected, press {group assign 1}. They are now group 1.",
        done = function() return did("group assign 1 with Guards") end,
    },
    {
        title = "Add to the group",
        text = "Two Rangers have come. Select them, and press {group add 1} to add them to group 1.",
        begin = function()
            Saved.rangers = recruit("hrif", 2, BRIDGEHEAD, -2, -2)
            look_at(BRIDGEHEAD)
        end,
        done = function() return did("group add 1 with Rangers") end,
    },
    {
        title = "Recall the group",
        text = "Press {group 1}. The whole group is selected, wherever it stands.",
        begin = function() ClearSelection() end,
        done = function() return did("group 1") end,
    },
    {
        title = "Jump to the group",
        text = "You are looking at the town. Tap {group 1} twice, quickly, to bring the view back to your troops.",
        begin = function() look_at(TOWN) end,
        done = function() return did("group focus 1") end,
    },
    {
        title = "Select your Hero",
        text = "The Warden has reached the old shrine, and his button is at the top left. "
            .. "Press {cmd herokey 0}, or click the button.",
        begin = function()
            Saved.hero = recruit("Hpal", 1, SHRINE, 0.75)[1]
            UnitModifySkillPoints(Saved.hero, -1)
        end,
        done = function() return is_selected(Saved.hero) end,
    },
    {
        title = "Jump to your Hero",
        text = "He is selected, but far away. Tap {cmd herokey 0} twice to see him.",
        done = function() return did("hero focus") end,
    },
    {
        title = "Spend a skill point",
        text = "The number on his button counts unspent skill points. "
            .. "Choose the book on his command card, at the bottom right, and then a skill.",
        begin = function() UnitModifySkillPoints(Saved.hero, 1) end,
        done = function() return GetHeroSkillPoints(Saved.hero) == 0 end,
    },
    {
        title = "Answer the alarm",
        text = "A Hero's button pulses red while he is being hurt. Wolves! "
            .. "Tap {cmd herokey 0} twice to get there, and {order smart} on a wolf to fight it.",
        begin = function()
            look_at(TOWN)
            SetUnitInvulnerable(Saved.hero, false)
            summon_foes({"nwlf", "nwlf"}, {x = GetUnitX(Saved.hero) / TILE, y = GetUnitY(Saved.hero) / TILE}, 2)
            for _, wolf in ipairs(Saved.foes) do
                SetUnitState(wolf, UNIT_STATE_LIFE, GetUnitState(wolf, UNIT_STATE_MAX_LIFE) * 0.6)
                IssueTargetOrder(wolf, "attack", Saved.hero)
            end
        end,
        done = function() return foes_are_dead() and did("hero focus") end,
    },
    {
        title = "Find idle workers",
        text = "The button above the minimap counts workers with nothing to do. "
            .. "Press {cmd idleworker} to go to the next one.",
        begin = function() Saved.workers = recruit("hpea", 3, TOWN, -2, -2.5) end,
        done = function() return did("idleworker") or not IsUnitIdle(Saved.workers[1]) end,
    },
    {
        title = "Put them to work",
        text = "{order smart} on the gold mine or a tree. Then {cmd idleworker} again, until the button is gone.",
        marks = {MINE},
        done = function() return all(Saved.workers, function(worker) return not IsUnitIdle(worker) end) end,
    },
    {
        title = "Break the bandit camp",
        text = "Lead group 1 and your Hero over the ford. Choose Attack and then a place, "
            .. "and they will fight whatever they meet. You can give orders on the minimap too.",
        marks = {CAMP},
        begin = function()
            summon_foes(BANDITS, CAMP, 0)
            for _, unit in ipairs(GetUnitsOfPlayer(Player(0))) do
                SetUnitInvulnerable(unit, IsUnitType(unit, UNIT_TYPE_STRUCTURE))
            end
        end,
        done = foes_are_dead,
        required = true,
    },
}

-- The opening cinematic: where the camera goes, what is said there, and for how many seconds.
local SHOTS = {
    {TOWN, "hpea", "Reeve Marrow", "Welcome to Alder End, Captain. It is not much, but we built it ourselves.", 4},
    {CAMP, "hpea", "Reeve Marrow", "Bandits have camped beyond the ford, and our harvest is next.", 4},
    {GREEN, "hfoo", "Sergeant Pike", "Three Guards, ready and willing. Show us how you mean to lead.", 4},
}

---@param _ player
---@param act string
local function note_who_was_selected(_, act)
    for name, units in pairs({Guards = Saved.guards, Rangers = Saved.rangers}) do
        if any_selected(units) then
            lessons.note(act .. " with " .. name)
        end
    end
end

---@param unit unit
local function mourn_hero(unit)
    if unit == Saved.hero then
        DisplayTextToPlayer(Player(0), 0, 0, "A fallen Hero keeps his button. In a match, an altar brings him back.")
        After(REVIVAL_SECONDS, function() ReviveHero(unit, at(BRIDGEHEAD)) end)
    end
end

---@param after fun()
local function play_cinematic(after)
    local shot, timer, skipping = 0, nil, nil
    local function finish()
        DestroyTrigger(timer)
        DestroyTrigger(skipping)
        ClearTextMessages()
        FogEnable(true)
        -- They come back for the last lesson; until then nobody can spoil it.
        for _, bandit in ipairs(Saved.foes) do
            RemoveUnit(bandit)
        end
        SetCameraPosition(at(GREEN, 3, 1))
        ShowInterface(true, 0.5)
        after()
    end
    local function next_shot()
        shot = shot + 1
        if shot > #SHOTS then
            return finish()
        end
        local place, code, speaker, line, seconds = table.unpack(SHOTS[shot])
        local x, y = at(place)
        PanCameraToTimed(x, y, seconds / 2)
        Speak(code, speaker, line, seconds)
        timer = After(seconds, next_shot)
    end
    skipping = OnEvent(EVENT_PLAYER_END_CINEMATIC, finish)
    ShowInterface(false, 0)
    FogEnable(false)
    summon_foes(BANDITS, CAMP, 0)
    SetCameraPosition(at(MINE))
    next_shot()
end

function main()
    Saved.guards = recruit("hfoo", 3, GREEN)
    for _, unit in ipairs(GetUnitsOfPlayer(Player(0))) do
        SetUnitInvulnerable(unit, true)
    end
    local quest = CreateQuest()
    QuestSetTitle(quest, "Learn to command")
    QuestSetDescription(quest, "Follow the lessons, and drive the bandits from Alder End.")
    OnEvent(EVENT_PLAYER_DID, note_who_was_selected)
    OnEvent(EVENT_UNIT_DEATH, mourn_hero)
    play_cinematic(function()
        lessons.run(LESSONS, quest, "Alder End is safe. You are ready for a skirmish, or for the tutorial's second "
            .. "part and the drills, under Learn the Controls.")
    end)
end
