package dev.colonnade.physics.body;

/** The kind of a body's shape. Capsules and cylinders stand upright. */
public enum BodyShape {
    BOX,
    SPHERE,
    CAPSULE,
    CYLINDER,
    /** The smallest convex shape around the entity's mesh. */
    CONVEX_HULL,
    /** The triangles of the entity's mesh. A dynamic body or a sensor gets their hull. */
    MESH,
    /** What the level gives the node that the entity has adopted. Where there is none, a box. */
    AUTHORED
}
