package dev.colonnade.animation.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.animation.internal.base.Roles;
import dev.colonnade.animation.internal.clip.Declared;
import dev.colonnade.animation.internal.clip.Repertoire;
import dev.colonnade.animation.internal.clip.RootPath;
import dev.colonnade.animation.internal.clip.Take;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Bake;
import dev.colonnade.rig.Bone;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Rig;
import dev.colonnade.yaml.Spelling;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks an {@link AnimatedModel}'s declarations against its rig, one by one, and makes the rig that carries them. */
final class Draft {
    /** Tools show a clip's length rounded, and a file holds it rounded another way. */
    static final float ROUNDING_SECONDS = 1e-3f;

    private static final System.Logger LOG = System.getLogger(Draft.class.getName());

    private final String model;
    private final Rig rig;
    private final AssetScope assets;
    private final List<Clip> clips;
    private final Map<String, Integer> roles = new TreeMap<>();
    private final Map<String, String> givenRoles = new TreeMap<>();
    private final Map<Integer, List<Take.Mark>> marks = new HashMap<>();
    private final Map<Integer, RootPath> paths = new HashMap<>();
    private final Map<String, List<Declared.Point>> blends = new LinkedHashMap<>();
    private final List<Declared.Layer> layers = new ArrayList<>();
    private @Nullable List<Integer> baked;
    private float framesPerSecond = Bake.NONE.framesPerSecond();

    /** {@code model} is what to call it in messages. */
    Draft(String model, Mesh mesh, AssetScope assets) {
        this.model = model;
        this.assets = assets;
        rig = rigOf(model, mesh);
        clips = new ArrayList<>(rig.clips());
    }

    /** Takes the named clips of another model, or with no names all of them. */
    void borrow(String lender, MeshSource source, List<String> names, UnaryOperator<String> rename) {
        Rig other = rigOf(lender, requireNonNullElse(source.load(assets), Mesh.EMPTY));
        List<String> offered = namesOf(other.clips());
        if (offered.isEmpty()) {
            throw noAnimation(lender);
        }
        Retargeting retargeting = new Retargeting(other.skeleton(), rig.skeleton());
        for (String name : names.isEmpty() ? offered : names) {
            Clip theirs = other.clips().get(find(lender, "clip", name, offered));
            Clip carried = retargeting.carry(theirs, rename.apply(name));
            if (carried.tracks().isEmpty() && !theirs.tracks().isEmpty() && !names.isEmpty()) {
                throw new AssetException("The clip '%s' of %s moves no bone that %s has, only %s."
                        .formatted(name, lender, model, retargeting.unmatched()));
            }
            int own = namesOf(clips).indexOf(carried.name());
            if (own >= 0 && !carried.tracks().isEmpty()) {
                clips.set(own, carried);
            } else if (!carried.tracks().isEmpty()) {
                clips.add(carried);
            }
        }
        if (!retargeting.unmatched().isEmpty()) {
            LOG.log(
                    System.Logger.Level.WARNING,
                    "The clips of %s move what %s has no bone for, so that is left out: %s"
                            .formatted(lender, model, retargeting.unmatched()));
        }
    }

    /** Comes once it has all its clips. */
    void guessRoles() {
        if (clips.isEmpty()) {
            throw noAnimation(model);
        }
        roles.putAll(Roles.guess(clips));
    }

    void role(String role, String clip) {
        givenRoles.put(role, clip);
    }

    /** Comes once it has all its roles, as one may name another. Those that name each other in a ring take each other's guesses. */
    void settleRoles() {
        Map<String, Integer> settled = new HashMap<>();
        givenRoles.forEach((role, clip) -> {
            Set<String> passed = new HashSet<>(Set.of(role));
            String name = clip;
            while (!namesOf(clips).contains(name) && givenRoles.containsKey(name) && passed.add(name)) {
                name = requireNonNull(givenRoles.get(name));
            }
            int own = namesOf(clips).indexOf(name);
            settled.put(role, own >= 0 ? own : clipOf(passed.contains(name) ? clip : name));
        });
        roles.putAll(settled);
    }

    void mark(String clip, Take.Mark mark) {
        int index = clipOf(clip);
        float length = clips.get(index).seconds();
        if (mark.seconds() > length + ROUNDING_SECONDS) {
            throw new AssetException("The clip '%s' of %s lasts %s seconds, so it can have no event at %s."
                    .formatted(clips.get(index), model, length, mark.seconds()));
        }
        List<Take.Mark> ofClip = marks.computeIfAbsent(index, _ -> new ArrayList<>());
        ofClip.add(new Take.Mark(Math.min(mark.seconds(), length), mark.kind(), mark.name()));
        ofClip.sort(Comparator.comparingDouble(Take.Mark::seconds));
    }

