package dev.colonnade.samples.viewer;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.asset.AssetException;
import dev.colonnade.replay.Replay;
import dev.colonnade.save.SaveFile;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.SavedSimulation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** What {@code inspect} says of saves and recordings. */
final class SaveFacts {
    private SaveFacts() {}

    /** Returns false if the file is neither. Their names can be anything, so they are known by how they start. */
    static boolean describe(Path file, ObjectNode json) {
        String start = startOf(file);
        if (start.equals("CLNDPLAY")) {
            Replay.Facts facts = Replay.factsOf(file);
            json.put("steps", facts.steps()).put("keyframes", facts.keyframes()).put("complete", facts.complete());
        } else if (start.equals("CLNDSAVE") || file.toString().matches("(?i).*\\.(sav|json)")) {
            describe(SaveFile.read(file), json);
        }
        return !json.isEmpty();
    }

    private static void describe(SaveGame save, ObjectNode json) {
        SaveGame.Header header = save.header();
        json.put("gameVersion", header.gameVersion())
                .put("savedAt", header.savedAt().toString())
                .put("currentLevel", header.currentLevel().orElse(null))
                .putPOJO("custom", header.custom().value());
        ArrayNode simulations = json.putArray("simulations");
        for (SavedSimulation saved : save.simulations()) {
            simulations
                    .addObject()
                    .put("name", saved.name())
                    .put("ticks", saved.tick())
                    .put("entityCount", saved.entityCount());
        }
    }

    private static String startOf(Path file) {
        try (InputStream in = Files.isRegularFile(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            return new String(in.readNBytes(8), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new AssetException(file + ": cannot be read: " + e, e);
        }
    }
}
