package dev.colonnade.gltf;

import java.util.List;
import org.joml.Matrix4fc;

/**
 * The shape that a node gives its mesh at rest. Nodes with equal poses share their geometry.
 *
 * @param weights one for each morph target; missing ones are zero
 * @param joints each joint's transform from bind space to the node's own space; empty if there is no skin
 */
record RestShape(List<Float> weights, List<Matrix4fc> joints) {}
