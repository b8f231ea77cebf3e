package dev.colonnade.gameplay.hud.internal;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.hud.ValuePath;
import dev.colonnade.gameplay.hud.WidgetRecipe;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps a row in a panel for each item of a list. Rows stay when their items change, so the focus and the scrolling do too. */
final class BoundRows implements Runnable {
    private static final int MAX_ROWS = 1000;

    private final BoundContext context;
    private final Panel panel;
    private final ValuePath path;
    private final WidgetRecipe recipe;
    private final Supplier<List<Json>> source;
    private final List<Widget> rows = new ArrayList<>();
    private List<Json> items = List.of();

    BoundRows(BoundContext context, Panel panel, ValuePath path, WidgetRecipe recipe) {
        this.context = context;
        this.panel = panel;
        this.path = path;
        this.recipe = recipe;
        source = Sources.cached(context.value(path), this::itemsOf);
    }

    @Override
    public void run() {
        items = source.get();
        while (rows.size() > items.size()) {
            panel.remove(rows.removeLast());
        }
        while (rows.size() < items.size()) {
            int index = rows.size();
            rows.add(recipe.build(context.withItem(() -> index < items.size() ? items.get(index) : Json.NULL)));
            panel.add(rows.getLast());
        }
    }

    private List<Json> itemsOf(Json value) {
        List<?> all = switch (value.value()) {
            case null -> List.of();
            case List<?> list -> list;
            case Map<?, ?> map -> map.entrySet().stream().map(BoundRows::pair).toList();
            default -> {
                context.hud().sources.report(path.source(), "'" + path + "' is not a list or a map, so it has no rows");
                yield List.of();
            }
        };
        if (all.size() > MAX_ROWS) {
            context.hud()
                    .sources
                    .report(path.source(), "only the first " + MAX_ROWS + " items of '" + path + "' are shown");
        }
        return all.stream().limit(MAX_ROWS).map(Json::of).toList();
    }

    private static Map<String, @Nullable Object> pair(Map.Entry<?, ?> entry) {
        Map<String, @Nullable Object> pair = new TreeMap<>();
        pair.put("key", entry.getKey());
        pair.put("value", entry.getValue());
        return pair;
    }
}
