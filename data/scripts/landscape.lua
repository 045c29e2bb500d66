-- Paints terrain with shapes, and repeats every stroke under the map's symmetry so that all players get the same land.
-- Places are in tiles from the centre of the map.

local TILE = 128
local floor, min, max, sqrt = math.floor, math.min, math.max, math.sqrt

local landscape = {}

-- Each image is the pair of signs by which x and y are multiplied.
local SYMMETRIES = {
    none = {{1, 1}},
    rotation = {{1, 1}, {-1, -1}},
    quadrants = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}},
}

---@param x number
---@param y number
---@param salt integer
---@return number
local function lattice(x, y, salt)
    local bits = (x * 73856093 ~ y * 19349663 ~ salt * 83492791) * 0x9e3779b97f4a7c15
    return ((bits ~ bits >> 29) * 0xbf58476d1ce4e5b9 >> 48) / 32768 - 1
end

-- From -1 to 1, with hills about `size` tiles apart.
---@param x number
---@param y number
---@param size number
---@param salt integer
---@return number
local function noise(x, y, size, salt)
    x, y = x / size, y / size
    local column, row = floor(x), floor(y)
    local across, up = x - column, y - row
    across, up = across * across * (3 - 2 * across), up * up * (3 - 2 * up)
    local south = lattice(column, row, salt) * (1 - across) + lattice(column + 1, row, salt) * across
    local north = lattice(column, row + 1, salt) * (1 - across) + lattice(column + 1, row + 1, salt) * across
    return south * (1 - up) + north * up
end

---@class Shape
---@field west number
---@field south number
---@field east number
---@field north number
---@field distance fun(x: number, y: number): number To its edge, and negative inside.
---@field roughness number How far the edge frays.

---@param points number[]
---@param margin number
---@param roughness number
---@param distance fun(x: number, y: number): number
---@return Shape
local function shape_around(points, margin, roughness, distance)
    local shape = {west = math.huge, south = math.huge, east = -math.huge, north = -math.huge}
    for i = 1, #points, 2 do
        shape.west, shape.east = min(shape.west, points[i] - margin), max(shape.east, points[i] + margin)
        shape.south, shape.north = min(shape.south, points[i + 1] - margin), max(shape.north, points[i + 1] + margin)
    end
    shape.distance, shape.roughness = distance, roughness
    return shape
end

---@param x number
---@param y number
---@param ax number
---@param ay number
---@param bx number
---@param by number
---@return number
local function distance_to_segment(x, y, ax, ay, bx, by)
    local dx, dy = bx - ax, by - ay
    local along = max(0, min(1, ((x - ax) * dx + (y - ay) * dy) / max(dx * dx + dy * dy, 1e-9)))
    dx, dy = x - ax - along * dx, y - ay - along * dy
    return sqrt(dx * dx + dy * dy)
end

---@param x number
---@param y number
---@param radius number
---@param roughness? number
---@return Shape
function landscape.circle(x, y, radius, roughness)
    return shape_around({x, y}, radius, roughness or 1, function(px, py)
        return sqrt((px - x) * (px - x) + (py - y) * (py - y)) - radius
    end)
end

-- A band of that width through the points {x1, y1, x2, y2, ...}.
---@param width number
---@param points number[]
---@param roughness? number
---@return Shape
function landscape.band(width, points, roughness)
    return shape_around(points, width / 2, roughness or 1, function(x, y)
        local nearest = math.huge
        for i = 1, #points - 2, 2 do
            nearest = min(nearest, distance_to_segment(x, y, points[i], points[i + 1], points[i + 2], points[i + 3]))
        end
        return nearest - width / 2
    end)
end

