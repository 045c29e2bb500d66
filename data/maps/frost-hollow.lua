-- A duel in the snow, round a hill with a market. Everything is drawn for the southern player and turned about the
-- centre.

local TILE = 128
local PERMANENT, CHARGED, POWER_UP = ITEM_TYPE_PERMANENT, ITEM_TYPE_CHARGED, ITEM_TYPE_POWERUP

function config()
    local landscape = require("landscape")
    local circle, band, polygon = landscape.circle, landscape.band, landscape.polygon
    local land = landscape.define("Frost Hollow", 88, 104, "rotation")
    SetMapAuthor("Muster")
    SetMapDescription("Two towns in open snow, with no cliff to hide behind. The hill between them has a tavern and "
        .. "two markets. A guarded way gate on each flank leads to the enemy's back.")
    SetMeleeRules(true)
    AddPlayer("person", -14 * TILE, -37 * TILE)
    AddPlayer("computer", 14 * TILE, 37 * TILE)

    land:ground(land:whole(), "snow")
    land:mottle(land:whole(), "rock", 4, 0.14)
    land:forest(land:border(3.5), "pine")

    -- The home clearing, open to the north and the east.
    land:forest(polygon({-46, -54, 4, -54, 1, -43, -5, -43, -12, -45, -25, -46, -26, -35, -23, -27, -28, -24,
        -46, -27}), "pine")
    land:town(-14, -37, -20, -40, 12500)
    land:ground(circle(-14, -37, 3, 0.6), "road")
    land:forest(band(5, {-6, -27, -1, -29}, 1.2), "pine")

    -- The second mine, beside a tarn, and the mercenaries who winter there.
    land:town(17, -39, 22, -44, 10000)
    land:camp(20, -40, {"nogr", "nftt", "nfsp"}, "dirt", {CHARGED, 3})
    land:scenery(21.5, -38, "campfire")
    land:water(circle(33, -40, 5, 1.5))
    land:building(34, -27, "nmer")
    land:camp(30, -26, {"nban", "nska", "nkob"}, "dirt", {PERMANENT, 2})
    land:forest(band(6, {11, -24, 18, -26, 22, -22}, 1.3), "pine")

    -- The hill, with a ramp towards each player and one on each flank.
    land:level(polygon({-14, -6, -9, -13, 9, -13, 14, -6, 14, 6, 9, 13, -9, 13, -14, 6}, 1), 1)
    land:ramp(-2, -13, "south", 4, 1)
    land:ramp(-14, 0, "west", 4, 1)
    land:building(0, 0, "ntav")
    land:building(8, -7, "nmrk")
    land:camp(5, -5, {"nomg", "nogr", "nska"}, "rock", {PERMANENT, 4, POWER_UP, 1})
    land:scenery(-8, -8, "ruin")

    -- The western flank: a first camp, a merchant, a fountain, the richest mine and the way gate.
    land:camp(-15, -21, {"nwlf", "nwlf", "nwlf"}, "rock", {PERMANENT, 1})
    land:building(4, -21, "ngme")
    land:building(-22, -11, "nmoo")
    land:town(-31, -14, -37, -17, 15000)
    land:camp(-34, -15, {"nfrl", "nslf", "nhrr", "nftt"}, "rock", {PERMANENT, 5, POWER_UP, 2})
    land:forest(band(5, {-44, -5, -34, -4, -27, -3}, 1.2), "pine")
    land:gate(-36, 5, -26, 33)
    land:camp(-32, 5, {"nanb", "nspd", "nspd"}, "rock", {CHARGED, 2, POWER_UP, 1})
    land:building(-24, 13, "nfoh")

    land:road({-13, -35, -11, -28, -6, -21, -2, -15, -2, -9, 0, -3}, "road")
    land:road({-11, -37, 0, -36, 9, -35, 15, -38})
    land:road({9, -35, 24, -32, 28, -22, 27, -13, 24, -4, 16, 0})
    land:road({-9, -24, -19, -17, -28, -14})
    land:scatter(polygon({-44, -52, 44, -52, 44, 0, -44, 0}, 0), "pine", 0.02)
    land:finish("snow")
end
