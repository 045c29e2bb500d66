-- Teaches the controls by doing: each lesson sets a scene, says what to press, and waits until the player has.

local TILE = 128
local CHECK_SECONDS = 0.25
local PRAISE_SECONDS = 1.5
-- A player's keys or settings can make a lesson impossible, so after this long it may be skipped.
local PATIENCE_SECONDS = 20
local REVIVAL_SECONDS = 4
local CHECKS_PER_PING = 6
local BANDITS = {"nban", "nogr", "nban"}

-- In tiles.
local TOWN = {x = -22, y = -10}
local MINE = {x = -28, y = -13}
local GREEN = {x = -15, y = -10}
local BRIDGEHEAD = {x = -9, y = -7}
local SHRINE = {x = -6, y = 12}
local CAMP = {x = 21, y = 6}

local function at(place, east, north)
    return (place.x + (east or 0)) * TILE, (place.y + (north or 0)) * TILE
end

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

-- Until the last lesson nothing of the player's can be lost, so that no lesson can become impossible.
local function recruit(code, count, place, east, north)
    local units = {}
    for i = 1, count do
        units[i] = CreateUnit(Player(0), code, at(place, (east or 0) + (i - 2) * 0.75, north))
        SetUnitInvulnerable(units[i], true)
    end
    return units
end

local function summon_foes(codes, place, north)
    Saved.foes = {}
    for i, code in ipairs(codes) do
        Saved.foes[i] = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), code, at(place, (i - 2) * 0.8, north))
    end
end

local function all(units, test)
    for _, unit in ipairs(units) do
        if not test(unit) then
            return false
        end
    end
    return true
end

local function is_selected(unit)
    return not all(GetSelectedUnits(Player(0)), function(selected) return selected ~= unit end)
end

local function any_selected(units)
    return not all(units or {}, function(unit) return not is_selected(unit) end)
end

local function foes_are_dead()
    return all(Saved.foes, function(foe) return not UnitAlive(foe) end)
end

local function did(act)
    return Saved.acts[act] == true
end

local function look_at(place)
    local x, y = at(place)
    PanCameraToTimed(x, y, 1)
end

-- `begin` sets the scene, `done` is asked four times a second, and `mark` is pinged until then.
local LESSONS = {
    {
        title = "Select",
        text = "Hold {+select} and drag a box around your three Guards.",
        done = function() return all(Saved.guards, is_selected) end,
    },
    {
        title = "Give an order",
        text = "Point at the flashing spot on the road, and {order smart} to march there.",
        mark = BRIDGEHEAD,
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
        mark = MINE,
        done = function() return all(Saved.workers, function(worker) return not IsUnitIdle(worker) end) end,
    },
    {
        title = "Break the bandit camp",
        text = "Lead group 1 and your Hero over the ford. Choose Attack and then a place, "
            .. "and they will fight whatever they meet. You can give orders on the minimap too.",
        mark = CAMP,
        begin = function()
            summon_foes(BANDITS, CAMP, 0)
            for _, unit in ipairs(GetUnitsOfPlayer(Player(0))) do
                SetUnitInvulnerable(unit, IsUnitType(unit, UNIT_TYPE_STRUCTURE))
            end
        end,
        done = foes_are_dead,
    },
}

-- The opening cinematic: where the camera goes, what is said there, and for how many seconds.
local SHOTS = {
    {TOWN, "hpea", "Reeve Marrow", "Welcome to Alder End, Captain. It is not much, but we built it ourselves.", 4},
    {CAMP, "hpea", "Reeve Marrow", "Bandits have camped beyond the ford, and our harvest is next.", 4},
    {GREEN, "hfoo", "Sergeant Pike", "Three Guards, ready and willing. Show us how you mean to lead.", 4},
}

