package dev.colonnade.gameplay;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.gameplay.character.internal.RigJoints;
import dev.colonnade.gameplay.character.internal.config.CharacterConfig;
import dev.colonnade.gameplay.combat.internal.config.CombatConfig;
import dev.colonnade.gameplay.combat.internal.config.Move;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.gameplay.entity.AnimatedProp;
import dev.colonnade.gameplay.entity.Npc;
import dev.colonnade.gameplay.entity.WalkingNpc;
import dev.colonnade.gameplay.internal.ClipNames;
import dev.colonnade.gameplay.internal.ConfigNames;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.player.internal.PlayerCheck;
import dev.colonnade.gameplay.player.internal.config.PlayerConfig;
import dev.colonnade.gameplay.player.internal.config.PlayerModel;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.source.MeshSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Loads the models that a game's files name, and finds the clips and bones that they lack. The mesh of a game's own class is not
 * known here, so nothing is said of it.
 */
final class ClipCheck {
    private static final Set<String> ANIMATED =
            Set.of(Npc.class.getSimpleName(), WalkingNpc.class.getSimpleName(), AnimatedProp.class.getSimpleName());

    private final GameData data;
    private final AssetScope assets;
    private final Checker found;
    private final Map<String, Move> moves;

    private ClipCheck(GameData data, AssetScope assets) {
        this.data = data;
        this.assets = assets;
        found = new Checker(data.levels());
        moves = new LinkedHashMap<>();
        data.get(CombatConfig.class).moves().forEach(move -> moves.put(move.id().value(), move));
    }

    /** {@code lines} are those of all the game's scripts. */
    static List<Finding> findings(GameData data, List<Script.Line> lines, AssetRoots roots) {
        try (AssetScope assets = new AssetManager(roots).openScope()) {
            ClipCheck check = new ClipCheck(data, assets);
            check.players();
            check.entries();
            new Placements(data.levels()).definitions().forEach(definition -> check.object(definition, lines));
            return check.found.findings();
        }
    }

    /** What all characters share is an error only if none has it. */
    private void players() {
        PlayerConfig config = data.get(PlayerConfig.class);
        Map<PlayerModel, Set<String>> byCharacter = new LinkedHashMap<>();
        for (PlayerModel model : config.characters()) {
            load(model.id(), () -> PlayerCheck.playable(model, config, assets)).ifPresent(names -> {
                model.anims().values().forEach(clip -> require(clip, model.title(), names, true));
                byCharacter.put(model, names);
            });
        }
        byCharacter.forEach((model, names) -> sharedWith(model, config).forEach(clip -> {
            boolean hasNone = byCharacter.values().stream().noneMatch(each -> each.contains(clip.value()));
            require(clip, model.title(), names, hasNone);
        }));
    }

    private List<Located> sharedWith(PlayerModel model, PlayerConfig config) {
        Map<String, Located> anims = new TreeMap<>(config.clips().anims());
        anims.keySet().removeAll(model.anims().keySet());
        Stream<Located> emotes = config.clips().emotes().stream()
                .map(emote -> new Located(emote.clip(), emote.name().source()));
        // With no list, most of the game's moves may be its enemies'.
        Stream<Located> attacks = clipsOf(data.get(CombatConfig.class).playerMoves());
        return Stream.of(anims.values().stream(), emotes, attacks)
                .flatMap(Function.identity())
                .toList();
    }

    private void entries() {
        CharacterConfig config = data.get(CharacterConfig.class);
        for (CharacterConfig.Event event : config.events()) {
            rigOf(event.model(), event.clip())
                    .ifPresent(mesh -> require(event.clip(), event.model(), entryNames(event.model(), mesh), true));
        }
        for (CharacterConfig.JointName joint : config.joints()) {
            rigOf(joint.model(), joint.bone()).ifPresent(mesh -> {
                try {
                    RigJoints.boneCalled(mesh.rig().orElseThrow(), joint.bone().value());
                } catch (IllegalArgumentException e) {
                    found.error("unknownBone", joint.bone().source(), joint.model() + ": " + e.getMessage());
                }
            });
        }
    }

    /** A player that is made of a file may have borrowed clips and roles beside the file's own. */
    private Set<String> entryNames(String path, Mesh mesh) {
        PlayerConfig config = data.get(PlayerConfig.class);
        Set<String> names = ClipNames.of(mesh);
        for (PlayerModel model : config.characters()) {
            if (Optional.ofNullable(model.source())
                    .flatMap(MeshSource::path)
                    .map(own -> assets.asset(own).path())
                    .equals(Optional.of(assets.asset(path).path()))) {
                load(model.id(), () -> PlayerCheck.playable(model, config, assets))
                        .ifPresent(names::addAll);
            }
        }
        return names;
    }

    private void object(EntityDefinition definition, List<Script.Line> lines) {
        String url = Placements.text(definition, "url");
        if (!ANIMATED.contains(definition.entity().value())
                || ModelPath.parse(url).isEmpty()) {
            return;
        }
        String id = definition.id().map(Located::value).orElse("");
        List<Located> wanted = new ArrayList<>(ConfigNames.in(definition, "firstClip"));
        wanted.addAll(ConfigNames.in(definition, "deathAnimation"));
        clipsOf(ConfigNames.in(definition, "moves")).forEach(wanted::add);
        data.get(StoryConfig.class).pages().stream()
                .filter(object -> object.object().value().equals(id))
                .flatMap(object -> object.pages().stream())
                .filter(page -> !page.plays().isEmpty())
                .forEach(page -> wanted.add(new Located(page.plays(), page.source())));
        lines.stream()
                .filter(line -> line.action().verb() == Verb.PLAY_ANIMATION
                        && !id.isEmpty()
                        && line.action().object().equals(id))
                .forEach(line -> wanted.add(new Located(line.action().name(), line.source())));
        if (!wanted.isEmpty()) {
            rigOf(url, definition.entity())
                    .map(ClipNames::of)
                    .ifPresent(names -> wanted.forEach(clip -> require(clip, url, names, true)));
        }
    }

    private Stream<Located> clipsOf(List<Located> moveIds) {
        return moveIds.stream()
                .flatMap(id -> Stream.ofNullable(moves.get(id.value())))
                .filter(move -> !move.animation().isEmpty())
                .map(move -> new Located(move.animation(), move.id().source()));
    }

    private Optional<Mesh> rigOf(String path, Located user) {
        return load(user, () -> AnimatedModel.of(path).load(assets));
    }

    private <T> Optional<T> load(Located user, Supplier<T> loader) {
        try {
            return Optional.of(loader.get());
        } catch (AssetException e) {
            found.error("badModel", user.source(), String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private void require(Located clip, String owner, Set<String> names, boolean isError) {
        if (!names.contains(clip.value())) {
            String message = ClipNames.lack(clip.value(), owner, names);
            if (isError) {
                found.error("unknownClip", clip.source(), message);
            } else {
                found.warn("unknownClip", clip.source(), message);
            }
        }
    }
}
