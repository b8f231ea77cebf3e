package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.audio.Sound;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.Soundscape;
import dev.colonnade.audio.echo.EchoArea;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.LevelSoundConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.internal.node.DrawnScenery;
import dev.colonnade.level.internal.property.EchoVolume;
import dev.colonnade.level.internal.property.NodeSound;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.SceneNodes;
import dev.colonnade.scene.AdoptedNode;
import java.util.concurrent.CompletableFuture;

/** Makes the sounds and echo areas that a level's file and nodes describe. */
final class LevelSounds {
    private static final System.Logger LOG = System.getLogger(GameLevel.class.getName());

    private final Soundscape soundscape;

    private LevelSounds(Soundscape soundscape) {
        this.soundscape = soundscape;
    }

    /** Returns the load of their files. */
    static CompletableFuture<?> build(LevelContext level, SceneNodes nodes, DrawnScenery scenery) {
        Soundscape soundscape = Soundscape.of(level.simulation()).orElse(null);
        if (soundscape == null) {
            warnOfSilence(level.config(), nodes);
            return CompletableFuture.completedFuture(null);
        }
        LevelSounds sounds = new LevelSounds(soundscape);
        level.config().sounds().forEach(sounds::add);
        nodes.all().forEach(node -> sounds.add(node, scenery.anchorOf(node)));
        return soundscape.loaded();
    }

    private void add(String name, LevelSoundConfig given) {
        SoundConfig config =
                SoundConfig.of(given.url().value()).withLoop(given.loop()).withVolume(given.volume());
        Located channel = given.channel().orElse(null);
        try {
            start(
                    soundscape.createSound(name, channel == null ? config : config.withChannel(channel.value())),
                    given.autoplay());
        } catch (IllegalArgumentException e) {
            throw new AssetException((channel == null ? given.url() : channel).source() + ": " + e.getMessage(), e);
        }
    }

    private void add(SceneNode node, DrawnScenery.Anchor anchor) {
        if (anchor.removed()) {
            return;
        }
        AdoptedNode carrier = anchor.carrierIdentity();
        node.attachment(EchoVolume.class)
                .ifPresent(echo ->
                        soundscape.addEchoArea(new EchoArea(echo.room(), echo.box(), anchor.transform(), carrier)));
        node.attachment(NodeSound.class).ifPresent(sound -> {
            try {
                start(
                        soundscape.createSound(node.name(), sound.config(), anchor.transform(), carrier),
                        sound.autoplay());
            } catch (IllegalArgumentException e) {
                LOG.log(System.Logger.Level.WARNING, node + " is silent. " + e.getMessage());
            }
        });
    }

    private static void start(Sound sound, boolean autoplay) {
        if (autoplay) {
            sound.play();
        }
    }

    private static void warnOfSilence(LevelConfig config, SceneNodes nodes) {
        if (!config.sounds().isEmpty()
                || nodes.all().stream()
                        .anyMatch(node -> node.attachment(NodeSound.class).isPresent())) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The level '" + config.name()
                            + "' has sounds, which are left out: the game has no audio channels.");
        }
    }
}
