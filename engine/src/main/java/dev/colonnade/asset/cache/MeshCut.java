package dev.colonnade.asset.cache;

import java.util.List;

/**
 * How one mesh is cut from a glTF file's nodes.
 *
 * @param without the names of nodes that are not drawn, nor is anything under them. They stay as bones.
 * @param inOwnAxes whether a node that the path names is taken as it was modelled, and not turned and scaled as in the file
 */
public record MeshCut(List<String> without, boolean inOwnAxes) {
    /** All of it, as it stands in the file. */
    public static final MeshCut WHOLE = new MeshCut(List.of(), false);

    public MeshCut {
        without = List.copyOf(without);
    }
}
