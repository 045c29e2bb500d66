-- West against east, two to a side. Everything is drawn for the south-west player and mirrored both ways.

local TILE = 128
local PERMANENT, CHARGED, POWER_UP = ITEM_TYPE_PERMANENT, ITEM_TYPE_CHARGED, ITEM_TYPE_POWERUP

function config()
    local landscape = require("landscape")
    local circle, band, polygon = landscape.circle, landscape.band, landscape.polygon
    local land = landscape.define("Four Banners", 128, 112, "quadrants")
    SetMapAuthor("Muster")
    SetMapDescription("Two against two in an autumn vale. Allies share a meadow, a river parts the teams, "
        .. "and whoever holds the old citadel between the fords can strike at either flank.")
    SetMeleeRules(true)
    AddPlayer("person", -47 * TILE, -36 * TILE, 0)
    AddPlayer("computer", -47 * TILE, 36 * TILE, 0)
    AddPlayer("computer", 47 * TILE, -36 * TILE, 1)
    AddPlayer("computer", 47 * TILE, 36 * TILE, 1)

    land:mottle(polygon({-64, -56, 0, -56, 0, 0, -64, 0}, 0), "leaves", 6, 0.25)
    land:forest(land:border(3.5), "pine", "autumn")

    -- The home hill, with a ramp towards the river and a narrow one towards the ally.
    land:level(polygon({-68, -60, -37, -60, -34, -46, -34, -27, -38, -21, -52, -21, -68, -24}, 1.2), 1)
    land:ramp(-34, -32, "east", 4, 1)
    land:ramp(-45, -21, "north", 3, 1)
    land:forest(polygon({-66, -58, -37, -58, -38, -47, -43, -43, -49, -43, -57, -45, -57, -33, -54, -28, -57, -23,
        -66, -23}), "autumn", "pine")
    land:town(-47, -36, -53, -39, 12500)
    land:ground(circle(-47, -36, 3, 0.6), "road")

    -- The allies' meadow, with a second mine for each and a pond between them.
    land:forest(polygon({-66, -22, -55, -20, -59, -15, -59, -5, -54, 0, -66, 0}), "autumn", "broadleaf")
    land:town(-49, -9, -55, -12, 10000)
    land:camp(-52, -10, {"nogr", "nban", "nfsp"}, "dirt", {CHARGED, 3})
    land:scenery(-52, -8, "campfire")
    land:water(band(6, {-50, 0, -45, 0}))

    -- The river, with a ford on each flank.
    land:water(band(8, {0, -58, 0, -17}, 1.4))
    land:water(circle(0, -21, 7))
    land:water(circle(0, -52, 8, 1.5))
    land:ford(band(7, {-7, -35, 0, -35}, 0.5))

    -- The third mine, by the ford.
    land:forest(polygon({-34, -58, -8, -58, -11, -51, -24, -51, -29, -46, -34, -45}), "pine", "autumn")
    land:town(-22, -44, -16, -47, 10000)
    land:camp(-18, -44, {"nomg", "nogr", "nanb"}, "dirt", {PERMANENT, 3, POWER_UP, 1})

    -- The citadel, which stands across the river's course.
    local citadel = polygon({1, 1, 1, -15, -7, -15, -13, -9, -13, 1}, 0.4)
    land:level(citadel, 1)
    land:island(citadel)
    land:ground(citadel, "dark grass")
    land:mottle(circle(0, 0, 13), "rock", 3, 0.3)
    land:ramp(-13, 0, "west", 6, 1)
    land:ground(circle(0, 0, 4.5, 0.5), "road")
    land:mine(0, -12, 16000)
    land:camp(0, -9, {"ngrk", "nfrl", "nhrr"}, "rock", {PERMANENT, 5, POWER_UP, 2})
    land:scenery(-4, -3.5, "ruin")
    land:scenery(-9, -7, "ruin")

    -- Woods between the lanes, and the small camps in them.
    land:forest(band(7, {-24, -22, -18, -19, -14, -22}, 1.5), "autumn", "broadleaf")
    land:camp(-19, -12, {"nspd", "nslf", "nkob"}, "leaves", {CHARGED, 2, POWER_UP, 1})
    land:camp(-19, -26, {"nwlf", "nwlf", "nwlf"}, "leaves", {PERMANENT, 1})
    land:scenery(-21, -25, "log")
    land:forest(circle(-38, -11, 2.8), "broadleaf", "autumn")
    land:camp(-36, 0, {"nftt", "nban", "nban"}, "dirt", {PERMANENT, 2})

    -- The allies share a tavern, each has a merchant, and the citadel has a fountain.
    land:building(-41, 0, "ntav")
    land:building(-33, -14, "ngme")
    land:building(0, 0, "nfoh")

    land:road({-45, -35, -39, -32, -30, -32, -20, -35, -6, -35}, "road")
    land:road({-30, -32, -29, -20, -28, -8, -22, 0, -4, 0}, "road")
    land:road({-46, -32, -44, -24, -44, -16, -48, -10})
    land:road({-44, -17, -30, -17})
    land:road({-25, -34, -22, -42})
    land:scatter(polygon({-64, -56, 0, -56, 0, 0, -64, 0}, 0), "autumn", 0.02)
    land:finish("leaves")
end
