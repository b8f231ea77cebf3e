package dev.colonnade.save;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Ways through the file formats. */
public final class Saves {
    private Saves() {}

    public static SaveGame of(Simulation simulation) {
        return SaveGame.of(simulation.snapshot(), Migrations.NONE, Map.of());
    }

    public static byte[] bytes(SaveGame save) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatCode(() -> save.write(out)).doesNotThrowAnyException();
        return out.toByteArray();
    }

    public static String json(SaveGame save) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThatCode(() -> save.writeJson(out)).doesNotThrowAnyException();
        return out.toString(StandardCharsets.UTF_8);
    }

    public static SaveGame read(byte[] bytes) {
        try {
            return SaveGame.read(new ByteArrayInputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static SaveGame readJson(String json) {
        return readJson(json.getBytes(StandardCharsets.UTF_8));
    }

    static SaveGame readJson(byte[] json) {
        try {
            return SaveGame.readJson(new ByteArrayInputStream(json));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void assertRefused(ThrowingCallable call, String... words) {
        assertThatExceptionOfType(SaveException.class).isThrownBy(call).withMessageContainingAll(words);
    }
}
