package dev.colonnade.vulkan.internal.device;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.render.RenderException;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** Loads Vulkan and creates its instance. */
public final class Instances {
    private Instances() {}

    /** Loads the Vulkan loader, or says how to get it. */
    public static void loadVulkan() {
        try {
            VK.getFunctionProvider();
        } catch (LinkageError e) {
            throw new RenderException(
                    "Could not load the Vulkan loader. Install the graphics driver; on Debian, the packages libvulkan1"
                            + " and mesa-vulkan-drivers. Cause: " + e.getMessage(),
                    e);
        }
    }

    /**
     * Creates an instance that lives until {@code scope} closes.
     *
     * @param required the extensions that the window needs, if there is one
     * @param validation where the validation layer reports, or null to leave the layer off
     */
    public static VkInstance create(Scope scope, List<String> required, @Nullable Validation validation) {
        try (MemoryStack stack = stackPush()) {
            List<String> extensions = new ArrayList<>(required);
            VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationInfo(VkApplicationInfo.calloc(stack)
                            .sType$Default()
                            .pEngineName(stack.UTF8("Colonnade"))
                            .apiVersion(VK_API_VERSION_1_3));
            if (Names.instanceExtensions().contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
                extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
                info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
            }
            if (validation == null) {
                return create(scope, info.ppEnabledExtensionNames(Names.encode(extensions, stack)), stack);
            }
            extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
            extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
            return createValidated(
                    scope, info.ppEnabledExtensionNames(Names.encode(extensions, stack)), validation, stack);
        }
    }

    private static VkInstance createValidated(
            Scope scope, VkInstanceCreateInfo info, Validation validation, MemoryStack stack) {
        if (!Names.layers().contains(Validation.LAYER)) {
            throw new RenderException("Validation needs the layer " + Validation.LAYER + ", which is missing."
                    + " Install the Vulkan SDK; on Debian, the package vulkan-validationlayers.");
        }
        // Chained here as well, the messenger also hears about the instance's own creation and destruction.
        VkDebugUtilsMessengerCreateInfoEXT messengerInfo = validation.messengerInfo(scope, stack);
        info.ppEnabledLayerNames(Names.encode(List.of(Validation.LAYER), stack))
                .pNext(messengerInfo)
                .pNext(VkValidationFeaturesEXT.calloc(stack)
                        .sType$Default()
                        .pEnabledValidationFeatures(
                                stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
        VkInstance instance = create(scope, info, stack);

        LongBuffer out = stack.mallocLong(1);
        check(vkCreateDebugUtilsMessengerEXT(instance, messengerInfo, null, out), "start validation");
        long messenger = out.get(0);
        scope.onClose(() -> vkDestroyDebugUtilsMessengerEXT(instance, messenger, null));
        return instance;
    }

    private static VkInstance create(Scope scope, VkInstanceCreateInfo info, MemoryStack stack) {
        PointerBuffer out = stack.mallocPointer(1);
        check(vkCreateInstance(info, null, out), "start Vulkan");
        VkInstance instance = new VkInstance(out.get(0), info);
        scope.onClose(() -> vkDestroyInstance(instance, null));
        return instance;
    }
}
