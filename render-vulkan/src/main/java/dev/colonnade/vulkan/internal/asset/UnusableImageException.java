package dev.colonnade.vulkan.internal.asset;

/** An image is damaged, too large or of the wrong kind. The message is a clause that can follow "because". */
public final class UnusableImageException extends Exception {
    private static final long serialVersionUID = 1;

    public UnusableImageException(String reason) {
        super(reason);
    }

    public UnusableImageException(String reason, Throwable cause) {
        super(reason, cause);
    }
}