function main()
    Saved.guards = recruit("hfoo", 3, GREEN)
    for _, unit in ipairs(GetUnitsOfPlayer(Player(0))) do
        SetUnitInvulnerable(unit, true)
    end
    Saved.lesson, Saved.shot, Saved.acts = 0, 0, {}
    Saved.quest = CreateQuest()
    QuestSetTitle(Saved.quest, "Learn to command")
    QuestSetDescription(Saved.quest, "Follow the lessons, and drive the bandits from Alder End.")
    WatchControls(true)
    OnEvent(EVENT_PLAYER_DID, NoteAct)
    OnEvent(EVENT_UNIT_DEATH, MournHero)
    Saved.skipping = OnEvent(EVENT_PLAYER_END_CINEMATIC, EndCinematic)
    ShowInterface(false, 0)
    FogEnable(false)
    summon_foes(BANDITS, CAMP, 0)
    SetCameraPosition(at(MINE))
    NextShot()
end

function NextShot()
    Saved.shot = Saved.shot + 1
    if Saved.shot > #SHOTS then
        return EndCinematic()
    end
    local place, code, speaker, line, seconds = table.unpack(SHOTS[Saved.shot])
    local x, y = at(place)
    PanCameraToTimed(x, y, seconds / 2)
    Speak(code, speaker, line, seconds)
    Saved.shooting = After(seconds, NextShot)
end

function EndCinematic()
    DestroyTrigger(Saved.shooting)
    DestroyTrigger(Saved.skipping)
    ClearTextMessages()
    FogEnable(true)
    -- They come back for the last lesson; until then nobody can spoil it.
    for _, bandit in ipairs(Saved.foes) do
        RemoveUnit(bandit)
    end
    SetCameraPosition(at(GREEN, 3, 1))
    ShowInterface(true, 0.5)
    NextLesson()
end

local function show_lesson(postscript)
    local lesson = LESSONS[Saved.lesson]
    ShowHint(string.format("%s (%d of %d)", lesson.title, Saved.lesson, #LESSONS), lesson.text .. postscript)
end

function NextLesson()
    Saved.lesson, Saved.acts, Saved.checks, Saved.skippable = Saved.lesson + 1, {}, 0, false
    local lesson = LESSONS[Saved.lesson]
    if not lesson then
        ClearHint()
        QuestSetCompleted(Saved.quest, true)
        return CustomVictoryBJ(Player(0), "Alder End is safe. You are ready for a skirmish.")
    end
    if lesson.begin then
        lesson.begin()
    end
    show_lesson("")
    QuestSetDescription(Saved.quest, lesson.text)
    Saved.checking = Every(CHECK_SECONDS, CheckLesson)
end

function CheckLesson()
    local lesson = LESSONS[Saved.lesson]
    if lesson.done() then
        DestroyTrigger(Saved.checking)
        ShowHint(lesson.title, "Well done.")
        After(PRAISE_SECONDS, NextLesson)
    elseif Saved.skippable and did("cancel") then
        DestroyTrigger(Saved.checking)
        return NextLesson()
    elseif Saved.checks * CHECK_SECONDS == PATIENCE_SECONDS and Saved.lesson < #LESSONS then
        Saved.skippable, Saved.acts.cancel = true, nil
        show_lesson(" Or press {cancel} to skip this lesson.")
    elseif lesson.mark and Saved.checks % CHECKS_PER_PING == 0 then
        PingMinimap(at(lesson.mark))
    end
    Saved.checks = Saved.checks + 1
end

function NoteAct(_, act)
    Saved.acts[act] = true
    for name, units in pairs({Guards = Saved.guards, Rangers = Saved.rangers}) do
        if any_selected(units) then
            Saved.acts[act .. " with " .. name] = true
        end
    end
end

function MournHero(unit)
    if unit == Saved.hero then
        DisplayTextToPlayer(Player(0), 0, 0, "A fallen Hero keeps his button. In a match, an altar brings him back.")
        After(REVIVAL_SECONDS, ReviveWarden)
    end
end

function ReviveWarden()
    local x, y = at(BRIDGEHEAD)
    ReviveHero(Saved.hero, x, y, true)
end
