package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;

/** The value of an {@code if} key. */
final class ConditionReader {
    private ConditionReader() {}

    /** A text, a list of which all must pass, or a mapping with {@code all}, {@code any} or {@code not}. An absent one always passes. */
    static Condition read(YamlValue value) {
        if (value.isList() || !value.isPresent()) {
            return new Condition.All(Values.list(value, ConditionReader::read));
        } else if (value.isMap()) {
            return combined(value.map());
        }
        try {
            return Condition.parse(value.text(), value.position());
        } catch (IllegalArgumentException e) {
            value.error("is wrong: " + e.getMessage());
            return Condition.always();
        }
    }

    private static Condition combined(YamlMap keys) {
        List<Condition> parts = new ArrayList<>(Values.list(keys.get("all"), ConditionReader::read));
        if (keys.get("any").isPresent()) {
            parts.add(new Condition.Any(Values.list(keys.get("any"), ConditionReader::read)));
        }
        if (keys.get("not").isPresent()) {
            parts.add(new Condition.Not(read(keys.get("not"))));
        }
        return parts.size() == 1 ? parts.getFirst() : new Condition.All(parts);
    }
}
