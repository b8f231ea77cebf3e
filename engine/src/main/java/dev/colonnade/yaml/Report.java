package dev.colonnade.yaml;

import static java.lang.System.Logger.Level.WARNING;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;

/** Collects the errors and warnings of one file, in the file's order, each once however often it is aliased. */
final class Report {
    private static final System.Logger LOG = System.getLogger(Yaml.class.getName());
    private static final int MAX_LISTED = 100;
    private static final int MAX_QUOTED = 60;

    private record Note(SourcePosition position, String message) {
        static final Comparator<Note> FILE_ORDER = Comparator.comparingInt((Note note) -> note.position.line())
                .thenComparingInt(note -> note.position.column())
                .thenComparing(Note::message);

        @Override
        public String toString() {
            return position + ": " + message;
        }
    }

    private final String file;
    private final Set<Note> errors = new TreeSet<>(Note.FILE_ORDER);
    private final Set<Note> warnings = new TreeSet<>(Note.FILE_ORDER);
    private final List<YamlMap> maps = new ArrayList<>();

    Report(String file) {
        this.file = file;
    }

    /** Text from the file, cut to a length that suits a one-line message. */
    static String quote(String text) {
        String start = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
    }

    String file() {
        return file;
    }

    SourcePosition position(int line, int column) {
        return new SourcePosition(file, line, column);
    }

    /** A node that was made in code has no mark. */
    SourcePosition position(@Nullable Mark mark) {
        return mark == null ? SourcePosition.CODE : position(mark.getLine() + 1, mark.getColumn() + 1);
    }

    void error(SourcePosition position, String message) {
        errors.add(new Note(position, message));
    }

    void warn(SourcePosition position, String message) {
        warnings.add(new Note(position, message));
    }

    /** Has {@link #finish} report the keys of {@code map} that were never asked for. */
    void watch(YamlMap map) {
        maps.add(map);
    }

    /** Throws if there were errors, and otherwise logs the warnings. */
    void finish() {
        maps.forEach(YamlMap::reportUnknownKeys);
        if (!errors.isEmpty()) {
            String listed =
                    errors.stream().limit(MAX_LISTED).map(Note::toString).collect(Collectors.joining("\n"));
            int more = errors.size() - MAX_LISTED;
            throw new AssetException(more > 0 ? listed + "\n" + file + ": and " + more + " more errors" : listed);
        }
        warnings.forEach(warning -> LOG.log(WARNING, warning.toString()));
    }
}
