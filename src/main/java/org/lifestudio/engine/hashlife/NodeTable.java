package org.lifestudio.engine.hashlife;

import static org.lifestudio.engine.hashlife.NodeStore.west;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * HashLife's nodes and an index to them by content, so that equal squares have one number, within a memory budget.
 *
 * <p>The index is open-addressed. The bits of an entry that the number leaves free hold a tag, part of the hash, so a
 * {@link NodeInterner} seldom has to look at a node that is not the one. Growing and collecting need the table alone.
 */
final class NodeTable {
    private static final int MOST_NODES = 1 << 29;

    /** A node and its index entries take up to 49; the rest is for the old index while it grows, and for snapshots. */
    private static final int BYTES_PER_NODE = 60;

    private static final int ENTERED_AT_A_TIME = 256;

    final NodeStore nodes = new NodeStore();
    private final List<NodeInterner> interners = new ArrayList<>();
    private final long[] hashes = new long[ENTERED_AT_A_TIME];
    private final int[] fetched = new int[ENTERED_AT_A_TIME];
    private int[] index = new int[2 * NodeStore.FIRST_CAPACITY];
    private int limit;

    NodeTable(long budget) {
        limit = (int) Math.max(NodeStore.FIRST_CAPACITY, Math.min(MOST_NODES, budget / BYTES_PER_NODE));
        enterAll();
    }

    /** The most nodes that the budget allows. */
    int limit() {
        return limit;
    }

    int[] index() {
        return index;
    }

    synchronized NodeInterner newInterner() {
        NodeInterner interner = new NodeInterner(this);
        interners.add(interner);
        return interner;
    }

    /** The top bit of the tag keeps a branch and a leaf of the same words apart. */
    static long hash(long north, long south) {
        return mix(north, south) & ~(1L << 31);
    }

    static long hash(long a, long b, long c, long d) {
        return mix(mix(a, b), mix(c, d)) | 1L << 31;
    }

    private static long mix(long a, long b) {
        long mixed = a * 0x9E37_79B9_7F4A_7C15L + Long.rotateLeft(b * 0xC2B2_AE3D_27D4_EB4FL, 29);
        return (mixed ^ mixed >>> 32) * 0xD6E8_FEB8_6659_FD93L;
    }

    /** Makes room for more nodes, if the budget and the heap allow. The index stays at most half full. */
    boolean grow() {
        int capacity = Math.min(limit, nodes.nextCapacity());
        if (capacity <= nodes.capacity()) {
            return false;
        }
        try {
            if (capacity > index.length / 2) {
                index = new int[Integer.highestOneBit(capacity - 1) << 2];
                enterAll();
            }
            nodes.grow(capacity);
            return true;
        } catch (OutOfMemoryError heapIsSmallerThanBudget) {
            limit = nodes.capacity();
            return false;
        }
    }

    /** Drops all but some trees and, if asked, the results that they lead to. Renumbers the nodes, and the roots. */
    void collect(int[] roots, boolean keepResults) {
        nodes.compact(roots, keepResults, index);
        for (NodeInterner interner : interners) {
            interner.reset();
        }
        Arrays.fill(index, 0);
        enterAll();
    }

    private void enterAll() {
        for (int first = 0; first < nodes.size(); first += ENTERED_AT_A_TIME) {
            enter(first, Math.min(ENTERED_AT_A_TIME, nodes.size() - first));
        }
    }

    private void enter(int first, int count) {
        for (int i = 0; i < count; i++) {
            hashes[i] = nodes.level(first + i) == 0 ? 0 : hashOf(first + i);
        }
        int mask = index.length - 1;
        for (int i = 0; i < count; i++) {
            fetched[i] = index[west(hashes[i]) & mask]; // Only to fill the cache.
        }
        for (int i = 0; i < count; i++) {
            int slot = west(hashes[i]) & mask;
            while (index[slot] != 0) {
                slot = slot + 1 & mask;
            }
            index[slot] = nodes.level(first + i) == 0 ? 0 : (int) hashes[i] & ~mask | first + i;
        }
    }

    private long hashOf(int node) {
        return nodes.level(node) == LeafStepper.LEVEL
                ? hash(nodes.word(node, 0), nodes.word(node, 1), nodes.word(node, 2), nodes.word(node, 3))
                : hash(nodes.north(node), nodes.south(node));
    }
}
