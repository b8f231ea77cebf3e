package game;

import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;

final class QuickSave {
    private QuickSave() {}

    static void addTo(Engine engine) {
        engine.input().bind(Binding.trigger("save", Key.F5), Binding.trigger("load", Key.F9));
        engine.onEveryFrame(_ -> {
            if (engine.input().actions().wasPressed("save")) {
                var _ = engine.saves().save("quick");
            } else if (engine.input().actions().wasPressed("load")) {
                var _ = engine.saves().load("quick");
            }
        });
    }
}
