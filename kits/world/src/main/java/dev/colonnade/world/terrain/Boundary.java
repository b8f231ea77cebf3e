package dev.colonnade.world.terrain;

/** The edge of the world. Immutable: each {@code with} returns a changed copy. */
public sealed interface Boundary permits BoundaryValues {
    Boundary DEFAULTS = new BoundaryValues(true, 0, true, 0);

    /** Whether unseen walls stop bodies and characters there. The land to the horizon needs it. */
    boolean enabled();

    /** How many metres inside the terrain's edge those stand. */
    float inset();

    /** Whether the ground carries on past the terrain, as scenery. */
    boolean horizonLand();

    /** How many metres it does, or 0 for as far as the level's fog and camera let one see. */
    float horizonDistance();

    Boundary withEnabled(boolean value);

    Boundary withInset(float value);

    Boundary withHorizonLand(boolean value);

    Boundary withHorizonDistance(float value);
}
