package dev.colonnade.render;

/**
 * How characters with baked clips are drawn, by their distance from the camera. It never changes the game.
 *
 * @param nearMetres within this they are posed by their skeletons, and beyond it by their baked clips
 * @param farMetres beyond this their meshes are simplified too
 * @param maxNear the most that are posed by their skeletons in one frame, which are the nearest
 */
public record CharacterDetail(float nearMetres, float farMetres, int maxNear) {
    public static final CharacterDetail DEFAULTS = new CharacterDetail(15, 40, 512);

    /** Every character has its skeleton and all of its mesh, however many there are. */
    public static final CharacterDetail OFF =
            new CharacterDetail(Float.POSITIVE_INFINITY, Float.POSITIVE_INFINITY, Integer.MAX_VALUE);

    public CharacterDetail {
        if (!(nearMetres >= 0 && farMetres >= nearMetres && maxNear >= 0)) {
            throw new IllegalArgumentException(
                    "Character detail needs 0 <= near <= far and a count of zero or more, not %s, %s and %d"
                            .formatted(nearMetres, farMetres, maxNear));
        }
    }
}
