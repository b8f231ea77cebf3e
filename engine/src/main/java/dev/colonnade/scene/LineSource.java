package dev.colonnade.scene;

import dev.colonnade.render.Lines;

/** Gives a scene its debug lines, anew for each frame that is drawn. It should not change the simulation. */
@FunctionalInterface
public interface LineSource {
    /**
     * Adds lines in the space of the entities' world transforms. It is called between steps, on the simulation's thread.
     *
     * @param interpolation as {@link WorldTransforms#drawnPosition} takes it
     */
    void addTo(Lines lines, float interpolation);
}
