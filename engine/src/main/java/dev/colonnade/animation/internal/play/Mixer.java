package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.BlendPointColumnsView;
import dev.colonnade.animation.BlendPointLookup;
import dev.colonnade.animation.BlendPointView;
import dev.colonnade.animation.ClipLayersLookup;
import dev.colonnade.animation.ClipPlaybackColumnsView;
import dev.colonnade.animation.ClipPlaybackLookup;
import dev.colonnade.animation.ClipPlaybackView;
import dev.colonnade.animation.internal.clip.Declared;
import dev.colonnade.animation.internal.clip.Motion;
import dev.colonnade.animation.internal.clip.Repertoire;
import dev.colonnade.animation.internal.clip.RootPath;
import dev.colonnade.animation.internal.clip.Take;
import dev.colonnade.render.internal.frame.BakedPlay;
import dev.colonnade.render.internal.frame.BakedPlayColumns;
import dev.colonnade.rig.Pose;
import org.jspecify.annotations.Nullable;

/** Works out one entity's pose, baked play or root motion from its state. It is scratch space for one thread and one rig. */
public final class Mixer {
    private final Repertoire repertoire;
    private final Pose pose;
    private final Pose other;
    private final Travel travel = new Travel();

    // The clips in the mix, with their times and weights after the latest step, and how far that step moved them.
    private final Take[] takes;
    private final float[] seconds;
    private final float[] moved;
    private final float[] weights;
    private final float[] gained;
    private int count;
    private float x;
    private float y;

    Mixer(Repertoire repertoire) {
        this.repertoire = repertoire;
        pose = new Pose(repertoire.rig);
        other = new Pose(repertoire.rig);
        takes = new Take[2 * repertoire.widest];
        seconds = new float[takes.length];
        moved = new float[takes.length];
        weights = new float[takes.length];
        gained = new float[takes.length];
    }

    public int paletteFloats() {
        return pose.paletteFloats();
    }

    /** Empties the mix, and sets the blend point. */
    public void begin(float blendX, float blendY) {
        count = 0;
        x = blendX;
        y = blendY;
    }

    /** Adds the clips of a name, unless it had no weight either before or after the latest step. */
    public void add(int key, float time, float timeMoved, float weight, float weightGained) {
        if (!(weight > 0 || weightGained < 0)) {
            return;
        }
        Motion motion = repertoire.motion(key);
        float total = motion.totalWeight(x, y);
        for (int take = 0; take < motion.takes.length; take++) {
            float share = motion.weight(take, x, y) / total;
            if (share > 0) {
                takes[count] = motion.takes[take];
                seconds[count] = time * motion.stretch(take);
                moved[count] = timeMoved * motion.stretch(take);
                weights[count] = weight * share;
                gained[count++] = weightGained * share;
            }
        }
    }

    Mixer load(ClipPlaybackView playback, @Nullable BlendPointView point) {
        begin(point == null ? 0 : point.x(), point == null ? 0 : point.y());
        add(playback.clip(), playback.seconds(), playback.moved(), 1 - playback.fadeShare(), playback.fadeLost());
        add(
                playback.fadeClip(),
                playback.fadeSeconds(),
                playback.fadeMoved(),
                playback.fadeShare(),
                -playback.fadeLost());
        return this;
    }

    Mixer load(ClipPlaybackColumnsView playback, @Nullable BlendPointColumnsView point, int row) {
        begin(
                point == null ? 0 : point.x().get(row),
                point == null ? 0 : point.y().get(row));
        float share = playback.fadeShare().get(row);
        float lost = playback.fadeLost().get(row);
        add(
                playback.clip().get(row),
                playback.seconds().get(row),
                playback.moved().get(row),
                1 - share,
                lost);
        add(
                playback.fadeClip().get(row),
                playback.fadeSeconds().get(row),
                playback.fadeMoved().get(row),
                share,
                -lost);
        return this;
    }

