package dev.colonnade.level;

import dev.colonnade.asset.AssetException;
import dev.colonnade.audio.Sound;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.Soundscape;
import dev.colonnade.audio.echo.EchoArea;
import dev.colonnade.level.config.EchoAreaConfig;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.LevelSoundConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.internal.node.DrawnScenery;
import dev.colonnade.level.internal.property.EchoVolume;
import dev.colonnade.level.internal.property.NodeSound;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.SceneNodes;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.scene.AdoptedNode;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Makes the sounds and echo areas that a level's file and nodes describe. */
final class LevelSounds {
    private static final System.Logger LOG = System.getLogger(GameLevel.class.getName());

    private final Soundscape soundscape;

    private LevelSounds(Soundscape soundscape) {
        this.soundscape = soundscape;
    }

    /** Returns the load of their files. */
    static CompletableFuture<?> build(LevelContext level, SceneNodes nodes, DrawnScenery scenery, LevelPlaces places) {
        // A wrong place fails the load whether the game has sound or not.
        List<EchoArea> areas = level.config().echoAreas().values().stream()
                .map(area -> areaOf(area, scenery, places))
                .toList();
        Soundscape soundscape = Soundscape.of(level.simulation()).orElse(null);
        if (soundscape == null) {
            warnOfSilence(level.config(), nodes);
            return CompletableFuture.completedFuture(null);
        }
        LevelSounds sounds = new LevelSounds(soundscape);
        level.config().sounds().forEach(sounds::add);
        nodes.all().forEach(node -> sounds.add(node, scenery.anchorOf(node)));
        areas.forEach(soundscape::addEchoArea);
        return soundscape.loaded();
    }

    private static EchoArea areaOf(EchoAreaConfig given, DrawnScenery scenery, LevelPlaces places) {
        Vector3f half = given.size().mul(0.5f, new Vector3f());
        Bounds box = new Bounds(half.negate(new Vector3f()), half);
        Matrix4f world = places.worldOf(given.place(), new Vector3f());
        SceneNode carrier = places.nodeOf(given.place())
                .map(node -> scenery.anchorOf(node).carrier())
                .orElse(null);
        return carrier == null
                ? new EchoArea(given.room(), box, world, AdoptedNode.NONE)
                : new EchoArea(
                        given.room(),
                        box,
                        carrier.world().invertAffine(new Matrix4f()).mul(world),
                        carrier.identity());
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
