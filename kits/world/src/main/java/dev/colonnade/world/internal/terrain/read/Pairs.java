package dev.colonnade.world.internal.terrain.read;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/** Reads two numbers from a list, or one that stands for both. */
final class Pairs {
    private Pairs() {}

    static float[] read(YamlValue value, Limit limit, float first, float second) {
        if (!value.isList()) {
            return new float[] {limit.read(value, first), limit.read(value, second)};
        }
        List<YamlValue> items = value.list();
        if (items.size() != 2) {
            value.error("must be one number or a list of two, not of " + items.size());
            return new float[] {first, second};
        }
        return new float[] {limit.read(items.get(0)), limit.read(items.get(1))};
    }
}
