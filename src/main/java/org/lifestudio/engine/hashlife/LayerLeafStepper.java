package org.lifestudio.engine.hashlife;

import java.util.Arrays;
import org.lifestudio.core.cells.CellsNode;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.engine.kernel.Kernel;
import org.lifestudio.engine.layers.Lanes;
import org.lifestudio.engine.layers.Layering;
import org.lifestudio.engine.layers.Stepper;

/**
 * Advances leaves of 8 by 8 cells that have up to four layers, as History and most Generations rules do. Each word of a
 * leaf is a layer, with a byte for each row.
 *
 * <p>Four leaves make a square of 16 by 16, and four squares side by side are as wide as a word, so they advance on the
 * same {@link Stepper} as tiles. What leaks from one square into the next stays in the margin that HashLife throws away.
 */
final class LayerLeafStepper implements BaseCase {
    static final int MOST_LAYERS = 4;

    private static final int LANES = Kernel.LANES;
    private static final int EXTRA_LEVELS = 1;
    private static final int SIDE = LeafStepper.SIDE >> EXTRA_LEVELS;
    private static final int SQUARE = 2 * SIDE;
    private static final long ROW = 0xFF;

    /** How many squares lie side by side in all the lanes, and how many are advanced at once. */
    private static final int SQUARES_ACROSS = LANES * Long.SIZE / SQUARE;

    private static final int BATCH = 8 * SQUARES_ACROSS;

    record Leaves(Layering layering) implements StateLeaves {
        @Override
        public int extraLevels() {
            return EXTRA_LEVELS;
        }

        @Override
        public BaseCase newStepper(NodeStore nodes, NodeInterner interner) {
            return new LayerLeafStepper(nodes, interner, layering);
        }

        @Override
        public long[] pack(CellsNode leaf, int x, int y, int parity) {
            long[] words = new long[MOST_LAYERS];
            for (int layer = 0; layer < leaf.layers().size(); layer++) {
                for (int row = 0; row < SIDE; row++) {
                    words[layer] |= ((((Leaf) leaf.layers().get(layer)).row(y + row) >>> x) & ROW) << (SIDE * row);
                }
            }
            layering.splitWords(words);
            return words;
        }

        @Override
        public void unpack(NodeStore nodes, int leaf, int x, int y, long[][] rows) {
            long[] words = {nodes.word(leaf, 0), nodes.word(leaf, 1), nodes.word(leaf, 2), nodes.word(leaf, 3)};
            layering.joinWords(words);
            for (int layer = 0; layer < MOST_LAYERS; layer++) {
                for (int row = 0; row < SIDE && words[layer] != 0; row++) {
                    rows[layer][y + row] |= ((words[layer] >>> (SIDE * row)) & ROW) << x;
                }
            }
        }
    }

    private final NodeStore nodes;
    private final NodeInterner interner;
    private final Stepper stepper;
    private final long[][] lanes;
    private long[] keys = {};

    LayerLeafStepper(NodeStore nodes, NodeInterner interner, Layering layering) {
        this.nodes = nodes;
        this.interner = interner;
        int layers = Math.min(MOST_LAYERS, layering.mostLayers());
        Lanes all = new Lanes(layers, BATCH / SQUARES_ACROSS * SQUARE, Lanes.HALO);
        stepper = Stepper.of(layering.rule(), all);
        lanes = all.column(0);
    }

    @Override
    public void centres(long[] squares, int count, int sixteenths, int[] centres) {
        if (keys.length < MOST_LAYERS * count) {
            keys = new long[2 * MOST_LAYERS * count];
        }
        Arrays.fill(keys, 0, MOST_LAYERS * count, 0);
        for (int from = 0; from < count; from += BATCH) {
            advance(squares, from, Math.min(BATCH, count - from), sixteenths >> EXTRA_LEVELS);
        }
        interner.find(LeafStepper.LEVEL, keys, count, centres);
    }

    private void advance(long[] squares, int from, int count, int generations) {
        int rows = SQUARE * (1 + (count - 1) / SQUARES_ACROSS);
        for (long[] layer : lanes) {
            Arrays.fill(layer, 0, rows * LANES, 0);
        }
        int inUse = 1;
        for (int i = 0; i < count; i++) {
            inUse = Math.max(inUse, spread(squares[2 * (from + i)], topOf(i), leftOf(i)));
            inUse = Math.max(inUse, spread(squares[2 * (from + i) + 1], topOf(i) + SIDE * LANES, leftOf(i)));
        }
        int layers = stepper.layersNeeded(inUse);
        stepper.advance(layers, rows, generations, false);
        for (int i = 0; i < count; i++) {
            for (int layer = 0; layer < layers; layer++) {
                keys[MOST_LAYERS * (from + i) + layer] =
                        read(lanes[layer], topOf(i) + (SIDE / 2 - generations) * LANES, leftOf(i) + SIDE / 2);
            }
        }
    }

    /** Returns the word of the lanes that holds a square's first row. {@link #leftOf} gives its first bit. */
    private static int topOf(int square) {
        return square / SQUARES_ACROSS * SQUARE * LANES + square % LANES;
    }

    private static int leftOf(int square) {
        return square % SQUARES_ACROSS / LANES * SQUARE;
    }

    /** Lays a pair of leaves down a lane, and returns one more than the last layer in which they have a cell. */
    private int spread(long pair, int top, int left) {
        int inUse = 0;
        for (int layer = 0; layer < lanes.length; layer++) {
            long west = nodes.word(NodeStore.west(pair), layer);
            long east = nodes.word(NodeStore.east(pair), layer);
            long[] words = lanes[layer];
            for (int at = top; (west | east) != 0; at += LANES, west >>>= SIDE, east >>>= SIDE) {
                words[at] |= ((west & ROW) | ((east & ROW) << SIDE)) << left;
                inUse = layer + 1;
            }
        }
        return inUse;
    }

    private static long read(long[] words, int top, int left) {
        long leaf = 0;
        for (int row = 0; row < SIDE; row++) {
            leaf |= ((words[top + row * LANES] >>> left) & ROW) << (SIDE * row);
        }
        return leaf;
    }
}
