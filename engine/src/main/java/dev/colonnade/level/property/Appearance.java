package dev.colonnade.level.property;

import dev.colonnade.gltf.Extras;
import dev.colonnade.level.node.SceneNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The handlers of {@code visible} and {@code lod_distances}. */
final class Appearance {
    private static final Pattern DISTANCE = Pattern.compile("(\\d{1,20}\\.?\\d{0,20}|\\.\\d{1,20})([eE][+-]?\\d)?");

    private Appearance() {}

    /** The level format is narrower here than {@link Extras#flag}: of all strings, only "false" hides. */
    static void handleVisible(SceneNode node, Object value, HandlerContext context) {
        boolean visible = switch (value) {
            case Boolean flag -> flag;
            case Number number -> number.doubleValue() != 0;
            case String text when Set.of("true", "false", "1").contains(text) -> !text.equals("false");
            default -> {
                context.warn("stays visible: its 'visible' is '" + value + "', not a boolean or a number");
                yield true;
            }
        };
        if (!visible) {
            node.hide();
        }
    }

    static void handleDetail(SceneNode node, Object value, HandlerContext context) {
        List<?> items =
                value instanceof List<?> list ? list : List.of(value.toString().split(",", -1));
        List<Float> distances = new ArrayList<>();
        for (Object item : items) {
            String text = String.valueOf(item).strip();
            if (!DISTANCE.matcher(text).matches()
                    || (!distances.isEmpty() && Float.parseFloat(text) <= distances.getLast())) {
                context.warn(
                        "has lod_distances '" + value + "', which is ignored; write rising distances, like 10,25,50");
                return;
            }
            distances.add(Float.parseFloat(text));
        }
        if (node.mesh().isEmpty()) {
            context.warn("has no mesh, so its lod_distances is ignored; put it on the most detailed mesh");
        } else {
            node.setDetailDistances(distances);
        }
    }
}
