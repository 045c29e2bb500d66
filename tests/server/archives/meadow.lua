-- A small match with some of everything that a saved game must hold.
function config()
    DefineMap("Meadow", 32, 32)
    AddPlayer("person", -1200, 0)
    AddPlayer("computer", 1400, 1400)
    for row = 0, 3 do PlaceTree(-1856, 576 + 128 * row) end
    PlaceScenery(300, 300, "rock")
end

local function create(code, x, y)
    return CreateUnit(Player(0), code, x, y)
end

function main()
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    local mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), "ngol", -1200, -800)
    create("hhou", -1700, 0)
    create("hhou", -1700, -300)
    IssueImmediateOrderById(create("htow", -1200, 0), "hpea")
    for i = 0, 2 do IssueTargetOrder(create("hpea", -1300 + 100 * i, -400), "harvest", mine) end
    IssuePointOrder(create("hpea", -1500, 500), "harvest", -1856, 576)
    IssueTargetOrder(create("hfoo", -600, 0), "board", create("nzep", -500, 0))

    local magister = create("Hamg", -600, -1500)
    SelectHeroSkill(magister, "AHab")
    SelectUnit(magister, true, Player(0))
    CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), "nwlf", 0, -1700)
    Saved.fallen = create("Hpal", -600, 600)
    KillUnit(Saved.fallen)
    IssueTargetOrder(create("halt", -1200, 700), "revive", Saved.fallen)

    CreateUnit(Player(1), "htow", 1400, 1400)
    CreateUnit(Player(1), "hpea", 1100, 1400)
    QuestSetTitle(CreateQuest(), "Hold the meadow")
    ShowHint("Meadow", "Keep the mine working.")
    Saved.seconds = 0
    Every(1, Count)
    OnEnter(-1200, 0, 600, Notice)
    DisplayTextToPlayer(Player(0), 0, 0, "The meadow is ours.")

    CreateUnit(Player(1), "hhou", 1400, -200)
    Saved.scout = create("hfoo", 1600, -600)
    After(8, Stir)
end

function Notice(unit)
    Saved.visitor = unit
end

-- Two seconds later a farm is remembered, a fire burns, a shell is in the air, and a walker has a corner to turn.
function Stir()
    RemoveUnit(Saved.scout)
    local mage = create("Hblm", -200, 1500)
    SelectHeroSkill(mage, "AHfs")
    IssuePointOrder(mage, "flamestrike", 200, 1700)
    local mark = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), "hhou", 400, -1000)
    for i = 0, 2 do IssueTargetOrder(create("hmtm", -700 - 80 * i, -1150), "attack", mark) end
    Saved.walker = create("hfoo", -100, 0)
    IssuePointOrder(Saved.walker, "move", -1900, 250)
end

function Count()
    Saved.seconds = Saved.seconds + 1
    Saved.roll = math.random(1000)
end
