package dev.colonnade.benchmarks.contender;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Box;

/** jMonkeyEngine's scene update for boxes under one node. Moving them is not timed, and nothing is culled or drawn. */
final class JmeScene implements MovingScene {
    private final Node root = new Node("root");

    JmeScene(int count) {
        Box mesh = new Box(0.5f, 0.5f, 0.5f);
        for (int n = 0; n < count; n++) {
            Geometry box = new Geometry("box", mesh);
            box.setLocalTranslation(n, n + 1, n + 2);
            root.attachChild(box);
        }
        frame();
        // Objects that lie side by side are faster to walk.
        System.gc();
    }

    @Override
    public void prepare() {
        for (Spatial box : root.getChildren()) {
            box.move(Workload.VX * Workload.DT, Workload.VY * Workload.DT, Workload.VZ * Workload.DT);
        }
    }

    @Override
    public void frame() {
        root.updateLogicalState(Workload.DT);
        root.updateGeometricState();
    }

    @Override
    public double sumPositions() {
        return root.getChildren().stream()
                .map(Spatial::getWorldTranslation)
                .mapToDouble(at -> (double) at.x + at.y + at.z)
                .sum();
    }
}
