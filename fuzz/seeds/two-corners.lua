-- The map that client_message_fuzz plays on: small, so that each run is quick.

function config()
    DefineMap("Two Corners", 16, 16)
    AddPlayer("person", -800, -800)
    AddPlayer("person", 800, 800)
    PlaceTree(-448, -448)
end

function main()
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5000)
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 5000)
end
