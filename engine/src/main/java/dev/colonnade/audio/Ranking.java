package dev.colonnade.audio;

/** Keeps the highest of any number of ranks, each with a number, in a heap whose root is the lowest of those. */
final class Ranking {
    private final long[] ranks;
    private final int[] numbers;
    private int size;

    Ranking(int capacity) {
        ranks = new long[capacity];
        numbers = new int[capacity];
    }

    void clear() {
        size = 0;
    }

    int size() {
        return size;
    }

    /** In no particular order. */
    int number(int index) {
        return numbers[index];
    }

    /** A rank does not push out its equal. */
    void offer(long rank, int number) {
        int at;
        if (size < ranks.length) {
            for (at = size++; at > 0 && ranks[(at - 1) / 2] > rank; at = (at - 1) / 2) {
                move((at - 1) / 2, at);
            }
        } else if (rank > ranks[0]) {
            at = 0;
            for (int child = lowerChild(at); child < size && ranks[child] < rank; child = lowerChild(at)) {
                move(child, at);
                at = child;
            }
        } else {
            return;
        }
        ranks[at] = rank;
        numbers[at] = number;
    }

    private int lowerChild(int parent) {
        int left = 2 * parent + 1;
        return left + 1 < size && ranks[left + 1] < ranks[left] ? left + 1 : left;
    }

    private void move(int from, int to) {
        ranks[to] = ranks[from];
        numbers[to] = numbers[from];
    }
}
