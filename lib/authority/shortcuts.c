#include "authority/shortcuts.h"

#include "authority/roster.h"
#include "base/text.h"

#define HERO_PITCH 0.046F
#define COLUMN_PITCH 0.040F
#define BUTTON_SIZE 0.034F

enum {
    ROOT = 1,
    LAST_COLUMN = 48, /* beyond any window, and still within a frame's range */
};

static uint32_t flags_for(const player_state *player, const unit *subject)
{
    return MUSTER_FRAME_SELECTS | (subject->owner == player->viewpoint ? 0U : MUSTER_FRAME_SHARED);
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
    const muster_authority_config *config = &authority->config;
    const hero_record *hero = hero_of(authority, subject);
    uint32_t column = smaller(number / config->heroes_in_a_column, LAST_COLUMN);
    muster_frame button = button_for(player, subject);
    button.flags |= MUSTER_FRAME_TARGETS | hero->vitals.flags;
    button.flags |= subject->flags & MUSTER_UNIT_DEAD ? MUSTER_FRAME_DEAD : 0U;
    button.x = config->hero_bar_x + COLUMN_PITCH * (float)column;
    button.y = config->hero_bar_y + HERO_PITCH * (float)(number % config->heroes_in_a_column);
    button.tooltip = authority->hero_names[subject->hero - 1].text;
    button.badge = hero->vitals.skill_points;
    button.health = (float)hero->vitals.health / (float)VITAL_STEPS;
    button.mana = (float)hero->vitals.mana / (float)VITAL_STEPS;
    button.alert_until_ms = subject->owner == player->viewpoint ? hero->alert_until_ms : 0;
    button.progress_start_ms = hero->vitals.revival_start_ms;
    button.progress_end_ms = hero->vitals.revival_end_ms;
    return button;
}

static void draft_hero(const muster_authority *authority, const player_state *player, layer_draft *draft,
                       uint32_t index)
{
    const unit *subject = &authority->table.units[player->roster.slots[index]];
    uint32_t number = roster_button(&player->roster, index);
    muster_frame button = hero_button_for(authority, player, subject, number);
    char command[MUSTER_BUTTON_COMMAND_SIZE];
    char alias[MUSTER_BUTTON_COMMAND_SIZE];
    mst_text_numbered(command, sizeof command, "herobutton", subject->born.id);
    mst_text_numbered(alias, sizeof alias, "herokey", number);
    button.command = command;
    button.alias = alias;
    mst_draft_frame(draft, ROOT + index, &button);
    hero_of(authority, subject)->shown_to |= player_bit(player->index);
}

static bool lay_out_anew(muster_authority *authority, player_state *player, const unit *worker)
{
    static const muster_frame root = {
        .flags = MUSTER_FRAME_WIDE, .width = MUSTER_CANVAS_WIDTH, .height = MUSTER_CANVAS_HEIGHT};
    stored_layer *layer = &player->layers[SHORTCUT_LAYER];
    layer_draft draft = mst_draft_begin(&authority->layer_room, layer, ROOT + player->roster.count + (worker != NULL));
    mst_draft_frame(&draft, 0, &root);
    for (uint32_t i = 0; i < player->roster.count; i++)
        draft_hero(authority, player, &draft, i);
    if (worker) {
        muster_frame button = button_for(player, worker);
        button.x = authority->config.idle_button_x;
        button.y = authority->config.idle_button_y;
        button.tooltip = "Idle workers";
        button.command = "idleworker";
        button.badge = mst_idle_count(authority, player);
        mst_draft_frame(&draft, draft.count - 1, &button);
    }
    mst_layer_set_heading(layer, "shortcuts", 0, 0);
    return mst_draft_finish(&draft);
}

static void refresh_numbers(const muster_authority *authority, player_state *player, const unit *worker)
{
    stored_layer *layer = &player->layers[SHORTCUT_LAYER];
    for (uint32_t i = 0; i < player->roster.count; i++) {
        const unit *subject = &authority->table.units[player->roster.slots[i]];
        if (has_player(hero_of(authority, subject)->shown_to, player->index))
            continue;
        hero_of(authority, subject)->shown_to |= player_bit(player->index);
        muster_frame button = hero_button_for(authority, player, subject, roster_button(&player->roster, i));
        mst_frame_set_numbers(frame_at(layer, ROOT + i), &button);
        layer->changed = layer->changed || frame_at(layer, ROOT + i)->changed;
    }
    if (!worker)
        return;
    stored_frame *button = frame_at(layer, layer->count - 1);
    set_frame_number(button, FIELD_FLAGS, flags_for(player, worker));
    set_frame_number(button, FIELD_IMAGE, worker->icon);
    set_frame_number(button, FIELD_UNIT, worker->born.id);
    set_frame_number(button, FIELD_BADGE, mst_idle_count(authority, player));
    layer->changed = layer->changed || button->changed;
}

bool mst_lay_out_shortcuts(muster_authority *authority, player_state *player)
{
    uint32_t hero_count = roster_of(authority, player)->count;
    const unit *worker = mst_next_idle(authority, player, LIST_IDLE_WORKERS);
    player->button_worker = worker;
    player->out.touched_layers |= 1U << SHORTCUT_LAYER;
    if (player->roster.laid_out && player->layers[SHORTCUT_LAYER].count == ROOT + hero_count + (worker != NULL))
        refresh_numbers(authority, player, worker);
    else
        player->roster.laid_out = lay_out_anew(authority, player, worker);
    return player->roster.laid_out;
}
