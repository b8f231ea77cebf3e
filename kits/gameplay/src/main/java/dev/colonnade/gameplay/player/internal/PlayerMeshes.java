package dev.colonnade.gameplay.player.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.Cue;
import dev.colonnade.gameplay.entity.Playable;
import dev.colonnade.gameplay.player.AnimationRole;
import dev.colonnade.gameplay.player.PlayerAvatar;
import dev.colonnade.gameplay.player.internal.config.PlayerAnimationConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.yaml.Spelling;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives a simulation's players their meshes, and knows which clip plays each role. */
final class PlayerMeshes implements SimulationService {
    /**
     * A role's clip.
     *
     * @param speed the metres a second at which it plays at its own rate, or 0 if it always does
     */
    record Take(Cue cue, boolean loops, float speed) {}

    private final PlayerConfig config;
    private final Map<AnimationRole, Take> takes = new EnumMap<>(AnimationRole.class);
    private final List<Cue> emotes;
    private int level;

    PlayerMeshes(PlayerConfig config) {
        this.config = config;
        // The game's characters have the anims as roles of their own. A class's own mesh knows nothing of them.
        Map<String, Located> clips =
                config.characters().isEmpty() ? config.clips().anims() : Map.of();
        for (AnimationRole role : AnimationRole.values()) {
            Cue cue = Cue.of(clips.getOrDefault(Spelling.of(role), Located.of(Spelling.of(role)))
                            .value())
                    .withFadeSeconds(0.15f);
            boolean loops = role != AnimationRole.JUMP && role != AnimationRole.DEATH;
            takes.put(role, new Take(loops ? cue : cue.once(), loops, speedOf(role)));
        }
        emotes = config.clips().emotes().stream()
                .map(emote -> Cue.of(emote.clip()).once().restart())
                .toList();
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        level = simulation.name().hashCode();
        Scene.of(simulation)
                .draw(
                        Playable.class,
                        PlayerAvatar.class,
                        avatar -> new PlayerMesh(
                                config.character(avatar.character()).orElse(null),
                                config.clips().anims()));
    }

    /** That of the role, or of the most similar one that the model has. */
    Take takeFor(AnimationRole wanted, long entity, Animations animations) {
        for (AnimationRole role = wanted; ; role = standIn(role)) {
            Take take = requireNonNull(takes.get(role));
            if (role == AnimationRole.IDLE || animations.has(entity, take.cue)) {
                return take;
            }
        }
    }

    /** What tells this simulation from those of other levels. */
    int level() {
        return level;
    }

    int emoteCount() {
        return emotes.size();
    }

    Cue emote(int index) {
        return emotes.get(index);
    }

    /** Null if the game has none of that name. */
    @Nullable
    Cue emote(String name) {
        int index = config.clips().emotes().stream()
                .map(emote -> emote.name().value())
                .toList()
                .indexOf(name);
        return index < 0 ? null : emotes.get(index);
    }

    private float speedOf(AnimationRole role) {
        PlayerAnimationConfig clips = config.clips();
        return switch (role) {
            case WALK ->
                clips.walkClipSpeed() > 0
                        ? clips.walkClipSpeed()
                        : config.movement().walkSpeed();
            case RUN ->
                clips.runClipSpeed() > 0
                        ? clips.runClipSpeed()
                        : config.movement().runSpeed();
            case CROUCH_WALK -> config.movement().crouchSpeed();
            default -> 0;
        };
    }

    /** What plays in a model that has no clip for it. */
    private static AnimationRole standIn(AnimationRole role) {
        return switch (role) {
            case RUN, CROUCH_WALK, SWIM -> AnimationRole.WALK;
            case FALL -> AnimationRole.JUMP;
            default -> AnimationRole.IDLE;
        };
    }
}
