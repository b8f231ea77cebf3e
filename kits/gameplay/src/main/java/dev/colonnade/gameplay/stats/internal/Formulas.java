package dev.colonnade.gameplay.stats.internal;

import dev.colonnade.gameplay.stats.internal.rule.StatBook;
import java.util.List;
import java.util.stream.IntStream;

/** A simulation's {@link Formula} for each slot. They are no state, since each step weighs them before it uses them. */
final class Formulas {
    private final List<Formula> bySlot;

    Formulas(StatBook book) {
        bySlot = IntStream.range(0, book.stats.size())
                .mapToObj(slot -> new Formula(book, slot))
                .toList();
    }

    int size() {
        return bySlot.size();
    }

    Formula of(int slot) {
        return bySlot.get(slot);
    }
}
