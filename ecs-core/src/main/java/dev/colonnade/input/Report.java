package dev.colonnade.input;

/** Whether a change of an action emits its event, and what that event says. A later constant outranks an earlier one. */
enum Report {
    NONE,
    /** That something has happened: a trigger was pressed or released. */
    EDGE,
    /** What the action's level now is. Whoever misses the event can be told later. */
    LEVEL;

    Report or(Report other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
