package dev.colonnade.world.internal.view;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The shaders' text, which lies beside their classes as resources. */
public final class Glsl {
    private Glsl() {}

    public static String read(Class<?> beside, String name) {
        try (InputStream text = requireNonNull(beside.getResourceAsStream(name), name)) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
