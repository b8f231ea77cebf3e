package dev.colonnade.gameplay.condition.internal;

import dev.colonnade.yaml.Spelling;
import java.util.stream.Stream;

/**
 * A value that a condition reads, as written in it.
 *
 * @param name of the variable, item, quest or the like
 * @param object the ID of the entity that it is about, or empty for the actor's or the condition's own object's
 */
public record Fact(Kind kind, String name, String object) {
    /** What a fact is of. All but a variable are written with their prefix, as {@code item.key}. */
    public enum Kind {
        VARIABLE(""),
        /** How many there are in the bag and worn. */
        ITEM("item"),
        /** How many are worn. */
        EQUIPPED("equipped"),
        RESOURCE("resource"),
        STAT("stat"),
        TRAIT("trait"),
        /** The stage, which is 0 before the start. */
        QUEST("quest"),
        /** A word: {@code unstarted}, {@code active}, {@code finished} or {@code failed}. */
        STATUS("status"),
        HIDDEN("hidden"),
        OFF("off"),
        /** Whether the object is there and not dead, or belongs to another level. */
        ALIVE("alive"),
        /** The time, the weather and the like. */
        ENVIRONMENT("env");

        final String prefix;

        Kind(String prefix) {
            this.prefix = prefix;
        }
    }

    /**
     * Reads {@code [prefix.]name[@object]}.
     *
     * @throws IllegalArgumentException if it has another form
     */
    public static Fact parse(String text) {
        String[] parts = text.split("@", -1);
        String path = parts[0];
        int dot = path.indexOf('.');
        if (parts.length > 2 || Stream.of(parts).anyMatch(String::isEmpty) || path.endsWith(".")) {
            throw new IllegalArgumentException("'" + text + "' is no name, such as trust, item.key or met@elder");
        }
        String prefix = path.substring(0, Math.max(0, dot));
        Kind kind = Stream.of(Kind.values())
                .filter(each -> each.prefix.equals(prefix) && dot != 0)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("nothing starts with '" + prefix + ".'. "
                        + Spelling.advice(
                                prefix,
                                Stream.of(Kind.values())
                                        .skip(1)
                                        .map(each -> each.prefix)
                                        .toList())));
        return new Fact(kind, path.substring(dot + 1), parts.length == 2 ? parts[1] : "");
    }

    @Override
    public String toString() {
        return (kind == Kind.VARIABLE ? "" : kind.prefix + ".") + name + (object.isEmpty() ? "" : "@" + object);
    }
}
