package dev.colonnade.animation;

/** What a {@link Gait} does in a step. Each change of role has two thresholds, so a speed near one does not flicker. */
final class Gaits {
    private static final float SMOOTHING_SECONDS = 0.1f;
    private static final float TELEPORT_RUNS = 10;
    private static final float STILL_METRES_A_SECOND = 1e-4f;

    // Shares of the walk's speed.
    private static final float SETS_OFF = 0.2f;
    private static final float HALTS = 0.1f;

    // Shares of the way from the walk's speed to the run's.
    private static final float STARTS_RUNNING = 0.55f;
    private static final float STOPS_RUNNING = 0.35f;

    private Gaits() {}

    static float measure(GaitRef gait, float x, float z, float dt) {
        float dx = x - gait.measuredX();
        float dz = z - gait.measuredZ();
        float now = (float) Math.sqrt(dx * dx + dz * dz) / dt;
        float speed = gait.measuredSpeed();
        if (gait.measuredPlaced() && now <= TELEPORT_RUNS * gait.runSpeed()) {
            speed += (now - speed) * Math.min(1, dt / SMOOTHING_SECONDS);
            speed = speed > STILL_METRES_A_SECOND ? speed : 0;
        }
        gait.measuredSpeed(speed);
        gait.measuredX(x);
        gait.measuredZ(z);
        gait.measuredPlaced(true);
        return speed;
    }

    static void choose(GaitView gait, float speed, PlaybackRef playback, Repertoire repertoire) {
        int playing = playback.clip();
        boolean moving = playing == Names.WALK || playing == Names.RUN;
        boolean own = moving || playing == Names.IDLE || playing == Names.DEFAULT;
        boolean ended = playback.progress() == Playback.Progress.ENDED;
        if (!own && !ended) {
            return;
        }
        float walk = gait.walkSpeed();
        float run = gait.runSpeed();
        int wanted = speed > walk + (run - walk) * (playing == Names.RUN ? STOPS_RUNNING : STARTS_RUNNING)
                ? Names.RUN
                : speed > walk * (moving ? HALTS : SETS_OFF) ? Names.WALK : Names.IDLE;
        wanted = repertoire.nearestGait(wanted);
        if (!CrossFades.isSame(playing, wanted) || ended) {
            change(playback, repertoire, wanted, own, gait.fadeSeconds());
        }
        if (wanted == Names.WALK || wanted == Names.RUN) {
            playback.rate(speed / (wanted == Names.RUN ? run : walk));
        }
    }

    /** Keeping the phase keeps the feet in step between a walk and a run, and a crowd out of step. */
    private static void change(
            PlaybackRef playback, Repertoire repertoire, int wanted, boolean inPhase, float fadeSeconds) {
        Motion from = repertoire.motion(playback.clip());
        float phase = inPhase && from.length > 0 ? from.within(playback.seconds(), true) / from.length : 0;
        CrossFades.change(playback, wanted, phase * repertoire.motion(wanted).length, fadeSeconds, true);
        playback.rate(1);
        playback.loop(true);
    }
}
