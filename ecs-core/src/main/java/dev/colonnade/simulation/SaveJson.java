package dev.colonnade.simulation;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.internal.saved.JsonPlace;
import dev.colonnade.ecs.internal.saved.JsonPrinter;
import dev.colonnade.ecs.internal.saved.WorldFromJson;
import dev.colonnade.ecs.internal.saved.WorldToJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A save as JSON. The binary format holds its header in this form too. */
final class SaveJson {
    private static final int MAX_BYTES = 256 << 20;

    /** The heap that reading takes for each byte of text, with some to spare. */
    private static final int HEAP_PER_BYTE = 32;

    private SaveJson() {}

    static void write(SaveGame save, OutputStream out) throws IOException {
        Map<String, @Nullable Object> tree = new LinkedHashMap<>();
        tree.put("saveFormatVersion", SaveGame.FORMAT_VERSION);
        tree.putAll(tree(save.header()));
        tree.put("simulations", save.simulations().stream().map(simulation -> WorldToJson.of(simulation.world())));
        JsonPrinter.print(tree, out);
    }

    static SaveGame read(InputStream in) throws IOException {
        int limit = (int) Math.min(MAX_BYTES, Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE);
        byte[] bytes = in.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw new SaveException("is larger than the %d MiB that a save in JSON may be%s. Use the binary format."
                    .formatted(limit >> 20, limit < MAX_BYTES ? " with this heap (-Xmx)" : ""));
        }
        JsonPlace root = JsonPlace.parse(() -> Json.parse(bytes));
        checkFormat(root.get("saveFormatVersion").int32());
        List<SavedSimulation> simulations =
                root.get("simulations").list(world -> new SavedSimulation(WorldFromJson.of(world)));
        return new SaveGame(header(root), simulations);
    }

    static Map<String, @Nullable Object> tree(SaveGame.Header header) {
        return JsonPrinter.object(
                "gameVersion", header.gameVersion(),
                "savedAt", header.savedAt().toString(),
                "levels", header.levels(),
                "currentLevel", header.currentLevel().orElse(null),
                "custom", header.custom());
    }

    /** It is read last, and refuses the keys that nothing has asked for. */
    static SaveGame.Header header(JsonPlace root) {
        JsonPlace current = root.get("currentLevel");
        return root.finish(new SaveGame.Header(
                root.get("gameVersion").int32(),
                root.get("savedAt").parsed(Instant::parse),
                root.get("levels").list(JsonPlace::text),
                current.value() == null ? Optional.empty() : Optional.of(current.text()),
                Json.of(root.get("custom").value())));
    }

    static void checkFormat(int version) {
        if (version > SaveGame.FORMAT_VERSION) {
            throw new SaveException(
                    "is of save format %d, and this engine reads up to %d. Open it with a newer version of the game."
                            .formatted(version, SaveGame.FORMAT_VERSION));
        } else if (version < 1) {
            throw new SaveException("is damaged: there is no save format " + version);
        }
    }
}
