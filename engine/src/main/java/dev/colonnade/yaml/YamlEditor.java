package dev.colonnade.yaml;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.files.UserFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Sets texts in a YAML file that a person keeps, and leaves all else as it was typed: comments, layout, order and line ends. Nothing
 * is written; {@link #text} gives the result.
 */
public final class YamlEditor {
    /** Characters between two offsets, and what takes their place. */
    private record Splice(int from, int to, String text) {}

    private static final Pattern PLAIN = Pattern.compile("(?!(?i:null)$)\\w[\\w.-]{0,200}");

    private final Report report;
    private final String original;
    private final String newline;
    private final boolean hasByteOrderMark;
    private final int[] offsets;
    private final @Nullable Node root;
    private final Map<SourcePosition, Node> mappings = new HashMap<>();
    private final IdentityHashMap<@Nullable Node, Map<String, String>> changes = new IdentityHashMap<>();

    private YamlEditor(String name, byte[] content) {
        report = new Report(name);
        root = Syntax.compose(content, report);
        original = Syntax.decode(content, report);
        newline = original.contains("\r\n") ? "\r\n" : "\n";
        hasByteOrderMark = content.length > 0 && (content[0] & 0xFF) >= 0xEF;
        // SnakeYAML's marks count code points.
        offsets = IntStream.rangeClosed(0, original.length())
                .filter(at -> at == original.length() || !Character.isLowSurrogate(original.charAt(at)))
                .toArray();
        if (root != null) {
            GraphCheck.run(root, report);
            index(root);
        }
    }

    /**
     * Starts from a file, or from nothing if there is none.
     *
     * @throws AssetException if it cannot be read as YAML
     */
    public static YamlEditor of(Path file) throws IOException {
        return new YamlEditor(
                file.toString(), Files.exists(file) ? UserFiles.asset(file).read(Yaml.MAX_BYTES) : new byte[0]);
    }

    /**
     * Sets a key of the file's outermost mapping.
     *
     * @throws AssetException if the file holds something other than a mapping
     */
    public void put(String key, String text) {
        if (root != null && !(root instanceof MappingNode)) {
            throw new AssetException(
                    report.position(root.getStartMark()), "the file must be a mapping of keys to values");
        }
        changes.computeIfAbsent(root, _ -> new LinkedHashMap<>()).putIfAbsent(key, text);
    }

    /**
     * Sets a key of the mapping that has this {@link YamlValue#position}, or makes one of an empty value. A new key follows the texts with which the mapping starts.
     * Of two values for one key, as through an alias, the first stands.
     *
     * @throws AssetException if no mapping is there
     */
    public void put(SourcePosition mapping, String key, String text) {
        Node node = mappings.get(new SourcePosition(report.file(), mapping.line(), mapping.column()));
        if (node == null) {
            throw new AssetException(mapping, "there is no mapping here to give a '" + key + "'");
        }
        changes.computeIfAbsent(node, _ -> new LinkedHashMap<>()).putIfAbsent(key, text);
    }

    /**
     * The file with the changes, to be saved as UTF-8.
     *
     * @throws AssetException if its layout is one in which they would change anything else
     */
    public String text() {
        List<Splice> splices = new ArrayList<>();
        changes.forEach((node, texts) -> splice(node, texts, splices));
        splices.sort(Comparator.comparingInt(Splice::from).thenComparingInt(Splice::to));
        StringBuilder result = new StringBuilder(hasByteOrderMark ? "\uFEFF" : "");
        int copied = 0;
        for (Splice splice : splices) {
            result.append(original, Math.min(copied, splice.from), splice.from).append(splice.text);
            copied = splice.to;
        }
        String text = result.append(original, copied, original.length()).toString();
        try {
            Node edited = Syntax.compose(text.getBytes(StandardCharsets.UTF_8), report);
            if (Objects.equals(meaning(edited, new IdentityHashMap<>()), meaning(root, changes))) {
                return text;
            }
        } catch (AssetException e) {
            throw new AssetException(refusal(), e);
        }
        throw new AssetException(refusal());
    }

    private String refusal() {
        return report.file() + ": cannot be edited without changing more than is meant. Write the values that"
                + " change as plain 'key: value' pairs, with no anchors, and end the file with a line break.";
    }

    private void index(Node node) {
        if (node instanceof MappingNode mapping) {
            mapping.getValue().forEach(pair -> index(pair.getKeyNode(), pair.getValueNode()));
        } else if (node instanceof SequenceNode list) {
            list.getValue().forEach(item -> index(item, item));
        }
    }

    /** A list's item starts where its first key does, and is the one that is meant. */
    private void index(Node start, Node value) {
        if (value instanceof MappingNode || value.getTag().equals(Tag.NULL)) {
            mappings.putIfAbsent(report.position(start.getStartMark()), value);
        }
        index(value);
    }

    private void splice(@Nullable Node node, Map<String, String> texts, List<Splice> splices) {
        List<NodeTuple> pairs = node instanceof MappingNode mapping ? mapping.getValue() : List.of();
        Map<String, String> added = new LinkedHashMap<>(texts);
        for (NodeTuple pair : pairs) {
            String text = added.remove(keyOf(pair));
            if (text != null) {
                splices.add(replacement(pair.getValueNode(), scalar(text)));
            }
        }
        if (!added.isEmpty()) {
            List<String> entries = added.entrySet().stream()
                    .map(entry -> scalar(entry.getKey()) + ": " + scalar(entry.getValue()))
                    .toList();
            splices.add(
                    switch (node) {
                        case null -> lines(original.length(), "", entries);
                        case MappingNode mapping -> insertion(mapping, entries);
                        default -> replacement(node, "{ " + String.join(", ", entries) + " }");
                    });
        }
    }

    private Splice replacement(Node value, String text) {
        int from = offset(value.getStartMark());
        int to = from
                + original.substring(from, offset(value.getEndMark()))
                        .stripTrailing()
                        .length();
        return new Splice(from, to, (from == to ? " " : "") + text);
    }

    private Splice insertion(MappingNode mapping, List<String> entries) {
        List<NodeTuple> pairs = mapping.getValue();
        if (pairs.isEmpty()) {
            int brace = offset(mapping.getEndMark()) - 1;
            return new Splice(brace, brace, String.join(", ", entries));
        }
        boolean isFlow = mapping.getFlowStyle() == FlowStyle.FLOW;
        Mark first = pairs.getFirst().getKeyNode().getStartMark();
        String indent = " ".repeat(first.getColumn());
        List<NodeTuple> leading =
                pairs.stream().takeWhile(YamlEditor::holdsOwnText).toList();
        if (leading.isEmpty()) {
            String between = isFlow ? ", " : newline + indent;
            return new Splice(offset(first), offset(first), String.join(between, entries) + between);
        }
        Mark last = leading.getLast().getValueNode().getEndMark();
        int end = offset(last);
        if (isFlow) {
            return new Splice(end, end, ", " + String.join(", ", entries));
        }
        // A block of text ends at the start of the next line, and any other before its comment.
        int lineEnd = original.indexOf('\n', last.getColumn() == 0 ? end - 1 : end);
        return lines(lineEnd < 0 ? original.length() : lineEnd + 1, indent, entries);
    }

    private Splice lines(int at, String indent, List<String> entries) {
        String opening = at == 0 || original.charAt(at - 1) == '\n' ? "" : newline;
        return new Splice(
                at,
                at,
                entries.stream().map(entry -> indent + entry + newline).collect(Collectors.joining("", opening, "")));
    }

    private int offset(Mark mark) {
        return offsets[mark.getIndex()];
    }

    /** An alias has the marks of its anchor, which lies before its key. */
    private static boolean holdsOwnText(NodeTuple pair) {
        return pair.getValueNode() instanceof ScalarNode value
                && value.getStartMark().getIndex()
                        >= pair.getKeyNode().getEndMark().getIndex();
    }

    private static String keyOf(NodeTuple pair) {
        return pair.getKeyNode() instanceof ScalarNode key ? key.getValue() : "";
    }

    /** As maps, lists and texts, with the changes made. */
    private static @Nullable Object meaning(
            @Nullable Node node, IdentityHashMap<@Nullable Node, Map<String, String>> changed) {
        if (node instanceof ScalarNode scalar && !changed.containsKey(node)) {
            return scalar.getValue();
        } else if (node instanceof SequenceNode list) {
            return list.getValue().stream().map(item -> meaning(item, changed)).toList();
        }
        Map<String, @Nullable Object> members = new HashMap<>();
        if (node instanceof MappingNode mapping) {
            mapping.getValue().forEach(pair -> members.put(keyOf(pair), meaning(pair.getValueNode(), changed)));
        }
        members.putAll(changed.getOrDefault(node, Map.of()));
        return members;
    }

    private static String scalar(String text) {
        return PLAIN.matcher(text).matches()
                ? text
                : text.codePoints().mapToObj(YamlEditor::escaped).collect(Collectors.joining("", "\"", "\""));
    }

    private static String escaped(int point) {
        return switch (point) {
            case '"', '\\' -> "\\" + (char) point;
            case '\n' -> "\\n";
            default ->
                Character.isISOControl(point)
                                || point == 0x2028
                                || point == 0x2029
                                || point == 0xFEFF
                                || !StreamReader.isPrintable(point)
                        ? "\\u%04X".formatted(point)
                        : Character.toString(point);
        };
    }
}
