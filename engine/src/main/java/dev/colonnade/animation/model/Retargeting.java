package dev.colonnade.animation.model;

import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Skeleton;
import dev.colonnade.rig.Track;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.joml.Vector3fc;

/** Carries clips from one skeleton to another by the names of their bones and morph targets. */
final class Retargeting {
    private final Skeleton from;
    private final Skeleton to;
    private final Set<String> unmatched = new TreeSet<>();

    Retargeting(Skeleton from, Skeleton to) {
        this.from = from;
        this.to = to;
    }

    /** The clip without the tracks that match nothing. */
    Clip carry(Clip clip, String name) {
        return new Clip(
                name,
                clip.tracks().stream().flatMap(track -> carry(track).stream()).toList());
    }

    /** The names that the clips so far move, and that the other skeleton lacks. */
    Set<String> unmatched() {
        return unmatched;
    }

    private Optional<Track> carry(Track track) {
        boolean morph = track.property() == Track.Property.WEIGHT;
        String name = morph
                ? from.morphs().get(track.target()).name()
                : from.bones().get(track.target()).name();
        int target =
                morph ? to.morphs().stream().map(Skeleton.Morph::name).toList().indexOf(name) : to.indexOf(name);
        if (target < 0 || name.isEmpty()) {
            unmatched.add(name);
            return Optional.empty();
        }
        Track carried = track.withTarget(target);
        return Optional.of(
                track.property() == Track.Property.TRANSLATION
                        ? fit(
                                carried,
                                from.bones().get(track.target()).translation(),
                                to.bones().get(target).translation())
                        : carried);
    }

    /** A bone moves from its own place at rest, and in proportion to its own length, so that the model keeps its build. */
    private static Track fit(Track track, Vector3fc theirs, Vector3fc own) {
        float ratio = theirs.length() > 1e-4f && own.length() > 1e-4f ? own.length() / theirs.length() : 1;
        return track.mapped(
                ratio, own.x() - ratio * theirs.x(), own.y() - ratio * theirs.y(), own.z() - ratio * theirs.z());
    }
}
