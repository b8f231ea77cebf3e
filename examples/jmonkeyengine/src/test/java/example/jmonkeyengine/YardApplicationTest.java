package example.jmonkeyengine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.input.KeyInput;
import com.jme3.input.event.KeyInputEvent;
import com.jme3.math.Vector3f;
import com.jme3.system.JmeSystem;
import com.jme3.util.BufferUtils;
import dev.colonnade.render.internal.RenderBackend;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class YardApplicationTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;

    /** Plays a script of its own frames in place of the first real one. */
    private static final class Scripted extends YardApplication {
        final CompletableFuture<Void> ended = new CompletableFuture<>();
        final ByteBuffer picture = BufferUtils.createByteBuffer(4 * WIDTH * HEIGHT);
        volatile boolean opened;
        private boolean played;

        Scripted() {
            super(WIDTH, HEIGHT);
        }

        @Override
        public void update() {
            if (!played) {
                opened = true;
                played = true;
                try {
                    play();
                    ended.complete(null);
                } catch (IOException | RuntimeException | AssertionError e) {
                    ended.completeExceptionally(e);
                }
                stop();
            }
        }

        @Override
        public void handleError(String message, Throwable cause) {
            ended.completeExceptionally(new IllegalStateException(message, cause));
        }

        private void play() throws IOException {
            run(1);
            assertThat(colorAt(0, 5, 0)).as("the crane").isEqualTo("blue");
            assertThat(colorAt(3, 0.5f, 0)).as("the lawn").isEqualTo("green");
            assertThat(colorAt(3, 5, 0)).as("the sky").isEqualTo("grey");

            key(KeyInput.KEY_D, true);
            run(5);
            // The repeats of a held key do not count as pressed.
            input().onKeyEvent(new KeyInputEvent(KeyInput.KEY_D, '\0', false, true));
            run(5);
            key(KeyInput.KEY_D, false);
            key(KeyInput.KEY_SPACE, true);
            key(KeyInput.KEY_SPACE, false);
            run(2);
            assertThat(colorAt(0, 5, 0)).isEqualTo("grey");
            assertThat(colorAt(3, 5, 0)).isEqualTo("blue");
            assertThat(colorAt(3, 4, 0)).as("the crate").isEqualTo("red");

            run(40);
            try (OutputStream file = Files.newOutputStream(Path.of("target/yard.png"))) {
                JmeSystem.writeImageFile(file, "png", BufferUtils.clone(picture), WIDTH, HEIGHT);
            }
            assertThat(colorAt(3, 4, 0)).isEqualTo("grey");
            assertThat(colorAt(3, 0.5f, 0)).as("the crate, on the lawn").isEqualTo("red");

            run(45);
            assertThat(colorAt(3, 0.5f, 0)).as("where it was").isEqualTo("green");

            stateManager.detach(stateManager.getState(ColonnadeState.class));
            run(1);
            assertThat(rootNode.getChildren()).isEmpty();
        }

        /** Runs frames of a twentieth of a second, and draws the last. */
        private void run(int frames) {
            for (int frame = 0; frame < frames; frame++) {
                stateManager.update(0.05f);
            }
            rootNode.updateGeometricState();
            guiNode.updateGeometricState();
            renderManager.render(0.05f, true);
            renderer.readFrameBuffer(null, picture.clear());
        }

        private void key(int code, boolean down) {
            input().onKeyEvent(new KeyInputEvent(code, '\0', down, false));
        }

        private JmeInput input() {
            return stateManager.getState(ColonnadeState.class).input();
        }

        private String colorAt(float x, float y, float z) {
            Vector3f pixel = cam.getScreenCoordinates(new Vector3f(x, y, z));
            int at = 4 * (Math.round(pixel.y) * WIDTH + Math.round(pixel.x));
            int r = picture.get(at) & 0xFF;
            int g = picture.get(at + 1) & 0xFF;
            int b = picture.get(at + 2) & 0xFF;
            if (r > 1.5 * Math.max(g, b)) {
                return "red";
            } else if (g > 1.5 * Math.max(r, b)) {
                return "green";
            }
            return b > 1.5 * Math.max(r, g) ? "blue" : "grey";
        }
    }

    @Test
    void jMonkeyEngineDrawsWhatItsInputMakesTheGameDo() throws Exception {
        assertThat(ServiceLoader.load(RenderBackend.class)).isEmpty();
        Scripted application = new Scripted();

        application.start();
        Throwable failure = application.ended.handle((_, thrown) -> thrown).get(2, TimeUnit.MINUTES);

        assumeTrue(
                application.opened || Boolean.getBoolean("colonnade.requireRendering"),
                "No window with OpenGL: " + failure);
        application.ended.join();
        application.stop(true);
    }
}
