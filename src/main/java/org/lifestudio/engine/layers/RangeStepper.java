package org.lifestudio.engine.layers;

import java.util.Arrays;
import java.util.List;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Leaf;
import org.lifestudio.core.rule.RangeRule;

/**
 * Larger than Life. A summed-area table holds the number of live cells above and to the left of each place, so four
 * entries give the count in any rectangle, and a neighbourhood is a few rectangles.
 */
final class RangeStepper implements Stepper {
    private final int range;
    private final Box board;
    private final List<WeightedBox> boxes;
    private final int leastSum;

    /** By sum, from the least: bit 0 if a dead cell is born, and bit 1 if a live one survives. */
    private final byte[] outcomes;

    private final int[][] table;
    private final int[] sums = new int[Leaf.SIDE];
    private final Decay decay;
    private final long[][] result;
    private final long[] lives = new long[Leaf.SIDE];

    RangeStepper(RangeRule rule, Box board) {
        range = rule.range();
        this.board = board;
        boxes = WeightedBox.covering(rule);
        leastSum = boxes.stream().mapToInt(box -> Math.min(0, box.total())).sum();
        outcomes = new byte
                [1 + boxes.stream().mapToInt(box -> Math.abs(box.total())).sum()];
        for (int i = 0; i < outcomes.length; i++) {
            outcomes[i] =
                    (byte) ((rule.next(0, leastSum + i) == 1 ? 1 : 0) | (rule.next(1, leastSum + i) == 1 ? 2 : 0));
        }
        table = new int[Leaf.SIDE + 2 * range + 1][Leaf.SIDE + 2 * range + 1];
        decay = new Decay(rule.states(), Leaf.SIDE);
        result = new long[decay.layers()][Leaf.SIDE];
    }

    @Override
    public int cost() {
        return table.length * table.length + 2_000 * boxes.size();
    }

    @Override
    public void step(List<Surroundings> batch, int generations, boolean fromOddGeneration) {
        for (Surroundings cells : batch) {
            for (int layer = 0; layer < result.length; layer++) {
                cells.tile.layers[layer].copyTo(result[layer], 0);
            }
            decay.findAlive(result, lives, 0, Leaf.SIDE);
            // The rows that are not due do not change, so their live cells stay as they are.
            int first = Long.numberOfTrailingZeros(cells.tile.dueRows);
            int end = Leaf.SIDE - Long.numberOfLeadingZeros(cells.tile.dueRows);
            Arrays.fill(table[first], 0);
            for (int row = first; row < end + 2 * range; row++) {
                addRow(cells, row - range, table[row], table[row + 1]);
            }
            for (int y = first; y < end; y++) {
                lives[y] = nextRow(y, lives[y]);
            }
            decay.update(result, lives, 0, Leaf.SIDE);
            cells.tile.setNext(result, board);
        }
    }

    private void addRow(Surroundings cells, int y, int[] above, int[] row) {
        int count = 0;
        int x = -range;
        while (x < Leaf.SIDE + range) {
            long alive = aliveIn(cells.layers(x >> Leaf.LEVEL, y >> Leaf.LEVEL), y & 63) >>> x;
            int end = Math.min(Leaf.SIDE + range, (x | 63) + 1);
            for (int i = x + range + 1; i <= end + range; i++, alive >>>= 1) {
                count += (int) alive & 1;
                row[i] = above[i] + count;
            }
            x = end;
        }
    }

    private static long aliveIn(Leaf[] layers, int y) {
        long alive = layers[0].row(y);
        for (int layer = 1; layer < layers.length; layer++) {
            alive &= ~layers[layer].row(y);
        }
        return alive;
    }

    private long nextRow(int y, long alive) {
        int last = table.length - 1;
        if (table[y + 2 * range + 1][last] == table[y][last]) {
            return 0;
        }
        Arrays.fill(sums, -leastSum);
        for (WeightedBox box : boxes) {
            add(table[y + box.top()], table[y + box.bottom()], box.left(), box.right(), box.weight());
        }
        long next = 0;
        for (int x = 0; x < Leaf.SIDE; x++) {
            next |= (long) ((outcomes[sums[x]] >> ((alive >>> x) & 1)) & 1) << x;
        }
        return next;
    }

    private void add(int[] top, int[] bottom, int left, int right, int weight) {
        for (int x = 0; x < Leaf.SIDE; x++) {
            sums[x] += weight * (bottom[x + right] - bottom[x + left] - top[x + right] + top[x + left]);
        }
    }
}
