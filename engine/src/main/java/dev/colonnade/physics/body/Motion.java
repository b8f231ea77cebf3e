package dev.colonnade.physics.body;

/** What moves a body. */
public enum Motion {
    /** Nothing. Writing its position puts it there at once. */
    STATIC,
    /** Gravity, forces and collisions. */
    DYNAMIC,
    /** The game, by its velocity or by writing its position. It pushes and carries, and nothing pushes it. */
    KINEMATIC
}
