package dev.colonnade.scene.internal.content;

import dev.colonnade.render.Outline;
import dev.colonnade.scene.Outlines;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.agrona.collections.LongHashSet;

/** A scene's outline layers in their order, and a revision that rises when a highlight changes. */
public final class OutlineLayers implements Outlines {
    private final List<String> names = new ArrayList<>();
    private final List<Outline> styles = new ArrayList<>();
    private final List<Outline> stylesView = Collections.unmodifiableList(styles);
    private final List<LongHashSet> members = new ArrayList<>();
    private long revision;

    OutlineLayers() {}

    @Override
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

    @Override
    public void remove(String layer) {
        int index = indexOf(layer);
        names.remove(index);
        styles.remove(index);
        members.remove(index);
        revision++;
    }

    @Override
    public List<String> layers() {
        return List.copyOf(names);
    }

    @Override
    public Outline style(String layer) {
        return styles.get(indexOf(layer));
    }

    @Override
    public void highlightEntity(String layer, long entity) {
        revision += members(indexOf(layer)).add(entity) ? 1 : 0;
    }

    @Override
    public void unhighlightEntity(String layer, long entity) {
        revision += members(indexOf(layer)).remove(entity) ? 1 : 0;
    }

    @Override
    public void unhighlightEntity(long entity) {
        for (int layer = 0; layer < members.size(); layer++) {
            revision += members(layer).remove(entity) ? 1 : 0;
        }
    }

    @Override
    public void clear(String layer) {
        LongHashSet entities = members(indexOf(layer));
        revision += entities.isEmpty() ? 0 : 1;
        entities.clear();
    }

    @Override
    public boolean isHighlighted(String layer, long entity) {
        return members(indexOf(layer)).contains(entity);
    }

    public List<Outline> styles() {
        return stylesView;
    }

    public LongHashSet members(int layer) {
        return members.get(layer);
    }

    public long revision() {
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
