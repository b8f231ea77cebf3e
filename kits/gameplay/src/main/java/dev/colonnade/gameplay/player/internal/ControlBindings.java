package dev.colonnade.gameplay.player.internal;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.bindings.BindingsFile;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.input.Binding;
import dev.colonnade.input.InputRouter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Binds the {@link Controls}. */
public final class ControlBindings {
    private ControlBindings() {}

    /**
     * Gives the defaults to the actions that have no binding yet, and then replaces the bindings of each action that the file binds.
     *
     * @throws AssetException listing the file's errors, each with its line and column
     */
    public static void install(InputRouter input, @Nullable Asset file) {
        bindUnbound(input, Controls.defaultBindings());
        if (file != null) {
            List<Binding> before = input.config().bindings();
            BindingsFile.load(input, file);
            bindUnbound(input, before);
        }
    }

    private static void bindUnbound(InputRouter input, List<Binding> bindings) {
        input.bind(bindings.stream()
                .filter(binding -> input.bindings(binding.action()).isEmpty())
                .toArray(Binding[]::new));
    }
}
