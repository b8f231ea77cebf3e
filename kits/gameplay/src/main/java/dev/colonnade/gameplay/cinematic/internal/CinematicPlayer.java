package dev.colonnade.gameplay.cinematic.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.cinematic.CameraPose;
import dev.colonnade.gameplay.cinematic.CinematicKind;
import dev.colonnade.gameplay.cinematic.CinematicState;
import dev.colonnade.gameplay.cinematic.CinematicStateView;
import dev.colonnade.gameplay.cinematic.Cinematics;
import dev.colonnade.gameplay.cinematic.internal.config.CinematicConfig;
import dev.colonnade.gameplay.cinematic.internal.config.Shot;
import dev.colonnade.gameplay.cinematic.internal.config.ShotPoint;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.ScriptIndex;
import dev.colonnade.input.Binding;
import dev.colonnade.overlay.Canvas;
import dev.colonnade.render.Camera;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Starts and stops cinematics, and draws the one that is playing. */
public final class CinematicPlayer implements Cinematics {

    private static final float BAR_HEIGHT = 0.1f;
    private static final double BAR_SECONDS = 0.4;

    private final Engine engine;
    private final CinematicIndex reel;
    private CinematicStateView playing;
    private @Nullable Shot backdrop;

    /** Takes over the camera filter of each scene that the engine runs. Its builder must come from {@link #addTo}. */
    public CinematicPlayer(Engine engine, CinematicConfig config) {
        this.engine = engine;
        reel = new CinematicIndex(config);
        config.skipWith().forEach(source -> engine.input().bind(Binding.trigger(SKIP, source)));
        playing = engine.simulation().resourceView(CinematicStateView.class);
        engine.scene().setCameraFilter(this::direct);
        engine.onBind(simulation -> {
            playing = simulation.resourceView(CinematicStateView.class);
            Scene.of(simulation).setCameraFilter(this::direct);
        });
        if (config.letterbox()) {
            engine.overlay().add(-1, this::paintBars);
        }
    }

    /** A copy of a builder that has {@link ScriptIndex}, whose simulations keep the resource {@link CinematicState}. */
    public static SimulationBuilder addTo(SimulationBuilder builder, CinematicConfig config) {
        return builder.copy()
                .service(CinematicIndex.class, new CinematicIndex(config))
                .systems(CinematicSystems.class);
    }

    @Override
    public void play(CinematicKind kind, String id) {
        var _ = reel.get(kind, id);
        send(GameAction.of(kind == CinematicKind.SHOT ? Verb.PLAY_SHOT : Verb.PLAY_SEQUENCE, id));
    }

    @Override
    public void stop() {
        send(GameAction.of(Verb.PLAYER_CAMERA));
    }

    @Override
    public boolean isPlaying() {
        return playing.active();
    }

    @Override
    public Optional<CinematicState> playing() {
        return isPlaying() ? Optional.of(playing.get()) : Optional.empty();
    }

    @Override
    public float lengthSeconds(CinematicKind kind, String id) {
        return reel.get(kind, id).length();
    }

    @Override
    public CameraPose pose(String shot, double seconds) {
        return ShotPaths.pose(reel.shot(shot), seconds, this::placeOf);
    }

    @Override
    public void setBackdrop(@Nullable String shot) {
        backdrop = shot == null ? null : reel.shot(shot);
    }

    private void send(GameAction action) {
        engine.bus().emitter(RunActionsEmitter.class).emit(List.of(action), Entities.NONE, Entities.NONE);
    }

    /** The camera that this frame shows in place of the scene's own, which is that one while nothing plays. */
    public Camera direct(Camera own) {
        Timeline timeline = isPlaying() ? reel.find(playing.kind(), playing.id()) : null;
        if (timeline != null) {
            return timeline.camera(drawn(playing.time()), own, this::placeOf);
        } else if (backdrop == null) {
            return own;
        }
        double seconds = drawn(engine.simulation().tick() * engine.simulation().stepSeconds());
        double swing = Math.abs(Math.IEEEremainder(seconds, 2.0 * backdrop.length()));
        return ShotPaths.toCamera(ShotPaths.pose(backdrop, swing, this::placeOf), own);
    }

    /** The moment that the frame shows, for a clock as of the latest step. */
    private double drawn(double seconds) {
        return Math.max(
                0, seconds - (1 - engine.interpolation()) * engine.simulation().stepSeconds());
    }

    /** An object that is not there stands at the origin. */
    private Vector3d placeOf(ShotPoint spot) {
        Vector3d place = new Vector3d();
        Simulation simulation = engine.simulation();
        WorldTransforms transforms = simulation.service(WorldTransforms.class);
        long entity = spot.object() == null ? Entities.NONE : find(spot.object().value(), simulation);
        if (transforms.has(entity)) {
            transforms.drawnAbsolute(entity, engine.interpolation(), place);
        }
        return place.add(spot.offset().x(), spot.offset().y(), spot.offset().z());
    }

    private static long find(String id, Simulation simulation) {
        if (!id.equals(GameAction.PLAYER)) {
            return simulation.find(id);
        }
        Query players = simulation.query(Filter.with(Player.class));
        return players.isEmpty() ? Entities.NONE : players.sortBySpawnOrder().get(0);
    }

    private void paintBars(Canvas canvas) {
        if (isPlaying()) {
            double time = drawn(playing.time());
            double shown = ShotPaths.eased(Shot.Ease.SMOOTH, Math.min(time, playing.length() - time) / BAR_SECONDS);
            float height = (float) shown * BAR_HEIGHT * canvas.height();
            canvas.fill(0, 0, canvas.width(), height, 0xFF000000);
            canvas.fill(0, canvas.height() - height, canvas.width(), height, 0xFF000000);
        }
    }
}
