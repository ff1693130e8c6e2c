// What artists' names mean.
#include "mimic/furniture.h"

#include <string.h>

enum {
    WORD_SIZE = 24
};

static const struct {
    const char *word;
    meaning means;
    bool declares; ///< As a name's first word, it settles the role.
} known_words[] = {
    {"body", MEANS_BODY, true},      {"jaw", MEANS_JAW, true},       {"chunk", MEANS_CHUNK, true},
    {"leg", MEANS_LEG, true},        {"trim", MEANS_TRIM, true},     {"eye", MEANS_EYE, true},
    {"tooth", MEANS_TOOTH, true},    {"teeth", MEANS_TOOTH, true},   {"tongue", MEANS_TONGUE, true},
    {"lid", MEANS_LID, false},       {"hatch", MEANS_LID, false},    {"cover", MEANS_LID, false},
    {"door", MEANS_DOOR, false},     {"doors", MEANS_DOOR, false},   {"drawer", MEANS_DRAWER, false},
    {"legs", MEANS_LEG, false},      {"foot", MEANS_LEG, false},     {"feet", MEANS_LEG, false},
    {"handle", MEANS_TRIM, false},   {"handles", MEANS_TRIM, false}, {"knob", MEANS_TRIM, false},
    {"hinge", MEANS_TRIM, false},    {"latch", MEANS_TRIM, false},   {"lock", MEANS_TRIM, false},
    {"frame", MEANS_NOTHING, false},
};

static bool is_lower(char letter) {
    return letter >= 'a' && letter <= 'z';
}

static bool is_upper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/// Words are parted by anything but a letter, and before a capital that follows a small letter.
/// @return Where to go on from, or NULL if there was no word left.
static const char *next_word(const char *name, char word[WORD_SIZE]) {
    while (*name && !is_lower(*name) && !is_upper(*name)) {
        name++;
    }
    size_t length = 0;
    for (; is_lower(*name) || (is_upper(*name) && !(length && is_lower(name[-1]))); name++) {
        if (length + 1 < WORD_SIZE) {
            word[length++] = (char)(is_upper(*name) ? *name - 'A' + 'a' : *name);
        }
    }
    word[length] = '\0';
    return length ? name : NULL;
}

/// `leftdoor` is a door, but `solid` is no lid and `clock` no lock.
static bool is_word(const char *word, size_t known) {
    size_t length = strlen(word);
    size_t known_length = strlen(known_words[known].word);
    bool may_end = known_words[known].means == MEANS_DOOR || known_words[known].means == MEANS_DRAWER;
    return strcmp(word + (may_end && length > known_length ? length - known_length : 0),
                  known_words[known].word) == 0;
}

/// The last word that is known decides: `door_handle` is a handle, and `door_frame` no door.
meaning name_meaning(const char *name, bool *is_declared) {
    meaning means = MEANS_NOTHING;
    char word[WORD_SIZE];
    *is_declared = false;
    for (bool is_first = true; (name = next_word(name, word)); is_first = false) {
        for (size_t i = 0; i < sizeof known_words / sizeof *known_words; i++) {
            if (!is_word(word, i) || (!is_first && known_words[i].means >= MEANS_EYE)) {
                continue;
            }
            if (*is_declared) {
                bool says_how = known_words[i].means >= MEANS_LID;
                means = means == MEANS_JAW && says_how ? known_words[i].means : means;
            } else {
                means = known_words[i].means;
                *is_declared = is_first && known_words[i].declares;
            }
        }
    }
    return means;
}

const char *name_socket_role(arena *memory, const char *name) {
    char word[WORD_SIZE];
    name = next_word(name, word);
    if (!name || strcmp(word, "socket") != 0 || !next_word(name, word)) {
        return NULL;
    }
    // The role `leg` is for the furniture's own legs.
    if (strcmp(word, "leg") == 0) {
        return "hip";
    }
    return strcmp(word, "teeth") == 0 ? "tooth" : arena_text(memory, word, strlen(word));
}
