package dev.colonnade.level.internal.node;

import dev.colonnade.asset.AssetException;
import dev.colonnade.gltf.Rigging;
import dev.colonnade.level.node.EntityTransform;
import dev.colonnade.level.node.SceneNode;
import dev.colonnade.level.node.Scenery;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.internal.content.SceneContents;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/**
 * Puts a level's nodes into a scene. A node under one that an entity adopts becomes part of that entity's mesh, and the
 * others stand still. It spawns nothing, so a level that is built for a restore looks the same.
 */
public final class DrawnScenery implements Scenery {
    /**
     * How the entity that adopts a node starts.
     *
     * @param parent the nearest adopted node above it, whose entity is its parent
     * @param pose relative to that, or to the world
     */
    public record Adoption(SceneNode node, @Nullable SceneNode parent, EntityTransform pose, boolean visible) {}

    /**
     * What a node moves with.
     *
     * @param carrier the nearest adopted node at or above it
     * @param transform from the node's space to that of the carrier's entity, or to the world's
     * @param hidden whether it is hidden by itself or a node above, short of the carrier
     * @param removed whether it went with a spawn point
     */
    public record Anchor(@Nullable SceneNode carrier, Matrix4fc transform, boolean hidden, boolean removed) {
        /** That of the carrier, or {@link AdoptedNode#NONE}. */
        public AdoptedNode carrierIdentity() {
            return carrier == null ? AdoptedNode.NONE : carrier.identity();
        }
    }

    /** A node under an adopted one, or that itself, with what it draws in its own space. */
    private record Piece(ImportedNode node, @Nullable Mesh mesh) {}

    /** A shear below this is the rounding error of turning a matrix into a pose and back. */
    private static final float LEAST_SHEAR = 1e-5f;

    private static final Anchor WORLD = new Anchor(null, new Matrix4f(), false, false);

    private final SceneContents scene;
    private final Set<SceneNode> spawnPoints;
    private final Set<SceneNode> adopted;
    private final MeshJoiner joiner;
    private final List<Anchor> anchors = new ArrayList<>();
    private final List<Adoption> adoptions = new ArrayList<>();
    private final Map<SceneNode, List<Piece>> pieces = new HashMap<>();
    private final BitSet standIns = new BitSet();
    private @Nullable Bounds bounds;
    private int placedMeshes;

    private DrawnScenery(ImportedNodes nodes, Set<SceneNode> spawnPoints, Set<SceneNode> adopted, SceneContents scene) {
        this.scene = scene;
        this.spawnPoints = spawnPoints;
        this.adopted = adopted;
        joiner = new MeshJoiner(nodes.fileName());
    }

    /**
     * Draws the nodes, which can be done once.
     *
     * @param spawnPoints the nodes that are left out, with all under them
     * @throws AssetException if the entities' meshes are over a limit
     */
    public static DrawnScenery draw(
            ImportedNodes nodes, Set<SceneNode> spawnPoints, Set<SceneNode> adopted, SceneContents scene) {
        nodes.markDrawn();
        DrawnScenery scenery = new DrawnScenery(nodes, spawnPoints, adopted, scene);
        nodes.imported().forEach(scenery::add);
        for (Adoption adoption : scenery.adoptions) {
            scene.draw(adoption.node().identity(), scenery.meshOf(adoption.node(), nodes));
        }
        scenery.pieces.clear();
        return scenery;
    }

    /** In the nodes' order. */
    public List<Adoption> adoptions() {
        return Collections.unmodifiableList(adoptions);
    }

    public Anchor anchorOf(SceneNode node) {
        return anchors.get(((ImportedNode) node).index());
    }

    @Override
    public Optional<Bounds> bounds() {
        return Optional.ofNullable(bounds);
    }

    @Override
    public int placedMeshes() {
        return placedMeshes;
    }

