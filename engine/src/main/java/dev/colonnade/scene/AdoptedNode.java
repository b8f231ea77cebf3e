package dev.colonnade.scene;

import dev.colonnade.ecs.State;

/**
 * Which node of its level's scene file an entity stands for. It is drawn with that node's meshes in place of its class's.
 * The level writes it, and a class need not declare it unless a behavior reads it.
 *
 * @param nodeOccurrence how many nodes of the same name come before this one in the file, depth first
 */
@State
public record AdoptedNode(String nodeName, int nodeOccurrence) {
    /** Of an entity that stands for no node. */
    public static final AdoptedNode NONE = new AdoptedNode("", -1);

    public static final AdoptedNode DEFAULTS = NONE;
}
