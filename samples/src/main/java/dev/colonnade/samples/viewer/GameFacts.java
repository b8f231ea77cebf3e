package dev.colonnade.samples.viewer;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.data.Finding;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.Yaml;
import dev.colonnade.yaml.YamlEntry;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** What {@code inspect} says of the gameplay kit's game file. */
final class GameFacts {
    private static final Set<String> LEVEL_KEYS = Set.of("name", "scene", "spawns", "entities");

    private GameFacts() {}

    /** Whether it is YAML with keys, and none of those that make a level. */
    static boolean isGame(Asset file) {
        if (!FileOptions.isLevel(file)) {
            return false;
        }
        List<String> keys = Yaml.read(
                file, root -> root.entries().stream().map(YamlEntry::key).toList());
        return !keys.isEmpty() && Collections.disjoint(keys, LEVEL_KEYS);
    }

    /** Returns what the check has found. */
    static List<Finding> describe(GameData game, AssetRoots assets, ObjectNode json) {
        game.levels().stream().map(LevelConfig::name).forEach(json.putArray("levels")::add);
        game.slots().forEach(json.putArray("slots")::add);
        List<Finding> findings = game.check(assets);
        long errors = findings.stream().filter(Finding::isError).count();
        json.put("errors", errors).put("warnings", findings.size() - errors);
        var problems = json.putArray("problems");
        for (Finding finding : findings) {
            problems.addObject()
                    .put("level", Spelling.of(finding.severity()))
                    .put("kind", finding.kind())
                    .put("where", finding.where().toString())
                    .put("message", finding.message());
        }
        return findings;
    }
}
