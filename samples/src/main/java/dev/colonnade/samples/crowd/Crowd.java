package dev.colonnade.samples.crowd;

import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.engine.Engine;
import dev.colonnade.launcher.Game;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import dev.colonnade.samples.option.EntityCount;
import dev.colonnade.samples.option.Quality;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Three teams of agents that start in stripes and slowly mingle. The field grows with them, so the density is constant. */
@Command(description = "A crowd of moving entities.")
public final class Crowd implements Game {
    private static final List<Class<? extends Agent>> TEAMS =
            List.of(Agent.Red.class, Agent.Blue.class, Agent.Gold.class);
    private static final List<Color> TEAM_COLORS =
            List.of(new Color(0.75f, 0.08f, 0.06f), new Color(0.05f, 0.25f, 0.8f), new Color(0.9f, 0.6f, 0.08f));
    private static final float SPACING_METRES = 1.6f;
    private static final float HEIGHT_METRES = 1.5f;

    @Option(
            names = "--entities",
            paramLabel = "N",
            converter = EntityCount.class,
            description = "The number of agents. The default is 100000.")
    int entities = 100_000;

    /** Creates the sample with its default size. */
    public Crowd() {}

    @Override
    public SimulationBuilder simulation() {
        return Simulation.builder("crowd")
                .entityClasses(TEAMS.toArray(Class<?>[]::new))
                .resource(new Walking.Field(halfSide(), 0))
                .systems(Walking.class);
    }

    @Override
    public void start(Engine engine) {
        for (int team = 0; team < TEAMS.size(); team++) {
            spawnTeam(engine.simulation(), team);
        }
        dress(engine.scene());
        Quality.fit(engine);
    }

    @Override
    public Map<String, ?> figures(Engine engine) {
        Walking.Field field = engine.simulation().resource(Walking.Field.class);
        return Map.of("arrivals", field.arrivals(), "fieldMetres", 2 * field.halfSide());
    }

    private float halfSide() {
        return Math.max(5, (float) Math.sqrt(entities) * SPACING_METRES / 2);
    }

    /** Each team starts on every third stripe of the field. */
    private void spawnTeam(Simulation simulation, int team) {
        int teams = TEAMS.size();
        simulation.spawnMany(TEAMS.get(team), entities / teams + (team < entities % teams ? 1 : 0));
        PositionEditor positions = simulation.access(PositionEditor.class);
        GoalEditor goals = simulation.access(GoalEditor.class);
        GameRandom random = simulation.random();
        float halfSide = halfSide();
        int repeats = Math.max(1, Math.round(halfSide / 30));
        simulation.query(Filter.with(TEAMS.get(team))).forEach(agent -> {
            float stripe = teams * random.wholeBetween(0, repeats - 1) + team + random.nextFloat();
            float x = halfSide * (2 * stripe / (teams * repeats) - 1);
            float z = random.between(-halfSide, halfSide);
            positions.set(agent, new Position(x, HEIGHT_METRES / 2, z));
            goals.set(agent, new Agent.Goal(x, z, 0));
            Walking.chooseGoal(goals.ref(agent), halfSide, random);
        });
    }

    private void dress(Scene scene) {
        Geometry body = Shapes.box(0.55f, HEIGHT_METRES, 0.3f);
        for (int team = 0; team < TEAMS.size(); team++) {
            scene.draw(TEAMS.get(team), Mesh.of(body, Material.of(TEAM_COLORS.get(team))));
        }
        float halfSide = halfSide();
        float groundSide = 2 * halfSide + 4;
        Material paving = Material.of(new Color(0.16f, 0.17f, 0.16f));
        scene.place(Mesh.of(Shapes.ground(groundSide, groundSide), paving), new Matrix4f());

        Color sky = new Color(0.45f, 0.62f, 0.9f);
        scene.setBackground(sky);
        scene.addLight(new Light.Directional(new Vector3f(-0.5f, -0.8f, -0.6f), Color.WHITE, Color.WHITE, 1));
        scene.addLight(
                new Light.Hemispheric(new Vector3f(0, 1, 0), sky, new Color(0.2f, 0.2f, 0.2f), Color.WHITE, 0.5f));

        float height = Math.min(30, 0.9f * halfSide);
        Vector3f eye = new Vector3f(0.3f * height, height, halfSide + 0.7f * height);
        scene.setCamera(Camera.lookingAt(eye, new Vector3f(0, 0, Math.max(0, halfSide - 2.2f * height))));
    }
}
