package dev.colonnade.gameplay.ui;

import java.util.List;

/**
 * Makes a top-level widget a menu. While it is in sight it lies over the others, has the focus, takes all input and frees the cursor.
 *
 * @param pauses whether the engine is paused while it is open
 * @param closesOnCancel whether Escape and the east button hide it
 * @param dims whether what lies behind it is darkened
 * @param closedBy input actions whose keys and buttons hide it too, such as the one that opened it
 */
public record Modal(boolean pauses, boolean closesOnCancel, boolean dims, List<String> closedBy) {
    /** Dims, closes on cancel, and does not pause. */
    public static final Modal MENU = new Modal(false, true, true, List.of());

    public Modal {
        closedBy = List.copyOf(closedBy);
    }

    public Modal withPauses(boolean value) {
        return new Modal(value, closesOnCancel, dims, closedBy);
    }

    public Modal withClosesOnCancel(boolean value) {
        return new Modal(pauses, value, dims, closedBy);
    }

    public Modal withDims(boolean value) {
        return new Modal(pauses, closesOnCancel, value, closedBy);
    }

    public Modal withClosedBy(List<String> actions) {
        return new Modal(pauses, closesOnCancel, dims, actions);
    }
}
