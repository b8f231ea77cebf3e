package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.AttachmentView;
import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.animation.internal.clip.Declared;
import dev.colonnade.animation.internal.clip.Motion;
import dev.colonnade.animation.internal.clip.Repertoire;
import dev.colonnade.rig.Rig;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One rig in one simulation: its repertoire, each thread's mixer for it, and the warnings that it has given. */
public final class Cast {
    private static final System.Logger LOG = System.getLogger(Cast.class.getName());

    public final Repertoire repertoire;

    /** For frames alone, so that an adjuster may ask for bones while it holds a pose. */
    public final Mixer drawn;

    private final String user;
    private final Names known;
    private final Names missed = new Names();
    private final ThreadLocal<Mixer> mixers;

    /** {@code user} is the class to name in warnings. */
    Cast(Rig rig, String user, Names known) {
        Repertoire own = new Repertoire(rig);
        repertoire = own;
        drawn = new Mixer(own);
        this.user = user;
        this.known = known;
        mixers = ThreadLocal.withInitial(() -> new Mixer(own));
        own.names.forEach(name -> known.add(Names.keyOf(name), name));
    }

    public Mixer mixer() {
        return mixers.get();
    }

    /** The motion of that key, or after one warning, the fallback. */
    Motion motion(int key) {
        Motion motion = repertoire.find(key);
        if (motion == null && missed.add(key, "")) {
            String outcome =
                    repertoire.has(Names.IDLE) ? "it plays its idle clip" : "it stays at rest, having no idle clip";
            warn("clip", known.find(key), outcome, repertoire.names);
        }
        return motion == null ? repertoire.fallback : motion;
    }

    /** The layer of that key, or after one warning, null. */
    Declared.@Nullable Layer layer(int key) {
        Declared.Layer layer = repertoire.layer(key);
        // One name may be missed as a clip, a layer and a bone.
        if (layer == null && missed.add(key + 1, "")) {
            List<String> declared =
                    repertoire.layers.stream().map(Declared.Layer::name).toList();
            warn("layer", known.find(key), "nothing plays on it", declared);
        }
        return layer;
    }

    /** The index of an attachment's bone, or after one warning, -1. */
    int bone(AttachmentView attachment) {
        int bone = repertoire.bone(attachment.key());
        if (bone < 0 && missed.add(attachment.key() + 2, "")) {
            warn("bone", attachment.bone(), "what is attached to it stays where it is", repertoire.boneNames());
        }
        return bone;
    }

    private void warn(String kind, @Nullable String name, String outcome, List<String> valid) {
        LOG.log(
                System.Logger.Level.WARNING,
                name == null
                        ? "The model of %s lacks a %s that its saved state names, so %s.".formatted(user, kind, outcome)
                        : "The model of %s has no %s '%s', so %s. %s"
                                .formatted(user, kind, name, outcome, Spelling.advice(name, valid)));
    }
}
