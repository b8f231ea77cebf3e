package dev.colonnade.gameplay;

import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.script.internal.config.ScriptConfig;
import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.Source;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Map;

/** Gives the hotkeys that most games have their usual keys, and warns of one that nothing can press. */
final class Hotkeys {
    private static final System.Logger LOG = System.getLogger(Gameplay.class.getName());

    private static final Map<String, List<Source>> USUAL = Map.of(
            "menu", List.of(Key.ESCAPE, GamepadButton.START),
            "inventory", List.of(Key.I, GamepadButton.BACK),
            "journal", List.of(Key.J),
            "quickSave", List.of(Key.F5),
            "quickLoad", List.of(Key.F9));

    private Hotkeys() {}

    static void bind(Engine engine, ScriptConfig scripts) {
        InputRouter input = engine.input();
        List<Located> names =
                scripts.hotkeys().stream().map(ScriptConfig.Entry::name).toList();
        for (Located name : names) {
            if (input.bindings(name.value()).isEmpty()) {
                USUAL.getOrDefault(name.value(), List.of())
                        .forEach(source -> input.bind(Binding.trigger(name.value(), source)));
            }
        }
        // The game's own start may still bind them.
        engine.execute(() -> names.stream()
                .filter(name -> input.bindings(name.value()).isEmpty())
                .forEach(name -> LOG.log(
                        System.Logger.Level.WARNING,
                        name.source() + ": no key or button is bound to the hotkey '" + name.value()
                                + "'. Bind it in the file that 'inputBindings' names.")));
    }
}
