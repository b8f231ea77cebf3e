package example.libgdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.lwjgl3.DefaultLwjgl3Input;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.colonnade.engine.Engine;
import dev.colonnade.scene.host.SceneMirror;

/** Runs the game in libGDX's loop, and draws it with libGDX's camera and lights. */
final class GalleryScreen extends ScreenAdapter {
    final PerspectiveCamera camera = new PerspectiveCamera();

    private final Engine engine = Gallery.open();
    private final GdxScene scene = new GdxScene();
    private final SceneMirror<Model, ModelInstance> mirror = new SceneMirror<>(scene);
    private final ModelBatch batch = new ModelBatch();
    private final Environment lights = new Environment();

    @Override
    public void show() {
        Gdx.input.setInputProcessor(
                new GdxInput((DefaultLwjgl3Input) Gdx.input, engine.input().devices()));
        camera.position.set(0, 7, 6);
        camera.lookAt(0, 0, -3);
        lights.set(ColorAttribute.createAmbientLight(0.4f, 0.4f, 0.4f, 1));
        lights.add(new DirectionalLight().set(0.6f, 0.6f, 0.6f, -0.4f, -1, -0.5f));
    }

    @Override
    public void resize(int width, int height) {
        engine.setViewSize(width, height);
        camera.viewportWidth = width;
        camera.viewportHeight = height;
        camera.update();
    }

    @Override
    public void render(float seconds) {
        engine.frame(seconds);
        mirror.update(engine.simulation(), engine.interpolation());

        ScreenUtils.clear(0.1f, 0.1f, 0.1f, 1, true);
        batch.begin(camera);
        batch.render(scene.instances, lights);
        batch.end();
    }

    @Override
    public void dispose() {
        mirror.close();
        engine.close();
        batch.dispose();
    }
}
