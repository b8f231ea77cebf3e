package dev.colonnade.gameplay.script;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.data.Checker;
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

    /** Reports keys that a verb lacks or does not take, refers to the names in them, and notes each {@link Line}. */
    public void check(Checker checker) {
        lines.forEach(checker::note);
        lines.forEach(line -> line.action.verb().form.check(line.action, line.source, checker));
    }
}
