package dev.colonnade.save;

import dev.colonnade.simulation.SaveGame;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A save in a game's folder.
 *
 * @param file what to load. A copy that the player has named by hand may not be the file of its {@code name}.
 * @param header empty if it cannot be read; loading it then tells why
 */
public record SaveSlot(String name, Path file, Optional<SaveGame.Header> header) {}
