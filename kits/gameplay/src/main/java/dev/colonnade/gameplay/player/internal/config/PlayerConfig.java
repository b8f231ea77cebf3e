package dev.colonnade.gameplay.player.internal.config;

import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.player.PlayerProfile;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The game's players.
 *
 * @param characters those that can be selected. Until one is, players are the first.
 * @param killHeight the absolute height below which a player dies
 * @param birthDay the {@link PlayerProfile}'s, until the game sets another
 * @param inputBindings the path of a bindings file, or null
 */
public record PlayerConfig(
        List<PlayerModel> characters,
        PlayerAnimationConfig clips,
        MovementConfig movement,
        PlayerCameraConfig camera,
        float killHeight,
        int birthDay,
        @Nullable String inputBindings)
        implements GameSection {
    public static final PlayerConfig DEFAULTS = new PlayerConfig(
            List.of(),
            PlayerAnimationConfig.DEFAULTS,
            MovementConfig.DEFAULTS,
            PlayerCameraConfig.DEFAULTS,
            -100,
            1,
            null);

    public PlayerConfig {
        characters = List.copyOf(characters);
        Amounts.between("killHeight", killHeight, -Float.MAX_VALUE, Float.MAX_VALUE);
        Amounts.between("birthDay", (float) birthDay, 1, PlayerProfile.LAST_DAY);
    }

    public PlayerConfig withCharacters(PlayerModel... all) {
        return new PlayerConfig(List.of(all), clips, movement, camera, killHeight, birthDay, inputBindings);
    }

    public PlayerConfig with(PlayerAnimationConfig changed) {
        return new PlayerConfig(characters, changed, movement, camera, killHeight, birthDay, inputBindings);
    }

    /** The character of an ID, or else the first, as when a save names one that is gone. Empty if there are none. */
    public Optional<PlayerModel> character(String id) {
        return characters.stream()
                .filter(model -> model.id().value().equals(id))
                .findFirst()
                .or(() -> characters.stream().findFirst());
    }
}
