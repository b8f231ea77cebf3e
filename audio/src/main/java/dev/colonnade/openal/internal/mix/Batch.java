package dev.colonnade.openal.internal.mix;

import dev.colonnade.openal.internal.device.Al;

/** Holds a frame's changes back until they can be heard together. A frame with none makes no call. */
final class Batch {
    private final Al al;
    private boolean open;

    Batch(Al al) {
        this.al = al;
    }

    /** The context on which to make a change. */
    Al change() {
        if (!open) {
            open = true;
            al.deferUpdates();
        }
        return al;
    }

    void apply() {
        if (open) {
            open = false;
            al.processUpdates();
        }
    }
}
