package dev.colonnade.yaml;

import dev.colonnade.asset.SourcePosition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A value in a YAML file, which has no type until it is read. It is absent if its key is missing or is followed by
 * nothing, {@code ~} or {@code null}. An absent scalar is an error unless a default is given; an absent collection is
 * empty. After an error a method returns a stand-in, as {@link Yaml} describes.
 */
public final class YamlValue {
    private final Report report;
    private final @Nullable YamlValue parent;
    private final String key;
    private final @Nullable Node node;
    private final SourcePosition position;
    private @Nullable YamlMap map;
    private boolean failed;

    YamlValue(Report report, @Nullable YamlValue parent, String key, @Nullable Node node, SourcePosition position) {
        this.report = report;
        this.parent = parent;
        this.key = key;
        this.node = node instanceof ScalarNode && node.getTag().equals(Tag.NULL) ? null : node;
        this.position = position;
    }

    /** Where the value's key, or the list item, is written. For a missing key, the position of its mapping. */
    public SourcePosition position() {
        return position;
    }

    public boolean isPresent() {
        return node != null;
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    /** Keeps the value, to be read after the file has been, when its type is known. */
    public YamlData keep() {
        return new YamlData(key, node, position);
    }

    /** The text as typed: {@code no}, {@code 010} and {@code 1.10} stay as they are. */
    public String text() {
        return scalar("text", Optional::of).orElse("");
    }

    public String text(String otherwise) {
        return isPresent() ? text() : otherwise;
    }

    /** A finite decimal number, quoted or not, such as {@code 2}, {@code .5} or {@code 1e3}. */
    public float number() {
        return scalar("a number, such as 1.5", Scalars::number).orElse(0f);
    }

    public float number(float otherwise) {
        return isPresent() ? number() : otherwise;
    }

    /** Like {@link #number()}, in double precision. */
    public double preciseNumber() {
        return scalar("a number, such as 1.5", Scalars::precise).orElse(0.0);
    }

    /** A whole number in a range, ends included. */
    public long whole(long min, long max) {
        return scalar(
                        "a whole number from " + min + " to " + max,
                        text -> Scalars.whole(text).filter(number -> number >= min && number <= max))
                .orElse(min);
    }

    public int integer() {
        return scalar("a whole number of 32 bits", Scalars::integer).orElse(0);
    }

    public int integer(int otherwise) {
        return isPresent() ? integer() : otherwise;
    }

    /** A boolean: true or false, yes or no, on or off, 1 or 0, in any case. */
    public boolean flag() {
        return scalar("true or false", Scalars::flag).orElse(false);
    }

    public boolean flag(boolean otherwise) {
        return isPresent() ? flag() : otherwise;
    }

    /** One of an enum's constants, in any case and without underscores: {@code arcRotate} is {@code ARC_ROTATE}. */
    public <E extends Enum<E>> E choice(Class<E> type) {
        String typed = text();
        E[] constants = type.getEnumConstants();
        for (E constant : constants) {
            if (Spelling.of(constant).equalsIgnoreCase(typed)) {
                return constant;
            }
        }
        List<String> valid = Arrays.stream(constants).map(Spelling::of).toList();
        error("cannot be " + Report.quote(typed) + ". " + Spelling.advice(typed, valid));
        return constants[0];
    }

    /** A mapping whose keys the format fixes. */
    public YamlMap map() {
        if (map == null) {
            map = new YamlMap(report, this);
            report.watch(map);
        }
        return map;
    }

    /** A mapping whose keys the file's author chooses, in the order written. */
    public List<YamlEntry> entries() {
        List<YamlEntry> entries = new ArrayList<>();
        if (node instanceof MappingNode mapping) {
            MergedKeys.of(mapping).forEach((name, pair) -> {
                SourcePosition at = report.position(pair.getKeyNode().getStartMark());
                entries.add(new YamlEntry(name, at, new YamlValue(report, this, name, pair.getValueNode(), at)));
            });
        } else if (node != null) {
            mismatch("a mapping of keys to values");
        }
        return entries;
    }

    public List<YamlValue> list() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream()
                    .map(item -> new YamlValue(report, this, key, item, report.position(item.getStartMark())))
                    .toList();
        }
        if (node != null) {
            mismatch("a list");
        }
        return List.of();
    }

    /**
     * Rejects the value, unless it or something in it has an error already.
     *
     * @param predicate what follows the value's key in the message, such as "must not be negative"
     */
    public void error(String predicate) {
        if (!failed) {
            report.error(position, subject() + " " + predicate);
            for (YamlValue value = this; value != null; value = value.parent) {
                value.failed = true;
            }
        }
    }

    /** Logs a warning once the file has been read. The message is built as for {@link #error}. */
    public void warn(String predicate) {
        report.warn(position, subject() + " " + predicate);
    }

    /** The value of a key that this mapping lacks. If this is no mapping at all, that one error is enough. */
    YamlValue missing(String name) {
        YamlValue missing = new YamlValue(report, this, name, null, position);
        missing.failed = isPresent() && !isMap();
        return missing;
    }

    private <T> Optional<T> scalar(String expected, Function<String, Optional<T>> parser) {
        Optional<T> value = node instanceof ScalarNode scalar ? parser.apply(scalar.getValue()) : Optional.empty();
        if (value.isEmpty()) {
            mismatch(expected);
        }
        return value;
    }

    private void mismatch(String expected) {
        error(
                switch (node) {
                    case null -> "is required and must be " + expected;
                    case ScalarNode scalar -> "must be " + expected + ", not " + Report.quote(scalar.getValue());
                    default -> "must be " + expected + ", not " + (isMap() ? "a mapping" : "a list");
                });
    }

    private String subject() {
        return key.isEmpty() ? "the file" : Report.quote(key);
    }
}
