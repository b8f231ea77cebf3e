package dev.colonnade.gameplay.player.internal.camera;

import dev.colonnade.camera.CameraRig;
import dev.colonnade.ecs.Entities;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.gameplay.player.PlayerCamera;
import dev.colonnade.gameplay.player.internal.config.PlayerCameraConfig;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.input.DeviceState;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Follows the local player from one simulation to the next, and stands in for the scene's rig meanwhile. */
public final class FollowCamera implements PlayerCamera, CameraRig {
    private final Engine engine;
    private final PlayerCameraConfig setup;
    private final TopDownCursor pointing;
    private UnaryOperator<Camera> director = UnaryOperator.identity();
    private ViewFollower follower;
    private Scene scene;
    private int index;
    private @Nullable LongSupplier given;
    private int hiddenLayers;

    /** What the scene had before this took over; null while it has not. */
    private @Nullable Runnable giveBack;

    /** Starts to follow player 0. */
    public FollowCamera(Engine engine, PlayerCameraConfig setup) {
        this.engine = engine;
        this.setup = setup;
        follower = new ViewFollower(engine.simulation(), setup);
        scene = engine.scene();
        pointing = new TopDownCursor(engine, () -> follower);
        engine.onBind(this::bind);
        engine.onEveryFrame(seconds -> {
            find();
            follower.hear(engine.input().actions(), index);
            follow(seconds, director);
        });
    }

    @Override
    public void setPlayer(int playerIndex) {
        pointing.setPlayer(playerIndex);
        index = playerIndex;
        given = null;
    }

    @Override
    public void follow(LongSupplier entity) {
        given = entity;
    }

    /**
     * Tells it what the picture is taken from in place of its view, as by a cinematic. The player's body is left out only while
     * that is inside its head.
     */
    public void setDirector(UnaryOperator<Camera> shownFor) {
        director = shownFor;
    }

    @Override
    public long player() {
        return find();
    }

    @Override
    public CameraMode mode() {
        find();
        return follower.mode();
    }

    @Override
    public List<CameraMode> modes() {
        return player() == Entities.NONE ? List.of() : setup.modes();
    }

    @Override
    public boolean switchTo(CameraMode mode) {
        if (!modes().contains(mode)) {
            return false;
        }
        GameAction action = GameAction.of(Verb.SWITCH_CAMERA).withValue(Spelling.of(mode));
        engine.simulation().emitter(RunActionsEmitter.class).emit(List.of(action), player(), Entities.NONE);
        return true;
    }

    @Override
    public Optional<Camera> view() {
        return follower.view();
    }

    @Override
    public boolean wantsCursorCaptured() {
        return mode().looksAround() && !engine.isPaused() && !follower.isInDialogue();
    }

    @Override
    public Camera update(DeviceState devices, double seconds) {
        return view().orElse(scene.camera());
    }

    private long find() {
        return given == null ? follower.find(index) : follower.take(given.getAsLong());
    }

    private void bind(Simulation simulation) {
        hide(0);
        release();
        scene = Scene.of(simulation);
        follower = new ViewFollower(simulation, setup);
        find();
        // The director may not have heard of this simulation yet.
        follow(0, UnaryOperator.identity());
    }

    private void follow(double seconds, UnaryOperator<Camera> shownFor) {
        follower.follow(engine.interpolation(), seconds);
        if (view().isEmpty()) {
            release();
        } else if (giveBack == null) {
            Scene taken = scene;
            CameraRig rig = scene.cameraRig().orElse(null);
            Camera fixed = scene.camera();
            giveBack = rig == null ? () -> taken.setCamera(fixed) : () -> taken.setCamera(rig);
            scene.setCamera(this);
        }
        hide(view().isEmpty() ? 0 : follower.hiddenLayers(shownFor.apply(view().get())));
    }

    private void release() {
        if (giveBack != null && scene.cameraRig().filter(this::equals).isPresent()) {
            giveBack.run();
        }
        giveBack = null;
    }

    private void hide(int layers) {
        if (layers != hiddenLayers) {
            scene.graphics().setLayers((scene.graphics().layers() | hiddenLayers) & ~layers);
            hiddenLayers = layers;
        }
    }
}
