package dev.colonnade.animation.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.AnimationEvents;
import dev.colonnade.animation.BlendPoint;
import dev.colonnade.animation.RootMotion;
import dev.colonnade.animation.internal.base.Checks;
import dev.colonnade.animation.internal.clip.Declared;
import dev.colonnade.animation.internal.clip.Take;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.rig.Bake;
import dev.colonnade.rig.Rig;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.joml.Quaternionf;

/**
 * A rigged mesh with what a game knows of its clips. As a constant of an {@link Animated} class, it is that class's mesh. It is
 * immutable, and its declarations may come in any order. Where one takes a clip, a role will do.
 *
 * {@snippet :
 * AnimatedModel MESH = AnimatedModel.of("Knight.glb").withRole("walk", "Walking_B").withLayer("arms", "chest");
 * }
 *
 * <p>Names are checked when it loads, and a wrong one fails the load with the nearest that is right.
 */
public final class AnimatedModel implements MeshSource {
    /** The most clips in a blend. */
    public static final int MAX_POINTS = 32;

    /** A clip's place in a blend: where the entity's {@link BlendPoint} shows that clip alone. */
    public record Point(String clip, float x, float y) {
        public Point {
            Checks.finite("A blend's point", x);
            Checks.finite("A blend's point", y);
        }

        /** In a blend along one parameter. */
        public Point(String clip, float x) {
            this(clip, x, 0);
        }
    }

    /** Each may use the names that those before it give. */
    private enum Phase {
        CLIPS,
        GUESSES,
        ROLES,
        ALIASES,
        USES,
        BAKE
    }

    private record Declaration(Phase phase, Consumer<Draft> action) {}

    private final String name;
    private final MeshSource source;
    private final List<Declaration> declarations;

    private AnimatedModel(String name, MeshSource source, List<Declaration> declarations) {
        this.name = name;
        this.source = source;
        this.declarations = declarations;
    }

    /** A glTF file, as {@link MeshConfig#of(String)} takes it. */
    public static AnimatedModel of(String path) {
        return of(path, MeshConfig.of(path));
    }

    /** Any source of a mesh with a rig, such as a file {@linkplain MeshConfig#without without} some of its nodes. */
    public static AnimatedModel of(MeshSource source) {
        return source instanceof AnimatedModel declared ? declared : of(nameOf(source, "the model"), source);
    }

    /** The name of the clip that each role has in a mesh, declared or guessed. It is empty for a mesh with no rig. */
    public static Map<String, String> rolesOf(Mesh mesh) {
        Rig rig = mesh.rig().orElse(null);
        Map<String, String> names = new TreeMap<>();
        if (rig != null) {
            Declared.of(rig)
                    .roles()
                    .forEach((role, clip) ->
                            names.put(role, rig.clips().get(clip).name()));
        }
        return names;
    }

    /** Facing the other way. A glTF character faces +Z, and an entity's forward is -Z. */
    public AnimatedModel turnedAround() {
        return new AnimatedModel(name, new Refit(source, new Quaternionf(0, 1, 0, 0), 1), declarations);
    }

    /**
     * At a multiple of its size, as for a file that is not in metres.
     *
     * @throws IllegalArgumentException unless the factor is finite and above zero
     */
    public AnimatedModel scaled(float factor) {
        if (!(Checks.finite("A model's scale", factor) > 0)) {
            throw new IllegalArgumentException("A model's scale must be above zero, not " + factor);
        }
        return new AnimatedModel(name, new Refit(source, new Quaternionf(), factor), declarations);
    }

    /**
     * With clips of another file, or with no names all of them, in place of any of its own that have their names. They move the
     * bones that have the same names here, which must be turned alike at rest but may differ in length. The rest is left out, with
     * a warning.
     */
    public AnimatedModel withClipsFrom(String path, String... clips) {
        return borrow(path, MeshConfig.of(path), List.of(clips), UnaryOperator.identity());
    }

    /** Like {@link #withClipsFrom(String, String...)}, from any source. */
    public AnimatedModel withClipsFrom(MeshSource other, String... clips) {
        return borrow(nameOf(other, "the other model"), other, List.of(clips), UnaryOperator.identity());
    }

    /** Like {@link #withClipsFrom(String, String...)}, for one clip under a new name. */
    public AnimatedModel withClipFrom(String path, String clip, String newName) {
        return borrow(path, MeshConfig.of(path), List.of(clip), _ -> newName);
    }

