package dev.colonnade.animation;

/** Changes the clip of a {@link Playback}, which has room for the one that it leaves and no more. */
final class CrossFades {
    private CrossFades() {}

    /** An entity that has been given no clip counts as idling. */
    static boolean isSame(int playing, int wanted) {
        return playing == wanted || (playing == Names.DEFAULT && wanted == Names.IDLE);
    }

    /**
     * The caller sets the rate and the looping afterwards.
     *
     * @param mayResume whether the clip goes on from where it is, if it is the one that is fading out
     */
    static void change(PlaybackRef playback, int clip, float startSeconds, float fadeSeconds, boolean mayResume) {
        float share = playback.fadeShare();
        boolean isNew = playback.clip() == Names.DEFAULT && playback.progress() == Playback.Progress.STARTING;
        boolean fades = fadeSeconds > 0 && !isNew;
        boolean resumes = fades && mayResume && share > 0 && isSame(playback.fadeClip(), clip);
        float seconds = resumes ? playback.fadeSeconds() : startSeconds;
        if (resumes || share <= 0.5f) {
            playback.fadeClip(playback.clip());
            playback.fadeSeconds(playback.seconds());
            playback.fadeRate(playback.rate());
            playback.fadeLoop(playback.loop());
        }
        playback.fadeShare(resumes ? 1 - share : fades ? 1 : 0);
        playback.fadeSpeed(fades ? 1 / fadeSeconds : 0);
        playback.fadeMoved(0);
        playback.fadeLost(0);
        playback.clip(clip);
        playback.seconds(seconds);
        playback.moved(0);
        playback.progress(resumes ? Playback.Progress.PLAYING : Playback.Progress.STARTING);
    }

    /** Lets the clip that is fading out lose its share for a step, and returns what is left. */
    static float wane(PlaybackRef playback, float dt) {
        float before = playback.fadeShare();
        float share = before - playback.fadeSpeed() * dt;
        // Rounding must not leave a sliver for one more step.
        share = share > 1e-5f ? Math.min(share, 1) : 0;
        playback.fadeShare(share);
        playback.fadeLost(before > 0 ? Math.min(before, 1) - share : 0);
        return share;
    }
}
