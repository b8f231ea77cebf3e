package dev.colonnade.gameplay.script;

import dev.colonnade.asset.SourcePosition;
import java.util.List;
import java.util.stream.Stream;

/** Actions that run in order, each with its place in a file. */
public record Script(List<Line> lines) {
    public static final Script NONE = new Script(List.of());

    /** An action, and where it is written. */
    public record Line(GameAction action, SourcePosition source) {}

    public Script {
        lines = List.copyOf(lines);
    }

    public static Script of(GameAction... actions) {
        return new Script(Stream.of(actions)
                .map(action -> new Line(action, SourcePosition.CODE))
                .toList());
    }

    public List<GameAction> actions() {
        return lines.stream().map(Line::action).toList();
    }

    public boolean isEmpty() {
        return lines.isEmpty();
    }
}
