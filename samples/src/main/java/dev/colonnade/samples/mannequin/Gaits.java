package dev.colonnade.samples.mannequin;

import static java.util.Objects.requireNonNull;

import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Track;
import dev.colonnade.scene.Rotation;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.joml.Quaternionf;

/** The mannequin's clips. Each is a function from the phase of its cycle to a stance, sampled into keys. */
final class Gaits {
    private static final int SPANS = 16;
    private static final float HALF_TURN = (float) Math.PI;

    /** One key of every limb. Angles are radians: a pitch swings what hangs down forwards, and a roll swings it to the right. */
    private static final class Stance {
        private final Map<Limb, Quaternionf> turns = new EnumMap<>(Limb.class);
        private float rise;

        void turn(Limb limb, float pitch, float yaw, float roll) {
            Rotation turn = Rotation.euler(pitch, yaw, roll);
            turns.put(limb, new Quaternionf(turn.x(), turn.y(), turn.z(), turn.w()));
        }

        void arm(boolean left, float swing, float spread, float elbow) {
            turn(left ? Limb.LEFT_ARM : Limb.RIGHT_ARM, swing, 0, left ? -spread : spread);
            turn(left ? Limb.LEFT_FOREARM : Limb.RIGHT_FOREARM, elbow, 0, 0);
        }

        void leg(boolean left, float swing, float knee) {
            turn(left ? Limb.LEFT_THIGH : Limb.RIGHT_THIGH, swing, 0, 0);
            turn(left ? Limb.LEFT_SHIN : Limb.RIGHT_SHIN, -knee, 0, 0);
            turn(left ? Limb.LEFT_FOOT : Limb.RIGHT_FOOT, 0.6f * (knee - swing), 0, 0);
        }
    }

    private Gaits() {}

    static List<Clip> all() {
        return List.of(
                clip("Idle", 3, Gaits::stand),
                clip("Walk", 1, (stance, phase) -> stride(stance, phase, 0.42f, 0.9f, 0.3f, 0.04f)),
                clip("Run", 0.66f, (stance, phase) -> stride(stance, phase, 0.75f, 1.7f, 1.4f, 0.22f)),
                clip("Jump", 0.8f, Gaits::jump),
                clip("Wave", 1.5f, Gaits::wave));
    }

    private static void stand(Stance stance, float phase) {
        stance.turn(Limb.CHEST, 0.025f * sine(phase), 0, 0);
        stance.turn(Limb.HEAD, 0, 0.3f * sine(phase), 0);
        stance.arm(true, 0, 0.1f + 0.02f * sine(phase), 0.15f);
        stance.arm(false, 0, 0.1f + 0.02f * sine(phase), 0.15f);
    }

    /** The left foot comes down a quarter of the way in, and the right at three quarters. */
    private static void stride(Stance stance, float phase, float reach, float knee, float elbow, float lean) {
        for (boolean left : List.of(true, false)) {
            float own = left ? phase : phase + HALF_TURN;
            float lifted = Math.max(0, sine(own + 0.6f * HALF_TURN));
            stance.leg(left, reach * sine(own) + 0.25f * knee * lifted, 0.08f + knee * lifted);
            stance.arm(left, -reach * sine(own), 0.12f, elbow);
        }
        stance.turn(Limb.CHEST, -lean, 0.3f * reach * sine(phase), 0);
        stance.turn(Limb.HEAD, 0.7f * lean, -0.3f * reach * sine(phase), 0);
        stance.rise = -0.06f * sine(phase) * sine(phase);
    }

    private static void jump(Stance stance, float phase) {
        float tuck = 0.8f + 0.2f * sine(phase);
        stance.leg(true, 0.9f * tuck, 1.3f * tuck);
        stance.leg(false, -0.1f, 0.8f * tuck);
        stance.arm(true, -0.4f, 0.7f * tuck, 0.6f);
        stance.arm(false, 0.6f, 0.7f * tuck, 0.9f);
    }

    private static void wave(Stance stance, float phase) {
        stand(stance, phase);
        stance.arm(false, 0, 2.3f, 0);
        stance.turn(Limb.RIGHT_FOREARM, 0, 0, 0.6f + 0.5f * sine(3 * phase));
    }

    private static Clip clip(String name, float seconds, BiConsumer<Stance, Float> gait) {
        float[] times = new float[SPANS + 1];
        List<Stance> stances = Stream.generate(Stance::new).limit(times.length).toList();
        FloatBuffer hips = FloatBuffer.allocate(3 * times.length);
        for (int key = 0; key < times.length; key++) {
            times[key] = seconds * key / SPANS;
            gait.accept(stances.get(key), 2 * HALF_TURN * key / SPANS);
            hips.put(0).put(Limb.HIPS.y + stances.get(key).rise).put(0);
        }
        List<Track> tracks = new ArrayList<>();
        tracks.add(new Track(
                Limb.HIPS.index(), Track.Property.TRANSLATION, Track.Interpolation.LINEAR, times, hips.array()));
        for (Limb limb : stances.getFirst().turns.keySet()) {
            FloatBuffer turns = FloatBuffer.allocate(4 * times.length);
            stances.stream()
                    .map(stance -> requireNonNull(stance.turns.get(limb)))
                    .forEach(turn -> turns.put(turn.x).put(turn.y).put(turn.z).put(turn.w));
            tracks.add(
                    new Track(limb.index(), Track.Property.ROTATION, Track.Interpolation.LINEAR, times, turns.array()));
        }
        return new Clip(name, tracks);
    }

    private static float sine(float angle) {
        return (float) StrictMath.sin(angle);
    }
}
