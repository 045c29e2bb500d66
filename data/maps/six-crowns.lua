-- West against east, three to a side. Everything is drawn for the south-west quarter and mirrored both ways, so the
-- middle player of each side lives on the line between two quarters.

local TILE = 128
local PERMANENT, CHARGED, POWER_UP = ITEM_TYPE_PERMANENT, ITEM_TYPE_CHARGED, ITEM_TYPE_POWERUP

function config()
    local landscape = require("landscape")
    local circle, band, polygon = landscape.circle, landscape.band, landscape.polygon
    local land = landscape.define("Six Crowns", 144, 128, "quadrants")
    SetMapAuthor("Muster")
    SetMapDescription("Three against three round a lake. A causeway crosses it by the dragon's island, and way gates "
        .. "carry an army from the north shore to the south.")
    SetMeleeRules(true)
    for team, side in ipairs({-1, 1}) do
        for place, start in ipairs({{52, -45}, {57, 0}, {52, 45}}) do
            AddPlayer(team + place == 2 and "person" or "computer", side * start[1] * TILE, start[2] * TILE, team - 1)
        end
    end

    land:mottle(polygon({-72, -64, 0, -64, 0, 0, -72, 0}, 0), "dark grass", 7, 0.25)
    land:forest(land:border(3.5), "broadleaf", "pine")

    -- The corner hill.
    land:level(polygon({-76, -68, -42, -68, -39, -54, -39, -37, -44, -32, -58, -31, -76, -33}, 1.2), 1)
    land:ramp(-39, -42, "east", 4, 1)
    land:forest(polygon({-74, -66, -42, -66, -43, -56, -48, -52, -54, -52, -62, -54, -62, -42, -59, -37, -62, -33,
        -74, -33}), "broadleaf", "autumn")
    land:town(-52, -45, -58, -48, 12500)
    land:ground(circle(-52, -45, 3, 0.6), "road")

    -- The middle hill.
    land:level(polygon({-76, -14, -56, -14, -48, -11, -44, -5, -44, 2, -76, 2}, 1.2), 1)
    land:ramp(-44, 0, "east", 4, 1)
    land:forest(polygon({-74, -13, -54, -13, -55, -8, -62, -7, -68, -5, -68, 2, -74, 2}), "broadleaf", "autumn")
    land:town(-57, 0, -64, 0, 12500)
    land:ground(circle(-57, 0, 3, 0.6), "road")

    -- The glen between two hills, with a mine and a laboratory.
    land:forest(polygon({-74, -31, -66, -30, -67, -15, -74, -15}), "pine")
    land:town(-56, -22, -63, -22, 10000)
    land:camp(-59, -22, {"nogr", "nban", "nfsp"}, "dirt", {CHARGED, 3})
    land:building(-45, -18, "ngad")
    land:camp(-41, -20, {"nkob", "nkob", "nslf"}, "dirt", {PERMANENT, 2})
    land:camp(-35, -9, {"nwlf", "nwlf", "nwlf"}, "leaves", {PERMANENT, 1})

    -- The lake, the causeway and the island.
    land:water(band(24, {-6, 0, -6, -10, 0, -18}, 2))
    land:ford(band(7, {-24, 0, 0, 0}, 0.5))
    land:island(circle(0, 0, 7, 0.6))
    land:ground(circle(0, 0, 4.5, 0.6), "rock")
    land:camp(0, 0, {"nrwm", "nhrr", "nhrr"}, "rock", {PERMANENT, 6, POWER_UP, 2})
    land:scenery(-3.5, -3.5, "ruin")
    land:building(-28, 0, "ntav")

    -- The south shore: a mine for the corner, a merchant, the way gate, and a rich mine between the teams.
    land:forest(polygon({-39, -66, -8, -66, -10, -55, -14, -50, -17, -57, -30, -58, -38, -54}), "broadleaf", "pine")
    land:town(-26, -50, -21, -55, 10000)
    land:camp(-23, -51, {"nomg", "nftt", "nska"}, "dirt", {PERMANENT, 3, POWER_UP, 1})
    land:scenery(-21, -49, "campfire")
    land:forest(band(6, {-31, -29, -26, -24, -27, -17}, 1.4), "autumn", "broadleaf")
    land:building(-30, -35, "ngme")
    land:gate(-18, -32, -21, 36)
    land:camp(-19, -27, {"nspd", "nanb", "nspd"}, "leaves", {CHARGED, 2, POWER_UP, 1})
    land:building(0, -38, "nfoh")
    land:town(0, -50, 0, -57, 18000)
    land:camp(0, -53, {"ngrk", "nfrl", "nfrl"}, "rock", {PERMANENT, 5, CHARGED, 4})

    land:road({-50, -44, -44, -42, -34, -42, -22, -41, -10, -43, 0, -44}, "road")
    land:road({-54, 0, -32, 0}, "road")
    land:road({-35, -41, -36, -28, -36, -16, -39, -1})
    land:road({-36, -26, -46, -24, -54, -22})
    land:road({-31, -43, -27, -48})
    land:scatter(polygon({-72, -64, 0, -64, 0, 0, -72, 0}, 0), "broadleaf", 0.02)
    land:finish()
end
