package dev.colonnade.world.space;

import java.util.Map;

/** A level's {@code space} key. Immutable: each {@code with} returns a changed copy. */
public sealed interface SpaceConfig permits SpaceConfigValues {
    SpaceConfig DEFAULTS = new SpaceConfigValues(Map.of(), true, 0.01f);

    /** By their IDs, in order. */
    Map<String, SpaceBody> bodies();

    /** Whether stars are drawn behind them, in place of any sky. */
    boolean stars();

    /** The light on the side that faces no sun. */
    float ambient();

    /** With one more body, or another in place of the one that has this ID. */
    SpaceConfig withBody(String id, SpaceBody body);

    SpaceConfig withStars(boolean value);

    SpaceConfig withAmbient(float value);
}
