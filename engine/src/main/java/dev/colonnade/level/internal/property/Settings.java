package dev.colonnade.level.internal.property;

import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.property.HandlerContext;

/** Reads the optional properties that go with another. A bad value warns and counts as left out. */
record Settings(SceneNode node, HandlerContext context) {
    float number(String key, float otherwise, float min, float max) {
        double value = node.properties().number(key).orElse(Double.NaN);
        if (value >= min && value <= max) {
            return (float) value;
        }
        warnIfGiven(
                key, "a number " + (max == Float.MAX_VALUE ? "of " + min + " or more" : "from " + min + " to " + max));
        return otherwise;
    }

    boolean flag(String key, boolean otherwise) {
        return node.properties().flag(key).orElseGet(() -> {
            warnIfGiven(key, "true or false");
            return otherwise;
        });
    }

    private void warnIfGiven(String key, String expected) {
        node.properties()
                .get(key)
                .ifPresent(value ->
                        context.warn("has %s '%s', which is ignored; it takes %s".formatted(key, value, expected)));
    }
}
