package dev.colonnade.net.server;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;

/** Works out what has come into one client's area, what has stayed and what has left. It holds the result until the next client's. */
final class Survey {
    /** An entity leaves only beyond the radius times this, so that one on the edge does not come and go. */
    private static final float KEPT_WITHIN = 1.1f;

    final List<Shadow> entered = new ArrayList<>();
    final List<Shadow> stayed = new ArrayList<>();
    final List<Shadow> left = new ArrayList<>();

    private final Simulation zone;
    private final float radius;
    private final PlaceGrid grid;
    private final Shadows shadows;
    private final PositionLookup positions;

    /** The mark of those that the client knew. One more is that of those that it sees now. */
    private long known;

    private long player;

    Survey(Simulation zone, Schema schema, Census census, Shadows shadows) {
        this.zone = zone;
        radius = schema.protocol().radius();
        grid = census.grid();
        this.shadows = shadows;
        positions = zone.access(PositionLookup.class);
    }

    /** Surveys a client's area, and makes that its interest. */
    void run(Session session) {
        Interest interest = session.interest;
        known += 2;
        player = session.networkId;
        for (int i = 0; i < interest.seen.size(); i++) {
            interest.seen.get(i).mark = known;
            interest.seen.get(i).wasOwned = interest.owned.get(i);
        }
        entered.clear();
        stayed.clear();
        look(session.avatar);
        left.clear();
        for (int i = 0; i < interest.seen.size(); i++) {
            if (interest.seen.get(i).mark == known) {
                left.add(interest.seen.get(i));
            }
        }
        interest.seen.clear();
        keep(entered, interest);
        keep(stayed, interest);
    }

    /** Whether the client sees it now, or did until now. */
    boolean covers(Shadow shadow) {
        return shadow.mark >= known;
    }

    private void look(long avatar) {
        long root = Identities.rootOf(zone, avatar);
        visitFamily(root);
        visitFamily(avatar);
        for (int slot = grid.first(PlaceGrid.EVERYWHERE); slot != PlaceGrid.NONE; slot = grid.next(slot)) {
            visitRoot(slot);
        }
        if (!positions.has(root)) {
            return;
        }
        float x = positions.x(root);
        float z = positions.z(root);
        float reach = KEPT_WITHIN * radius;
        int column = grid.line(x - reach);
        int row = grid.line(z - reach);
        // As counts, so that no position can make the loops endless.
        int columns = Math.clamp((long) grid.line(x + reach) - column, 0, 5);
        int rows = Math.clamp((long) grid.line(z + reach) - row, 0, 5);
        for (int down = 0; down <= rows; down++) {
            for (int across = 0; across <= columns; across++) {
                lookInto(PlaceGrid.cell(column + across, row + down), x, z);
            }
        }
    }

    private void lookInto(int cell, float x, float z) {
        float near = radius * radius;
        for (int slot = grid.first(cell); slot != PlaceGrid.NONE; slot = grid.next(slot)) {
            float away = grid.distanceSquared(slot, x, z);
            if (away <= near || (away <= near * KEPT_WITHIN * KEPT_WITHIN && isKnown(slot))) {
                visitRoot(slot);
            }
        }
    }

    private boolean isKnown(int slot) {
        Shadow shadow = shadows.findIn(slot, grid.entity(slot));
        return shadow != null && covers(shadow);
    }

    /** A child is seen when its parent is, so it leaves the grid. A change of parent touches its chunk, which puts it back. */
    private void visitRoot(int slot) {
        long entity = grid.entity(slot);
        Shadow shadow = shadows.findIn(slot, entity);
        if (shadow != null && shadows.isCurrent(shadow) && shadow.isAlone) {
            // Another client sees it too, so the zone need not be asked again.
            see(shadow);
        } else if (!zone.isAlive(entity) || zone.parentOf(entity) != Entities.NONE) {
            grid.remove(slot);
        } else {
            visitFamily(entity);
        }
    }

    /** Without recursion, since a family may be any depth. */
    private void visitFamily(long root) {
        long at = root;
        while (true) {
            long next = visit(at) ? zone.firstChildOf(at) : Entities.NONE;
            while (next == Entities.NONE && at != root) {
                next = zone.nextSiblingOf(at);
                at = zone.parentOf(at);
            }
            if (next == Entities.NONE) {
                return;
            }
            at = next;
        }
    }

    /** Returns whether its children are still to be visited. */
    private boolean visit(long entity) {
        Shadow shadow = shadows.current(entity);
        return shadow != null && see(shadow);
    }

    /** Returns whether this survey had not met it yet. */
    private boolean see(Shadow shadow) {
        if (shadow.mark > known) {
            return false;
        }
        boolean stays = shadow.mark == known && shadow.wasOwned == (shadow.owner == player);
        (stays ? stayed : entered).add(shadow);
        shadow.mark = known + 1;
        return true;
    }

    private void keep(List<Shadow> found, Interest interest) {
        for (int i = 0; i < found.size(); i++) {
            interest.owned.set(interest.seen.size(), found.get(i).owner == player);
            interest.seen.add(found.get(i));
        }
    }
}
