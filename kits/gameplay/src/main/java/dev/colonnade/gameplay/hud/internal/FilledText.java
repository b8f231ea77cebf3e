package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.gameplay.hud.TextTemplate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A template's text with its values in it. This is the one place where a declared text is translated. */
final class FilledText implements Supplier<String> {
    /** A template in the present language, and where its values come from. */
    private record Bound(ParsedTemplate template, List<Supplier<String>> values, List<String> shown) {}

    private final Supplier<Bound> bound;
    private @Nullable Bound used;
    private String text = "";

    FilledText(TextTemplate written, BoundContext context) {
        var _ = ParsedTemplate.parse(written.text(), written.source());
        bound = Sources.cached(context.ui().translated(written.text()), translated -> {
            ParsedTemplate template = parse(translated, written, context);
            List<Supplier<String>> values =
                    template.holes.stream().map(hole -> filling(hole, context)).toList();
            return new Bound(template, values, new ArrayList<>(Collections.nCopies(values.size(), "")));
        });
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Another object is another language.
    public String get() {
        Bound now = bound.get();
        boolean changed = now != used;
        used = now;
        for (int i = 0; i < now.shown.size(); i++) {
            String value = now.values.get(i).get();
            changed |= !value.equals(now.shown.set(i, value));
        }
        if (changed) {
            StringBuilder filled = new StringBuilder(now.template.head);
            for (int i = 0; i < now.shown.size(); i++) {
                filled.append(now.shown.get(i)).append(now.template.holes.get(i).tail());
            }
            text = filled.toString();
        }
        return text;
    }

    private static Supplier<String> filling(ParsedTemplate.Hole hole, BoundContext context) {
        Supplier<String> written = Sources.cached(
                context.value(hole.path()), value -> hole.format().write(value.value()));
        if (!hole.format().translates()) {
            return written;
        }
        Supplier<Supplier<String>> translated = Sources.cached(written, context.ui()::translated);
        return () -> translated.get().get();
    }

    private static ParsedTemplate parse(String translated, TextTemplate written, BoundContext context) {
        try {
            return ParsedTemplate.parse(translated, written.source());
        } catch (IllegalArgumentException e) {
            context.hud()
                    .sources
                    .report(written.source(), "the translation '" + translated + "' is not used: " + e.getMessage());
            return ParsedTemplate.parse(written.text(), written.source());
        }
    }
}
