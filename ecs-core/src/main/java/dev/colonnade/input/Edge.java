package dev.colonnade.input;

/** Which changes of a {@link TriggerBinding} emit the action's event. Polling sees them all. */
public enum Edge {
    /** The press. */
    RISING,
    /** The release. */
    FALLING,
    BOTH
}
