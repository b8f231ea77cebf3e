package dev.colonnade.gameplay.item.internal.widget;

import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Size;
import dev.colonnade.gameplay.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Rows of cells, whose number may change. Past six rows it scrolls. */
final class Grid extends Panel {
    private static final int GAP = 6;

    /** Half of a seventh row shows that there are more. */
    private static final float MAX_HEIGHT = 6.5f * (StackCell.SIDE + GAP);

    private final List<StackCell> cells = new ArrayList<>();

    Grid(int columns, IntSupplier size, IntFunction<StackCell> cell) {
        super(false);
        gap(GAP);
        onUpdate(() -> {
            if (size.getAsInt() != cells.size()) {
                fill(columns, size.getAsInt(), cell);
            }
        });
    }

    List<StackCell> cells() {
        return cells;
    }

    private void fill(int columns, int size, IntFunction<StackCell> cell) {
        clear();
        cells.clear();
        IntStream.range(0, size).mapToObj(cell).forEach(cells::add);
        for (int first = 0; first < size; first += columns) {
            add(Panel.row(cells.subList(first, Math.min(size, first + columns)).toArray(Widget[]::new))
                    .gap(GAP));
        }
        height(Math.ceilDiv(size, columns) * (StackCell.SIDE + GAP) > MAX_HEIGHT ? Size.of(MAX_HEIGHT) : Size.FIT);
    }
}
