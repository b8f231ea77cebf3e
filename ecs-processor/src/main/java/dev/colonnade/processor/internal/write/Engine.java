package dev.colonnade.processor.internal.write;

import com.palantir.javapoet.ClassName;

/** The engine's types that generated code uses. */
final class Engine {
    private static final String STORAGE = "dev.colonnade.storage";
    private static final String ECS = "dev.colonnade.ecs";

    static final ClassName CHUNK = ClassName.get(STORAGE + ".internal", "Chunk");
    static final ClassName COMPONENT_STORE = ClassName.get(STORAGE + ".internal", "ComponentStore");
    static final ClassName LAYOUT = ClassName.get(STORAGE + ".internal", "Layout");
    static final ClassName PRIMITIVE = ClassName.get(STORAGE + ".internal", "Primitive");

    static final ClassName ACCESSOR = api("Accessor");
    static final ClassName FILTER = api("Filter");
    static final ClassName EMITTER = ClassName.get(ECS + ".event", "Emitter");
    static final ClassName EVENT_VIEW = ClassName.get(ECS + ".event", "EventView");
    static final ClassName STATE_MACHINE = ClassName.get(ECS + ".behavior", "StateMachine");

    static final ClassName ENCODED = internal("value", "Encoded");
    static final ClassName LEAF = internal("value", "Leaf");
    static final ClassName SHAPE = internal("value", "Shape");
    static final ClassName VALUES = internal("value", "Values");

    static final ClassName COMPONENT_TYPE = internal("type", "ComponentType");
    static final ClassName HANDLES = internal("type", "Handles");
    static final ClassName PARTIAL_STATE = internal("type", "PartialState");
    static final ClassName RECORD_TYPE = internal("type", "RecordType");
    static final ClassName REVISION = internal("type", "Revision");
    static final ClassName ROLE = internal("type", "Role");
    static final ClassName SPAWN_TYPE = internal("type", "SpawnType");

    static final ClassName BINDING = internal("world", "Binding");
    static final ClassName ENTITY_LIST = internal("world", "EntityList");
    static final ClassName HANDLE_ACCESS = internal("world", "HandleAccess");
    static final ClassName PLACE = internal("world", "Place");

    static final ClassName EVENT_CURSOR = internal("event", "EventCursor");
    static final ClassName EVENT_SINK = internal("event", "EventSink");
    static final ClassName EVENT_TYPE = internal("event", "EventType");
    static final ClassName MAILBOX = internal("event", "Mailbox");

    static final ClassName ARGUMENTS = internal("behavior", "Arguments");
    static final ClassName BEHAVIOR_CONTEXT = internal("behavior", "BehaviorContext");
    static final ClassName BEHAVIOR_RUNNER = internal("behavior", "BehaviorRunner");
    static final ClassName BEHAVIOR_TYPE = internal("behavior", "BehaviorType");
    static final ClassName FRAME = internal("behavior", "Frame");
    static final ClassName OPERATION_ACCESS = internal("behavior", "OperationAccess");
    static final ClassName REQUIRED_OPERATION = internal("behavior", "RequiredOperation");

    static final ClassName COMPONENT_COMMANDS = internal("command", "ComponentCommands");
    static final ClassName REDUCTION = internal("command", "Reduction");

    static final ClassName CURSOR_SET = internal("schedule", "CursorSet");
    static final ClassName PADDED_ROW = internal("schedule", "PaddedRow");
    static final ClassName STAGED_RECORD = internal("schedule", "StagedRecord");
    static final ClassName SYSTEM_CATALOG = internal("schedule", "SystemCatalog");
    static final ClassName SYSTEM_CONTEXT = internal("schedule", "SystemContext");
    static final ClassName SYSTEM_DECLARATION = internal("schedule", "SystemDeclaration");
    static final ClassName SYSTEM_LOOP = internal("schedule", "SystemLoop");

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

    private static ClassName internal(String subject, String name) {
        return ClassName.get(ECS + ".internal." + subject, name);
    }
}
