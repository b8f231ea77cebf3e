package dev.colonnade.gameplay.player.internal;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.gameplay.entity.Playable;
import dev.colonnade.gameplay.internal.ClipNames;
import dev.colonnade.gameplay.internal.StandIns;
import dev.colonnade.gameplay.player.AnimationRole;
import dev.colonnade.gameplay.player.internal.config.PlayerModel;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.mesh.source.MeshSource;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.rig.Clip;
import dev.colonnade.yaml.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * A character's mesh with a player's roles, or a capsule where there is no character.
 *
 * @param shared the roles that all characters have, unless they name others
 */
record PlayerMesh(@Nullable PlayerModel model, Map<String, Located> shared) implements MeshSource {
    private static final System.Logger LOG = System.getLogger(PlayerMesh.class.getName());

    /** For the roles that the engine does not guess. Of the clips that match, the shortest name wins. */
    private static final Map<AnimationRole, Pattern> GUESSES = Map.of(
            AnimationRole.DEATH, words("death|dying|\\bdie\\b"),
            AnimationRole.FALL, words("fall|jump.?(idle|loop)"),
            AnimationRole.CROUCH, words("crouch(ing)?(.?idle|.?loop|$)"),
            AnimationRole.CROUCH_WALK, words("crouch.*(walk|fwd|forward)|sneak"),
            AnimationRole.SWIM_IDLE, words("swim.*idle|treading"),
            AnimationRole.SWIM, words("swim(?!.*idle)"));

    @Override
    public Mesh load(AssetScope assets) {
        MeshSource source = model == null ? null : model.source();
        if (model == null || source == null) {
            return capsule(assets);
        }
        try {
            AnimatedModel animated = AnimatedModel.of(source);
            Mesh plain = animated.load(assets);
            Map<String, String> roles = guess(plain);
            Map<String, Located> given = given(model, shared);
            Set<String> playable = playable(plain, given);
            given.forEach((role, clip) -> {
                if (playable.contains(clip.value())) {
                    roles.put(role, clip.value());
                } else {
                    LOG.log(
                            System.Logger.Level.WARNING,
                            clip.source() + ": " + ClipNames.lack(clip.value(), model.title(), playable));
                }
            });
            for (Map.Entry<String, String> role : roles.entrySet()) {
                animated = animated.withRole(role.getKey(), role.getValue());
            }
            return animated.load(assets);
        } catch (AssetException e) {
            throw new AssetException(
                    model.id().source() + ": the player's model cannot be loaded: " + e.getMessage(), e);
        }
    }

    @Override
    public Optional<String> path() {
        return Optional.ofNullable(model).map(PlayerModel::source).flatMap(MeshSource::path);
    }

    static Map<String, Located> given(PlayerModel model, Map<String, Located> shared) {
        Map<String, Located> given = new TreeMap<>(shared);
        given.putAll(model.anims());
        return given;
    }

    /** Its clips, its guessed roles, and the given roles that lead to one of those. */
    static Set<String> playable(Mesh plain, Map<String, Located> given) {
        Set<String> names = ClipNames.of(plain);
        names.addAll(guess(plain).keySet());
        for (int known = -1; known < names.size(); ) {
            known = names.size();
            given.forEach((role, clip) -> {
                if (names.contains(clip.value())) {
                    names.add(role);
                }
            });
        }
        return names;
    }

    private static Map<String, String> guess(Mesh mesh) {
        List<String> clips = mesh.rig().orElseThrow().clips().stream()
                .map(Clip::name)
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
        Map<String, String> roles = new TreeMap<>();
        GUESSES.forEach((role, words) -> clips.stream()
                .filter(words.asPredicate())
                .findFirst()
                .ifPresent(clip -> roles.put(Spelling.of(role), clip)));
        roles.keySet().removeAll(AnimatedModel.rolesOf(mesh).keySet());
        return roles;
    }

    private static Mesh capsule(AssetScope assets) {
        CharacterBody body = Playable.BODY;
        Geometry shape = Shapes.capsule(body.radius(), body.height())
                .transformed(new Matrix4f().translation(0, body.centerY(), 0));
        return StandIns.animated(
                MeshConfig.of(shape).withColor(0.2f, 0.4f, 0.9f).load(assets), assets);
    }

    private static Pattern words(String pattern) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE);
    }
}
