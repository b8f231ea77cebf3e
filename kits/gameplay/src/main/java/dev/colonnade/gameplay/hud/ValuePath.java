package dev.colonnade.gameplay.hud;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.internal.PathRoots;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Names a value, as {@code player.vitals.health.current} does. Its first step is {@code player}, {@code entity} and an ID,
 * {@code resource} and a name, {@code widget} and an ID, {@code item} in a list's row, or the start of a name that
 * {@linkplain Hud#define code defines}.
 */
@SuppressWarnings("InvalidParam") // The words in code are steps, and not its components.
public record ValuePath(List<String> steps, SourcePosition source) {

    private static final Pattern STEP = Pattern.compile("[\\p{L}\\p{M}\\p{N}_-]+");

    /**
     * Checks the steps.
     *
     * @throws IllegalArgumentException if the steps are no path
     */
    public ValuePath {
        steps = List.copyOf(steps);
        String text = String.join(".", steps);
        if (steps.isEmpty() || !steps.stream().allMatch(STEP.asMatchPredicate())) {
            throw new IllegalArgumentException(
                    "'" + text + "' is not a path of names with dots between, such as player.vitals.health.current");
        }
        String lacking = switch (steps.getFirst()) {
            case PathRoots.PLAYER -> steps.size() < 2 ? "player.FIELD" : "";
            case PathRoots.ENTITY -> steps.size() < 3 ? "entity.ID.FIELD" : "";
            case PathRoots.RESOURCE -> steps.size() < 2 ? "resource.NAME" : "";
            case PathRoots.WIDGET -> steps.size() != 2 ? "widget.ID" : "";
            default -> "";
        };
        if (!lacking.isEmpty()) {
            throw new IllegalArgumentException("the path '" + text + "' needs the form " + lacking);
        }
    }

    public static ValuePath of(String text) {
        return parse(text, SourcePosition.CODE);
    }

    /**
     * Reads a path with dots between its steps.
     *
     * @throws IllegalArgumentException if the text is no path
     */
    public static ValuePath parse(String text, SourcePosition source) {
        return new ValuePath(List.of(text.strip().split("\\.", -1)), source);
    }

    @Override
    public String toString() {
        return String.join(".", steps);
    }
}
