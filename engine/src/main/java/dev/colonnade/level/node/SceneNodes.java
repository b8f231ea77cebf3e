package dev.colonnade.level.node;

import dev.colonnade.scene.AdoptedNode;
import java.util.List;
import java.util.Optional;

/** The nodes of one instance of a level. */
public interface SceneNodes {
    /** Depth first in the file's order, so a parent comes before its children. */
    List<SceneNode> all();

    /** Those of one name, in that order. */
    List<SceneNode> named(String name);

    /** The node that an entity's state names. */
    Optional<SceneNode> find(AdoptedNode identity);
}
