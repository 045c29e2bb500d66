-- The tutorial's second part, on a parade ground: the controls that a practised player reaches for.

local lessons, scene = require("lessons"), require("scene")
local all, at, did, is_selected, recruit = scene.all, scene.at, lessons.did, scene.is_selected, scene.recruit

-- In tiles.
local YARD = {x = -10, y = 0}
local FIRST_POST, SECOND_POST = {x = -6, y = 1.5}, {x = -6, y = -1.5}
local LINE_WEST, LINE_EAST = {x = -13, y = 1.5}, {x = -7, y = 1.5}
local FAR_POST = {x = 8, y = 0}
local BARRACKS = {x = -10, y = -8}
local REACH = 1.75

---@type unit[], unit[], unit[], unit[]
local guards, wounded, rangers, column = {}, {}, {}, {}
---@type unit, unit
local barracks, warden

function config()
    local land = scene.meadow("Further Controls", "Queues, lines, filters, formation and zoom.", 44, 32, YARD)
    local circle = require("landscape").circle
    land:clear(circle(YARD.x, YARD.y - 2, 10, 0))
    land:ground(circle(YARD.x, YARD.y, 5.5), "dirt")
    land:road({YARD.x, YARD.y, FAR_POST.x, FAR_POST.y}, "road")
    land:road({YARD.x, YARD.y, BARRACKS.x, BARRACKS.y})
    land:scenery(FAR_POST.x + 2, FAR_POST.y + 1, "ruin")
    land:water(circle(6, 9, 4))
    land:scatter(land:whole(), "broadleaf", 0.03)
    land:finish()
end

---@param units unit[]
---@param place Place
---@return boolean
local function stand_at(units, place)
    return all(units, function(unit) return scene.distance(unit, place) <= REACH end)
end

---@param units unit[]
---@return boolean
local function alone_selected(units)
    return all(units, is_selected) and #GetSelectedUnits(Player(0)) == #units
end

