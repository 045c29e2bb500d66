-- Eight players on a small field, whose losses are made good every ten seconds.

local PLAYERS = 8
local BAND = {"hpea", "hfoo", "hrif"}

local function home(index)
    local turn = index * 2 * math.pi / PLAYERS
    return math.floor(1700 * math.cos(turn)), math.floor(1700 * math.sin(turn))
end

function config()
    DefineMap("Endless Brawl", 32, 32)
    for index = 0, PLAYERS - 1 do
        AddPlayer("person", home(index))
    end
end

function reinforce()
    for index = 0, PLAYERS - 1 do
        local x, y = home(index)
        ReviveHero(Saved.heroes[index + 1], x, y, true)
        if #GetUnitsOfPlayer(Player(index)) < 4 then
            CreateUnit(Player(index), FourCC(BAND[math.random(#BAND)]), x, y, 0)
        end
    end
end

function main()
    Saved.heroes = {}
    for index = 0, PLAYERS - 1 do
        local x, y = home(index)
        Saved.heroes[index + 1] = CreateUnit(Player(index), FourCC("Hblm"), x, y, 0)
    end
    Every(10, "reinforce")
end
