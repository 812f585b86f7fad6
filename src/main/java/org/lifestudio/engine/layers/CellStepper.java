package org.lifestudio.engine.layers;

import java.util.Arrays;
import org.lifestudio.core.cells.CellsBuilder;
import org.lifestudio.core.rule.LocalRule;
import org.lifestudio.core.rule.block.Transition;
import org.lifestudio.engine.kernel.Kernel;

/** Advances any 3 by 3 rule a cell at a time. It caches recent blocks, since a table can be slow. */
final class CellStepper implements Stepper {
    private static final int LANES = Kernel.LANES;
    private static final int CACHE_BITS = 14;

    /** The cells of a word that have both their neighbours in it. */
    private static final long INNER = -1L >>> 2 << 1;

    private final Transition transition;
    private final long[][] words;
    private final long[] nearOccupied;
    private final int[] block = new int[9];

    /** For each column, the states above, in and below a row, a byte each. */
    private final int[] columns = new int[Long.SIZE];

    // A cache entry is a block's eight neighbours, and [ its middle state | its next state ]. An unused entry is all
    // zeros, which is correct for the empty block.
    private final long[] cachedRings = new long[1 << CACHE_BITS];
    private final char[] cachedMiddles = new char[1 << CACHE_BITS];

    /** Makes a stepper for lanes of the {@link Cells#layers}. */
    CellStepper(LocalRule rule, long[][] words) {
        transition = rule.from(false);
        this.words = words;
        nearOccupied = new long[words[0].length];
    }

    @Override
    public int layersNeeded(int inUse) {
        return words.length;
    }

    @Override
    public void advance(int layers, int rows, int generations, boolean fromOddGeneration) {
        for (int done = 0; done < generations; done++) {
            System.arraycopy(words[0], 0, nearOccupied, 0, rows * LANES);
            advanceNear(nearOccupied, rows - 2 * done);
        }
    }

    /**
     * Advances by one generation the given cells and their neighbours, and only moves the rest up. It replaces the given
     * cells by all those that it computed, which move up too.
     */
    void advanceNear(long[] cells, int rows) {
        for (int i = 0; i < (rows - 2) * LANES; i++) {
            long near = widened(cells[i] | cells[i + LANES] | cells[i + 2 * LANES]) & INNER;
            cells[i] = near;
            if (near != 0) {
                readColumns(i, widened(near));
            }
            for (long[] layer : words) {
                layer[i] = layer[i + LANES];
            }
            for (; near != 0; near &= near - 1) {
                computeCell(i, Long.numberOfTrailingZeros(near));
            }
        }
    }

    private static long widened(long cells) {
        return cells | (cells << 1) | (cells >>> 1);
    }

    private void readColumns(int top, long wanted) {
        Arrays.fill(columns, 0);
        for (int row = 0; row < 3; row++) {
            for (int layer = 0; layer < words.length; layer++) {
                // A state is 1 for being occupied, plus the number that its bit planes spell.
                int weight = 1 << (Math.max(0, layer - 1) + 8 * row);
                for (long cells = words[layer][top + row * LANES] & wanted; cells != 0; cells &= cells - 1) {
                    columns[Long.numberOfTrailingZeros(cells)] += weight;
                }
            }
        }
    }

    private void computeCell(int word, int x) {
        int state = (columns[x] >> 8) & 0xFF;
        int next = next(x, state);
        for (int flips = CellsBuilder.layersOf(state) ^ CellsBuilder.layersOf(next); flips != 0; flips &= flips - 1) {
            words[Integer.numberOfTrailingZeros(flips)][word] ^= 1L << x;
        }
    }

    private int next(int x, int state) {
        int ends = (columns[x] & 0xFF) | (columns[x] >> 16 << 8);
        long ring = ((long) columns[x - 1] << 40) | ((long) columns[x + 1] << 16) | ends;
        int slot = (int)
                (((ring ^ (ring >>> 29)) * 0x9E37_79B9_7F4A_7C15L + state) * 0xC2B2_AE3D_27D4_EB4FL >>> -CACHE_BITS);
        if (cachedRings[slot] != ring || cachedMiddles[slot] >> 8 != state) {
            for (int place = 0; place < 9; place++) {
                block[place] = (columns[x - 1 + place % 3] >> (8 * (place / 3))) & 0xFF;
            }
            cachedRings[slot] = ring;
            cachedMiddles[slot] = (char) ((state << 8) | transition.next(block));
        }
        return cachedMiddles[slot] & 0xFF;
    }
}
