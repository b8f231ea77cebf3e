package dev.colonnade.audio.echo;

/** A kind of echo. */
public enum Room {
    /** A furnished room: close and short. */
    SMALL,
    /** A large hall: smooth, and about two seconds long. */
    HALL,
    /** Bare rock: strong, and about three seconds long. */
    CAVE,
    /** Faint and late, as off distant slopes. */
    OUTDOORS
}
