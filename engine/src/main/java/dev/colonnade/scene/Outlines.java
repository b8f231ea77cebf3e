package dev.colonnade.scene;

import dev.colonnade.render.Outline;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.agrona.collections.LongHashSet;

/**
 * A scene's outline layers, and the entities that are highlighted on them. An entity's descendants are outlined with it, unless
 * they are highlighted themselves. One that is on several layers shows the layer that was defined last.
 *
 * <p>None of this is state: it is not hashed, saved or rolled back. A highlight ends with the first frame that finds its entity
 * gone. A layer's name that is not defined throws {@link IllegalArgumentException}. Use it on the simulation's thread.
 */
public final class Outlines {
    private final List<String> names = new ArrayList<>();
    private final List<Outline> styles = new ArrayList<>();
    private final List<Outline> stylesView = Collections.unmodifiableList(styles);
    private final List<LongHashSet> members = new ArrayList<>();
    private long revision;

    Outlines() {}

    /**
     * Adds a layer, or changes the look of the one of that name, which keeps its entities.
     *
     * @throws IllegalArgumentException if that makes over {@value Outline#MAX_LAYERS}
     */
    public void define(String layer, Outline style) {
        Objects.requireNonNull(style, "style");
        if (names.contains(layer)) {
            styles.set(indexOf(layer), style);
        } else if (names.size() == Outline.MAX_LAYERS) {
            throw new IllegalArgumentException("A scene has at most " + Outline.MAX_LAYERS
                    + " outline layers, so there is no room for '" + layer + "'");
        } else {
            names.add(Objects.requireNonNull(layer, "layer"));
            styles.add(style);
            members.add(new LongHashSet());
        }
    }

    /** Removes a layer, with its highlights. */
    public void remove(String layer) {
        int index = indexOf(layer);
        names.remove(index);
        styles.remove(index);
        members.remove(index);
        revision++;
    }

    /** A copy of the layers' names, in the order of their definition. */
    public List<String> layers() {
        return List.copyOf(names);
    }

    public Outline style(String layer) {
        return styles.get(indexOf(layer));
    }

    /** Puts an entity on a layer. A dead one, or {@link dev.colonnade.ecs.Entities#NONE}, is never drawn and does no harm. */
    public void highlightEntity(String layer, long entity) {
        revision += members(indexOf(layer)).add(entity) ? 1 : 0;
    }

    /** Takes an entity off one layer, if it is there. */
    public void unhighlightEntity(String layer, long entity) {
        revision += members(indexOf(layer)).remove(entity) ? 1 : 0;
    }

    /** Takes an entity off every layer. */
    public void unhighlightEntity(long entity) {
        for (int layer = 0; layer < members.size(); layer++) {
            revision += members(layer).remove(entity) ? 1 : 0;
        }
    }

    /** Takes every entity off a layer. */
    public void clear(String layer) {
        LongHashSet entities = members(indexOf(layer));
        revision += entities.isEmpty() ? 0 : 1;
        entities.clear();
    }

    /** Whether the entity itself is on the layer, whatever its ancestors are. */
    public boolean isHighlighted(String layer, long entity) {
        return members(indexOf(layer)).contains(entity);
    }

    List<Outline> styles() {
        return stylesView;
    }

    LongHashSet members(int layer) {
        return members.get(layer);
    }

    long revision() {
        return revision;
    }

    private int indexOf(String layer) {
        int index = names.indexOf(layer);
        if (index < 0) {
            String advice = names.isEmpty()
                    ? "Define it under the level's 'outlines', or with Outlines.define."
                    : Spelling.advice(layer, names);
            throw new IllegalArgumentException("The scene has no outline layer '" + layer + "'. " + advice);
        }
        return index;
    }
}
