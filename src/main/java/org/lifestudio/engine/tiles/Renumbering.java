package org.lifestudio.engine.tiles;

import java.util.BitSet;

/** New numbers for the tiles, and a new length for the arrays that they index. Tiles that are not listed are dropped. */
final class Renumbering {
    private final int[] oldNumbers;
    private final int capacity;

    Renumbering(int[] oldNumbers, int capacity) {
        this.oldNumbers = oldNumbers;
        this.capacity = capacity;
    }

    int size() {
        return oldNumbers.length;
    }

    int capacity() {
        return capacity;
    }

    int oldNumber(int tile) {
        return oldNumbers[tile];
    }

    long[] apply(long[] values) {
        long[] moved = new long[capacity];
        for (int tile = 0; tile < oldNumbers.length; tile++) {
            moved[tile] = values[oldNumbers[tile]];
        }
        return moved;
    }

    int[] apply(int[] values) {
        int[] moved = new int[capacity];
        for (int tile = 0; tile < oldNumbers.length; tile++) {
            moved[tile] = values[oldNumbers[tile]];
        }
        return moved;
    }

    BitSet apply(BitSet tiles) {
        BitSet moved = new BitSet(capacity);
        for (int tile = 0; tile < oldNumbers.length; tile++) {
            moved.set(tile, tiles.get(oldNumbers[tile]));
        }
        return moved;
    }
}
