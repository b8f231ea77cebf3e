package dev.colonnade.gameplay.character.internal;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words of a bone's or a clip's name, in lower case: {@code mixamorig:LeftUpLeg} has {@code left}, {@code up} and {@code leg}. */
record NameWords(List<String> all) {
    private static final Pattern WORD = Pattern.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+");

    static NameWords of(String name) {
        return new NameWords(WORD.matcher(name.substring(name.lastIndexOf(':') + 1))
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList());
    }

    /** Whether it has one of these as a word, or as two that follow each other. */
    boolean hasAny(String... wanted) {
        return Stream.of(wanted)
                .anyMatch(word -> all.contains(word)
                        || IntStream.range(1, all.size()).anyMatch(i -> word.equals(all.get(i - 1) + all.get(i))));
    }

    boolean isOn(Side side) {
        return hasAny(side.letter, side.word);
    }
}
