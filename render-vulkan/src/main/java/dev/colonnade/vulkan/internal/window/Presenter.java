package dev.colonnade.vulkan.internal.window;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.vulkan.KHRSwapchain.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.CommandQueue;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.memory.BlitPass;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSemaphoreSubmitInfo;

/** Shows finished pictures in a window, and keeps the swapchain at the window's size. */
public final class Presenter {
    /** A hidden window may never get an image back, and must not stop the game. */
    private static final long ACQUIRE_TIMEOUT_NANOS = 250_000_000;

    private final Gpu gpu;
    private final Barriers barriers;
    private final GlfwWindow window;
    private final Swapchain swapchain;
    private final BlitPass blit;
    private final long[] acquiredSemaphores = new long[CommandQueue.FRAMES_IN_FLIGHT];
    private final IntBuffer imageIndex = BufferUtils.createIntBuffer(1);
    private final LongBuffer swapchainHandle = BufferUtils.createLongBuffer(1);
    private final LongBuffer drawnSemaphore = BufferUtils.createLongBuffer(1);
    private final VkSemaphoreSubmitInfo.Buffer waitInfo;
    private final VkSemaphoreSubmitInfo.Buffer signalInfo;
    private final VkPresentInfoKHR presentInfo;
    private int builtForWidth;
    private int builtForHeight;
    private boolean builtForVsync;
    private boolean stale = true;

    public Presenter(Scope scope, Gpu gpu, Barriers barriers, GlfwWindow window, long surface, GpuImage picture) {
        this.gpu = gpu;
        this.barriers = barriers;
        this.window = window;
        swapchain = new Swapchain(scope, gpu.device(), surface);
        blit = new BlitPass(scope, picture);
        Arrays.setAll(acquiredSemaphores, _ -> Handles.semaphore(scope, gpu.device()));
        waitInfo = scope.own(VkSemaphoreSubmitInfo.calloc(1)).sType$Default().stageMask(Access.TRANSFER_WRITE.stages());
        signalInfo = scope.own(VkSemaphoreSubmitInfo.calloc(1)).sType$Default().stageMask(Access.PRESENT.stages());
        presentInfo = scope.own(VkPresentInfoKHR.calloc())
                .sType$Default()
                .pWaitSemaphores(drawnSemaphore)
                .swapchainCount(1)
                .pSwapchains(swapchainHandle)
                .pImageIndices(imageIndex);
    }

    /** Follows the window's size and vsync. Returns false if there is nothing to draw to, as when it is minimised. */
    public boolean prepare() {
        WindowSize size = window.size();
        if (!size.hasArea()) {
            return false;
        }
        if (stale
                || size.pixelWidth() != builtForWidth
                || size.pixelHeight() != builtForHeight
                || window.hasVsync() != builtForVsync) {
            builtForWidth = size.pixelWidth();
            builtForHeight = size.pixelHeight();
            builtForVsync = window.hasVsync();
            stale = true;
            if (!swapchain.rebuild(builtForWidth, builtForHeight, builtForVsync)) {
                return false;
            }
            stale = false;
        }
        return true;
    }

    /** The {@code VkPresentModeKHR} in use, after {@link #prepare}. */
    public int presentMode() {
        return swapchain.presentMode();
    }

    /** Submits the recorded frame and shows its picture. If the window cannot take it, it is only drawn off screen. */
    public void submit() {
        CommandQueue queue = gpu.queue();
        long acquired = acquiredSemaphores[queue.slot()];
        int result = vkAcquireNextImageKHR(
                gpu.device(), swapchain.handle(), ACQUIRE_TIMEOUT_NANOS, acquired, VK_NULL_HANDLE, imageIndex);
        noteResult(result);
        if (result != VK_SUCCESS && result != VK_SUBOPTIMAL_KHR) {
            queue.submitFrame(null, null);
            return;
        }
        SwapchainImage image = swapchain.image(imageIndex.get(0));
        image.acquired(waitInfo.stageMask());
        barriers.run(blit.to(image, 0, 0, swapchain.width(), swapchain.height()));
        barriers.prepare(image, Access.PRESENT);
        queue.submitFrame(waitInfo.semaphore(acquired), signalInfo.semaphore(image.drawnSemaphore));

        swapchainHandle.put(0, swapchain.handle());
        drawnSemaphore.put(0, image.drawnSemaphore);
        noteResult(vkQueuePresentKHR(queue.handle(), presentInfo));
    }

    private void noteResult(int result) {
        if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
            stale = true;
        } else {
            check(result, "show a frame");
        }
    }
}
