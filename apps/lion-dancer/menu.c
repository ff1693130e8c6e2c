#include "menu.h"

#include "controls.h"
#include "report.h"

#include <math.h>

#define ROW_HEIGHT 48.0F
/// An ending ignores the buttons that were meant for the fight.
#define DEAF_SECONDS 0.7F

static const menu menus[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {385,
                      3,
                      {{DEED_PLAY, "Play", 0}, {DEED_SETTINGS, "Settings", 0}, {DEED_QUIT, "Quit", 0}}},
    [SCREEN_VICTORY] = {500, 2, {{DEED_PLAY, "Play again", 0}, {DEED_TITLE, "Title screen", 0}}},
    [SCREEN_DEFEAT] = {410, 2, {{DEED_RETRY, "Try again", 0}, {DEED_TITLE, "Title screen", 0}}},
    [SCREEN_PAUSE] = {270,
                      4,
                      {{DEED_BACK, "Resume", 0},
                       {DEED_RETRY, "Restart this fight", 0},
                       {DEED_SETTINGS, "Settings", 0},
                       {DEED_TITLE, "Title screen", 0}}},
    [SCREEN_SETTINGS] = {250,
                         7,
                         {{.setting = SETTING_VOLUME},
                          {.setting = SETTING_MUSIC},
                          {.setting = SETTING_SENSITIVITY},
                          {.setting = SETTING_SHAKE},
                          {.setting = SETTING_QUALITY},
                          {.setting = SETTING_FULLSCREEN},
                          {DEED_BACK, "Back", 0}}},
};

const menu *menu_of(screen shown) {
    return menus[shown].count ? &menus[shown] : NULL;
}

view_box menu_row(const game *self, uint32_t item) {
    float top = menus[self->screen].top + (self->size.y - 720) / 2;
    return (view_box){MENU_LEFT - 20, top + ROW_HEIGHT * (float)item,
                      self->screen == SCREEN_SETTINGS ? 520 : 360, ROW_HEIGHT};
}

view_box menu_gauge(view_box row) {
    return (view_box){row.x + 290, row.y + row.height / 2 - 7, 180, 14};
}

/// A choice between two goes round; a bar stops at its ends.
static void adjust(game *self, setting which, int value) {
    const setting_kind *kind = &setting_kinds[which];
    value = kind->words[0] ? value & 1 : value;
    if (value < kind->least || value > kind->most || value == self->settings.values[which]) {
        return;
    }
    self->settings.values[which] = value;
    settings_save(&self->settings);
    view_window_set_fullscreen(self->window, self->settings.values[SETTING_FULLSCREEN]);
    cues_fire(&self->cues, "menu moved", (cue_source){.position = self->shot.position});
    report_event(self->match, "setting", kind->key);
}

/// The scene is set afresh even if it is the one already on.
static bool start_fight(game *self, bool is_ready) {
    if (is_ready) {
        self->scene = SCREEN_TITLE;
        game_show(self, SCREEN_INTRODUCTION);
    }
    return is_ready;
}

static bool act(game *self, deed chosen) {
    cues_fire(&self->cues, "menu chosen", (cue_source){.position = self->shot.position});
    switch (chosen) {
    case DEED_PLAY:
        return start_fight(self, self->match->steps == 0 || match_restart(self->match));
    case DEED_RETRY:
        return start_fight(self, match_retry(self->match));
    case DEED_SETTINGS:
        game_show(self, SCREEN_SETTINGS);
        return true;
    case DEED_BACK:
        game_show(self, self->screen == SCREEN_SETTINGS && self->scene != SCREEN_TITLE ? SCREEN_PAUSE
                                                                                       : self->scene);
        return true;
    case DEED_TITLE:
        game_show(self, SCREEN_TITLE);
        return true;
    default:
        self->is_done = true;
        return true;
    }
}

/// FEINT_NONE if it is over none.
static uint32_t item_under(const game *self, view_vec2 pointer) {
    for (uint32_t item = 0; item < menus[self->screen].count; item++) {
        view_box row = menu_row(self, item);
        if (pointer.x >= row.x && pointer.x < row.x + row.width && pointer.y >= row.y &&
            pointer.y < row.y + row.height) {
            return item;
        }
    }
    return FEINT_NONE;
}

static void work_setting(game *self, setting which, const view_controls *controls, float pointed,
                         bool is_clicked) {
    const setting_kind *kind = &setting_kinds[which];
    int step = controls->pressed[CONTROL_RIGHT] - controls->pressed[CONTROL_LEFT];
    if (kind->words[0]) {
        step += controls->pressed[CONTROL_CONFIRM] || is_clicked;
    } else if (is_clicked || (controls->held[CONTROL_CLICK] && controls->has_pointed)) {
        view_box gauge = menu_gauge(menu_row(self, self->choice));
        step =
            (int)lrintf((pointed - gauge.x) / gauge.width * (float)kind->most) - self->settings.values[which];
    }
    adjust(self, which, self->settings.values[which] + step);
}

bool menu_update(game *self, const view_controls *controls) {
    const menu *shown = &menus[self->screen];
    bool is_ending = self->screen == SCREEN_VICTORY || self->screen == SCREEN_DEFEAT;
    if (is_ending && self->scene_seconds < DEAF_SECONDS) {
        return true;
    }
    view_vec2 pointer = {controls->pointer.x * self->size.x, controls->pointer.y * self->size.y};
    uint32_t pointed = item_under(self, pointer);
    bool is_clicked = controls->pressed[CONTROL_CLICK] && pointed != FEINT_NONE;
    uint32_t choice =
        self->choice + shown->count + controls->pressed[CONTROL_DOWN] - controls->pressed[CONTROL_UP];
    choice = is_clicked || (controls->has_pointed && pointed != FEINT_NONE) ? pointed : choice % shown->count;
    const menu_item *item = &shown->items[choice];
    if (choice != self->choice) {
        self->choice = choice;
        cues_fire(&self->cues, "menu moved", (cue_source){.position = self->shot.position});
        report_event(self->match, "choice", item->label ? item->label : setting_kinds[item->setting].label);
    }

    if (controls->pressed[CONTROL_BACK] && self->screen != self->scene) {
        return act(self, DEED_BACK);
    }
    if (item->deed == DEED_ADJUST) {
        work_setting(self, item->setting, controls, pointer.x, is_clicked);
    } else if (controls->pressed[CONTROL_CONFIRM] || is_clicked) {
        return act(self, item->deed);
    }
    return true;
}