    void layer(String name, List<String> bones, boolean additive) {
        if (layers.stream().anyMatch(layer -> layer.name().equals(name))) {
            throw new AssetException("The layer '%s' of %s is declared twice.".formatted(name, model));
        }
        List<Bone> all = rig.skeleton().bones();
        BitSet mask = new BitSet();
        bones.forEach(bone -> mask.set(boneOf(bone)));
        for (int bone = 0; bone < all.size(); bone++) {
            int parent = all.get(bone).parent();
            if (bones.isEmpty() || (parent >= 0 && mask.get(parent))) {
                mask.set(bone);
            }
        }
        layers.add(new Declared.Layer(name, Names.keyOf(name), mask, additive));
    }

    void blend(String name, List<AnimatedModel.Point> points) {
        if (blends.containsKey(name) || namesOf(clips).contains(name)) {
            throw new AssetException("The name '%s' is taken by a clip or a blend of %s. Give the blend another."
                    .formatted(name, model));
        }
        blends.put(
                name,
                points.stream()
                        .map(point -> new Declared.Point(clipOf(point.clip()), point.x(), point.y()))
                        .toList());
    }

    void rootMotion(String bone, List<String> names) {
        int root = boneOf(bone);
        List<Integer> chosen = names.isEmpty()
                ? IntStream.range(0, clips.size()).boxed().toList()
                : names.stream().map(this::clipOf).toList();
        for (int index : chosen) {
            if (clips.get(index).seconds() > 0 && !paths.containsKey(index)) {
                RootExtraction parted = RootExtraction.of(rig, clips.get(index), root);
                clips.set(index, parted.onTheSpot());
                paths.put(index, parted.path());
            }
        }
    }

    void bake(List<String> names) {
        baked = names.stream()
                .flatMap(name -> blends.containsKey(name)
                        ? requireNonNull(blends.get(name)).stream().map(Declared.Point::clip)
                        : Stream.of(clipOf(name)))
                .toList();
    }

    void bakeRate(float perSecond) {
        framesPerSecond = perSecond;
    }

    Rig finish() {
        List<Integer> chosen = (baked == null ? usualBake() : baked.stream())
                .distinct()
                .sorted()
                .toList();
        Rig declared = new Rig(rig.skeleton(), rig.joints(), clips)
                .withBake(new Bake(chosen, framesPerSecond))
                .withNotes(new Declared(roles, marks, paths, blends, layers));
        // Names that clash then fail the load, and not a step.
        return new Repertoire(declared).rig;
    }

    /** The clips of the roles and blends, and the one that plays in a model with no idle clip. */
    private Stream<Integer> usualBake() {
        Stream<Integer> blended = blends.values().stream().flatMap(List::stream).map(Declared.Point::clip);
        return Stream.concat(
                Stream.concat(roles.values().stream(), blended), Stream.of(roles.getOrDefault(Roles.IDLE, 0)));
    }

    /** By role or by name. */
    private int clipOf(String name) {
        Integer ofRole = roles.get(name);
        return ofRole != null
                ? ofRole
                : find(
                        model,
                        "clip",
                        name,
                        Stream.concat(namesOf(clips).stream(), roles.keySet().stream())
                                .toList());
    }

    private int boneOf(String name) {
        return find(
                model,
                "bone",
                name,
                rig.skeleton().bones().stream().map(Bone::name).toList());
    }

    private static int find(String owner, String kind, String name, List<String> names) {
        int index = names.indexOf(name);
        if (index < 0) {
            throw new AssetException(
                    "There is no %s '%s' in %s. %s".formatted(kind, name, owner, Spelling.advice(name, names)));
        }
        return index;
    }

    private static List<String> namesOf(List<Clip> all) {
        return all.stream().map(Clip::name).toList();
    }

    private static Rig rigOf(String name, Mesh mesh) {
        Rig found = mesh.rig().orElse(null);
        if (found == null) {
            throw noAnimation(name);
        }
        return found;
    }

    private static AssetException noAnimation(String name) {
        return new AssetException(
                "There is no animation in %s. Export it with its skeleton and its clips.".formatted(name));
    }
}
