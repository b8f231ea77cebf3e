package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.mesh.Texture;
import dev.colonnade.samples.light.Panorama;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GraphicsTest {
    private static final String DRAWN = " --headless --validate --size 96x54 --report - --screenshot";

    private static final String EVERY_KEY = """
            name: Everything
            scene: arena.glb
            physics: { gravity: { x: 0, y: -9, z: 0 } }
            preload: [ arena.glb, "arena.glb#Crate" ]
            config: { waves: 3 }
            sounds: { drone: { url: hum.ogg, channel: music, loop: true, autoplay: true, volume: 0.5 } }
            environment: { ibl: noon.hdr, iblResolution: 16, skybox: dusk.jpg, skyboxSize: 4000, rotation: 1, strength: 0.5 }
            shadows: { mode: cascaded, cascades: 2, distance: 50, mapSize: 256, soft: true, spotLights: 1 }
            fog: { color: { r: 0.4, g: 0.4, b: 0.5 }, start: 20, end: 200 }
            clustering: { enabled: true, horizontalTiles: 8, verticalTiles: 8, depthSlices: 8, maxRange: 40 }
            outlines: { chosen: { color: { r: 0, g: 1, b: 0 }, thickness: 3, occlusionStrength: 0.5 } }
            spawns:
                player_start: { entity: PlayerEntity, displayName: Ada, tags: [ character ], config: { health: 50 } }
                enemy_patrol: { entity: EnemyEntity }
            entities:
                door: { entity: DoorEntity, config: { locked: true } }
                crate: { entity: CrateEntity }
            cameras:
                orbit: { type: arcRotate, alpha: 1.4, beta: 1.2, radius: 22, target: { x: 0, y: 1, z: 0 }, active: true }
            lights:
                Sun: { intensity: 0.7 }
                fill: { type: hemispheric, direction: { x: 0, y: 1, z: 0 }, intensity: 0.1 }
                torch: { type: spot, position: { x: 3, y: 6, z: 2 }, angle: 0.9, exponent: 3, intensity: 20 }
                window: { type: rectarea, position: { x: -5, y: 2, z: 0 }, width: 2, height: 3 }
            postProcessing:
                renderer: frameGraph
                exposure: 1.1
                bloom: { weight: 0.4, threshold: 0.7, scale: 0.5, kernel: 16 }
                ssao: { radius: 1, samples: 8, totalStrength: 1 }
                tonemap: { operator: aces }
                chromaticAberration: { amount: 1 }
                grain: { intensity: 10, animated: true }
                vignette: { weight: 2, stretch: 0.4, color: { r: 0.2, g: 0, b: 0 } }
                sharpen: { edge: 0.2, color: 0.9 }
                volumetric: { extinction: 0.005, scattering: 0.005 }
            """;

    @TempDir
    Path folder;

    @BeforeAll
    static void needsRendering() {
        Outcome.assumeRendering();
    }

    @Test
    void aLevelWithEveryKeyDrawsCleanlyAndTheSameAfterRollbacks() throws IOException {
        Files.copy(Path.of("assets/arena.glb"), folder.resolve("arena.glb"));
        Files.copy(Path.of("assets/hum.ogg"), folder.resolve("hum.ogg"));
        Texture noon = Panorama.of("noon", 8, direction -> new Vector3f(1 + direction.y()));
        Files.write(
                folder.resolve("noon.hdr"),
                MemorySegment.ofBuffer(noon.encoded()).toArray(ValueLayout.JAVA_BYTE));
        ImageIO.write(
                new BufferedImage(16, 8, BufferedImage.TYPE_INT_RGB),
                "jpg",
                folder.resolve("dusk.jpg").toFile());
        Path level = Files.writeString(folder.resolve("everything.yaml"), EVERY_KEY);

        int[] straight = draw("play " + level + " --frames 12 --press KeyD@0-11");

        assertThat(draw("play " + level + " --frames 12 --press KeyD@0-11 --rollback 4"))
                .isEqualTo(straight);
        assertThat(IntStream.of(straight).distinct().count()).isGreaterThan(1000);
    }

    @Test
    void theGalleryDrawsCleanlyAndItsMapCoversOnlyACorner() throws IOException {
        int[] plain = draw("gallery --frames 1");
        int[] mapped = draw("gallery --frames 1 --map");

        assertThat(IntStream.range(0, plain.length).filter(i -> plain[i] != mapped[i]))
                .hasSizeGreaterThan(200)
                .allMatch(i -> i % 96 >= 74 && i / 96 <= 18);
    }

    private int[] draw(String command) throws IOException {
        Path picture = folder.resolve("picture.png");
        JsonNode report = Outcome.of(command + DRAWN, picture).json();
        assertThat(report.get("warnings")).isEmpty();
        assertThat(report.get("validationErrors").asInt()).isZero();
        return ImageIO.read(picture.toFile()).getRGB(0, 0, 96, 54, null, 0, 96);
    }
}
