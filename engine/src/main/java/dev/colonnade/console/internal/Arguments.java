package dev.colonnade.console.internal;

import dev.colonnade.ecs.Json;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words of a command, taken from the left. One in double quotes is a JSON string, and may hold spaces. */
final class Arguments {
    private static final Pattern WORD = Pattern.compile("(\"(?:[^\"\\\\]++|\\\\.)*+\"|\\S+)\\s*");

    private String rest;

    Arguments(String line) {
        rest = line.strip();
    }

    boolean isEmpty() {
        return rest.isEmpty();
    }

    /** Takes a prefix, if the next word has it. */
    boolean skip(String prefix) {
        boolean found = rest.startsWith(prefix);
        rest = found ? rest.substring(prefix.length()) : rest;
        return found;
    }

    /** {@code what} names the word if it is missing. */
    String word(String what) {
        Matcher matcher = WORD.matcher(rest);
        if (!matcher.lookingAt()) {
            throw new UsageException("It needs " + what + ".");
        }
        rest = rest.substring(matcher.end());
        String word = matcher.group(1);
        return word.startsWith("\"") ? Json.parse(word).asString() : word;
    }

    /** Like {@link #word}, for one that must end the line. */
    String lastWord(String what) {
        String word = word(what);
        end();
        return word;
    }

    /** The numbers that end the line, of which there must be this many. */
    float[] numbers(int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            String word = word(count == 1 ? "a number" : count + " numbers");
            try {
                numbers[i] = new BigDecimal(word).floatValue();
            } catch (NumberFormatException e) {
                throw new UsageException("'" + word + "' is not a number.");
            }
            if (Float.isInfinite(numbers[i])) {
                throw new UsageException("'" + word + "' is too large.");
            }
        }
        end();
        return numbers;
    }

    /** Takes all that is left. */
    String rest() {
        String taken = rest;
        rest = "";
        return taken;
    }

    void end() {
        if (!rest.isEmpty()) {
            throw new UsageException("'" + rest + "' is more than it takes.");
        }
    }

    /** A command was given the wrong words, so its answer shows the right ones. */
    static final class UsageException extends RuntimeException {
        UsageException(String message) {
            super(message);
        }
    }
}
