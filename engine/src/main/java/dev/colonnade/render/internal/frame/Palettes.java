package dev.colonnade.render.internal.frame;

/** The poses of the instances that a frame draws by their skeletons, end to end. Each is a {@link dev.colonnade.rig.Pose}'s palette. */
public interface Palettes {
    /** Those of a frame with no such instance. */
    Palettes NONE = new Palettes() {
        private final float[] none = {};

        @Override
        public float[] floats() {
            return none;
        }

        @Override
        public int size() {
            return 0;
        }
    };

    /**
     * A column of an {@link InstanceBlock}. An instance of a rigged mesh that has no palette is drawn by its {@link BakedPlay}, and
     * with neither, at rest.
     *
     * @param start 1 more than the index of the instance's first float, or 0 if it has no palette
     */
    record Slot(int start) {}

    /** Not to be written. */
    float[] floats();

    /** How many of the floats are in use. */
    int size();
}
