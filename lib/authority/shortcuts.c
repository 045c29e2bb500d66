/* Lays out the shortcut layer from generic frames: the Hero buttons, and then the idle-worker button (L1 to L3). */
#include "authority/authority.h"

#include "common/text.h"

#define HERO_X 0.006F
#define HERO_Y 0.035F
#define HERO_PITCH 0.046F
#define COLUMN_PITCH 0.040F
#define WORKER_X 0.008F
#define WORKER_Y 0.4145F
#define BUTTON_SIZE 0.034F

enum {
    ROOT = 1,
    HEROES_IN_A_COLUMN = 8, /* a ninth would reach the worker button */
    LAST_COLUMN = 72,       /* beyond any window, and still within a frame's range */
};

static uint32_t flags_for(const player_state *player, const unit *subject)
{
    return MUSTER_FRAME_SELECTS | (subject->owner == player->index ? 0U : MUSTER_FRAME_SHARED);
}

static muster_frame button_for(const player_state *player, const unit *subject)
{
    return (muster_frame){
        .kind = MUSTER_FRAME_BUTTON,
        .parent = ROOT,
        .flags = flags_for(player, subject),
        .width = BUTTON_SIZE,
        .height = BUTTON_SIZE,
        .image = subject->icon,
        .unit = subject->born.id,
    };
}

static muster_frame hero_button_for(const muster_authority *authority, const player_state *player, const unit *subject,
                                    uint32_t number)
{
    const hero_record *hero = hero_of(authority, subject);
    uint32_t column = smaller(number / HEROES_IN_A_COLUMN, LAST_COLUMN);
    muster_frame button = button_for(player, subject);
    button.flags |= MUSTER_FRAME_TARGETS | hero->vitals.flags;
    button.flags |= subject->flags & MUSTER_UNIT_DEAD ? MUSTER_FRAME_DEAD : 0U;
    button.x = HERO_X + COLUMN_PITCH * (float)column;
    button.y = HERO_Y + HERO_PITCH * (float)(number % HEROES_IN_A_COLUMN);
    button.tooltip = hero->name;
    button.badge = hero->vitals.skill_points;
    button.health = (float)hero->vitals.health / VITAL_STEPS;
    button.mana = (float)hero->vitals.mana / VITAL_STEPS;
    button.alert_until_ms = subject->owner == player->index ? hero->alert_until_ms : 0;
    button.progress_start_ms = hero->vitals.revival_start_ms;
    button.progress_end_ms = hero->vitals.revival_end_ms;
    return button;
}

static void put_hero(const muster_authority *authority, player_state *player, uint32_t index)
{
    const unit *subject = player->roster.units[index];
    hero_of(authority, subject)->shown_to |= player_bit(player->index);
    uint32_t number = mst_hero_button_number(authority, &player->roster, index);
    muster_frame button = hero_button_for(authority, player, subject, number);
    if (player->roster.laid_out) {
        mst_layer_put_numbers(&player->layers[SHORTCUT_LAYER], ROOT + index, &button);
        return;
    }
    char command[MUSTER_BUTTON_COMMAND_SIZE];
    char alias[MUSTER_BUTTON_COMMAND_SIZE];
    mst_text_numbered(command, sizeof command, "herobutton", subject->born.id);
    mst_text_numbered(alias, sizeof alias, "herokey", number);
    button.command = command;
    button.alias = alias;
    mst_layer_put(&player->layers[SHORTCUT_LAYER], ROOT + index, &button);
}

static void put_worker(const muster_authority *authority, player_state *player, const unit *worker, bool is_there)
{
    stored_layer *layer = &player->layers[SHORTCUT_LAYER];
    uint32_t index = layer->count - 1;
    uint32_t count = muster_authority_idle_count(authority, player->index);
    if (is_there) {
        mst_layer_put_number(layer, index, FIELD_FLAGS, flags_for(player, worker));
        mst_layer_put_number(layer, index, FIELD_IMAGE, worker->icon);
        mst_layer_put_number(layer, index, FIELD_UNIT, worker->born.id);
        mst_layer_put_number(layer, index, FIELD_BADGE, count);
        return;
    }
    muster_frame button = button_for(player, worker);
    button.x = WORKER_X;
    button.y = WORKER_Y;
    button.tooltip = "Idle workers";
    button.command = "idleworker";
    button.badge = count;
    mst_layer_put(layer, index, &button);
}

void mst_lay_out_shortcuts(muster_authority *authority, player_state *player)
{
    static const muster_frame root = {
        .flags = MUSTER_FRAME_WIDE, .width = MUSTER_CANVAS_WIDTH, .height = MUSTER_CANVAS_HEIGHT};
    stored_layer *layer = &player->layers[SHORTCUT_LAYER];
    uint32_t hero_count = mst_roster(authority, player)->count;
    const unit *worker = mst_next_idle(authority, player, LIST_IDLE_WORKERS);
    player->button_worker = worker;
    bool is_new = layer->count == 0;
    bool had_worker = player->roster.laid_out && layer->count > ROOT + hero_count;
    mst_layer_resize(layer, ROOT + hero_count + (worker != NULL));
    if (is_new) {
        mst_layer_set_heading(layer, "shortcuts", 0, 0);
        mst_layer_put(layer, 0, &root);
    }
    for (uint32_t i = 0; i < hero_count; i++)
        if (!player->roster.laid_out ||
            !has_player(hero_of(authority, player->roster.units[i])->shown_to, player->index))
            put_hero(authority, player, i);
    if (worker)
        put_worker(authority, player, worker, had_worker);
    player->roster.laid_out = true;
}
