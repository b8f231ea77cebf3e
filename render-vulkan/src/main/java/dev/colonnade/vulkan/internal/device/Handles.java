package dev.colonnade.vulkan.internal.device;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;

import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;

/** Creates Vulkan's plain objects, whose create and destroy functions all have one shape. */
public final class Handles {
    /** A {@code vkCreate...} function. */
    public interface Create<I> {
        int call(VkDevice device, I info, @Nullable VkAllocationCallbacks callbacks, LongBuffer out);
    }

    /** A {@code vkDestroy...} function. */
    public interface Destroy {
        void call(VkDevice device, long handle, @Nullable VkAllocationCallbacks callbacks);
    }

    private Handles() {}

    /** Creates the object that {@code info} describes, and destroys it when {@code scope} closes. */
    public static <I> long create(Scope scope, VkDevice device, I info, Create<I> create, Destroy destroy) {
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.mallocLong(1);
            check(
                    create.call(device, info, null, out),
                    "create an object from a " + info.getClass().getSimpleName());
            long handle = out.get(0);
            scope.onClose(() -> destroy.call(device, handle, null));
            return handle;
        }
    }

    public static long semaphore(Scope scope, VkDevice device) {
        try (MemoryStack stack = stackPush()) {
            VkSemaphoreCreateInfo info = VkSemaphoreCreateInfo.calloc(stack).sType$Default();
            return create(scope, device, info, VK13::vkCreateSemaphore, VK13::vkDestroySemaphore);
        }
    }
}
