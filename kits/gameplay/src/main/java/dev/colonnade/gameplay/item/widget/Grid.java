package dev.colonnade.gameplay.item.widget;

import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** Rows of cells, whose number may change. */
final class Grid extends Panel {
    private final List<ItemCell> cells = new ArrayList<>();

    Grid(int columns, IntSupplier size, IntFunction<ItemCell> cell) {
        super(false);
        gap(6);
        onUpdate(() -> {
            if (size.getAsInt() != cells.size()) {
                fill(columns, size.getAsInt(), cell);
            }
        });
    }

    List<ItemCell> cells() {
        return cells;
    }

    private void fill(int columns, int size, IntFunction<ItemCell> cell) {
        clear();
        cells.clear();
        IntStream.range(0, size).mapToObj(cell).forEach(cells::add);
        for (int first = 0; first < size; first += columns) {
            add(Panel.row(cells.subList(first, Math.min(size, first + columns)).toArray(Widget[]::new))
                    .gap(6));
        }
    }
}
