package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;

/** The keys {@code scripts} and {@code hotkeys}, and the lists of actions that other sections hold. */
final class ScriptReader {
    private ScriptReader() {}

    static ScriptConfig library(YamlMap game) {
        return new ScriptConfig(entries(game.get("scripts")), entries(game.get("hotkeys")));
    }

    /** A list of actions, one action, or the name of a script. An absent one does nothing. */
    static Script script(YamlValue value) {
        if (value.isMap()) {
            return new Script(List.of(line(value)));
        } else if (value.isList() || !value.isPresent()) {
            return new Script(Values.list(value, ScriptReader::line));
        }
        return new Script(List.of(new Script.Line(GameAction.of(Verb.RUN, value.text()), value.position())));
    }

    private static List<ScriptConfig.Entry> entries(YamlValue section) {
        return Values.named(section, (name, value) -> new ScriptConfig.Entry(name, script(value)));
    }

    private static Script.Line line(YamlValue value) {
        YamlMap keys = value.map();
        GameAction action = new GameAction(
                keys.get("do").choice(Verb.class),
                keys.get("name").text(""),
                keys.get("value").text(""),
                keys.get("object").text(""));
        return new Script.Line(action, value.position());
    }
}
