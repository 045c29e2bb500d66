/* What a draw list is made of, for the platform that reads it and for the scene's own kinds of item. */
#ifndef DRAW_DRAW_ITEM_H
#define DRAW_DRAW_ITEM_H

#include "content/map.h"
#include "draw/draw_text.h"

typedef enum {
    DRAW_CLIP,
    DRAW_RECT,
    DRAW_GRADIENT,
    DRAW_LINE,
    DRAW_TRIANGLE,
    DRAW_ELLIPSE,
    /* Ellipses that fade from the middle: a glow adds light, and a puff covers. */
    DRAW_GLOW,
    DRAW_PUFF,
    DRAW_BAR,
    DRAW_SWEEP,
    DRAW_SKIN,
    DRAW_BACKDROP,
    DRAW_ICON,
    DRAW_TEXT,
    DRAW_IMAGE,
    DRAW_SPRITE,
    DRAW_TERRAIN,
    DRAW_FOG,
    DRAW_KINDS
} draw_kind;

typedef enum {
    SPRITE_MODEL,
    SPRITE_TREE,
    SPRITE_SCENERY
} sprite_family;

typedef enum {
    POSE_STAND,
    POSE_WALK,
    POSE_ATTACK,
    POSE_CAST,
    POSE_WORK,
    POSE_DEATH,
    POSE_BUILD,
    POSE_KINDS
} pose_kind;

enum {
    SHARE_WHOLE = 1024,
    FOG_CELL_PIXELS = 16,
    /* To a cliff level. */
    HEIGHT_STEPS = 16
};

typedef struct {
    /* A model's icon_id, or a tree_kind or scenery_kind. */
    uint32_t model;
    /* How far the pose has come: in milliseconds, or with `by_share` up to SHARE_WHOLE. */
    uint32_t time;
    /* Laid over the picture by its own alpha. */
    argb tint;
    /* With a colour, only a line round the picture is drawn. */
    argb outline;
    /* The camera's scale, as the width of a tile. */
    uint16_t tile_width;
    /* Its size in percent, where 0 is 100. A building is drawn to cover `footprint` world units instead. */
    uint16_t percent, footprint;
    /* Clockwise degrees. */
    uint16_t turn;
    uint8_t family; /* sprite_family */
    uint8_t pose;   /* pose_kind */
    uint8_t burden; /* resource_kind */
    uint8_t variant, player, transparency;
    /* Set where higher ground may be in front of it, with the height of its own ground in HEIGHT_STEPS. */
    uint8_t height;
    bool behind_cliff;
    bool by_share, left, away;
} sprite;

typedef struct {
    const game_map *map;
    /* Differs between maps whose terrain differs. */
    uint64_t key;
    pixel origin;
    int16_t tile_width, tile_height, level_height;
    /* Whether a sprite that follows may be behind a cliff. */
    bool hides_sprites;
} terrain_view;

typedef struct draw_item {
    draw_kind kind;
    argb colour;
    /* A sprite's anchor, and the start of a text's baseline, are at its x and y. */
    pixel_rect rect;
    union {
        argb bottom;
        int32_t thickness;
        int32_t share;
        skin_kind skin;
        struct {
            pixel points[3];
            int32_t thickness;
        } shape;
        struct {
            uint32_t id;
            uint8_t player;
            bool grey;
        } icon;
        struct {
            uint32_t first_word;
            font_kind font;
            int32_t size;
            bool outline;
        } text;
        /* An image has a word for each pixel. Fog has an opacity for each corner of its square cells. */
        uint32_t first_word;
        sprite sprite;
        terrain_view terrain;
    };
} draw_item;

/* Both give zeroed room that lasts until the next call. */
draw_item *draw_add(draw_list *list, draw_kind kind, pixel_rect rect, argb colour);
uint32_t *draw_add_words(draw_list *list, size_t count, uint32_t *first_word);

void draw_sprite(draw_list *list, pixel anchor, const sprite *picture);
void draw_triangle(draw_list *list, pixel a, pixel b, pixel c, argb colour);
/* A four-pointed star in a glow. */
void draw_sparkle(draw_list *list, pixel centre, int32_t radius, argb colour);
/* Returns the opaque pixels for the caller to fill, row by row. The rectangle is not empty. */
argb *draw_image(draw_list *list, pixel_rect rect);

#endif
