package dev.colonnade.world.internal.water.view;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.water.Pool;
import dev.colonnade.world.internal.water.Pools;
import dev.colonnade.world.internal.water.Swell;
import dev.colonnade.world.water.WaterBody;
import dev.colonnade.world.water.WaterLook;
import dev.colonnade.world.water.WaterMotion;
import dev.colonnade.world.water.WaterQuality;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a level's bodies of water into its shaders, as the GLSL that {@code swell.glsl} describes. So a change to one compiles them again. */
final class PoolConstants {
    /** Stands for infinity, and its square still fits a float. */
    private static final float ENDLESS = 1e15f;

    private PoolConstants() {}

    static String of(Pools pools, WaterQuality quality) {
        StringBuilder glsl = new StringBuilder();
        List<Pool> all = pools.all();
        glsl.append("const bool IS_MEDIUM = %s;\n".formatted(quality != WaterQuality.LOW));
        glsl.append("const bool IS_HIGH = %s;\n".formatted(quality == WaterQuality.HIGH));
        glsl.append("const int BODIES = " + all.size() + ";\n");
        glsl.append(all.stream()
                .map(pool -> extent(pool, pools.floorOf(pool)))
                .collect(Collectors.joining(",\n", "const Extent EXTENTS[] = Extent[](\n", ");\n")));
        glsl.append("Body bodyOf(int index) {\n");
        for (int i = 0; i < all.size(); i++) {
            glsl.append(i < all.size() - 1 ? "if (index == " + i + ") " : "")
                    .append("return " + body(all.get(i)) + ";\n");
        }
        return glsl.append("}\n").toString();
    }

    private static String extent(Pool pool, float floor) {
        WaterMotion motion = pool.body().motion();
        return call(
                "Extent",
                call("vec2", pool.x(), pool.z()),
                Math.min(pool.radius(), ENDLESS),
                pool.level(),
                Math.max(floor, -ENDLESS),
                motion.tide(),
                motion.tidePeriodSeconds(),
                motion.waveHeight());
    }

    private static String body(Pool pool) {
        WaterLook look = pool.body().look();
        WaterMotion motion = pool.body().motion();
        Object[] waves = pool.swell().waves().stream()
                .map(wave -> call(
                        "vec4",
                        wave.x() / (float) Swell.TILE_METRES,
                        wave.z() / (float) Swell.TILE_METRES,
                        wave.perSecond(),
                        wave.height()))
                .toArray();
        return call(
                "Body",
                call("vec4[]", waves),
                motion.waveHeight(),
                motion.waveLength(),
                call(
                        "vec2",
                        (float) -StrictMath.sin(motion.heading()) * motion.flowSpeed(),
                        (float) -StrictMath.cos(motion.heading()) * motion.flowSpeed()),
                color(look.shallowColor()),
                color(look.deepColor()),
                color(look.reflectTint()),
                look.clarity(),
                look.foam(),
                pool.body() instanceof WaterBody.Lake ? 0.85f : 0f);
    }

    private static String color(Color color) {
        return call("vec3", color.r(), color.g(), color.b());
    }

    /** Java writes a finite float as GLSL does. */
    private static String call(String name, Object... arguments) {
        return Stream.of(arguments).map(String::valueOf).collect(Collectors.joining(", ", name + "(", ")"));
    }
}
