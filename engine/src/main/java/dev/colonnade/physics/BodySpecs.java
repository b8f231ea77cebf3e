package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyPart;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.physics.shape.TriangleMesh;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the settings of a body, a character or a static collider into what the solver takes. */
final class BodySpecs {

    private BodySpecs() {}

    static BodySpec of(StaticCollider collider) {
        return new BodySpec(
                collider.part().shape(),
                Motion.STATIC,
                new BodySpec.Matter(0, collider.friction(), collider.restitution(), 0, 0, 0),
                new Collision(collider.collisionLayer(), collider.collisionMask(), false),
                false,
                false,
                null);
    }

    static BodySpec of(CharacterBody character, Collision collision) {
        Shape capsule = new Shape.Capsule(character.radius(), character.height());
        return new BodySpec(
                character.centerY() == 0
                        ? capsule
                        : new Shape.Compound(List.of(Part.at(capsule, 0, character.centerY(), 0))),
                Motion.KINEMATIC,
                new BodySpec.Matter(character.mass(), Body.DEFAULTS.friction(), 0, 0, 0, character.gravityFactor()),
                collision,
                false,
                false,
                character);
    }

    static BodySpec of(Body body, Collision collision, Shape unscaled, Frame scale) {
        Shape shape = unscaled.scaled((float) scale.sx, (float) scale.sy, (float) scale.sz);
        return new BodySpec(
                body.motion() == Motion.DYNAMIC || body.sensor() ? shape.solid() : shape,
                body.motion(),
                new BodySpec.Matter(
                        body.mass(),
                        body.friction(),
                        body.restitution(),
                        body.linearDamping(),
                        body.angularDamping(),
                        body.gravityFactor()),
                collision,
                body.continuous(),
                body.sensor(),
                null);
    }

    /** The shape that the settings give, or null if it has to be {@linkplain #measured measured}. */
    static @Nullable Shape given(Body body, @Nullable Shape authored) {
        Vector3 size = body.size();
        if (!body.parts().isEmpty()) {
            return new Shape.Compound(
                    body.parts().stream().map(BodySpecs::partOf).toList());
        } else if (size != null) {
            return withCapsule(body.shape() == BodyShape.AUTHORED ? BodyShape.BOX : body.shape(), size);
        }
        return body.shape() == BodyShape.AUTHORED ? authored : null;
    }

    static Shape measured(BodyShape kind, @Nullable Mesh mesh) {
        Bounds bounds = mesh == null ? null : mesh.solidBounds().orElse(null);
        if (bounds == null && kind == BodyShape.AUTHORED) {
            // An entity that has left its node behind must not stop the game.
            return new Shape.Box(1, 1, 1);
        } else if (mesh == null || bounds == null) {
            throw Ranges.nothingToMeasure();
        }
        return switch (kind) {
            case BOX, AUTHORED -> Shape.boxAround(bounds);
            case SPHERE -> Shape.sphereIn(bounds);
            case CAPSULE -> Shape.capsuleIn(bounds);
            case CYLINDER -> Shape.cylinderIn(bounds);
            case CONVEX_HULL -> TriangleMesh.of(mesh).solid();
            case MESH -> TriangleMesh.of(mesh);
        };
    }

    private static Part partOf(BodyPart part) {
        Vector3 at = part.position();
        return new Part(
                part.name(),
                withCapsule(part.shape(), part.size()),
                new Position(at.x(), at.y(), at.z()),
                Objects.requireNonNullElse(part.rotation(), Rotation.DEFAULTS));
    }

    private static Shape withCapsule(BodyShape kind, Vector3 size) {

        float across = Math.max(size.x(), size.z());
        return switch (kind) {
            case BOX -> new Shape.Box(size.x(), size.y(), size.z());
            case SPHERE -> new Shape.Sphere(Math.max(across, size.y()) / 2);
            case CAPSULE -> new Shape.Capsule(across / 2, size.y());
            case CYLINDER -> new Shape.Cylinder(across / 2, size.y());
            case CONVEX_HULL, MESH, AUTHORED -> throw new AssertionError("Ranges refuses a size for " + kind);
        };
    }
}
