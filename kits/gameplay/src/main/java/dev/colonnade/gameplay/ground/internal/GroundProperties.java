package dev.colonnade.gameplay.ground.internal;

import dev.colonnade.gameplay.ground.Ground;
import dev.colonnade.gameplay.ground.GroundType;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.property.HandlerContext;
import dev.colonnade.level.property.PropertyHandlers;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.Locale;

/** The custom properties {@code ground} and {@code water} of a scene's nodes. */
public final class GroundProperties {
    private GroundProperties() {}

    /** Has the levels that load from now on read them. Their simulations must have {@link Ground}. */
    public static void register(PropertyHandlers handlers) {
        handlers.register("ground", GroundProperties::ground);
        handlers.register("water", GroundProperties::water);
    }

    private static void ground(SceneNode node, Object value, HandlerContext context) {
        List<GroundType> types = List.of(GroundType.values());
        List<String> names = types.stream().map(Spelling::of).toList();
        int index = names.indexOf(value.toString().strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            context.warn("cannot have the 'ground' '" + value + "'. " + Spelling.advice(value.toString(), names));
        } else {
            declare(node, types.get(index), context.simulation().service(Ground.class));
        }
    }

    /** A node under it that has the property too is handled later, and so wins. */
    private static void declare(SceneNode node, GroundType type, Ground ground) {
        ground.declare(node.name(), type);
        node.children().forEach(child -> declare(child, type, ground));
    }

    private static void water(SceneNode node, Object value, HandlerContext context) {
        Boolean isWater = node.properties().flag("water").orElse(null);
        Bounds box = node.mesh().flatMap(Mesh::solidBounds).orElse(null);
        if (isWater == null) {
            context.warn("is no water: its 'water' must be true or false, not '" + value + "'");
        } else if (isWater && box == null) {
            context.warn("is no water: it has no mesh to give that a shape");
        } else if (isWater && box != null) {
            context.simulation().service(Ground.class).addWater(box, node.world());
        }
    }
}
