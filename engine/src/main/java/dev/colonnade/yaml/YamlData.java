package dev.colonnade.yaml;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.ecs.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.DumperOptions.ScalarStyle;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A part of a YAML file whose types only its later user knows, such as a game's own settings in a level. It keeps the text
 * as typed, and its place in the file. Immutable, and safe on any thread.
 */
public final class YamlData {
    /** A value that was left out. */
    public static final YamlData EMPTY = new YamlData("", null, SourcePosition.CODE);

    private static final Pattern WHOLE = Pattern.compile("[-+]?(0|[1-9]\\d*+)");
    private static final Pattern REAL = Pattern.compile("[-+]?((0|[1-9]\\d*+)(\\.\\d*+)?|\\.\\d++)([eE][-+]?\\d++)?");

    private final String key;
    private final @Nullable Node node;
    private final SourcePosition position;

    YamlData(String key, @Nullable Node node, SourcePosition position) {
        this.key = key;
        this.node = node;
        this.position = position;
    }

    /** Data that comes from code, and reads as if a file held it under {@code key}. */
    public static YamlData of(String key, Json json) {
        return new YamlData(key, toNode(json.value()), SourcePosition.CODE);
    }

    /**
     * Reads the data as {@link Yaml#read} reads a file.
     *
     * @throws AssetException listing the errors, each with its line and column
     */
    public <T> T read(Function<YamlValue, T> reader) {
        Report report = new Report(position.file());
        T result = reader.apply(new YamlValue(report, null, key, node, position));
        report.finish();
        return result;
    }

    /**
     * The data with the types that it looks like. Unquoted, {@code true} and {@code false} are booleans, and a decimal
     * number with no leading zero is a number. All else is text, {@code no} and {@code 010} included.
     */
    public Json json() {
        return Json.of(node == null ? null : toTree(node));
    }

    /** Data is equal if its {@link #json} is. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof YamlData data && json().equals(data.json());
    }

    @Override
    public int hashCode() {
        return json().hashCode();
    }

    @Override
    public String toString() {
        return json().toString();
    }

    private static @Nullable Object toTree(Node node) {
        return switch (node) {
            case MappingNode mapping -> {
                Map<String, @Nullable Object> members = new LinkedHashMap<>();
                MergedKeys.of(mapping).forEach((name, pair) -> members.put(name, toTree(pair.getValueNode())));
                yield members;
            }
            case SequenceNode sequence -> {
                List<@Nullable Object> items = new ArrayList<>();
                sequence.getValue().forEach(item -> items.add(toTree(item)));
                yield items;
            }
            case ScalarNode scalar
            when !scalar.getTag().equals(Tag.NULL) -> scalar.isPlain() ? guess(scalar.getValue()) : scalar.getValue();
            default -> null;
        };
    }

    private static Object guess(String text) {
        if (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")) {
            return Boolean.parseBoolean(text);
        }
        Optional<?> number = WHOLE.matcher(text).matches()
                ? Scalars.whole(text)
                : REAL.matcher(text).matches() ? Scalars.precise(text) : Optional.empty();
        return number.isPresent() ? number.get() : text;
    }

    private static Node toNode(@Nullable Object tree) {
        return switch (tree) {
            case null -> new ScalarNode(Tag.NULL, "", null, null, ScalarStyle.PLAIN);
            case Map<?, ?> map -> {
                List<NodeTuple> pairs = new ArrayList<>();
                map.forEach((name, member) -> pairs.add(new NodeTuple(toNode(name), toNode(member))));
                yield new MappingNode(Tag.MAP, pairs, FlowStyle.FLOW);
            }
            case List<?> list ->
                new SequenceNode(Tag.SEQ, list.stream().map(YamlData::toNode).toList(), FlowStyle.FLOW);
            case String text -> new ScalarNode(Tag.STR, text, null, null, ScalarStyle.DOUBLE_QUOTED);
            default -> new ScalarNode(Tag.STR, tree.toString(), null, null, ScalarStyle.PLAIN);
        };
    }
}
