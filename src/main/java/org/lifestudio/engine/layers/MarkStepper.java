package org.lifestudio.engine.layers;

import org.jspecify.annotations.Nullable;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.engine.kernel.Kernel;

/**
 * Advances History and Super. The kernel runs on the live cells, and the envelope gathers them. Each further kind of
 * state costs time only in a pass that has some: marks, then walls and cells that are alive from the start, and then
 * the states that only Super has, which a {@link CellStepper} computes.
 */
final class MarkStepper implements Stepper {
    private static final int LANES = Kernel.LANES;

    // The first four layers. MARKED holds states 3 and 4. ORIGINAL holds state 5, which has been alive from the
    // start, and the walls, which are told from it by not being alive.
    private static final int ALIVE = 0;
    private static final int OCCUPIED = 1;
    private static final int MARKED = 2;
    private static final int ORIGINAL = 3;

    private final MarkedRule rule;
    private final Kernel kernel;
    private final long[][] words;
    private final long[] lives;
    private final long[] besideWall;

    /** A copy of the cells as {@link Cells#layers}, and its stepper, if the board has any of Super's own states. */
    private final long[][] copy;

    private final @Nullable CellStepper cellStepper;
    /** The cells in or beside a state that only Super has. */
    private final long[] nearSuper;

    /** The kernel that finds the cells beside a wall. Few boards have walls, so it is compiled when one is met. */
    private @Nullable Kernel anyNeighbour;

    MarkStepper(MarkedRule rule, Lanes lanes) {
        this.rule = rule;
        kernel = Kernel.of(rule.base());
        words = lanes.column(0);
        lives = new long[lanes.length()];
        besideWall = new long[lanes.length()];
        nearSuper = new long[lanes.length()];
        copy = new long[words.length > Layering.HISTORY_LAYERS ? words.length : 0][lanes.length()];
        cellStepper = copy.length == 0 ? null : new CellStepper(rule, copy);
    }

    @Override
    public int layersNeeded(int inUse) {
        return inUse > ORIGINAL ? words.length : Math.max(OCCUPIED + 1, inUse);
    }

    @Override
    public void advance(int layers, int rows, int generations, boolean fromOddGeneration) {
        if (layers <= ORIGINAL) {
            advanceEnvelope(rows, generations);
            if (layers > MARKED) {
                WordStepper.moveUp(words[MARKED], rows, generations);
            }
        } else if (cellStepper == null) {
            advanceHistory(rows, generations);
        } else {
            for (int done = 0; done < generations; done++) {
                advanceSuper(cellStepper, rows - 2 * done);
            }
        }
    }

    /** Advances a board with no walls and no original cells, on which marks stay as they are. */
    private void advanceEnvelope(int rows, int generations) {
        for (int done = 1; done <= generations; done++) {
            kernel.advance(words[ALIVE], rows - 2 * (done - 1), 1);
            moveUpAndAdd(words[OCCUPIED], words[ALIVE], (rows - 2 * done) * LANES);
        }
    }

    private void advanceHistory(int rows, int generations) {
        boolean hasWalls = findWalls(words[ALIVE], words[ORIGINAL], besideWall, rows * LANES);
        if (hasWalls) {
            anyNeighbour = anyNeighbour != null ? anyNeighbour : WordStepper.anyNeighbour(rule.neighbourhood());
            WordStepper.advanceInPlace(anyNeighbour, besideWall, rows);
        }
        for (int done = 0; done < generations; done++) {
            int end = (rows - done - 1) * LANES;
            System.arraycopy(words[ALIVE], 0, lives, 0, end + LANES);
            WordStepper.advanceInPlace(kernel, lives, rows - done);
            if (hasWalls) {
                applyWalls(words[ALIVE], words[ORIGINAL], besideWall, lives, end);
            }
            update(words[ALIVE], words[OCCUPIED], words[MARKED], words[ORIGINAL], lives, end);
        }
        for (int layer = 0; layer < Layering.HISTORY_LAYERS; layer++) {
            WordStepper.moveUp(words[layer], rows, generations);
        }
    }

    /** Advances by one generation: as History, and then anew in the cells in or beside a state that only Super has. */
    private void advanceSuper(CellStepper exact, int rows) {
        for (int layer = MARKED; layer < words.length; layer++) {
            System.arraycopy(words[layer], 0, copy[layer], 0, rows * LANES);
        }
        for (int i = 0; i < rows * LANES; i++) {
            copy[0][i] = words[OCCUPIED][i];
            copy[1][i] = words[OCCUPIED][i] ^ words[ALIVE][i];
            nearSuper[i] = (words[MARKED][i] & words[ORIGINAL][i]) | words[ORIGINAL + 1][i] | words[ORIGINAL + 2][i];
        }
        exact.advanceNear(nearSuper, rows);
        advanceHistory(rows, 1);
        for (int layer = Layering.HISTORY_LAYERS; layer < words.length; layer++) {
            System.arraycopy(copy[layer], 0, words[layer], 0, rows * LANES);
        }
        for (int i = 0; i < (rows - 2) * LANES; i++) {
            for (int layer = 0; nearSuper[i] != 0 && layer < Layering.HISTORY_LAYERS; layer++) {
                long word = layer == ALIVE ? copy[0][i] ^ copy[1][i] : copy[layer == OCCUPIED ? 0 : layer][i];
                words[layer][i] ^= (words[layer][i] ^ word) & nearSuper[i];
            }
        }
    }

    // Each loop has a method of its own, so that the JIT compiler turns it into vector instructions.

    private static void moveUpAndAdd(long[] occupied, long[] alive, int count) {
        for (int i = 0; i < count; i++) {
            occupied[i] = occupied[i + LANES] | alive[i];
        }
    }

    private static boolean findWalls(long[] alive, long[] original, long[] walls, int count) {
        long any = 0;
        for (int i = 0; i < count; i++) {
            walls[i] = original[i] & ~alive[i];
            any |= walls[i];
        }
        return any != 0;
    }

    /** Takes from the next live cells the walls themselves, and the live cells beside them. */
    private static void applyWalls(long[] alive, long[] original, long[] besideWall, long[] lives, int count) {
        for (int i = 0; i < count; i++) {
            lives[i] &= ~((alive[i] & besideWall[i]) | (original[i] & ~alive[i]));
        }
    }

    /** Makes the cells of {@code lives} the live ones. An original cell that dies leaves a mark. */
    private static void update(long[] alive, long[] occupied, long[] marked, long[] original, long[] lives, int count) {
        for (int i = 0; i < count; i++) {
            long next = lives[i];
            long dies = original[i] & alive[i] & ~next;
            original[i] ^= dies;
            marked[i] |= dies;
            occupied[i] |= next;
            alive[i] = next;
        }
    }
}
