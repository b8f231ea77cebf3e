package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.animation.ClipPlaybackColumns;
import dev.colonnade.animation.ClipPlaybackRef;
import dev.colonnade.animation.internal.base.Names;

/** Changes the clip of a {@link ClipPlayback}, which has room for the one that it leaves and no more. */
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
    static void change(ClipPlaybackRef playback, int clip, float startSeconds, float fadeSeconds, boolean mayResume) {
        float share = playback.fadeShare();
        boolean isNew = playback.clip() == Names.DEFAULT && playback.progress() == ClipPlayback.Progress.STARTING;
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
        playback.progress(resumes ? ClipPlayback.Progress.PLAYING : ClipPlayback.Progress.STARTING);
    }

    /** The same for a row of a chunk, and a clip that loops at its own speed. */
    static void change(ClipPlaybackColumns playback, int row, int clip, float startSeconds, float fadeSeconds) {
        float share = playback.fadeShare().get(row);
        boolean isNew = playback.clip().get(row) == Names.DEFAULT
                && playback.progress().get(row) == ClipPlayback.Progress.STARTING;
        boolean fades = fadeSeconds > 0 && !isNew;
        boolean resumes = fades && share > 0 && isSame(playback.fadeClip().get(row), clip);
        float seconds = resumes ? playback.fadeSeconds().get(row) : startSeconds;
        if (resumes || share <= 0.5f) {
            playback.fadeClip().set(row, playback.clip().get(row));
            playback.fadeSeconds().set(row, playback.seconds().get(row));
            playback.fadeRate().set(row, playback.rate().get(row));
            playback.fadeLoop().set(row, playback.loop().get(row));
        }
        playback.fadeShare().set(row, resumes ? 1 - share : fades ? 1 : 0);
        playback.fadeSpeed().set(row, fades ? 1 / fadeSeconds : 0);
        playback.fadeMoved().set(row, 0);
        playback.fadeLost().set(row, 0);
        playback.clip().set(row, clip);
        playback.seconds().set(row, seconds);
        playback.moved().set(row, 0);
        playback.progress().set(row, resumes ? ClipPlayback.Progress.PLAYING : ClipPlayback.Progress.STARTING);
        playback.rate().set(row, 1);
        playback.loop().set(row, true);
    }
}
