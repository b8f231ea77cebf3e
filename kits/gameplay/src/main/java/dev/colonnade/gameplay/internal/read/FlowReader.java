package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.flow.ScreenType;
import dev.colonnade.gameplay.flow.internal.config.FlowConfig;
import dev.colonnade.gameplay.flow.internal.config.FlowExit;
import dev.colonnade.gameplay.flow.internal.config.FlowSlot;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.stream.Stream;

/** The keys {@code flowSlots} and {@code flow}. */
final class FlowReader {
    private FlowReader() {}

    static FlowConfig read(YamlMap game) {
        YamlMap options = game.get("flow").map();
        return new FlowConfig(
                Values.list(game.get("flowSlots"), FlowReader::slot),
                Values.optional(options.get("start"), Located::read),
                Values.between(options.get("fade"), 0, 60, FlowConfig.EMPTY.fadeSeconds()),
                Values.optional(options.get("loadingScreen"), Located::read),
                Values.choice(game.get("story").map().get("play").map().get("exits"), FlowExit.Decider.PLAYER));
    }

    private static FlowSlot slot(YamlValue value) {
        YamlMap keys = value.map();
        Located id = Located.read(keys.get("id"));
        YamlValue cinematic = keys.get("cinematic");
        YamlValue next = cinematic.map().get("next");
        return new FlowSlot(
                id,
                keys.get("label").text(id.value()),
                Values.choice(keys.get("screenType"), cinematic.isPresent() ? ScreenType.CINEMATIC : ScreenType.LEVEL),
                Values.optional(keys.get("level"), Located::read),
                Values.optional(keys.get("arriveAt"), Located::read),
                Values.list(keys.get("widgets"), Located::read),
                Values.optional(keys.get("bgm"), Located::read),
                Values.optional(keys.get("backdrop"), Located::read),
                cinematic.isPresent() ? Located.read(cinematic.map().get("sequence")) : null,
                Stream.of(next.text("").split("\\|"))
                        .filter(name -> !name.isBlank())
                        .map(name -> new Located(name.strip(), next.position()))
                        .toList(),
                Values.list(keys.get("exits"), FlowReader::exit),
                ScriptReader.script(keys.get("onEnter")));
    }

    private static FlowExit exit(YamlValue value) {
        YamlMap keys = value.map();
        return new FlowExit(ConditionReader.read(keys.get("if")), Located.read(keys.get("to")));
    }
}
