package dev.colonnade.audio;

import java.util.List;

/** What a frame does to its lists without the garbage of {@code removeIf} or {@code subList}. */
final class Lists {
    private Lists() {}

    static void truncate(List<?> list, int size) {
        while (list.size() > size) {
            list.removeLast();
        }
    }
}
