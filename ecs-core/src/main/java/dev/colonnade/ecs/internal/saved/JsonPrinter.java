package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.Json;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints a tree with a line for each member of a map and each element of a {@link Stream}. Other values take one line. */
public final class JsonPrinter {
    /** Half a surrogate pair, which UTF-8 cannot hold. */
    private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

    private final Writer out;

    private JsonPrinter(Writer out) {
        this.out = out;
    }

    public static void print(Object tree, OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        new JsonPrinter(out).print(tree, "\n");
        out.append('\n').flush();
    }

    /** A map of alternating keys and values, in their order. */
    public static Map<String, @Nullable Object> object(@Nullable Object... members) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < members.length; i += 2) {
            object.put(String.valueOf(members[i]), members[i + 1]);
        }
        return object;
    }

    private void print(@Nullable Object tree, String newLine) throws IOException {
        if (tree instanceof Map<?, ?> map) {
            printAll('{', map.entrySet().iterator(), '}', newLine);
        } else if (tree instanceof Stream<?> elements) {
            printAll('[', elements.iterator(), ']', newLine);
        } else if (tree instanceof Map.Entry<?, ?> member) {
            print(member.getKey(), newLine);
            out.write(": ");
            print(member.getValue(), newLine);
        } else {
            out.write(LONE_SURROGATE
                    .matcher(Json.of(tree).toString())
                    .replaceAll(
                            found -> "\\\\u%04X".formatted((int) found.group().charAt(0))));
        }
    }

    private void printAll(char open, Iterator<?> items, char close, String newLine) throws IOException {
        out.write(open);
        while (items.hasNext()) {
            out.write(newLine + "  ");
            print(items.next(), newLine + "  ");
            out.write(items.hasNext() ? "," : newLine);
        }
        out.write(close);
    }
}
