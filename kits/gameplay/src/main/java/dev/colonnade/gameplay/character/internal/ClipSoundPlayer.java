package dev.colonnade.gameplay.character.internal;

import static java.util.Objects.requireNonNullElse;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.animation.Animations;
import dev.colonnade.animation.ClipEventView;
import dev.colonnade.audio.SoundConfig;
import dev.colonnade.audio.SoundCues;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.character.AnimEventEmitter;
import dev.colonnade.gameplay.character.CharacterEvents;
import dev.colonnade.gameplay.character.ClipSounds;
import dev.colonnade.gameplay.character.FootstepEmitter;
import dev.colonnade.gameplay.character.MotionOverridesLookup;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.character.internal.config.CharacterMotionConfig;
import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.ground.GroundType;
import dev.colonnade.gameplay.sound.internal.config.AudioConfig;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Hears the clip events of entities near the camera, plays their sounds and logs them. */
public final class ClipSoundPlayer implements ClipSounds {
    private static final float EARSHOT_METRES = 40;

    private static final int LOGGED = 200;
    private static final String ANY_STEP = "footstep";

    private final Engine engine;
    private final CharacterMotionConfig choices;
    private final AudioConfig plan;
    private final AnimEventEmitter events;
    private final FootstepEmitter steps;
    private final Map<GroundType, SoundConfig> made = new EnumMap<>(GroundType.class);
    private final Deque<CharacterEvents.AnimEvent> log = new ArrayDeque<>();
    private final Vector3f place = new Vector3f();

    private MotionOverridesLookup motions;

    /** Starts hearing an engine. */
    public ClipSoundPlayer(Engine engine, CharacterConfig characters, AudioConfig plan) {
        this.engine = engine;
        this.plan = plan;
        choices = characters.motion();
        events = engine.bus().subscriberEmitter(AnimEventEmitter.class);
        steps = engine.bus().subscriberEmitter(FootstepEmitter.class);
        motions = engine.simulation().access(MotionOverridesLookup.class);
        engine.onBind(next -> motions = next.access(MotionOverridesLookup.class));
        engine.bus().trace(ClipEventView.class, this::hear);
    }

    @Override
    public String playFootstep(GroundType type, float x, float y, float z) {
        String id = idOf(type);
        engine.simulation().service(SoundCues.class).playAt(soundOf(id, type), x, y, z);
        return id;
    }

    @Override
    public List<CharacterEvents.AnimEvent> eventLog() {
        return List.copyOf(log);
    }

    private void hear(ClipEventView event) {
        Simulation simulation = engine.simulation();
        long entity = event.entity();
        AnimationEvents.Kind kind = event.kind();
        boolean isStep = kind == AnimationEvents.Kind.FOOT_L || kind == AnimationEvents.Kind.FOOT_R;
        if ((isStep && !hasFootsteps(entity)) || !isInEarshot(entity, simulation.service(WorldTransforms.class))) {
            return;
        }
        String id = simulation.id(entity);
        GroundType ground = null;
        if (isStep) {
            ground =
                    simulation.service(Ground.class).groundTypeAt(place.x, place.z, place.y, choices.footstepDefault());
            step(ground, id, kind == Side.LEFT.step ? Side.LEFT : Side.RIGHT);
        } else if (kind == AnimationEvents.Kind.SOUND) {
            Optional.ofNullable(plan.find(event.name()))
                    .ifPresent(sound -> simulation.service(SoundCues.class).playAt(sound, place.x, place.y, place.z));
        }
        String clip = simulation.service(Animations.class).nameOf(event.clip()).orElse("");
        report(new CharacterEvents.AnimEvent(id, clip, kind, event.name(), event.seconds(), ground));
    }

    private boolean hasFootsteps(long entity) {
        return motions.has(entity) && requireNonNullElse(motions.footsteps(entity), choices.footsteps());
    }

    /** Leaves the entity's position in {@link #place}. */
    private boolean isInEarshot(long entity, WorldTransforms transforms) {
        if (!transforms.has(entity)) {
            return false;
        }
        Vector3fc ear = transforms.origin().local(engine.scene().camera()).position();
        return transforms.position(entity, place).distance(ear) <= EARSHOT_METRES;
    }

    private void step(GroundType ground, String id, Side side) {
        String sound = playFootstep(ground, place.x, place.y, place.z);
        String bus = requireNonNullElse(soundOf(sound, ground).channel(), "");
        steps.emit(ground, sound, bus, place.x, place.y, place.z, id, side.word);
    }

    private void report(CharacterEvents.AnimEvent event) {
        if (log.size() == LOGGED) {
            log.removeFirst();
        }
        log.addLast(event);
        events.emit(event.model(), event.clip(), event.kind(), event.name(), event.t(), event.ground());
    }

    private String idOf(GroundType type) {
        String own = ANY_STEP + "-" + Spelling.of(type);
        if (plan.find(own) != null) {
            return own;
        }
        return plan.find(ANY_STEP) != null ? ANY_STEP : "made:" + Spelling.of(type);
    }

    private SoundConfig soundOf(String id, GroundType type) {
        SoundConfig recorded = plan.find(id);
        return recorded != null ? recorded : made.computeIfAbsent(type, SyntheticFootsteps::of);
    }
}
