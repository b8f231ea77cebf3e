package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.hud.TextTemplate;
import dev.colonnade.gameplay.hud.ValuePath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@link TextTemplate}, taken apart into its words and its values. */
public final class ParsedTemplate {
    private static final Pattern TOKEN = Pattern.compile("\\{\\{|}}|\\{([^{}:]*+)(?::([^{}]*+))?}|[{}]");

    /** A value, and the text that follows it. */
    record Hole(ValuePath path, Format format, String tail) {}

    final String head;
    final List<Hole> holes;

    private ParsedTemplate(String text, SourcePosition source) {

        List<String> literals = new ArrayList<>();
        List<Function<String, Hole>> open = new ArrayList<>();
        StringBuilder literal = new StringBuilder();
        Matcher token = TOKEN.matcher(text);
        while (token.find()) {
            token.appendReplacement(literal, "");
            if (token.group(1) != null) {
                ValuePath path = ValuePath.parse(token.group(1), source);
                Format format = Format.parse(
                        token.group(2) == null ? "" : token.group(2).strip());
                open.add(tail -> new Hole(path, format, tail));
                literals.add(literal.toString());
                literal.setLength(0);
            } else if (token.group().length() == 2) {
                literal.append(token.group().charAt(0));
            } else {
                throw new IllegalArgumentException(
                        "a '%1$s' has no partner. Write %1$s%1$s for the brace itself.".formatted(token.group()));
            }
        }
        literals.add(token.appendTail(literal).toString());
        head = literals.getFirst();
        holes = IntStream.range(0, open.size())
                .mapToObj(i -> open.get(i).apply(literals.get(i + 1)))
                .toList();
    }

    /**
     * Reads a text that is written at a place.
     *
     * @throws IllegalArgumentException for a lone brace, a bad path or an unknown format
     */
    public static ParsedTemplate parse(String text, SourcePosition source) {
        return new ParsedTemplate(text, source);
    }

    /** Whether it has any letters beside its values, and so something to translate. */
    public boolean hasWords() {
        return Stream.concat(Stream.of(head), holes.stream().map(Hole::tail))
                .flatMapToInt(String::codePoints)
                .anyMatch(Character::isLetter);
    }

    public List<ValuePath> paths() {
        return holes.stream().map(Hole::path).toList();
    }
}
