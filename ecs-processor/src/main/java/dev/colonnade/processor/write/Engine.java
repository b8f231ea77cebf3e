package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;

/** The engine's types that generated code uses. */
final class Engine {
    private static final String STORAGE = "dev.colonnade.storage";
    private static final String ECS = "dev.colonnade.ecs";
    private static final String WORLD = ECS + ".internal.world";
    private static final String COMMAND = ECS + ".internal.command";
    private static final String SCHEDULE = ECS + ".internal.schedule";

    static final ClassName BLOCK_CURSOR = ClassName.get(STORAGE, "BlockCursor");
    static final ClassName CHUNK = ClassName.get(STORAGE, "Chunk");
    static final ClassName LAYOUT = ClassName.get(STORAGE, "Layout");
    static final ClassName PRIMITIVE = ClassName.get(STORAGE, "Primitive");

    static final ClassName ACCESSOR = api("Accessor");
    static final ClassName FILTER = api("Filter");

    static final ClassName HANDLE_ACCESS = ClassName.get(WORLD, "HandleAccess");
    static final ClassName HANDLES = ClassName.get(WORLD, "Handles");
    static final ClassName RECORD_TYPE = ClassName.get(WORLD, "RecordType");
    static final ClassName ROLE = ClassName.get(WORLD, "Role");

    static final ClassName COMPONENT_COMMANDS = ClassName.get(COMMAND, "ComponentCommands");
    static final ClassName REDUCTION = ClassName.get(COMMAND, "Reduction");

    static final ClassName PADDED_ROW = ClassName.get(SCHEDULE, "PaddedRow");
    static final ClassName STAGING = ClassName.get(SCHEDULE, "Staging");
    static final ClassName SYSTEM_CATALOG = ClassName.get(SCHEDULE, "SystemCatalog");
    static final ClassName SYSTEM_CONTEXT = ClassName.get(SCHEDULE, "SystemContext");
    static final ClassName SYSTEM_DECLARATION = ClassName.get(SCHEDULE, "SystemDeclaration");
    static final ClassName SYSTEM_LOOP = ClassName.get(SCHEDULE, "SystemLoop");

    private Engine() {}

    static ClassName api(String name) {
        return ClassName.get(ECS, name);
    }

    static ClassName entityColumn(String name) {
        return ClassName.get(ECS + ".column", name);
    }

    static ClassName column(String name) {
        return ClassName.get(STORAGE + ".column", name);
    }
}
