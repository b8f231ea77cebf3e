package dev.colonnade.scene;

import dev.colonnade.render.Outline;
import java.util.List;

/**
 * A scene's outline layers, and the entities that are highlighted on them. An entity's descendants are outlined with it, unless
 * they are highlighted themselves. One that is on several layers shows the layer that was defined last.
 *
 * <p>None of this is state: it is not hashed, saved or rolled back. A highlight ends with the first frame that finds its entity
 * gone. A layer's name that is not defined throws {@link IllegalArgumentException}. Use it on the simulation's thread.
 */
public interface Outlines {

    /**
     * Adds a layer, or changes the look of the one of that name, which keeps its entities.
     *
     * @throws IllegalArgumentException if that makes over {@value Outline#MAX_LAYERS}
     */
    void define(String layer, Outline style);

    /** Removes a layer, with its highlights. */
    void remove(String layer);

    /** A copy of the layers' names, in the order of their definition. */
    List<String> layers();

    Outline style(String layer);

    /** Puts an entity on a layer. A dead one, or {@link dev.colonnade.ecs.Entities#NONE}, is never drawn and does no harm. */
    void highlightEntity(String layer, long entity);

    /** Takes an entity off one layer, if it is there. */
    void unhighlightEntity(String layer, long entity);

    /** Takes an entity off every layer. */
    void unhighlightEntity(long entity);

    /** Takes every entity off a layer. */
    void clear(String layer);

    /** Whether the entity itself is on the layer, whatever its ancestors are. */
    boolean isHighlighted(String layer, long entity);
}
