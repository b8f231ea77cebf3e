package dev.colonnade.level.internal.property;

import dev.colonnade.gltf.Extras;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.property.HandlerContext;
import dev.colonnade.mesh.Mesh;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The handlers of {@code visible}, {@code lod_distances}, {@code lod_screen_sizes} and {@code occlusion}. */
final class Appearance {
    private static final Pattern LIMIT = Pattern.compile("(\\d{1,20}\\.?\\d{0,20}|\\.\\d{1,20})([eE][+-]?\\d)?");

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

    static void handleDistances(SceneNode node, Object value, HandlerContext context) {
        if (hasMesh(node, "lod_distances", context) && !setLimits(node, Mesh.Measure.DISTANCE, value)) {
            context.warn("has lod_distances '%s', which is ignored; write up to %d rising distances, like 10,25,50"
                    .formatted(value, Mesh.MAX_DETAILS));
        }
    }

    static void handleScreenSizes(SceneNode node, Object value, HandlerContext context) {
        if (node.properties().get("lod_distances").isPresent()) {
            context.warn("has lod_distances, so its lod_screen_sizes is ignored; keep one of them");
        } else if (hasMesh(node, "lod_screen_sizes", context) && !setLimits(node, Mesh.Measure.SCREEN_SIZE, value)) {
            context.warn(("has lod_screen_sizes '%s', which is ignored;"
                            + " write up to %d falling shares of the view's height, like 0.3,0.1,0.01")
                    .formatted(value, Mesh.MAX_DETAILS));
        }
    }

    static void handleOcclusion(SceneNode node, Object value, HandlerContext context) {
        Mesh.Occlusion mode = Words.constant(Mesh.Occlusion.class, value);
        if (mode == null) {
            context.warn("has occlusion '" + value + "', which is ignored; it takes optimistic or strict, or none");
        } else if (mode == Mesh.Occlusion.NONE || hasMesh(node, "occlusion", context)) {
            node.setOcclusion(mode);
        }
    }

    /** Returns whether the value was a valid list of them. */
    private static boolean setLimits(SceneNode node, Mesh.Measure measure, Object value) {
        List<?> items =
                value instanceof List<?> list ? list : List.of(value.toString().split(",", -1));
        List<String> texts =
                items.stream().map(item -> String.valueOf(item).strip()).toList();
        if (!texts.stream().allMatch(LIMIT.asMatchPredicate())) {
            return false;
        }
        try {
            node.setDetailLimits(measure, texts.stream().map(Float::valueOf).toList());
            return true;
        } catch (IllegalArgumentException _) {
            return false;
        }
    }

    private static boolean hasMesh(SceneNode node, String property, HandlerContext context) {
        if (node.mesh().isEmpty()) {
            context.warn("has no mesh, so its " + property + " is ignored; put it on the most detailed mesh");
        }
        return node.mesh().isPresent();
    }
}
