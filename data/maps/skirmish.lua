-- Two hill towns across a river. Everything is drawn for the south-west player and turned about the centre.

local TILE = 128
local PERMANENT, CHARGED, POWER_UP = ITEM_TYPE_PERMANENT, ITEM_TYPE_CHARGED, ITEM_TYPE_POWERUP

function config()
    local landscape = require("landscape")
    local circle, band, polygon = landscape.circle, landscape.band, landscape.polygon
    local land = landscape.define("Heron Ford", 96, 96, "rotation")
    SetMapAuthor("Muster")
    SetMapDescription("Two hill towns face each other across a river with three fords. "
        .. "Each has a second mine at its foot and a third on its flank. Golems keep the richest, on the far heights.")
    SetMeleeRules(true)
    AddPlayer("person", -32 * TILE, -30 * TILE)
    AddPlayer("computer", 32 * TILE, 30 * TILE)

    land:mottle(land:whole(), "dark grass", 6, 0.2)
    land:forest(land:border(3.5), "pine", "broadleaf")

    -- The home hill, with woods at its back and one ramp.
    land:level(polygon({-52, -52, -22, -52, -19, -38, -19, -22, -23, -16, -34, -14, -52, -17}, 1.2), 1)
    land:ramp(-19, -27, "east", 4, 1)
    land:forest(polygon({-50, -50, -22, -50, -23, -41, -28, -37, -34, -37, -42, -39, -42, -28, -40, -22, -42, -16,
        -50, -16}), "broadleaf", "pine")
    land:town(-32, -30, -38, -33, 12500)
    land:ground(circle(-32, -30, 3, 0.6), "road")

    -- The river, its lakes and its fords.
    land:water(band(6, {0, 0, 7, -2, 13, -8, 20, -11, 26, -17}))
    land:water(circle(27, -17, 6.5, 1.5))
    land:water(circle(0, 0, 7))
    land:ford(band(8, {-4, -8, 0, 0}, 0.5))
    land:ford(band(4.5, {14, -14, 19, -6}, 0.5))
    land:island(circle(0, 0, 3.6, 0.5))
    land:ground(circle(0, 0, 2.4, 0.5), "road")
    land:scenery(-2.5, 1.5, "ruin")

    -- The second mine, in a hollow below the ramp.
    land:forest(polygon({-19, -50, 12, -50, 10, -41, 6, -36, 3, -42, -8, -43, -14, -39, -19, -40}), "broadleaf", "pine")
    land:town(-6, -35, -1, -40, 10000)
    land:camp(-3, -36, {"nogr", "nban", "nfsp"}, "dirt", {CHARGED, 3})
    land:scenery(-3, -37.5, "campfire")

    -- The third, on the flank.
    land:forest(polygon({-50, -14, -38, -13, -42, -7, -43, 6, -39, 12, -50, 16}), "pine", "broadleaf")
    land:town(-34, -3, -40, 0, 10000)
    land:camp(-36, 0, {"nomg", "nogr", "nanb"}, "dirt", {PERMANENT, 3, POWER_UP, 1})

    -- The far heights, which can be climbed from both sides.
    land:level(polygon({20, -52, 22, -42, 24, -32, 31, -30, 44, -30, 52, -28, 52, -52}, 1.2), 1)
    land:mottle(circle(36, -39, 12), "rock", 3, 0.35)
    land:ramp(23, -37, "west", 4, 1)
    land:ramp(38, -30, "north", 4, 1)
    land:town(33, -38, 39, -41, 16000)
    land:camp(36, -38, {"ngrk", "nfrl", "nslf"}, "rock", {PERMANENT, 5, POWER_UP, 2})
    land:scenery(40, -36, "ruin")
    land:scenery(29, -42, "ruin")

    -- Groves and a knoll that divide the lowland into lanes, and the small camps in them.
    land:forest(band(6, {-24, -7, -19, -4, -17, 2}, 1.4), "broadleaf", "autumn")
    land:camp(-16, -10, {"nwlf", "nwlf", "nwlf"}, "leaves", {PERMANENT, 1})
    land:scenery(-18, -9, "log")
    land:level(circle(3, -20, 4.5, 0.8), 1)
    land:forest(circle(3, -20, 4), "pine")
    land:forest(band(5, {12, -30, 15, -27}, 1.3), "autumn", "broadleaf")
    land:camp(12, -38, {"nspd", "nspd", "nkob"}, "leaves", {CHARGED, 2, POWER_UP, 1})
    land:forest(circle(-29, 7, 2.5), "autumn")
    land:camp(-9, -2, {"nftt", "nska"}, "dirt", {PERMANENT, 2})
    land:scenery(-10, -0.5, "campfire")

    -- A merchant and a fountain on each bank, and a tavern on the island.
    land:building(-3, -25, "ngme")
    land:building(-24, 6, "nfoh")
    land:building(0, 0, "ntav")

    land:road({-30, -29, -24, -27, -15, -27, -9, -22, -5, -14, -3, -6}, "road")
    land:road({-13, -26, -9, -30, -6, -34})
    land:road({-9, -28, 2, -28, 9, -23, 13, -16})
    land:road({-19, 6, -24, 1, -30, -3})
    land:road({9, -23, 18, -23, 20, -30, 18, -36, 26, -37, 32, -38})
    land:road({-38, 33, -38, 24, -36, 14, -32, 2})
    land:scatter(polygon({-48, -48, 48, -48, -48, 48}, 0), "broadleaf", 0.02)
    land:finish()
end
