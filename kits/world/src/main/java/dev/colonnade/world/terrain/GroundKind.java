package dev.colonnade.world.terrain;

/** What the ground is made of, as for the sound of a step. */
public enum GroundKind {
    GRASS,
    SOIL,
    SAND,
    STONE,
    SNOW
}