-- Stands them in a row in the yard.
---@param units unit[]
---@param north number
local function line_up(units, north)
    for i, unit in ipairs(units) do
        IssueImmediateOrder(unit, "stop")
        SetUnitPosition(unit, at(YARD, 0.75 * (i - (#units + 1) / 2), north))
    end
end

---@param ... unit[]
local function select_for_player(...)
    ClearSelection()
    for _, units in ipairs({...}) do
        for _, unit in ipairs(units) do
            SelectUnit(unit, true)
        end
    end
    scene.look_at(YARD)
end

---@type Lesson[]
local LESSONS = {
    {
        title = "Queue orders",
        text = "Hold Shift, and {order smart} on one flashing spot and then on the other, to go to each in turn.",
        marks = {FIRST_POST, SECOND_POST},
        begin = function() select_for_player(guards) end,
        done = function() return GetUnitOrderCount(guards[1]) >= 2 end,
    },
    {
        title = "Change the queue",
        text = "Queue a few more orders. {cmd queue undo} takes back the last one, and {cmd queue skip} drops the one "
            .. "that they are carrying out.",
        done = function() return did("queue undo") and did("queue skip") end,
    },
    {
        title = "Draw a line",
        text = "Hold {order smart} and drag from one flashing spot to the other. The Guards spread out along the line.",
        marks = {LINE_WEST, LINE_EAST},
        begin = function()
            line_up(guards, -1)
            select_for_player(guards)
        end,
        done = function()
            local west, east = math.huge, -math.huge
            for _, guard in ipairs(guards) do
                west, east = math.min(west, GetUnitX(guard)), math.max(east, GetUnitX(guard))
            end
            return east - west >= 4.5 * scene.TILE and all(guards, IsUnitIdle)
        end,
    },
    {
        title = "Pick out the wounded",
        text = "Two Guards are hurt. With all of them selected, press {cmd filter hurt} to keep only those under half "
            .. "their health.",
        begin = function()
            wounded = {guards[2], guards[5]}
            for _, guard in ipairs(wounded) do
                scene.set_life(guard, 0.2)
            end
            select_for_player(guards)
        end,
        done = function() return did("filter") and alone_selected(wounded) end,
    },
    {
        title = "Keep one type",
        text = "Rangers have joined the selection. Hold Ctrl and click a Ranger in the panel below to keep only them.",
        begin = function()
            for _, guard in ipairs(wounded) do
                scene.set_life(guard, 1)
            end
            rangers = recruit("hrif", 3, YARD, 0, -1)
            line_up(guards, 0)
            select_for_player(guards, rangers)
        end,
        done = function() return alone_selected(rangers) end,
    },
    {
        title = "Take them all",
        text = "One more Ranger stands far down the road. {cmd alltype} selects every unit of the selected types, "
            .. "wherever it is.",
        begin = function()
            rangers[4] = recruit("hrif", 1, FAR_POST)[1]
            select_for_player({rangers[1]})
        end,
        done = function() return did("alltype") and all(rangers, is_selected) end,
    },
    {
        title = "Order a subgroup",
        text = "The command card belongs to one type of the selection, and {cmd subgroup next} changes which. "
            .. "Hold Ctrl and {order smart} on the flashing spot to send that type alone.",
        marks = {SECOND_POST},
        begin = function()
            line_up(guards, 1)
            line_up(rangers, 0)
            select_for_player(guards, rangers)
        end,
        done = function()
            return is_selected(guards[1]) and is_selected(rangers[1]) and all({guards[1], rangers[1]}, IsUnitIdle)
                and stand_at(guards, SECOND_POST) ~= stand_at(rangers, SECOND_POST)
        end,
    },
    {
        title = "March in formation",
        text = "Each unit goes at its own speed, unless formation is on. Press {toggle cl_formation} to turn it on, "
            .. "and send these two to the flashing spot on the minimap. The same key turns it off again.",
        marks = {FAR_POST},
        begin = function()
            column = {recruit("hkni", 1, YARD)[1], recruit("hmtm", 1, YARD)[1]}
            line_up(column, -1)
            select_for_player(column)
        end,
        done = function()
            local lead = (GetUnitX(column[1]) - GetUnitX(column[2])) / scene.TILE
            if lead > 3 then
                DisplayTextToPlayer(Player(0), 0, 0, "The Lancer ran ahead. Turn formation on, and try again.")
                line_up(column, -1)
            end
            return stand_at(column, FAR_POST)
        end,
    },
    {
        title = "Train five at once",
        text = function()
            return ("Hold Shift and press [%s] to queue five Guards. A right click on the button would repeat it for "
                .. "as long as the gold lasts."):format(GetButtonKey(Player(0), "hbar", "hfoo"))
        end,
        begin = function()
            SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
            select_for_player({barracks})
            scene.look_at(BARRACKS)
        end,
        done = function() return GetTrainingCount(barracks) >= 5 end,
    },
    {
        title = "Learn with one key",
        text = function()
            return ("Hold Ctrl and press [%s] to teach the Warden %s. Alt with the key of a spell casts it on the "
                .. "caster, if the spell allows that.")
                :format(GetButtonKey(Player(0), "Hpal", "AHhb"), GetObjectName("AHhb"))
        end,
        begin = function()
            warden = recruit("Hpal", 1, YARD, 0, -2)[1]
            select_for_player({warden})
        end,
        done = function() return GetHeroSkillPoints(warden) == 0 end,
    },
    {
        title = "Zoom and follow",
        text = "Zoom with {+zoomin} and {+zoomout}, and hold {+follow} to keep the view on the selected unit. "
            .. "Press {cancel} when you have tried them.",
        done = function() return did("cancel") end,
        required = true,
    },
}

function main()
    SetPlayerState(Player(0), PLAYER_STATE_FOOD_CAP_CEILING, 0)
    FogEnable(false)
    guards = recruit("hfoo", 6, YARD)
    line_up(guards, 0)
    barracks = CreateUnit(Player(0), "hbar", at(BARRACKS))
    SetUnitInvulnerable(barracks, true)
    local quest = CreateQuest()
    QuestSetTitle(quest, "Learn the further controls")
    lessons.run(LESSONS, quest, "That is all of them. The drills under Learn the Controls will make them habits.")
end
