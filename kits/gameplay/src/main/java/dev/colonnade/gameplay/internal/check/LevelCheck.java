package dev.colonnade.gameplay.internal.check;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.config.GameLevels;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import java.util.stream.Stream;

/** Declares the levels and the objects in them. */
public final class LevelCheck {
    private LevelCheck() {}

    public static void check(GameLevels config, Checker checker) {
        for (LevelConfig level : config.levels()) {
            Asset file = level.file().orElse(null);
            SourcePosition source = file == null ? SourcePosition.CODE : new SourcePosition(file.name(), 1, 1);
            checker.declare(NameKind.LEVEL, new Located(level.name(), source));
            Stream<Located> ids = level.definitions().stream().flatMap(definition -> definition.id().stream());
            Stream<Located> others = Stream.concat(
                            level.emitters().keySet().stream(), level.spawnGroups().keySet().stream())
                    .filter(name -> !name.isBlank())
                    .map(name -> new Located(name, source));
            Stream.concat(ids, others).forEach(id -> checker.allow(NameKind.OBJECT, id));
        }
    }
}
