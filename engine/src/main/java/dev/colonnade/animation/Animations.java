package dev.colonnade.animation;

import static java.util.Objects.requireNonNull;

import dev.colonnade.scene.Poser;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.SimulationService;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Changes what entities play, from any system or behavior, which takes it as {@code @Reads}. It makes no garbage, and any number of
 * threads may call it, each with its own entity's state. To do the same by handle, use the operations of {@link Animator}.
 *
 * <p>A name that the entity's model lacks plays its idle clip, with one warning.
 */
public final class Animations implements SimulationService {
    private final Names names = new Names();
    private final List<PoseAdjuster> adjusters = new ArrayList<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Casts casts;

    private Animations() {}

    /**
     * A copy of a builder {@linkplain Scene#addTo with a scene}, whose simulations have this service and {@link Bones}, and advance
     * their clips after the game's systems and before its late ones. An engine does it for its own, ahead of physics.
     */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .systemsLast(AnimationSystems.class)
                .ownService(Animations.class, Animations::new)
                .ownService(Bones.class, Bones::new)
                .ownService(Poser.class, FramePoser::new);
    }

    /**
     * Cross-fades to a clip. It may be called in every step: one that is under way only takes on the cue's rate and looping.
     *
     * <p>A fade that is interrupted by the clip that it leaves turns back smoothly. For any other, the lighter of its two clips is
     * dropped, so the pose jumps by at most half of their difference.
     */
    public void play(ClipPlaybackRef playback, Cue cue) {
        if (cue.restart || !isPlaying(playback, cue)) {
            names.add(cue.key, cue.name());
            CrossFades.change(playback, cue.key, cue.startSeconds, cue.fadeSeconds, cue.loop && !cue.restart);
        }
        playback.rate(cue.rate);
        playback.loop(cue.loop);
    }

    /** Fades to the model's rest pose. To hold the present pose instead, set the rate to zero. */
    public void stop(ClipPlaybackRef playback, float fadeSeconds) {
        Checks.notNegative("A fade", fadeSeconds);
        if (playback.clip() != Names.REST) {
            CrossFades.change(playback, Names.REST, 0, fadeSeconds, true);
            playback.loop(true);
        }
    }

    /** Whether an entity's model has a clip, role or blend of the cue's name. It has none in the step of its spawn. */
    public boolean has(CastingView model, Cue cue) {
        Cast cast = casts.get(model.number());
        return cast != null && cast.repertoire.has(cue.key);
    }

    /** Whether it was last given that name, or for {@code idle} none, and has not ended. */
    public boolean isPlaying(ClipPlaybackView playback, Cue cue) {
        return CrossFades.isSame(playback.clip(), cue.key) && playback.progress() != ClipPlayback.Progress.ENDED;
    }

    /**
     * Fades a clip in on one of the model's {@linkplain AnimatedModel#layer layers}, in place of what that plays. One that does
     * not loop fades out again when it ends.
     *
     * @param weight from 0 to 1. If the clip is under way there, it only moves to this weight, and takes on the rate and looping.
     * @throws IllegalStateException if {@link ClipLayers#CAPACITY} other layers are playing
     */
    public void play(ClipLayersRef layers, String layer, Cue cue, float weight) {
        Checks.share("A layer's weight", weight);
        int key = Names.keyOf(layer);
        names.add(key, layer);
        names.add(cue.key, cue.name());
        LayerSlots slots = LayerSlots.load(layers);
        slots.play(key, layer, cue, weight);
        slots.store(layers);
    }

    /** Fades out what a layer plays, if anything. */
    public void stop(ClipLayersRef layers, String layer, float fadeSeconds) {
        Checks.notNegative("A fade", fadeSeconds);
        LayerSlots slots = LayerSlots.load(layers);
        slots.stop(Names.keyOf(layer), fadeSeconds);
        slots.store(layers);
    }

    /**
     * The name behind a {@linkplain Cue#key key}, such as that of a {@link AnimationEvents.ClipEvent}. It is known for the clips,
     * roles and blends of every model in use.
     */
    public Optional<String> nameOf(int key) {
        return Optional.ofNullable(names.find(key));
    }

    /** Lets it change the poses that frames draw, after those that were added before. Call it between steps. */
    public void addAdjuster(PoseAdjuster adjuster) {
        adjusters.add(requireNonNull(adjuster, "adjuster"));
    }

    /** Returns whether it had been added. */
    public boolean removeAdjuster(PoseAdjuster adjuster) {
        return adjusters.remove(adjuster);
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        casts = new Casts(simulation, names);
    }

    @Override
    public void beforeStep() {
        casts.update();
    }

    /** Sets the clip of a new entity, and leaves its time, rate and looping as they were given. */
    void begin(ClipPlaybackRef playback, String name) {
        playback.clip(Names.keyOf(name));
        names.add(playback.clip(), name);
    }

    Casts casts() {
        return casts;
    }

    List<PoseAdjuster> adjusters() {
        return adjusters;
    }
}
