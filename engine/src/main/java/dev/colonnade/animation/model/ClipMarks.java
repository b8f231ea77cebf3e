package dev.colonnade.animation.model;

import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.animation.internal.base.Checks;
import dev.colonnade.animation.internal.clip.Declared;
import dev.colonnade.animation.internal.clip.Take;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The events of a loaded rig's clips, for a {@link MeshSource} that works them out or takes them from data. A role may stand for a clip. */
public final class ClipMarks {
    private ClipMarks() {}

    /**
     * Whether a clip has an event of a kind.
     *
     * @throws IllegalArgumentException if there is no such clip
     */
    public static boolean hasEvent(Rig rig, String clip, AnimationEvents.Kind kind) {
        Declared declared = Declared.of(rig);
        return declared.marks().getOrDefault(indexOf(rig, declared, clip), List.of()).stream()
                .anyMatch(mark -> mark.kind() == kind);
    }

    /**
     * A copy of the rig with all that was declared for it, and one more {@linkplain AnimatedModel#withEvent event}.
     *
     * @throws IllegalArgumentException if there is no such clip, or the time lies outside it
     */
    public static Rig withEvent(Rig rig, String clip, float seconds, AnimationEvents.Kind kind, String name) {
        Declared declared = Declared.of(rig);
        int index = indexOf(rig, declared, clip);
        float length = rig.clips().get(index).seconds();
        if (Checks.notNegative("An event's time", seconds) > length + Draft.ROUNDING_SECONDS) {
            throw new IllegalArgumentException(
                    "The clip '%s' lasts %s seconds, so it can have no event at %s.".formatted(clip, length, seconds));
        }
        Map<Integer, List<Take.Mark>> marks = new HashMap<>(declared.marks());
        List<Take.Mark> ofClip = new ArrayList<>(marks.getOrDefault(index, List.of()));
        ofClip.add(new Take.Mark(Math.min(seconds, length), kind, name));
        ofClip.sort(Comparator.comparingDouble(Take.Mark::seconds));
        marks.put(index, ofClip);
        return rig.withNotes(
                new Declared(declared.roles(), marks, declared.paths(), declared.blends(), declared.layers()));
    }

    private static int indexOf(Rig rig, Declared declared, String clip) {
        List<String> names = rig.clips().stream().map(Clip::name).toList();
        int index = declared.roles().getOrDefault(clip, names.indexOf(clip));
        if (index < 0) {
            throw new IllegalArgumentException(
                    "There is no clip '%s'. %s".formatted(clip, Spelling.advice(clip, names)));
        }
        return index;
    }
}
