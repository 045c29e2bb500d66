-- Runs a tutorial: each lesson sets a scene, says what to press, and waits until the player has.

local CHECK_SECONDS = 0.25
local PRAISE_SECONDS = 1.5
-- A player's keys or settings can make a lesson impossible, so after this long it may be skipped.
local PATIENCE_SECONDS = 20
local CHECKS_PER_PING = 6

local scene = require("scene")
local lessons = {}

---@class Lesson
---@field title string
---@field text string|fun(): string
---@field begin? fun() Sets the scene.
---@field done fun(): boolean It is asked four times a second.
---@field marks? Place[] They are pinged until then.
---@field required? boolean It cannot be skipped.

-- How often the player has done each thing in this lesson.
---@type table<string, integer>
local acts = {}

---@param act string As EVENT_PLAYER_DID gives it, or as it was noted.
---@return boolean
function lessons.did(act)
    return acts[act] ~= nil
end

---@param act string
function lessons.note(act)
    acts[act] = (acts[act] or 0) + 1
end

---@param act string
---@return integer
function lessons.count(act)
    return acts[act] or 0
end

---@param list Lesson[]
---@param number integer
---@param quest quest
---@param after fun()
local function teach(list, number, quest, after)
    local lesson, checks, skippable = list[number], 0, false
    acts = {}
    if lesson.begin then
        lesson.begin()
    end
    local title = ("%s (%d of %d)"):format(lesson.title, number, #list)
    local text = type(lesson.text) == "function" and lesson.text() or lesson.text
    ShowHint(title, text)
    QuestSetDescription(quest, text)
    Every(CHECK_SECONDS, function(checking)
        if lesson.done() then
            DestroyTrigger(checking)
            ShowHint(lesson.title, "Well done.")
            After(PRAISE_SECONDS, after)
        elseif skippable and lessons.did("cancel") then
            DestroyTrigger(checking)
            after()
        elseif checks * CHECK_SECONDS == PATIENCE_SECONDS and not lesson.required then
            skippable, acts.cancel = true, nil
            ShowHint(title, text .. " Or press {cancel} to skip this lesson.")
        elseif checks % CHECKS_PER_PING == 0 then
            for _, mark in ipairs(lesson.marks or {}) do
                PingMinimap(scene.at(mark))
            end
        end
        checks = checks + 1
    end)
end

-- Teaches them in turn, and then completes the quest and gives the victory.
---@param list Lesson[]
---@param quest quest
---@param farewell string
function lessons.run(list, quest, farewell)
    local number = 0
    local function go_on()
        number = number + 1
        if list[number] then
            return teach(list, number, quest, go_on)
        end
        ClearHint()
        QuestSetCompleted(quest, true)
        CustomVictoryBJ(Player(0), farewell)
    end
    WatchControls(true)
    OnEvent(EVENT_PLAYER_DID, function(_, act) lessons.note(act) end)
    go_on()
end

return lessons
