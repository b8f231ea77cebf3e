package dev.colonnade.gameplay.internal.check;

import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a game's scripts, and finds those that come to run themselves with no wait between. */
public final class ScriptCheck {
    private static final int MAX_DEPTH = 200;

    private final Map<String, Script> scripts = new LinkedHashMap<>();
    private final Map<String, Boolean> waits = new HashMap<>();
    private final Set<String> open = new LinkedHashSet<>();
    private final Checker checker;

    ScriptCheck(List<ScriptConfig.Entry> entries, Checker checker) {
        entries.forEach(entry -> scripts.put(entry.name().value(), entry.script()));
        this.checker = checker;
    }

    void find() {
        scripts.keySet().forEach(this::reachesWait);
    }

    private boolean reachesWait(String name) {
        if (!waits.containsKey(name)) {
            open.add(name);
            waits.put(
                    name,
                    scripts.getOrDefault(name, Script.NONE).lines().stream().anyMatch(this::isWait));
            open.remove(name);
        }
        return waits.getOrDefault(name, false);
    }

    private boolean isWait(Script.Line line) {
        GameAction action = line.action();
        if (action.verb() != Verb.RUN) {
            return action.verb() == Verb.WAIT;
        } else if (open.contains(action.name())) {
            checker.error(
                    "endlessScript",
                    line.source(),
                    "the script '" + action.name() + "' runs itself for ever. Put a 'wait' before this.");
            return true;
        } else if (open.size() == MAX_DEPTH) {
            checker.error("endlessScript", line.source(), "scripts run one another more than " + MAX_DEPTH + " deep");
            return true;
        }
        return reachesWait(action.name());
    }

    public static void check(ScriptConfig config, Checker checker) {
        config.scripts().forEach(entry -> checker.declare(NameKind.SCRIPT, entry.name()));
        Stream.concat(config.scripts().stream(), config.hotkeys().stream())
                .forEach(entry -> checker.check(entry.script()));
        new ScriptCheck(config.scripts(), checker).find();
    }
}
