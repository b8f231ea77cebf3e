package dev.colonnade.gameplay.ui;

import java.util.List;
import java.util.function.Function;

/** A column that gives up height, and scrolls, where the panel around it has too little. */
public final class ScrollList extends Panel {
    public ScrollList(Widget... rows) {
        super(false);
        gap(6).add(rows);
    }

    /** Replaces its rows by one for each item. */
    public <T> void set(List<T> items, Function<? super T, ? extends Widget> row) {
        clear();
        items.forEach(item -> add(row.apply(item)));
    }

    /** Scrolls down by so many units, or up, as far as it can. */
    public void scrollBy(float units) {
        bounds();
        scroller.scrollBy(units);
    }

    @Override
    boolean shrinks() {
        return true;
    }
}