---@param points number[]
---@param roughness? number
---@return Shape
function landscape.polygon(points, roughness)
    return shape_around(points, 0, roughness or 1, function(x, y)
        local nearest, inside = math.huge, false
        local ax, ay = points[#points - 1], points[#points]
        for i = 1, #points, 2 do
            local bx, by = points[i], points[i + 1]
            nearest = min(nearest, distance_to_segment(x, y, ax, ay, bx, by))
            if (ay > y) ~= (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) then
                inside = not inside
            end
            ax, ay = bx, by
        end
        return inside and -nearest or nearest
    end)
end

---@class Land
local Land = {}
Land.__index = Land

-- Calls DefineMap. The width and height must be even.
---@param name string
---@param width integer
---@param height integer
---@param symmetry? "none"|"rotation"|"quadrants"
---@return Land
function landscape.define(name, width, height, symmetry)
    assert(width % 2 == 0 and height % 2 == 0, "the width and height of a landscape must be even")
    local images = assert(SYMMETRIES[symmetry or "none"], 'the symmetry is "none", "rotation" or "quadrants"')
    DefineMap(name, width, height)
    return setmetatable({
        east = width // 2, north = height // 2, stride = width + 1, images = images,
        -- By vertex.
        grounds = {}, levels = {}, waters = {}, ramps = {},
        -- By tile, under the index of its south-west vertex.
        trees = {}, cleared = {},
    }, Land)
end

---@param x number
---@param y number
---@return integer
function Land:index(x, y)
    return floor(y + self.north) * self.stride + floor(x + self.east) + 1
end

-- Calls paint(index, distance, x, y) for every point up to `reach` outside the shape, in every image. The points are
-- the vertices with an offset of 0, and the centres of the tiles with 0.5.
---@param shape Shape
---@param offset number
---@param reach number
---@param paint fun(index: integer, distance: number, x: number, y: number)
function Land:cover(shape, offset, reach, paint)
    local margin, distance, roughness = reach + shape.roughness + 1, shape.distance, shape.roughness
    for y = max(floor(shape.south - margin), -self.north) + offset, min(shape.north + margin, self.north) do
        for x = max(floor(shape.west - margin), -self.east) + offset, min(shape.east + margin, self.east) do
            local away = distance(x, y)
            if away <= reach + roughness and away > -2 - roughness then
                away = away + roughness * noise(x, y, 3.5, 1)
            end
            if away <= reach then
                for _, image in ipairs(self.images) do
                    paint(self:index(x * image[1], y * image[2]), away, x, y)
                end
            end
        end
    end
end

---@return Shape
function Land:whole()
    return shape_around({-self.east, -self.north, self.east, self.north}, 0, 0, function() return -math.huge end)
end

-- The outermost tiles of the map, to that depth.
---@param depth number
---@return Shape
function Land:border(depth)
    return shape_around({-self.east, -self.north, self.east, self.north}, 0, 1.5, function(x, y)
        return min(self.east - math.abs(x), self.north - math.abs(y)) - depth
    end)
end

---@param shape Shape
---@param kind string
function Land:ground(shape, kind)
    self:cover(shape, 0, 0, function(index) self.grounds[index] = kind end)
end

-- Patches about `size` tiles wide. They cover more as `share` goes from 0 to 1.
---@param shape Shape
---@param kind string
---@param size number
---@param share number
function Land:mottle(shape, kind, size, share)
    local salt = math.random(1000)
    self:cover(shape, 0, 0, function(index, _, x, y)
        -- Turned and roughened, or the patches would line up with the lattice.
        local value = noise(0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x, size, salt) + 0.3 * noise(x, y, 2, salt)
        if value < share * 2 - 1 then
            self.grounds[index] = kind
        end
    end)
end

---@param shape Shape
---@param level integer
function Land:level(shape, level)
    self:cover(shape, 0, 0, function(index) self.levels[index] = level end)
end

-- Deep water within shallows and a sandy shore.
---@param shape Shape
function Land:water(shape)
    self:cover(shape, 0, 1, function(index, away)
        self.grounds[index] = "sand"
        if away <= -1 then
            self.waters[index] = "deep"
        elseif away <= 0 then
            self.waters[index] = self.waters[index] or "shallow"
        end
    end)
end

---@param shape Shape
function Land:ford(shape)
    self:cover(shape, 0, 0, function(index) self.waters[index] = self.waters[index] and "shallow" end)
end

---@param shape Shape
function Land:island(shape)
    self:cover(shape, 0, 0, function(index) self.waters[index] = nil end)
end

-- Of the first kind of tree, with stands of the second.
---@param shape Shape
---@param kind string
---@param second_kind? string
function Land:forest(shape, kind, second_kind)
    self:cover(shape, 0.5, 0, function(index, _, x, y)
        self.trees[index] = second_kind and noise(x, y, 2.5, 2) > 0.25 and second_kind or kind
    end)
end

-- Single trees on that share of the lowest level's tiles.
---@param shape Shape
---@param kind string
---@param share number
function Land:scatter(shape, kind, share)
    local salt = math.random(1000)
    self:cover(shape, 0.5, 0, function(index, _, x, y)
        if lattice(floor(x), floor(y), salt) < share * 2 - 1 and (self.levels[index] or 0) == 0 then
            self.trees[index] = self.trees[index] or kind
        end
    end)
end

-- No tree or scenery stands here, whatever is painted later.
---@param shape Shape
function Land:clear(shape)
    self:cover(shape, 0.5, 0, function(index) self.cleared[index] = true end)
end

---@param points number[]
---@param kind? string
function Land:road(points, kind)
    self:ground(landscape.band(2.2, points, 0.5), kind or "dirt")
    self:clear(landscape.band(5, points, 0))
end

local DIRECTIONS = {east = {1, 0}, west = {-1, 0}, north = {0, 1}, south = {0, -1}}

-- A slope `width` tiles wide whose top edge has its middle at x, y. It leads down from `level` in that direction,
-- and straightens the cliff on either side.
---@param x number
---@param y number
---@param direction "east"|"west"|"north"|"south"
---@param width integer
---@param level integer
function Land:ramp(x, y, direction, width, level)
    local down = assert(DIRECTIONS[direction], 'a ramp leads "east", "west", "north" or "south"')
    local half = width // 2
    for along = -2, 3 do
        for across = -half - 2, width - half + 2 do
            local px, py = x + along * down[1] + across * down[2], y + along * down[2] + across * down[1]
            for _, image in ipairs(self.images) do
                local index = self:index(px * image[1], py * image[2])
                self.levels[index] = along <= 0 and level or level - 1
                self.ramps[index] = (along == 0 or along == 1) and across >= -half and across <= width - half
            end
        end
    end
    self:clear(landscape.circle(x, y, half + 3, 0))
end

-- Calls place(x, y) in world units for each distinct image of the point.
---@param x number
---@param y number
---@param place fun(x: number, y: number, image: integer[])
function Land:repeated(x, y, place)
    local placed = {}
    for _, image in ipairs(self.images) do
        local px, py = x * image[1], y * image[2]
        if not placed[self:index(px, py)] then
            placed[self:index(px, py)] = true
            place(px * TILE, py * TILE, image)
        end
    end
end

---@param x number
---@param y number
---@param kind string
function Land:scenery(x, y, kind)
    self:repeated(x, y, function(px, py) PlaceScenery(px, py, kind) end)
end

---@param x number
---@param y number
---@param gold integer
function Land:mine(x, y, gold)
    self:clear(landscape.circle(x, y, 3, 0))
    self:ground(landscape.circle(x, y, 2.5), "rock")
    self:repeated(x, y, function(px, py) PlaceUnit(Player(PLAYER_NEUTRAL_PASSIVE), "ngol", px, py, 270, gold) end)
end

-- Room for a hall at x, y, and its mine.
---@param x number
---@param y number
---@param mine_x number
---@param mine_y number
---@param gold integer
function Land:town(x, y, mine_x, mine_y, gold)
    self:clear(landscape.circle(x, y, 4.5, 0))
    self:clear(landscape.band(5, {x, y, mine_x, mine_y}, 0))
    self:ground(landscape.band(3.5, {x, y, mine_x, mine_y}), "dirt")
    self:mine(mine_x, mine_y, gold)
end

-- A shop, a tavern or a fountain, on a paved place.
---@param x number
---@param y number
---@param code string
---@param finish? fun(image: integer[]) It is called after each is placed.
function Land:building(x, y, code, finish)
    self:clear(landscape.circle(x, y, 3, 0))
    self:ground(landscape.circle(x, y, 1.8, 0.4), "road")
    self:repeated(x, y, function(px, py, image)
        PlaceUnit(Player(PLAYER_NEUTRAL_PASSIVE), code, px, py)
        if finish then
            finish(image)
        end
    end)
end

-- A way gate, and the place where those who enter it come out.
---@param x number
---@param y number
---@param to_x number
---@param to_y number
function Land:gate(x, y, to_x, to_y)
    self:clear(landscape.circle(to_x, to_y, 2, 0))
    self:building(x, y, "nwgt", function(image) PlaceDestination(to_x * image[1] * TILE, to_y * image[2] * TILE) end)
end

-- Where the members of a camp stand, from its leader.
local CAMP_PLACES = {{0, 0}, {-1, -0.5}, {1, -0.5}, {-0.75, 0.75}, {0.75, 0.75}, {0, -1.25}}

---@param x number
---@param y number
---@param types string[]
---@param ground? string
---@param drops? integer[] What its leader drops, as {class, level, class, level, ...}.
function Land:camp(x, y, types, ground, drops)
    assert(#types <= #CAMP_PLACES, "a camp has at most six members")
    self:clear(landscape.circle(x, y, 3, 0))
    self:ground(landscape.circle(x, y, 2.2), ground or "dirt")
    self:repeated(x, y, function(px, py, image)
        for i, code in ipairs(types) do
            local dx, dy = CAMP_PLACES[i][1] * image[1], CAMP_PLACES[i][2] * image[2]
            PlaceUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), code, px + dx * TILE, py + dy * TILE)
            for drop = 1, i == 1 and drops and #drops or 0, 2 do
                PlaceDrop(drops[drop], drops[drop + 1])
            end
        end
    end)
