-- Small helpers for maps that stage scenes for one player, as the tutorial and the drills do.

local scene = {TILE = 128}

---@class Place In tiles from the centre of the map.
---@field x number
---@field y number

---@param place Place
---@param east? number
---@param north? number
---@return number x, number y In world units.
function scene.at(place, east, north)
    return (place.x + (east or 0)) * scene.TILE, (place.y + (north or 0)) * scene.TILE
end

---@param unit unit
---@param place Place
---@return number tiles
function scene.distance(unit, place)
    local east, north = GetUnitX(unit) / scene.TILE - place.x, GetUnitY(unit) / scene.TILE - place.y
    return math.sqrt(east * east + north * north)
end

---@param unit unit
---@param share number Of its full life. Zero or less kills it.
function scene.set_life(unit, share)
    SetUnitState(unit, UNIT_STATE_LIFE, math.max(share, 0) * GetUnitState(unit, UNIT_STATE_MAX_LIFE))
end

-- Grass within a rim of trees. The caller paints the rest, and finishes it.
---@param name string
---@param description string
---@param width integer
---@param height integer
---@param start Place
---@return Land
function scene.meadow(name, description, width, height, start)
    local land = require("landscape").define(name, width, height)
    SetMapAuthor("Muster")
    SetMapDescription(description)
    AddPlayer("person", scene.at(start))
    land:mottle(land:whole(), "dark grass", 5, 0.2)
    land:forest(land:border(3), "pine", "broadleaf")
    return land
end

-- A row of the player's units that cannot be hurt, so that no lesson can become impossible.
---@param code string
---@param count integer
---@param place Place
---@param east? number
---@param north? number
---@return unit[]
function scene.recruit(code, count, place, east, north)
    local units = {}
    for i = 1, count do
        units[i] = CreateUnit(Player(0), code, scene.at(place, (east or 0) + (i - 2) * 0.75, north))
        SetUnitInvulnerable(units[i], true)
    end
    return units
end

---@param units unit[]
---@param test fun(unit: unit): boolean
---@return boolean
function scene.all(units, test)
    for _, unit in ipairs(units) do
        if not test(unit) then
            return false
        end
    end
    return true
end

---@param unit unit
---@return boolean
function scene.is_selected(unit)
    return not scene.all(GetSelectedUnits(Player(0)), function(selected) return selected ~= unit end)
end

---@param place Place
function scene.look_at(place)
    local x, y = scene.at(place)
    PanCameraToTimed(x, y, 1)
end

return scene
