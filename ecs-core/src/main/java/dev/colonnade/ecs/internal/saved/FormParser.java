package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Reads the {@linkplain Form#text text} of a form. */
public final class FormParser {
    static final int MAX_DEPTH = 32;
    private static final String PUNCTUATION = "<>{}()|,:?";

    private final String text;
    private int at;

    private FormParser(String text) {
        this.text = text;
    }

    public static Form parse(String text) {
        FormParser parser = new FormParser(text);
        Form form = parser.form(0);
        if (parser.at < text.length()) {
            throw parser.refusal("its end");
        }
        return form;
    }

    private Form form(int depth) {
        if (depth > MAX_DEPTH) {
            throw new SaveException("a type is nested more than " + MAX_DEPTH + " deep");
        }
        Form form;
        if (takes("list<")) {
            form = new Form.ListOf(form(depth + 1));
            expect(">");
        } else if (takes("map<")) {
            form = new Form.MapOf(form(depth + 1));
            expect(">");
        } else if (takes("(")) {
            form = new Form.Choice(listUpTo(")", "|", this::name, Function.identity()));
        } else if (takes("{")) {
            form = new Form.Struct(listUpTo("}", ",", () -> field(depth), Form.Field::name));
        } else {
            form = named(name());
        }
        return takes("?") ? new Form.OrNull(form) : form;
    }

    private Form.Field field(int depth) {
        String name = name();
        expect(":");
        return new Form.Field(name, form(depth + 1));
    }

    private Form named(String name) {
        return Stream.<Form>concat(
                        Stream.of(Shape.Scalar.values()).map(Form.Scalar::new), Stream.of(Form.Simple.values()))
                .filter(form -> form.text().equals(name))
                .findFirst()
                .orElseThrow(() -> refusal("the name of a type"));
    }

    private <T> List<T> listUpTo(String end, String separator, Supplier<T> reader, Function<T, String> nameOf) {
        Map<String, T> items = new LinkedHashMap<>();
        while (!takes(end)) {
            if (!items.isEmpty()) {
                expect(separator);
            }
            T item = reader.get();
            if (items.put(nameOf.apply(item), item) != null) {
                throw refusal("a name that is not repeated");
            }
        }
        return List.copyOf(items.values());
    }

    private String name() {
        int start = at;
        while (at < text.length() && PUNCTUATION.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        if (at == start) {
            throw refusal("a name");
        }
        return text.substring(start, at);
    }

    private boolean takes(String token) {
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private void expect(String token) {
        if (!takes(token)) {
            throw refusal("'" + token + "'");
        }
    }

    private SaveException refusal(String expected) {
        return new SaveException("the type '%.200s' needs %s at character %d".formatted(text, expected, at + 1));
    }
}
