package dev.colonnade.distribution;

import static dev.colonnade.distribution.Terminal.CHECKOUT;
import static dev.colonnade.distribution.Terminal.JAVA;
import static dev.colonnade.distribution.Terminal.MAVEN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.distribution.Terminal.Result;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A new user's way from {@code scripts/new-game} to a jar on a player's machine. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The scripts need Bash")
class StarterTest {
    private static final Path NEW_GAME = CHECKOUT.resolve("scripts/new-game");

    /** Installs the classes and shaders that this build has just compiled. */
    private static final String REUSE = "-Dmaven.main.skip -Dexec.skip -Dmaven.resources.skip";

    @TempDir
    static Path temporary;

    private static ScratchRepository scratch;
    private static Path repository;
    private static Path project;
    private static Terminal player;

    @BeforeAll
    static void makeAndBuildAGame() throws Exception {
        scratch = ScratchRepository.create(temporary.resolve("maven repository"));
        repository = scratch.mavenArgument();
        project = temporary.resolve("my games/first game");
        Terminal.in(temporary)
                .run(NEW_GAME, Path.of("my games/first game"), repository, REUSE)
                .succeeded();

        Result build = Terminal.awayFromTheCheckout(project)
                .run(MAVEN, "-B", repository, "package")
                .succeeded();
        assertThat(build.out()).contains("game.MyGameTest").doesNotContain("overlapping");

        Path elsewhere = Files.createDirectory(temporary.resolve("a player's folder"));
        Files.move(project.resolve("target/game.jar"), elsewhere.resolve("game.jar"));
        player = Terminal.awayFromTheCheckout(elsewhere);
    }

    @AfterAll
    static void unlink() throws IOException {
        scratch.unlink();
    }

    @Test
    void theJarDrawsItsLevel() throws Exception {
        Picture.assumeRendering();

        Result run = play("--frames 20 --size 320x180 --screenshot yard.png --report -");

        assertThat(run.json().get("drawCalls").asInt()).isPositive();
        assertThat(run.json().get("warnings")).isEmpty();
        assertQuiet(run);
        Picture picture = Picture.read(player.folder().resolve("yard.png"));
        Color sky = picture.at(0, 0);
        assertThat(sky.getBlue()).isGreaterThan(sky.getRed() + 30);
        assertThat(picture.pixels()
                        .filter(c -> c.getGreen() > c.getBlue() && c.getGreen() > c.getRed())
                        .count())
                .as("the ground")
                .isGreaterThan(5000);
        assertThat(picture.pixels().filter(c -> c.getRed() > c.getGreen() + 20).count())
                .as("the crates")
                .isBetween(100L, 5000L);
        assertThat(picture.pixels()
                        .filter(c -> c.getBlue() > 2 * c.getRed() + 20)
                        .count())
                .as("the player")
                .isBetween(20L, 1000L);
    }

    @Test
    void theJarTakesTheLaunchersOptionsAndHasSimd() throws Exception {
        Result run = play("--no-render --frames 30 --press KeyD@0-29 --record run.replay --audio-out run.wav --dump");

        JsonNode report = run.json();
        assertQuiet(run);
        assertThat(report.get("simd").asBoolean()).isTrue();
        assertThat(report.get("ticks").asInt()).isEqualTo(30);
        assertThat(report.get("entities"))
                .filteredOn(entity -> entity.get("name").asText().equals("Player"))
                .singleElement()
                .satisfies(entity ->
                        assertThat(entity.at("/state/position/x").asDouble()).isGreaterThan(1));
        assertThat(Files.size(player.folder().resolve("run.wav"))).isGreaterThan(90_000);
        assertThat(play("--no-render --replay run.replay --report -").json().get("stateHash"))
                .isEqualTo(report.get("stateHash"));
    }

    @Test
    void theJarPassesOnTheExitStatusAndThePlayersFlags() throws Exception {
        Result run = player.run(JAVA, "-XX:+PrintCommandLineFlags -Xmx64m -jar game.jar --no-such-option");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).startsWith("error: Unknown option");
        assertThat(run.out().lines())
                .filteredOn(flags -> flags.contains("CompileCommand"))
                .singleElement()
                .asString()
                .contains("MaxHeapSize=67108864");
    }

    @Test
    void theJarKeepsLicencesAndLeavesOutTheMp3Decoder() throws IOException {
        try (JarFile jar = new JarFile(player.folder().resolve("game.jar").toFile())) {
            assertThat(text(jar, "META-INF/NOTICE")).contains("Jackson", "FontBox");
            assertThat(text(jar, "META-INF/LICENSE.txt")).contains("Apache License", "QOS.ch");
            assertThat(text(jar, "META-INF/colonnade/licences.md")).contains("LWJGL");
            assertThat(jar.stream()).noneMatch(entry -> entry.getName().startsWith("javazoom/"));
        }
    }

    @Test
    void theProjectHasNothingOfTheCheckoutOrTheTutorial() throws IOException {
        assertThat(project.resolve(".gitignore")).exists();
        assertThat(project.resolve("src/tutorial")).doesNotExist();
        assertThat(Files.readString(project.resolve("pom.xml"))).doesNotContain(CHECKOUT.toString());
    }

    @Test
    void theEngineIsInstalledAgainOnlyIfItIsOlderThanItsSources() throws Exception {
        Terminal terminal = Terminal.in(temporary);
        assertThat(terminal.run(NEW_GAME, "second", repository, REUSE)
                        .succeeded()
                        .err())
                .doesNotContain("Installing");

        try (Stream<Path> files = Files.walk(scratch.folder().resolve("dev/colonnade/colonnade-audio"))) {
            for (Path file : files.toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            }
        }
        assertThat(terminal.run(NEW_GAME, "third", repository, REUSE)
                        .succeeded()
                        .err())
                .contains("Installing");
    }

    private static Result play(String options) throws IOException, InterruptedException {
        return player.run(JAVA, "-jar game.jar", options).succeeded();
    }

    /** The starter has no sound until the tutorial adds it, which {@code --audio-out} points out. */
    private static void assertQuiet(Result run) {
        assertThat(run.err().lines()).allMatch(line -> line.matches("Loading .*|Wrote .*|.* no audio channels.*"));
    }

    private static String text(JarFile jar, String name) throws IOException {
        return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), UTF_8);
    }
}
