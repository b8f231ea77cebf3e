package dev.colonnade.vulkan.internal.device;

import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.VK13.*;

import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.concurrent.atomic.AtomicInteger;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;

/** Logs what the validation layer reports and counts its errors. The layer may call from any thread. */
public final class Validation {
    static final String LAYER = "VK_LAYER_KHRONOS_validation";

    private static final Logger LOG = System.getLogger(Validation.class.getName());

    private final AtomicInteger errors = new AtomicInteger();

    public int errors() {
        return errors.get();
    }

    /** Describes a messenger that reports here for as long as {@code scope} is open. */
    VkDebugUtilsMessengerCreateInfoEXT messengerInfo(Scope scope, MemoryStack stack) {
        return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT)
                .pfnUserCallback(scope.own(
                        VkDebugUtilsMessengerCallbackEXT.create((severity, _, data, _) -> report(severity, data))));
    }

    private int report(int severity, long data) {
        boolean error = severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
        if (error) {
            errors.incrementAndGet();
        }
        LOG.log(
                error ? Level.ERROR : Level.WARNING,
                VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString());
        return VK_FALSE;
    }
}
