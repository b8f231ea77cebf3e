package dev.colonnade.world.internal.view;

import dev.colonnade.render.Graphics;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.ScreenPass;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the kit's screen passes ahead of the game's own, whatever post-processing the game sets. */
final class Passes {
    private final List<ScreenPass> wanted = new ArrayList<>();
    private final List<ScreenPass> shown = new ArrayList<>();
    private @Nullable PostProcessing applied;

    void show(ScreenPass pass) {
        wanted.add(pass);
    }

    @SuppressWarnings("ReferenceEquality") // Any setting that the game has made since is another object.
    void applyTo(Graphics graphics) {
        PostProcessing present = graphics.postProcessing();
        if (present != applied || !wanted.equals(shown)) {
            Stream<ScreenPass> games =
                    present.passes().stream().filter(pass -> !shown.contains(pass) && !wanted.contains(pass));
            applied = present.withPasses(Stream.concat(wanted.stream(), games).toArray(ScreenPass[]::new));
            graphics.setPostProcessing(applied);
            shown.clear();
            shown.addAll(wanted);
        }
        wanted.clear();
    }
}
