-- A town with three Heroes, workers and an army, and camps of rising strength to try the controls on.

local TILE = 128
local PERMANENT, CHARGED, POWER_UP = ITEM_TYPE_PERMANENT, ITEM_TYPE_CHARGED, ITEM_TYPE_POWERUP
local WAVE_SECONDS = 90

---@type quest, trigger
local quest, raids

---@param player player
---@param code string
---@param count integer
---@param x number
---@param y number
---@param columns integer
local function place_rows(player, code, count, x, y, columns)
    for i = 0, count - 1 do
        PlaceUnit(player, code, (x + i % columns * 0.75) * TILE, (y - i // columns * 0.75) * TILE, 0)
    end
end

function config()
    local landscape = require("landscape")
    local circle, band, polygon = landscape.circle, landscape.band, landscape.polygon
    local land = landscape.define("Proving Ground", 64, 48)
    SetMapAuthor("Muster")
    SetMapDescription("Three Heroes, an army and a town, with camps to clear and a fort to storm.")
    local you = AddPlayer("person", -19 * TILE, -6 * TILE)
    local raiders = AddPlayer("scripted", 21 * TILE, 13 * TILE, 1, "Raiders")

    land:mottle(land:whole(), "dark grass", 5, 0.2)
    land:forest(land:border(3), "pine", "broadleaf")
    land:forest(band(6, {-28, 2, -22, 2, -15, 1}), "broadleaf", "autumn")
    land:forest(band(5, {-27, -17, -14, -18}), "broadleaf", "pine")
    land:water(band(5.5, {-4, 26, -2, 12, 2, 2, 1, -10, 6, -26}))
    land:ford(band(6, {-4, -5, 7, -4}, 0.5))
    land:ford(band(4, {-7, 15, 2, 15}, 0.5))
    land:level(polygon({13, 28, 12, 12, 14, 6, 26, 6, 36, 3, 36, 28}), 1)
    land:ramp(20, 6, "south", 4, 1)
    land:ground(circle(21, 13, 5), "dirt")
    land:town(-19, -6, -25, -9, 12500)
    land:road({-17, -7, -10, -6, -2, -5}, "road")
    land:road({5, -4, 13, -3, 20, 1, 20, 10}, "road")
    land:clear(circle(-13, -7, 6, 0))
    land:camp(-5, -14, {"nwlf", "nwlf", "nwlf"}, "leaves", {PERMANENT, 1, POWER_UP, 1})
    land:camp(10, -3, {"nban", "nftt", "nska", "nfsp"}, "dirt", {CHARGED, 3})
    land:scenery(10, -1.5, "campfire")
    land:camp(-16, 14, {"nspd", "nspd", "nanb"}, "leaves", {PERMANENT, 3})
    land:camp(22, -14, {"ngrk", "nomg", "nogr"}, "rock", {PERMANENT, 5, POWER_UP, 2})
    land:scenery(25, -12, "ruin")
    land:building(-8, -1, "ngme")
    land:building(-10, 8, "nfoh")
    land:scatter(polygon({5, -24, 32, -24, 32, 24, -32, 24, -32, 6, 0, 6}), "broadleaf", 0.02)
    land:finish()

    PlaceUnit(you, "htow", -19 * TILE, -6 * TILE)
    PlaceUnit(you, "halt", -21 * TILE, -13 * TILE)
    PlaceUnit(you, "hbar", -16 * TILE, -12 * TILE)
    for i = 0, 4 do
        PlaceUnit(you, "hhou", (-26 + 2 * i) * TILE, -3 * TILE)
    end
    for i, code in ipairs({"Hpal", "Hmkg", "Hamg"}) do
        PlaceUnit(you, code, -9.5 * TILE, (-4 - i) * TILE, 0)
    end
    place_rows(you, "hpea", 5, -20.5, -8.5, 5)
    place_rows(you, "hfoo", 6, -12, -5.25, 2)
    place_rows(you, "hrif", 4, -14, -5.5, 2)
    place_rows(you, "hkni", 2, -12, -8, 2)
    PlaceUnit(you, "hhou", -12 * TILE, -12 * TILE)

    PlaceUnit(raiders, "hbar", 22 * TILE, 16 * TILE)
    PlaceUnit(raiders, "hgtw", 16 * TILE, 9 * TILE)
    PlaceUnit(raiders, "hgtw", 24 * TILE, 9 * TILE)
    PlaceUnit(raiders, "Hblm", 21 * TILE, 13 * TILE)
    place_rows(raiders, "hfoo", 4, 19, 11.5, 4)
    place_rows(raiders, "hrif", 3, 22.5, 12.5, 3)
end

---@param player player
---@return boolean
local function has_building(player)
    for _, unit in ipairs(GetUnitsOfPlayer(player)) do
        if IsUnitType(unit, UNIT_TYPE_STRUCTURE) then
            return true
        end
    end
    return false
end

local function send_raid()
    for _, code in ipairs({"hfoo", "hfoo", "hrif"}) do
        IssuePointOrder(CreateUnit(Player(1), code, 20 * TILE, 9 * TILE), "attack", -16 * TILE, -6 * TILE)
    end
end

---@param dead unit
local function judge_match(dead)
    if not IsUnitType(dead, UNIT_TYPE_STRUCTURE) then
        return
    end
    if not has_building(Player(1)) then
        QuestSetCompleted(quest, true)
        DestroyTrigger(raids)
        CustomVictoryBJ(Player(0), "The fort has fallen.")
    elseif not has_building(Player(0)) then
        QuestSetFailed(quest, true)
        CustomDefeatBJ(Player(0), "Your town lies in ruins.")
    end
end

function main()
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 400)
    quest = CreateQuest()
    QuestSetTitle(quest, "Storm the fort")
    QuestSetDescription(quest, "Raiders hold the hill in the north-east. Pull down their barracks and towers.")
    DisplayTextToPlayer(Player(0), 0, 0, "Raiders hold the hill in the north-east. Gather your army and storm it.")
    OnEvent(EVENT_UNIT_DEATH, judge_match)
    raids = Every(WAVE_SECONDS, send_raid)
end
