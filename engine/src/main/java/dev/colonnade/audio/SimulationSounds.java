package dev.colonnade.audio;

import dev.colonnade.audio.echo.EchoArea;
import dev.colonnade.audio.echo.Room;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The soundscape of one simulation, which follows its entities and carries out its cues. */
final class SimulationSounds implements Soundscape, SimulationService {
    /** A one-shot that cannot start within this long is left out, since it would no longer match the picture. */
    static final float LATE_SECONDS = 0.25f;

    private static final System.Logger LOG = System.getLogger(Soundscape.class.getName());

    /** A game may make the same mistake for every entity, each with a message of its own. */
    private static final int MAX_WARNINGS = 100;

    private record Parts(CueQueue cues, Emitters emitters, Fixtures fixtures) {}

    private final AudioHost host;
    private final Map<String, List<Sound>> named = new LinkedHashMap<>();
    private final Set<String> warned = new HashSet<>();

    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private Parts parts;

    private boolean closed;

    SimulationSounds(AudioHost host) {
        this.host = host;
    }

    @Override
    public AudioManager audio() {
        return host.manager();
    }

    @Override
    public Sound createSound(String name, SoundConfig config) {
        if (closed) {
            throw new IllegalStateException("The sound '" + name + "' cannot be made, for its simulation is closed.");
        }
        Sound sound = audio().createSound(name, config);
        sound.home = this;
        named.computeIfAbsent(name, _ -> new ArrayList<>()).add(sound);
        return sound;
    }

    @Override
    public Sound createSound(String name, SoundConfig config, Matrix4fc transform, AdoptedNode carrier) {
        Sound sound = createSound(name, config);
        if (carrier.equals(AdoptedNode.NONE)) {
            sound.spot.moveTo(transform.m30(), transform.m31(), transform.m32());
        } else {
            parts.fixtures.add(sound.spot, transform, carrier);
        }
        return sound;
    }

    @Override
    public Sound sound(String name) {
        return named(name).getFirst();
    }

    @Override
    public CompletableFuture<?> loaded() {
        return CompletableFuture.allOf(named.values().stream()
                .flatMap(List::stream)
                .map(sound -> sound.file.read())
                .toArray(CompletableFuture<?>[]::new));
    }

    @Override
    public void addEchoArea(EchoArea area) {
        parts.fixtures.add(area);
    }

    @Override
    public boolean removeEchoArea(EchoArea area) {
        return parts.fixtures.remove(area);
    }

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        if (usedInSteps) {
            throw new IllegalArgumentException(
                    "A behavior or system takes the Soundscape, which a rollback would play twice. Take SoundCues instead.");
        }
        parts = new Parts(
                CueQueue.of(simulation.service(SoundCues.class)),
                new Emitters(simulation, this),
                new Fixtures(simulation));
    }

    @Override
    public void beforeStep() {
        parts.emitters.beforeStep();
    }

    @Override
    public void settle() {
        parts.emitters.settle();
    }

    @Override
    public void close() {
        closed = true;
        named.values().forEach(sounds -> sounds.forEach(Sound::close));
        parts.emitters.close();
        if (isHeard()) {
            host.heard = null;
        }
    }

    boolean isHeard() {
        return equals(host.heard);
    }

    /** Whether what is still playing must end, rather than wait to be heard again. */
    boolean isClosed() {
        return closed;
    }

    Emitters emitters() {
        return parts.emitters;
    }

    List<Sound> named(String name) {
        List<Sound> sounds = named.get(name);
        if (sounds == null) {
            throw new IllegalArgumentException(
                    "The level has no sound '" + name + "'. " + Spelling.advice(name, named.keySet()));
        }
        return sounds;
    }

    void forget(Sound sound) {
        List<Sound> namesakes = named.get(sound.name());
        if (!closed && namesakes != null && namesakes.remove(sound)) {
            parts.fixtures.remove(sound.spot);
            if (namesakes.isEmpty()) {
                named.remove(sound.name());
            }
        }
    }

    void update(float interpolation) {
        parts.emitters.follow();
        parts.cues.deliver(this);
        parts.emitters.place(interpolation);
        parts.fixtures.update(interpolation);
    }

    @Nullable
    Room roomAt(Vector3dc listener) {
        return parts.fixtures.roomAt(listener);
    }

    /** Logs each problem once. What the simulation asks for cannot fail it, since sound never changes the game. */
    void warn(String problem) {
        if (warned.size() < MAX_WARNINGS && warned.add(problem)) {
            LOG.log(System.Logger.Level.WARNING, problem);
        }
    }
}