    /** With a role, which plays like a clip's name. {@code idle}, {@code walk}, {@code run} and {@code jump} are otherwise guessed. */
    public AnimatedModel withRole(String role, String clip) {
        return with(Phase.ROLES, draft -> draft.role(role, clip));
    }

    /** With a {@link AnimationEvents.ClipEvent} whenever a clip passes a time. The name is the game's own, and may be empty. */
    public AnimatedModel withEvent(String clip, float seconds, AnimationEvents.Kind kind, String eventName) {
        Take.Mark mark = new Take.Mark(
                Checks.notNegative("An event's time", seconds), requireNonNull(kind), requireNonNull(eventName));
        return with(Phase.USES, draft -> draft.mark(clip, mark));
    }

    /**
     * With a layer, on which a clip replaces the pose of some bones and of all below them, or with no bones, of any. What the clip
     * does not move is left alone. A later layer lies over an earlier one.
     */
    public AnimatedModel withLayer(String layer, String... bones) {
        List<String> masked = List.of(bones);
        return with(Phase.USES, draft -> draft.layer(layer, masked, false));
    }

    /** Like {@link #withLayer}, but a clip adds how it differs from its first frame, or from rest if it has only one. */
    public AnimatedModel withAdditiveLayer(String layer, String... bones) {
        List<String> masked = List.of(bones);
        return with(Phase.USES, draft -> draft.layer(layer, masked, true));
    }

    /**
     * With a blend, which plays like a clip. It mixes the clips that lie around the entity's {@link BlendPoint}, each stretched so
     * that they loop together.
     *
     * @throws IllegalArgumentException unless there are 1 to {@link #MAX_POINTS} points, all in different places
     */
    public AnimatedModel withBlend(String blend, Point... points) {
        List<Point> all = List.of(points);
        long places = all.stream()
                .map(point -> List.of(point.x + 0f, point.y + 0f))
                .distinct()
                .count();
        if (places == 0 || places > MAX_POINTS || places < all.size()) {
            throw new IllegalArgumentException("The blend '%s' needs 1 to %d clips in different places, not %d in %d."
                    .formatted(blend, MAX_POINTS, all.size(), places));
        }
        return with(Phase.USES, draft -> draft.blend(blend, all));
    }

    /**
     * With a bone's travel across the ground taken out of some clips, or with no names out of all, and its turning too if the clip
     * ends turned. They then play on the spot, and carry an entity that has {@link RootMotion}.
     */
    public AnimatedModel withRootMotion(String bone, String... clips) {
        List<String> chosen = List.of(clips);
        return with(Phase.USES, draft -> draft.rootMotion(bone, chosen));
    }

    /** With just these clips, roles and blends baked for crowds, or with none. By default all the roles and blends are. */
    public AnimatedModel withBakedClips(String... clips) {
        List<String> chosen = List.of(clips);
        return with(Phase.BAKE, draft -> draft.bake(chosen));
    }

    /** With its clips baked at another rate than 30 frames a second. */
    public AnimatedModel withBakeRate(float framesPerSecond) {
        Bake checked = new Bake(List.of(), framesPerSecond);
        return with(Phase.BAKE, draft -> draft.bakeRate(checked.framesPerSecond()));
    }

    /**
     * The source's mesh, with a rig that carries the declarations.
     *
     * @throws AssetException if it has no animation, or lacks a clip or a bone that is named
     */
    @Override
    public Mesh load(AssetScope assets) {
        Mesh mesh = requireNonNullElse(source.load(assets), Mesh.EMPTY);
        Draft draft = new Draft(name, mesh, assets);
        declarations.stream()
                .sorted(Comparator.comparing(Declaration::phase))
                .forEachOrdered(declaration -> declaration.action.accept(draft));
        return mesh.withRig(draft.finish());
    }

    @Override
    public Optional<String> path() {
        return source.path();
    }

    private static AnimatedModel of(String name, MeshSource source) {
        return new AnimatedModel(name, source, List.of())
                .with(Phase.GUESSES, Draft::guessRoles)
                .with(Phase.ALIASES, Draft::settleRoles);
    }

    private static String nameOf(MeshSource source, String otherwise) {
        return source.path().orElse(otherwise);
    }

    private AnimatedModel borrow(String lender, MeshSource other, List<String> clips, UnaryOperator<String> rename) {
        return with(Phase.CLIPS, draft -> draft.borrow(lender, other, clips, rename));
    }

    private AnimatedModel with(Phase phase, Consumer<Draft> action) {
        return new AnimatedModel(
                name,
                source,
                Stream.concat(declarations.stream(), Stream.of(new Declaration(phase, action)))
                        .toList());
    }
}
