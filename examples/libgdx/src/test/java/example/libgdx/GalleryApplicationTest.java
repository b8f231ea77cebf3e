package example.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.colonnade.render.internal.RenderBackend;
import java.util.ServiceLoader;
import java.util.zip.Deflater;
import org.junit.jupiter.api.Test;

class GalleryApplicationTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 240;

    private boolean opened;
    private GalleryScreen screen;
    private Pixmap picture;

    @Test
    void libGdxDrawsWhatItsInputMakesTheGameDo() {
        assertThat(ServiceLoader.load(RenderBackend.class)).isEmpty();
        inWindow(() -> {
            GalleryApplication application = new GalleryApplication();
            application.create();
            screen = (GalleryScreen) application.getScreen();
            InputProcessor input = Gdx.input.getInputProcessor();

            run(1);
            assertThat(colorAt(0, 0.5f, 0)).as("the gun").isEqualTo("blue");
            assertThat(colorAt(3, 0.5f, 0)).as("the lawn").isEqualTo("green");
            assertThat(colorAt(10, 0, -8)).as("beside it").isEqualTo("grey");

            input.keyDown(Keys.D);
            run(10);
            input.keyUp(Keys.D);
            input.touchDown(0, 0, 0, Buttons.LEFT);
            input.touchUp(0, 0, 0, Buttons.LEFT);
            run(10);
            PixmapIO.writePNG(Gdx.files.local("target/gallery.png"), picture, Deflater.DEFAULT_COMPRESSION, true);
            assertThat(colorAt(0, 0.5f, 0)).isEqualTo("green");
            assertThat(colorAt(3, 0.5f, 0)).isEqualTo("blue");
            assertThat(colorAt(3, 0.5f, -5.8f)).as("the shot").isEqualTo("red");
            assertThat(Mesh.getManagedStatus()).contains("{ 3 }");

            run(12);
            for (float z = -3; z > -11.5f; z -= 0.25f) {
                assertThat(colorAt(3, 0.5f, z)).isNotEqualTo("red");
            }
            assertThat(Mesh.getManagedStatus()).as("The shots' model is freed").contains("{ 2 }");

            application.dispose();
            assertThat(Mesh.getManagedStatus()).contains("{ 0 }");
            picture.dispose();
        });
    }

    /** Runs frames of a twentieth of a second, and keeps the last picture. */
    private void run(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            screen.render(0.05f);
        }
        if (picture != null) {
            picture.dispose();
        }
        picture = Pixmap.createFromFrameBuffer(
                0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    }

    private String colorAt(float x, float y, float z) {
        Vector3 pixel = screen.camera.project(new Vector3(x, y, z), 0, 0, picture.getWidth(), picture.getHeight());
        Color color = new Color(picture.getPixel((int) pixel.x, (int) pixel.y));
        if (color.r > 1.5f * Math.max(color.g, color.b)) {
            return "red";
        } else if (color.g > 1.5f * Math.max(color.r, color.b)) {
            return "green";
        }
        return color.b > 1.5f * Math.max(color.r, color.g) ? "blue" : "grey";
    }

    private void inWindow(Runnable test) {
        var config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(WIDTH, HEIGHT);
        config.disableAudio(true);
        var listener = new ApplicationAdapter() {
            @Override
            public void create() {
                opened = true;
                test.run();
                Gdx.app.exit();
            }
        };
        try {
            new Lwjgl3Application(listener, config);
        } catch (GdxRuntimeException e) {
            assumeTrue(opened || Boolean.getBoolean("colonnade.requireRendering"), "No window with OpenGL: " + e);
            throw e;
        }
        assertThat(opened).isTrue();
    }
}
