package dev.colonnade.gameplay.story;

import dev.colonnade.gameplay.condition.Condition;
import dev.colonnade.gameplay.condition.Facts;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.stream.IntStream;

/** The pages of the object with an ID. The last whose condition passes is in use. */
public record ObjectPages(Located object, List<Page> pages) {
    public ObjectPages {
        pages = List.copyOf(pages);
    }

    public static ObjectPages of(String object, Page... pages) {
        return new ObjectPages(Located.of(object), List.of(pages));
    }

    /** The page at an index, or for -1 an empty one. */
    Page at(int index) {
        return index < 0 ? Page.when(Condition.always()) : pages.get(index);
    }

    /** The index of the page in use for a player, or -1 if none passes. */
    int choose(Facts facts, long player, long self) {
        int index = pages.size() - 1;
        while (index >= 0 && !facts.holds(pages.get(index).condition(), player, self)) {
            index--;
        }
        return index;
    }

    void check(Checker checker) {
        checker.refer(NameKind.OBJECT, object);
        for (int i = 0; i < pages.size(); i++) {
            Page page = pages.get(i);
            page.condition().check(checker);
            page.use().check(checker);
            checker.refer(NameKind.DIALOGUE, page.says());
            int number = i + 1;
            IntStream.range(number, pages.size())
                    .filter(later -> demands(page.condition())
                            .containsAll(demands(pages.get(later).condition())))
                    .findFirst()
                    .ifPresent(later -> checker.warn(
                            "hiddenPage",
                            page.source(),
                            "page %d of '%s' is never in use, because page %d passes whenever it does"
                                    .formatted(number, object.value(), later + 1)));
        }
    }

    /** All that must hold for a condition to pass, in words. */
    private static List<String> demands(Condition condition) {
        return condition instanceof Condition.All all
                ? all.parts().stream().flatMap(part -> demands(part).stream()).toList()
                : List.of(condition.words());
    }
}
