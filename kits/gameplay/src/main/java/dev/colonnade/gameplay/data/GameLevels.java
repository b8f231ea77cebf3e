package dev.colonnade.gameplay.data;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.stream.Stream;

/** A game's levels. The IDs that they give their entities, emitters and spawn groups are the names of its objects. */
public record GameLevels(List<LevelConfig> levels) implements GameSection {
    public GameLevels {
        levels = List.copyOf(levels);
    }

    public static GameLevels of(LevelConfig... levels) {
        return new GameLevels(List.of(levels));
    }

    @Override
    public void check(Checker checker) {
        for (LevelConfig level : levels) {
            Asset file = level.file().orElse(null);
            SourcePosition source = file == null ? SourcePosition.CODE : new SourcePosition(file.name(), 1, 1);
            checker.declare(NameKind.LEVEL, new Located(level.name(), source));
            Stream<Located> ids =
                    level.definitions().stream().flatMap(definition -> Stream.ofNullable(definition.id()));
            Stream<Located> others = Stream.concat(
                            level.emitters().keySet().stream(), level.spawnGroups().keySet().stream())
                    .filter(name -> !name.isBlank())
                    .map(name -> new Located(name, source));
            Stream.concat(ids, others).forEach(id -> checker.allow(NameKind.OBJECT, id));
        }
    }
}