    private void add(ImportedNode node) {
        Anchor anchor = anchor(node, node.parent().map(this::anchorOf).orElse(WORLD));
        anchors.add(anchor);
        if (spawnPoints.contains(node)) {
            include(new Bounds(node.authored().worldPosition(), node.authored().worldPosition()));
        }
        Mesh mesh = anchor.hidden() || anchor.removed() || standIns.get(node.index()) ? null : node.drawnMesh();
        if (mesh != null) {
            include(node.authored().bounds().orElse(null));
            mesh = levelsOf(node, mesh);
        }
        if (anchor.carrier() != null) {
            pieces.computeIfAbsent(anchor.carrier(), _ -> new ArrayList<>()).add(new Piece(node, mesh));
        } else if (mesh != null) {
            scene.place(mesh, anchor.transform());
            placedMeshes++;
        }
    }

    private Mesh meshOf(SceneNode carrier, ImportedNodes nodes) {
        List<Piece> own = pieces.getOrDefault(carrier, List.of());
        Matrix4f space =
                carrier.world().mul(anchorOf(carrier).transform().invertAffine(new Matrix4f()), new Matrix4f());
        Rigging rigging = space.invertAffine(new Matrix4f()).isFinite()
                ? nodes.rigging(own.stream().map(piece -> piece.node().index()).toList(), space)
                        .orElse(null)
                : null;
        List<Mesh> meshes = new ArrayList<>();
        for (Piece piece : own) {
            Matrix4fc matrix = anchorOf(piece.node()).transform();
            if (piece.mesh() != null) {
                meshes.add(
                        rigging == null
                                ? joiner.moved(piece.mesh(), matrix)
                                : joiner.moved(
                                        piece.mesh(),
                                        matrix,
                                        rigging,
                                        piece.node().index()));
            }
        }
        return joiner.joined(meshes, carrier);
    }

    private Anchor anchor(ImportedNode node, Anchor above) {
        Matrix4fc transform = above.carrier() == null
                ? node.world()
                : above.transform().mul(node.authored().local(), new Matrix4f());
        boolean hidden = above.hidden() || node.isHidden();
        if (!adopted.contains(node)) {
            return new Anchor(above.carrier(), transform, hidden, above.removed() || spawnPoints.contains(node));
        }
        EntityTransform pose = EntityTransform.of(transform);
        adoptions.add(new Adoption(node, above.carrier(), pose, !hidden));
        return new Anchor(node, shearOf(transform, pose), false, false);
    }

    private Mesh levelsOf(ImportedNode node, Mesh own) {
        if (node.detailLimits().isEmpty() && node.occlusion() == own.occlusion()) {
            return own;
        }
        Iterator<ImportedNode> children = node.importedChildren().stream()
                .filter(child -> child.drawnMesh() != null && !adopted.contains(child) && !spawnPoints.contains(child))
                .iterator();
        List<Mesh.Detail> details = new ArrayList<>();
        for (Mesh.Detail limit : node.detailLimits()) {
            if (!children.hasNext()) {
                details.add(limit);
                break;
            }
            ImportedNode child = children.next();
            standIns.set(child.index());
            Mesh coarser =
                    child.isHidden() ? Mesh.EMPTY : joiner.moved(child.mesh().orElseThrow(), child.local());
            details.add(new Mesh.Detail(limit.measure(), limit.limit(), coarser.parts()));
        }
        return Mesh.of(own.parts()).withDetails(details).withOcclusion(node.occlusion());
    }

    /** What a pose lacks of the transform that it was made from. Most often it is the identity. */
    private static Matrix4f shearOf(Matrix4fc transform, EntityTransform pose) {
        Rotation turn = pose.rotation();
        Matrix4f shear = new Matrix4f()
                .rotation(new Quaternionf(turn.x(), turn.y(), turn.z(), turn.w()))
                .scale(pose.scale().x(), pose.scale().y(), pose.scale().z())
                .invertAffine()
                .mul(transform)
                .setTranslation(0, 0, 0);
        return shear.isFinite() && !shear.equals(new Matrix4f(), LEAST_SHEAR) ? shear : new Matrix4f();
    }

    private void include(@Nullable Bounds more) {
        if (more != null) {
            bounds = bounds == null ? more : bounds.union(more);
        }
    }
}
