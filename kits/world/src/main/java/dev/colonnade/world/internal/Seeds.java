package dev.colonnade.world.internal;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.yaml.YamlValue;
import java.util.regex.Pattern;

/** Seeds as level files write them. */
public final class Seeds {
    private static final Pattern WHOLE = Pattern.compile("-?\\d{1,18}");

    private Seeds() {}

    /** A whole number, or any other text. */
    public static long read(YamlValue value) {
        String text = value.text();
        return WHOLE.matcher(text).matches() ? Long.parseLong(text) : GameRandom.seedOf(text);
    }

    public static long read(YamlValue value, long otherwise) {
        return value.isPresent() ? read(value) : otherwise;
    }
}
