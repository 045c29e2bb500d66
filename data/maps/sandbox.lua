-- Flat, open and empty: a place for tests and experiments at the console.

local PLAYERS = 8
local GOODS = 10000

function config()
    DefineMap("Sandbox", 256, 256)
    SetMapAuthor("Muster")
    SetMapDescription("An empty plain for experiments. Open the console and create units with Lua.")
    AddPlayer("person", 0, 0)
    for _ = 2, PLAYERS do
        AddPlayer("scripted", 0, 0)
    end
end

function main()
    for index = 0, PLAYERS - 1 do
        local player = Player(index)
        SetPlayerState(player, PLAYER_STATE_RESOURCE_GOLD, GOODS)
        SetPlayerState(player, PLAYER_STATE_RESOURCE_LUMBER, GOODS)
        SetPlayerState(player, PLAYER_STATE_FOOD_CAP_CEILING, 0)
        SetPlayerState(player, PLAYER_STATE_HERO_LIMIT, 0)
    end
end
