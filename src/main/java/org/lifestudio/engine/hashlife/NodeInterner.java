package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.hashlife.NodeStore.east;
import static org.lifestudio.engine.hashlife.NodeStore.west;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * One thread's way into the {@link NodeTable}: it finds nodes from their content, or adds them.
 *
 * <p>A search waits for memory twice, for the entry and for the node, and that is most of HashLife's time. So searches
 * come in batches, and each kind of wait has a loop of its own with no branch to guess wrongly, in which the processor
 * overlaps a dozen of them. Threads may search at once: a node is written first, and then entered atomically.
 */
final class NodeInterner {
    private static final int NUMBERS_AT_A_TIME = 128;
    private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(int[].class);

    private final NodeTable table;
    private final NodeStore nodes;
    private long[] hashes = {};
    private int[] misses = {};

    // The numbers that this thread may give to new nodes.
    private int next;
    private int end;

    NodeInterner(NodeTable table) {
        this.table = table;
        nodes = table.nodes;
    }

    /** The node of that level with these two pairs of children. */
    int branch(int level, long north, long south) {
        int[] found = new int[1];
        find(level, new long[] {north, south}, 1, found);
        return found[0];
    }

    /** Finds some nodes of one level. The keys are their contents in a row: four words to a leaf, two to a branch. */
    void find(int level, long[] keys, int count, int[] found) {
        if (hashes.length < count) {
            hashes = new long[2 * count];
            misses = new int[2 * count];
        }
        guess(level, keys, count, found);
        probe(level, keys, listMisses(count, found), found);
        VarHandle.acquireFence();
        confirm(level, keys, count, found);
    }

    /** Guesses that each key's node is the one in its first slot. A wrong tag makes a number that is out of range. */
    private void guess(int level, long[] keys, int count, int[] found) {
        int[] index = table.index();
        int mask = index.length - 1;
        for (int i = 0; i < count; i++) {
            long hash = level == LeafStepper.LEVEL
                    ? NodeTable.hash(keys[4 * i], keys[4 * i + 1], keys[4 * i + 2], keys[4 * i + 3])
                    : NodeTable.hash(keys[2 * i], keys[2 * i + 1]);
            hashes[i] = hash;
            found[i] = index[west(hash) & mask] ^ east(hash) & ~mask;
        }
    }

    /** Lists the guesses that cannot be right, and returns how many there are. */
    private int listMisses(int count, int[] found) {
        int mask = table.index().length - 1;
        int missed = 0;
        for (int i = 0; i < count; i++) {
            misses[missed] = i;
            missed += (found[i] - 1 | mask - found[i]) >>> 31;
        }
        return missed;
    }

    private void probe(int level, long[] keys, int missed, int[] found) {
        for (int i = 0; i < missed; i++) {
            found[misses[i]] = search(level, keys, misses[i], false);
        }
    }

    /** Mends the few guesses that are wrong. The first two words are compared on the spot, as a call would stall the loop. */
    private void confirm(int level, long[] keys, int count, int[] found) {
        int width = width(level);
        for (int i = 0; i < count; i++) {
            long difference = nodes.word(found[i], 0) ^ keys[width * i] | nodes.word(found[i], 1) ^ keys[width * i + 1];
            if (difference != 0 || level == LeafStepper.LEVEL && !matches(found[i], level, keys, i)) {
                found[i] = search(level, keys, i, true);
            }
        }
    }

    private static int width(int level) {
        return level == LeafStepper.LEVEL ? 4 : 2;
    }

    /** The first node with the key's tag and, if it must be exact, its content. If there is none, the key is new. */
    private int search(int level, long[] keys, int key, boolean exact) {
        int[] index = table.index();
        int mask = index.length - 1;
        int tag = east(hashes[key]) & ~mask;
        for (int slot = west(hashes[key]) & mask; ; slot = slot + 1 & mask) {
            int entry = (int) ENTRY.getAcquire(index, slot);
            if (entry == 0) {
                writeNode(level, keys, key);
                entry = (int) ENTRY.compareAndExchange(index, slot, 0, tag | next);
                if (entry == 0) {
                    nodes.setLevel(next, level);
                    return next++;
                }
            }
            if ((entry & ~mask) == tag && (!exact || matches(entry & mask, level, keys, key))) {
                return entry & mask;
            }
        }
    }

    private boolean matches(int node, int level, long[] keys, int key) {
        int width = width(level);
        long difference = 0;
        for (int word = 0; word < width; word++) {
            difference |= nodes.word(node, word) ^ keys[width * key + word];
        }
        return difference == 0;
    }

    /** Writes the key's node under the next number. */
    private void writeNode(int level, long[] keys, int key) {
        if (next == end) {
            long numbers = nodes.take(NUMBERS_AT_A_TIME);
            next = west(numbers);
            end = east(numbers);
        }
        if (level == LeafStepper.LEVEL) {
            nodes.put(next, keys[4 * key], keys[4 * key + 1], keys[4 * key + 2], keys[4 * key + 3]);
        } else {
            nodes.put(next, keys[2 * key], keys[2 * key + 1], 0, 0);
        }
    }

    /** Gives up the numbers that it holds, as it must when the table renumbers. */
    void reset() {
        end = next;
    }
}
