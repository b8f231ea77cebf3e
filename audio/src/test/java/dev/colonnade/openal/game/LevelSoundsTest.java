package dev.colonnade.openal.game;

import static dev.colonnade.openal.game.Studio.HIGH;
import static dev.colonnade.openal.game.Studio.LOW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.colonnade.audio.Playback;
import dev.colonnade.audio.SoundBehavior;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundCues;
import dev.colonnade.audio.Soundscape;
import dev.colonnade.audio.echo.Room;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.level.Level;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.openal.NativeHeap;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelSoundsTest {
    @EntityClass
    interface Cart extends SceneEntity {}

    @EntityClass(behaviors = SoundBehavior.class)
    interface Jukebox extends SceneEntity {}

    private static final String RADIO_MARKER = "{name: 'Shelf', extras: {spawn: 'radio'}}";

    @RegisterExtension
    final Studio studio = new Studio();

    private LevelManager levels;

    @BeforeEach
    void open() {
        studio.open(Simulation.builder("levels").entityClasses(Cart.class, Jukebox.class));
        levels = studio.engine.levels();
    }

    @Test
    void aLevelsSoundsPauseAndResumeWithItAndEndWhenItIsUnloaded() throws IOException {
        Level wood = load("wood", """
                sounds:
                    theme: {url: low.wav, channel: music, autoplay: true, volume: 0.5}
                    fanfare: {url: /high.wav}
                """);
        load("cave", "");
        assertThat(studio.listen().peak()).as("a level that is not current").isZero();

        levels.await(levels.activate("wood"));
        studio.run(25);
        Heard heard = studio.listen();
        assertThat(heard.tone(LOW)).isCloseTo(0.5 * Math.sqrt(2) * 8000 / 32768, within(0.002));
        assertThat(heard.tone(HIGH)).isLessThan(1e-4);

        levels.await(levels.activate("cave"));
        studio.run(100);
        assertThat(studio.listen().peak()).isZero();

        levels.await(levels.activate("wood"));
        studio.run(20);
        assertThat(studio.listen().tone(LOW)).isCloseTo(heard.tone(LOW), within(0.001));
        studio.run(5);
        assertThat(studio.listen().peak())
                .as("the rest of its second has passed")
                .isZero();

        wood.simulation().service(SoundCues.class).play("fanfare");
        wood.simulation().service(SoundCues.class).play(SoundConfig.of("low.wav"));
        assertThat(studio.listen().tone(HIGH)).isGreaterThan(0.15);
        levels.await(levels.unload("wood"));
        assertThat(studio.listen().peak()).isZero();
        assertThat(studio.audio.engine().playbackCount()).isZero();
    }

    @Test
    void aCueStopsALevelsSoundByName() throws IOException {
        Level level = play("sounds: {theme: {url: low.wav, loop: true, autoplay: true}}", "{name: 'Floor'}");
        assertThat(studio.listen().tone(LOW)).isGreaterThan(0.15);

        level.simulation().service(SoundCues.class).stop("theme");
        assertThat(studio.listen().peak()).isZero();
    }

    @Test
    void anUndeclaredChannelFailsTheLoadAtItsLine() {
        assertThatThrownBy(() -> load("wood", "sounds:\n  theme: {url: low.wav, channel: musik}"))
                .hasMessageContainingAll("wood.yaml:3:", "'musik'", "'theme'");
    }

    @Test
    void aMissingFileIsNamedAndTheLevelPlays() throws IOException {
        play("sounds: {theme: {url: gone.ogg, autoplay: true}}", "{name: 'Hum', extras: {sound: 'low.wav'}}");

        assertThat(studio.listen().tone(LOW)).isGreaterThan(0.15);
        assertThat(studio.warnings).singleElement().asString().contains("'theme'", "gone.ogg: no such file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            sound_volume: 1                            | 0.142
            sound_volume: 0.5                          | 0.071
            sound_spatial: false                       | 1.68
            sound_distance: 5                          | 0
            sound_autoplay: false                      | 0
            sound_channel: 'sfx'                       | 0
            sound_fades_from: 4, sound_heard_within: 8 | 0.5
            """)
    void aNodesSoundFollowsItsKeys(String keys, double share) throws IOException {
        Playback reference = studio.audio.playAt(SoundConfig.of("low.wav"), 0, 0, -1);
        double full = studio.listen().tone(LOW);
        reference.stop();
        studio.audio.setChannelMuted("sfx", true);

        play("", "{name: 'Hum', translation: [0, 0, -6], extras: {sound: 'low.wav', " + keys + "}}");
        studio.run(70);

        assertThat(studio.listen().tone(LOW) / full).isCloseTo(share, withinPercentage(15));
        assertThat(studio.warnings).isEmpty();
    }

    @Test
    void aNodesSoundMayWaitAndPlayOnce() throws IOException {
        Level level = play("", "{name: 'Bell', extras: {sound: 'high.wav', sound_autoplay: 0, sound_loop: 0}}");
        level.sounds().orElseThrow().sound("Bell").play();

        assertThat(studio.listen().tone(HIGH)).isGreaterThan(0.15);
        studio.run(60);
        assertThat(studio.listen().peak()).isZero();
    }

    @Test
    void soundsAndEchoAreasMoveAndGoWithTheEntityThatAdoptsThem() throws IOException {
        Level level = play(
                "entities: {cart: {entity: Cart}}",
                "{name: 'Cart', translation: [-4, 0, 0], children: [1, 2], extras: {entity: 'cart'}}",
                "{name: 'Wheel', translation: [1, 0, 0], extras: {sound: 'low.wav'}}",
                "{name: 'Cabin', mesh: 0, scale: [3, 3, 3], extras: {echo: 'Small'}}");
        long cart = level.spawnedEntities()[0];
        assertThat(studio.listen().leftOverRight(LOW)).isGreaterThan(3);
        assertThat(studio.audio.room()).isEmpty();

        level.simulation().set(cart, new Position(2, 0, 0));
        studio.run(2);
        assertThat(studio.run(1).leftOverRight(LOW)).isLessThan(0.5);
        assertThat(studio.audio.room()).contains(Room.SMALL);

        level.simulation().despawn(cart);
        studio.run(20);
        assertThat(studio.listen().peak()).isZero();
    }

    @Test
    void theFilesEchoAreasLieAtTheirPlacesAndMoveWithAnAdoptedNode() throws IOException {
        Level level = play("""
                entities: {cart: {entity: Cart}}
                echoAreas:
                  vault: {room: cave, position: {x: 50, y: 0, z: 0}, size: {x: 10, y: 4, z: 4}}
                  cabin: {room: small, node: Cart, position: {x: 0, y: 3, z: 0}, size: {x: 2, y: 2, z: 2}}
                """, "{name: 'Cart', translation: [-9, 0, 0], scale: [3, 3, 3], extras: {entity: 'cart'}}");

        assertThat(roomAt(54.5, 0)).contains(Room.CAVE);
        assertThat(roomAt(55.5, 0)).isEmpty();
        assertThat(roomAt(-9, 3.5)).contains(Room.SMALL);
        assertThat(roomAt(-9, 4.5)).isEmpty();
        level.simulation().set(level.spawnedEntities()[0], new Position(9, 0, 0));
        assertThat(roomAt(-9, 3)).isEmpty();
        assertThat(roomAt(9, 3)).contains(Room.SMALL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {room: cavern, size: {x: 1, y: 1, z: 1}}          | cavern
            {room: cave, size: {x: 1, y: 0, z: 1}}            | more than 0
            {room: cave}                                      | size
            {room: cave, node: Bel, size: {x: 1, y: 1, z: 1}} | has no node
            """)
    void aBadEchoAreaFailsTheLoadAtItsLine(String area, String cause) {
        assertThatThrownBy(() -> play("echoAreas: {vault: " + area + "}", "{name: 'Bell'}"))
                .hasMessageContainingAll("yard.yaml:3:", cause);
    }

    private Optional<Room> roomAt(double x, double y) {
        studio.audio.engine().setListener(new Vector3d(x, y, 0), new Quaternionf());
        studio.run(3);
        return studio.audio.room();
    }

    @Test
    void badPropertiesNameTheirNodes() throws IOException {
        play(
                "",
                "{name: 'A', mesh: 0, extras: {echo: 'cavern'}}",
                "{name: 'B', extras: {echo: 'cave'}}",
                "{name: 'C', extras: {sound: 'low.wav', sound_channel: 'radio'}}");

        assertThat(studio.warnings)
                .satisfiesExactly(
                        room -> assertThat(room).contains("'A'", "'cavern'", "small, hall, cave or outdoors"),
                        mesh -> assertThat(mesh).contains("'B'", "no mesh"),
                        channel -> assertThat(channel).contains("'C'", "'radio'"));
    }

    @ParameterizedTest
    @CsvSource({"tune.wav, 1500", "/tune.wav, 600", "../low.wav, 600"})
    void anEntitysSoundInALevelFileIsRelativeToThatFile(String url, int hertz) throws IOException {
        Files.createDirectory(studio.folder.resolve("town"));
        studio.writeTone("tune.wav", LOW, 1, 1);
        studio.writeTone("town/tune.wav", HIGH, 1, 1);
        writeScene(RADIO_MARKER);
        load("town/inn", "scene: /scene.gltf\n" + radio("url: " + url + ", when: always, channel: sfx, volume: 0.5"));
        levels.await(levels.activate("town/inn"));

        assertThat(studio.listen().tone(hertz)).isCloseTo(0.5 * Math.sqrt(2) * 8000 / 32768, within(0.002));
        assertThat(studio.warnings).isEmpty();
    }

    @Test
    void anEntitysSoundOutsideTheRootsFailsTheLoadAtItsLine() {
        assertThatThrownBy(() -> play(radio("url: ../low.wav"), RADIO_MARKER))
                .hasMessageContainingAll("yard.yaml:3:", "'url'", "is refused");
    }

    @Test
    void aClosedSoundGivesUpItsName() throws IOException {
        Level level = play("", "{name: 'Bell'}");
        Soundscape sounds = level.sounds().orElseThrow();
        sounds.createSound("bell", SoundConfig.of("low.wav")).close();
        assertThatThrownBy(() -> sounds.sound("bell")).hasMessageContaining("no sound 'bell'");

        sounds.createSound("bell", SoundConfig.of("high.wav"));
        level.simulation().service(SoundCues.class).play("bell");
        assertThat(studio.listen().tone(HIGH)).isGreaterThan(0.15);
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Asks glibc")
    void loadingAndUnloadingALevel200TimesLevelsOffInNativeMemory() throws Throwable {
        studio.writeTone("streamed.wav", LOW, 11, 1);
        studio.writeTone("decoded.wav", HIGH, 10, 1);
        play(
                "sounds: {theme: {url: streamed.wav, channel: music, autoplay: true}}\n"
                        + radio("url: blip.wav, loop: true"),
                RADIO_MARKER,
                "{name: 'Hum', extras: {sound: 'decoded.wav'}}",
                "{name: 'Hall', mesh: 0, extras: {echo: 'hall'}}");
        long before = NativeHeap.allocatedBytes();
        for (int cycle = 0; cycle < 200; cycle++) {
            levels.await(levels.activate("yard"));
            studio.run(2);
            assertThat(studio.audio.engine().voicesInUse()).isEqualTo(3);
            levels.await(levels.unload("yard"));
            studio.run(1);
        }

        // Keeping the decoded sound of each load would take 190 MB. The JVM's compiler takes some tens at most.
        assertThat(NativeHeap.allocatedBytes() - before).isLessThan(80_000_000);
        assertThat(studio.audio.engine().playbackCount()).isZero();
    }

    private static String radio(String sound) {
        return "spawns: {radio: {entity: Jukebox, config: {sounds: {tune: {" + sound + "}}}}}";
    }

    private Level load(String name, String yaml) throws IOException {
        studio.write(name + ".yaml", "name: " + name + "\n" + yaml);
        levels.register(LevelConfig.read(studio.engine.assets().roots().asset(name + ".yaml")));
        return levels.await(levels.load(name));
    }

    private Level play(String yaml, String... nodes) throws IOException {
        writeScene(nodes);
        Level level = load("yard", "scene: scene.gltf\n" + yaml);
        levels.await(levels.activate("yard"));
        return level;
    }

    /** Mesh 0 spans the box from -1 to 1. A node with children is the only root. */
    private void writeScene(String... nodes) throws IOException {
        ByteBuffer corners = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        corners.asFloatBuffer().put(new float[] {-1, -1, -1, 1, 1, 1, 1, -1, 1});
        Files.write(studio.folder.resolve("corners.bin"), corners.array());
        String scene = """
                {asset: {version: '2.0'}, scenes: [{nodes: %s}], nodes: [%s],
                 meshes: [{primitives: [{attributes: {POSITION: 0}}]}],
                 accessors: [{bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [-1, -1, -1], max: [1, 1, 1]}],
                 bufferViews: [{buffer: 0, byteLength: 36}], buffers: [{uri: 'corners.bin', byteLength: 36}]}
                """.formatted(
                        IntStream.range(0, nodes[0].contains("children") ? 1 : nodes.length)
                                .boxed()
                                .toList(),
                        String.join(",", nodes));
        studio.write("scene.gltf", scene.replaceAll("(\\w+):", "'$1':").replace('\'', '"'));
    }
}
