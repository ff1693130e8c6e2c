/// Reads a take as poses of the rig's model, with its root motion lifted, whichever file it is from.
#ifndef FEINT_RIG_TAKE_READER_H
#define FEINT_RIG_TAKE_READER_H

#include "model/root_motion.h"
#include "rig/retarget.h"
#include "rig/rig_bake.h"

typedef struct take_reader {
    rig_clip_source source;
    const feint_take *take;
    uint32_t root;           ///< In the take's own model.
    uint32_t node_count;     ///< How many nodes a read visits.
    const root_lift *lift;   ///< NULL with no root motion.
    const retarget *matches; ///< NULL for a take of the rig's own.
    feint_transform *source_locals;
    feint_transform *locals; ///< For each node of the rig's model, as of the last read.
} take_reader;

feint_status take_reader_open(arena *memory, const rig_source *rig_from, rig_clip_source source,
                              take_reader *reader, feint_error *error);

/// Fills the reader's `locals`.
feint_root_motion take_reader_read(const take_reader *reader, double seconds);

/// Marks the nodes of the rig's model that the take may move from their rest.
void take_reader_mark_moved(const take_reader *reader, bool *is_moved);

#endif
