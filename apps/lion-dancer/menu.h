/// The screens' menus: what is on them, where, and what choosing does.
#ifndef LION_DANCER_MENU_H
#define LION_DANCER_MENU_H

#include "game.h"

#define MENU_LEFT 84.0F

typedef enum deed {
    DEED_ADJUST,
    DEED_PLAY,
    DEED_RETRY,
    DEED_SETTINGS,
    DEED_BACK,
    DEED_TITLE,
    DEED_QUIT,
} deed;

typedef struct menu_item {
    deed deed;
    const char *label; ///< NULL for a setting, which has its own.
    setting setting;
} menu_item;

typedef struct menu {
    float top; ///< In a window that is 720 units high.
    uint32_t count;
    menu_item items[SETTING_COUNT + 1];
} menu;

/// NULL if the screen has none.
const menu *menu_of(screen shown);

view_box menu_row(const game *self, uint32_t item);

/// The part of a setting's row that shows its value.
view_box menu_gauge(view_box row);

bool menu_update(game *self, const view_controls *controls);

#endif
