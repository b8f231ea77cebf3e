package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipLayersRef;
import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackRef;
import dev.colonnade.animation.ClipPlaybackView;
import dev.colonnade.animation.Cue;
import dev.colonnade.animation.PoseAdjuster;
import dev.colonnade.animation.internal.base.Checks;
import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes cues into the state of entities, and notes the names behind their keys. */
public final class ClipPlayer implements Animations, SimulationService {

    private final List<PoseAdjuster> adjusters = new ArrayList<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Casts casts;

    @SuppressWarnings("NullAway.Init") // The same.
    private Names names;

    public static ClipPlayer of(Simulation simulation) {
        return (ClipPlayer) simulation.service(Animations.class);
    }

    @Override
    public void play(ClipPlaybackRef playback, Cue cue) {
        if (cue.restarts() || !isPlaying(playback, cue)) {
            names.add(cue.key(), cue.name());
            CrossFades.change(
                    playback, cue.key(), cue.startSeconds(), cue.fadeSeconds(), cue.loops() && !cue.restarts());
        }
        playback.rate(cue.rate());
        playback.loop(cue.loops());
    }

    @Override
    public void stop(ClipPlaybackRef playback, float fadeSeconds) {
        Checks.notNegative("A fade", fadeSeconds);
        if (playback.clip() != Names.REST) {
            CrossFades.change(playback, Names.REST, 0, fadeSeconds, true);
            playback.loop(true);
        }
    }

    @Override
    public boolean has(long entity, Cue cue) {
        Cast cast = casts.of(entity);
        return cast != null && cast.repertoire.has(cue.key());
    }

    @Override
    public boolean isPlaying(ClipPlaybackView playback, Cue cue) {
        return CrossFades.isSame(playback.clip(), cue.key()) && playback.progress() != ClipPlayback.Progress.ENDED;
    }

    @Override
    public void play(ClipLayersRef layers, String layer, Cue cue, float weight) {
        Checks.share("A layer's weight", weight);
        int key = Names.keyOf(layer);
        names.add(key, layer);
        names.add(cue.key(), cue.name());
        LayerSlots slots = LayerSlots.load(layers);
        slots.play(key, layer, cue, weight);
        slots.store(layers);
    }

    @Override
    public void stop(ClipLayersRef layers, String layer, float fadeSeconds) {
        Checks.notNegative("A fade", fadeSeconds);
        LayerSlots slots = LayerSlots.load(layers);
        slots.stop(Names.keyOf(layer), fadeSeconds);
        slots.store(layers);
    }

    @Override
    public Optional<String> nameOf(int key) {
        return Optional.ofNullable(names.find(key));
    }

    @Override
    @SuppressWarnings(
            "UnnecessaryMethodReference") // It makes an object of its own, so that closing twice removes no other.
    public Subscription addAdjuster(PoseAdjuster adjuster) {

        PoseAdjuster entry = adjuster::adjust;
        adjusters.add(entry);
        return () -> adjusters.remove(entry);
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        casts = simulation.service(Casts.class);
        names = simulation.service(Names.class);
    }

    public List<PoseAdjuster> adjusters() {
        return adjusters;
    }
}
