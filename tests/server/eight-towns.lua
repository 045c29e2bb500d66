-- A melee of four against four, for the tests and benchmarks that need eight players.

local TILE = 128

function config()
    local landscape = require("landscape")
    local land = landscape.define("Eight Towns", 128, 128, "quadrants")
    SetMeleeRules(true)
    for _, x in ipairs({-48, 48}) do
        for _, y in ipairs({-45, -15, 15, 45}) do
            AddPlayer("person", x * TILE, y * TILE, x < 0 and 0 or 1)
        end
    end
    land:forest(land:border(8), "pine", "broadleaf")
    for _, y in ipairs({-45, -15}) do
        land:town(-48, y, -51, y + 6, 12500)
        land:town(-22, y, -19, y + 6, 10000)
        land:camp(-21, y + 3, {"nogr", "nban", "nban"})
    end
end
