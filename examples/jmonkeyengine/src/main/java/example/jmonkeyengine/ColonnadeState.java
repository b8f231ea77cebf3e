package example.jmonkeyengine;

import com.jme3.app.Application;
import com.jme3.app.state.BaseAppState;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.colonnade.engine.Engine;
import dev.colonnade.scene.host.SceneMirror;
import java.util.function.Supplier;

/** Runs any Colonnade game in jMonkeyEngine's loop, and shows it under a node. While the state is disabled, the game stands still. */
@SuppressWarnings("NullAway.Init") // jMonkeyEngine calls initialize first.
final class ColonnadeState extends BaseAppState {
    private final Supplier<Engine> game;
    private final Node root;
    private Engine engine;
    private SceneMirror<Node, Spatial> mirror;
    private JmeInput input;

    /** An engine belongs to the thread that opens it, so {@code game} is called on the render thread. */
    ColonnadeState(Supplier<Engine> game, Node root) {
        this.game = game;
        this.root = root;
    }

    JmeInput input() {
        return input;
    }

    @Override
    protected void initialize(Application app) {
        engine = game.get();
        mirror = new SceneMirror<>(new JmeScene(app.getAssetManager(), root));
        input = new JmeInput(engine.input().devices(), app.getCamera());
    }

    @Override
    protected void onEnable() {
        getApplication().getInputManager().addRawInputListener(input);
    }

    @Override
    public void update(float seconds) {
        engine.setViewSize(
                getApplication().getCamera().getWidth(),
                getApplication().getCamera().getHeight());
        engine.frame(seconds);
        mirror.update(engine.simulation(), engine.interpolation());
    }

    @Override
    protected void onDisable() {
        getApplication().getInputManager().removeRawInputListener(input);
        engine.input().devices().focusLost();
    }

    @Override
    protected void cleanup(Application app) {
        mirror.close();
        engine.close();
    }
}
