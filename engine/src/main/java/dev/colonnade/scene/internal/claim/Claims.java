package dev.colonnade.scene.internal.claim;

import dev.colonnade.ecs.ChunkView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.internal.content.Look;
import dev.colonnade.scene.internal.content.SceneContents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All of a simulation's {@linkplain Claim claims}. It moves sets in and out of the pool, and lets go of what nothing holds. */
public final class Claims {
    private final SceneContents scene;
    private final Entities entities;
    private final MeshList meshes = new MeshList();
    private final Map<Class<?>, ClassClaims> byClass = new HashMap<>();
    private final List<Claim> held = new ArrayList<>();

    private final ClassClaims ofNodes;

    Claims(SceneContents scene, Entities entities) {
        this.scene = scene;
        this.entities = entities;
        ofNodes = new ClassClaims(SceneEntity.class, scene.nodeLooks().look, this);
    }

    public MeshList meshes() {
        return meshes;
    }

    /** A class whose look has changed starts afresh, and what it pooled is of no more use. */
    @SuppressWarnings("ReferenceEquality") // A look is given once and then shared.
    ClassClaims of(Class<?> entityClass) {
        Look look = scene.looks().of(entityClass);
        ClassClaims claims = byClass.get(entityClass);
        if (claims == null || claims.look != look) {
            claims = new ClassClaims(entityClass, look, this);
            byClass.put(entityClass, claims);
        }
        return claims;
    }

    /** The class's claims as they were last used. Any thread may ask during a step. */
    @Nullable
    ClassClaims find(Class<?> entityClass) {
        return byClass.get(entityClass);
    }

    /** The claim of a row that has an {@link AdoptedNode}, or null if the scene has no such node. */
    @Nullable
    Claim ofNode(ChunkView chunk, int row) {
        AdoptedNode node = scene.nodeLooks().firstAlike(chunk.get(AdoptedNode.class, row));
        return node == null ? null : ofNodes.claim(node, chunk.entity(row));
    }

    Claim start(ClassClaims owner, @Nullable Record value, long entity) {
        Claim claim = new Claim(owner, value, meshes, scene.assets().openScope(), userOf(owner, entity));
        held.add(claim);
        return claim;
    }

    /** It comes after its base among those held, and so is reloaded after that. */
    Claim vary(Claim base, MaterialOverrides overrides, long entity) {
        Claim claim = new Claim(base, overrides, meshes, scene.assets().openScope(), userOf(base.owner, entity));
        held.add(claim);
        return claim;
    }

    private String userOf(ClassClaims owner, long entity) {
        String className = owner.entityClass.getSimpleName();
        return entity == Entities.NONE ? "a pooled " + className : entities.id(entity) + ", a " + className + ",";
    }

    /** Comes after every chunk has been counted. Spawns take their sets first, which makes room for those of despawns. */
    void recount() {
        for (int i = 0; i < held.size(); i++) {
            Claim claim = held.get(i);
            addPooled(claim, -Math.clamp(claim.entities - claim.entitiesAtLastCount, 0, claim.pooled));
        }
        int kept = 0;
        for (int i = 0; i < held.size(); i++) {
            Claim claim = held.get(i);
            fillPool(claim, claim.entitiesAtLastCount - claim.entities);
            claim.entitiesAtLastCount = claim.entities;
            if (claim.entities > 0
                    || !claim.variants.isEmpty()
                    || (claim.pooled > 0 && of(claim.owner.entityClass).equals(claim.owner))) {
                meshes.set(claim.index, claim.poll());
                held.set(kept++, claim);
            } else {
                claim.owner.remove(claim);
                meshes.release(claim.index);
                claim.release();
            }
        }
        while (held.size() > kept) {
            held.removeLast();
        }
    }

    /** Adds as many of these sets as the class's cap has room for. */
    void fillPool(Claim claim, int sets) {
        addPooled(claim, Math.clamp(sets, 0, claim.owner.poolSize - claim.owner.pooled));
    }

    void emptyPool(Predicate<Class<?>> entityClass) {
        for (Claim claim : held) {
            if (entityClass.test(claim.owner.entityClass)) {
                addPooled(claim, -claim.pooled);
            }
        }
    }

    void reloadChanged(Set<String> paths) {
        for (Claim claim : held) {
            if (claim.reloadIfChanged(paths, scene.assets())) {
                scene.looks().noteReload();
            }
        }
    }

    void releaseAll() {
        held.forEach(Claim::release);
    }

    public void awaitLoads() {
        for (int i = 0; i < held.size(); i++) {
            meshes.set(held.get(i).index, held.get(i).await());
        }
    }

    private static void addPooled(Claim claim, int sets) {
        claim.pooled += sets;
        claim.owner.pooled += sets;
    }
}
