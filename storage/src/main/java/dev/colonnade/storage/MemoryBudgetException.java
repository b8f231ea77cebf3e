package dev.colonnade.storage;

/** An operation needed more memory than the budget had left, and changed nothing. */
public final class MemoryBudgetException extends RuntimeException {
    public MemoryBudgetException(long neededBytes, long heldBytes, long budgetBytes) {
        super("Another " + neededBytes + " bytes would go over the memory budget of " + budgetBytes
                + " bytes, of which " + heldBytes + " are in use. Raise the budget, or keep fewer entities.");
    }
}
