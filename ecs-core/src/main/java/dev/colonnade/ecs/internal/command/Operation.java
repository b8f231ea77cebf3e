package dev.colonnade.ecs.internal.command;

/** What a recorded command does. */
enum Operation {
    SPAWN,
    DESPAWN,
    ADD_COMPONENT,
    REMOVE_COMPONENT,
    SET_COMPONENT,
    SET_FIELD,
    SET_PACKED,
    ADD_TO_FIELD,
    ADD_TAG,
    REMOVE_TAG,
    SET_PARENT,
    BROADCAST,
    SEND,
    REDUCE_SUM,
    REDUCE_MIN,
    REDUCE_MAX;

    private static final Operation[] BY_CODE = values();

    static Operation ofCode(int code) {
        return BY_CODE[code];
    }

    @SuppressWarnings("EnumOrdinal") // Codes never outlive a step.
    int code() {
        return ordinal();
    }
}