end

-- For each kind of ground: the chance of scenery on an open tile, and what it may be.
local GROWTH = {
    grass = {0.08, "flowers", "flowers", "flowers", "bush", "bush", "rock"},
    ["dark grass"] = {0.14, "bush", "bush", "flowers", "mushrooms", "log"},
    leaves = {0.08, "mushrooms", "bush", "log"},
    dirt = {0.03, "rock"},
    rock = {0.15, "rock"},
    sand = {0.2, "reeds", "reeds", "rock"},
    snow = {0.04, "rock", "log"},
}

---@param land Land
---@param index integer
---@param x number
---@param y number
local function finish_tile(land, index, x, y)
    local levels, waters, above = land.levels, land.waters, index + land.stride
    local level = levels[index] or 0
    if land.cleared[index] or (levels[index + 1] or 0) ~= level or (levels[above] or 0) ~= level
        or (levels[above + 1] or 0) ~= level then
        return
    end
    local wet = waters[index] or waters[index + 1] or waters[above] or waters[above + 1]
    local growth = GROWTH[land.grounds[index] or "grass"]
    if land.trees[index] and not wet then
        PlaceTree((x + 0.5) * TILE, (y + 0.5) * TILE, land.trees[index])
    elseif growth and not waters[index] and math.random() < growth[1] then
        PlaceScenery(x * TILE + math.random(8, 56), y * TILE + math.random(8, 56), growth[math.random(2, #growth)])
    end
end

-- Hands the painting to the game, and scatters scenery. Trees that would stand on a cliff or in water are left out.
---@param forest_floor? string
function Land:finish(forest_floor)
    local index = 0
    for y = -self.north, self.north do
        for x = -self.east, self.east do
            index = index + 1
            local wooded = self.trees[index] and not self.cleared[index] and self.grounds[index] ~= "sand"
            SetGround(x * TILE, y * TILE, wooded and (forest_floor or "dark grass") or self.grounds[index] or "grass")
            if self.levels[index] then SetCliffLevel(x * TILE, y * TILE, self.levels[index]) end
            if self.waters[index] then SetWater(x * TILE, y * TILE, self.waters[index]) end
            if self.ramps[index] then SetRamp(x * TILE, y * TILE, true) end
            if x < self.east and y < self.north then
                finish_tile(self, index, x, y)
            end
        end
    end
end

return landscape
