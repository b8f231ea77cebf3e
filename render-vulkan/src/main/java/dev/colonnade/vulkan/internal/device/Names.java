package dev.colonnade.vulkan.internal.device;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.vulkan.VK13.*;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkLayerProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** The names of layers and extensions. A driver's list can outgrow LWJGL's stack, so lists are read beside it. */
final class Names {
    private Names() {}

    static List<String> layers() {
        int[] count = {0};
        check(vkEnumerateInstanceLayerProperties(count, null), "list Vulkan's layers");
        try (VkLayerProperties.Buffer layers = VkLayerProperties.calloc(count[0])) {
            check(vkEnumerateInstanceLayerProperties(count, layers), "list Vulkan's layers");
            return layers.stream().map(VkLayerProperties::layerNameString).toList();
        }
    }

    static List<String> instanceExtensions() {
        return extensions((count, out) -> vkEnumerateInstanceExtensionProperties((String) null, count, out));
    }

    static List<String> deviceExtensions(VkPhysicalDevice device) {
        return extensions((count, out) -> vkEnumerateDeviceExtensionProperties(device, (String) null, count, out));
    }

    static PointerBuffer encode(List<String> names, MemoryStack stack) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }

    private static List<String> extensions(ExtensionQuery query) {
        int[] count = {0};
        check(query.run(count, null), "list Vulkan's extensions");
        try (VkExtensionProperties.Buffer extensions = VkExtensionProperties.calloc(count[0])) {
            check(query.run(count, extensions), "list Vulkan's extensions");
            return extensions.stream()
                    .map(VkExtensionProperties::extensionNameString)
                    .toList();
        }
    }

    private interface ExtensionQuery {
        int run(int[] count, VkExtensionProperties.@Nullable Buffer out);
    }
}