    /** The pose of an entity that has this rig, as its columns are now. */
    public Pose pose(
            long entity,
            ClipPlaybackLookup playback,
            BlendPointLookup points,
            ClipLayersLookup layers,
            float interpolation) {
        boolean hasPoint = points.has(entity);
        begin(hasPoint ? points.x(entity) : 0, hasPoint ? points.y(entity) : 0);
        float share = playback.fadeShare(entity);
        float lost = playback.fadeLost(entity);
        add(playback.clip(entity), playback.seconds(entity), playback.moved(entity), 1 - share, lost);
        add(playback.fadeClip(entity), playback.fadeSeconds(entity), playback.fadeMoved(entity), share, -lost);
        return pose(layers.has(entity) ? LayerSlots.load(layers, entity) : null, interpolation);
    }

    /** The pose of the mix under some layers, good until this mixer's next. */
    public Pose pose(@Nullable LayerSlots layers, float interpolation) {
        float back = 1 - interpolation;
        float total = 0;
        for (int i = 0; i < count; i++) {
            float weight = weightAt(i, back);
            if (weight > 0 && total == 0) {
                pose.sample(takes[i].clip(), timeAt(i, back));
            } else if (weight > 0) {
                pose.mix(other.sample(takes[i].clip(), timeAt(i, back)), weight / (total + weight));
            }
            total += weight;
        }
        if (total == 0) {
            pose.sample(Take.REST.clip(), 0);
        }
        for (int i = 0; layers != null && i < repertoire.layers.size(); i++) {
            addLayer(repertoire.layers.get(i), layers, back);
        }
        return pose;
    }

    /** Writes the mix as a renderer plays it, which it cannot with more than two clips or one that is not baked. */
    void bake(BakedPlayColumns play, int row) {
        if (count == 0 || count > 2 || !takes[0].baked() || !takes[count - 1].baked()) {
            play.clip().set(row, Take.UNBAKED);
            return;
        }
        play.clip().set(row, takes[0].index());
        play.seconds().set(row, seconds[0]);
        play.advance().set(row, moved[0]);
        if (count == 2) {
            play.otherClip().set(row, takes[1].index());
            play.otherSeconds().set(row, seconds[1]);
            play.otherAdvance().set(row, moved[1]);
            play.share().set(row, weights[1]);
            play.shareAdvance().set(row, gained[1]);
        }
    }

    /** How the latest step's mix carries its entity, or null if none of its clips has root motion. */
    @Nullable
    Travel travel() {
        travel.clear();
        boolean any = false;
        for (int i = 0; i < count; i++) {
            RootPath path = takes[i].path();
            if (path != null) {
                travel.add(path, seconds[i], moved[i], weightAt(i, 0.5f));
                any = true;
            }
        }
        return any ? travel : null;
    }

    private void addLayer(Declared.Layer layer, LayerSlots layers, float back) {
        float bare = 1;
        for (LayerSlot slot : layers.slots) {
            bare -= slot.layer == layer.key() ? slot.weight - slot.gained * back : 0;
        }
        // Each clip joins a running mean that starts with what lies below, so two that cross-fade let none of that
        // through.
        float total = Math.max(0, bare);
        for (LayerSlot slot : layers.slots) {
            count = 0;
            if (slot.layer == layer.key()) {
                add(slot.clip, slot.seconds, slot.moved, slot.weight, slot.gained);
            }
            for (int i = 0; i < count; i++) {
                float weight = weightAt(i, back);
                total += weight;
                if (weight > 0 && layer.additive()) {
                    pose.add(takes[i].clip(), timeAt(i, back), weight, layer.mask());
                } else if (weight > 0) {
                    pose.overlay(takes[i].clip(), timeAt(i, back), weight / total, layer.mask());
                }
            }
        }
    }

    private float weightAt(int i, float back) {
        return Math.clamp(weights[i] - gained[i] * back, 0, 1);
    }

    /** By the rule of {@link BakedPlay}, so that both forms show one pose. */
    private float timeAt(int i, float back) {
        float time = seconds[i] - moved[i] * back;
        float length = takes[i].clip().seconds();
        return (time >= 0 && time <= length) || length == 0 ? time : time - (float) Math.floor(time / length) * length;
    }
}
