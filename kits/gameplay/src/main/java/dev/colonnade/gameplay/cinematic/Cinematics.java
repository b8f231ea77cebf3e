package dev.colonnade.gameplay.cinematic;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Query;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.RunActionsEmitter;
import dev.colonnade.gameplay.script.ScriptIndex;
import dev.colonnade.gameplay.script.Verb;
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

/** Plays a game's shots and sequences on an engine, to whose thread it belongs, and shows them. */
public final class Cinematics {
    /** The input action that skips what is playing. */
    public static final String SKIP = "skipCinematic";

    private static final float BAR_HEIGHT = 0.1f;
    private static final double BAR_SECONDS = 0.4;

    private final Engine engine;
    private final CinematicIndex reel;
    private CinematicStateView playing;
    private @Nullable Shot backdrop;

    /** Takes over the camera filter of each scene that the engine runs. Its builder must come from {@link #addTo}. */
    public Cinematics(Engine engine, CinematicConfig config) {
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

    /**
     * Plays a shot or sequence from the next step on, in place of any other.
     *
     * @throws IllegalArgumentException if there is none of that name
     */
    public void play(CinematicKind kind, String id) {
        var _ = reel.get(kind, id);
        send(GameAction.of(kind == CinematicKind.SHOT ? Verb.PLAY_SHOT : Verb.PLAY_SEQUENCE, id));
    }

    /** Ends what is playing in the next step. The camera is then where it was, in the same mode. */
    public void stop() {
        send(GameAction.of(Verb.PLAYER_CAMERA));
    }

    public boolean isPlaying() {
        return playing.active();
    }

    public Optional<CinematicState> playing() {
        return isPlaying() ? Optional.of(playing.get()) : Optional.empty();
    }

    /** In seconds. */
    public float length(CinematicKind kind, String id) {
        return reel.get(kind, id).length();
    }

    /** Where a shot would put the camera so many seconds in, with the entities where they are now. */
    public CameraPose pose(String shot, double seconds) {
        return reel.shot(shot).pose(seconds, this::placeOf);
    }

    /** Views the scene through a shot that goes back and forth while nothing plays, as behind a title; or for null, no longer. */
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
        return backdrop.pose(swing, this::placeOf).toCamera(own);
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
            double shown = Shot.Ease.SMOOTH.apply(Math.min(time, playing.length() - time) / BAR_SECONDS);
            float height = (float) shown * BAR_HEIGHT * canvas.height();
            canvas.fill(0, 0, canvas.width(), height, 0xFF000000);
            canvas.fill(0, canvas.height() - height, canvas.width(), height, 0xFF000000);
        }
    }
}
