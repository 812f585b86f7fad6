package org.lifestudio.engine.tiles;

import static org.lifestudio.engine.kernel.Kernel.HALO;
import static org.lifestudio.engine.kernel.Kernel.LANES;

import java.util.Arrays;
import java.util.List;
import org.lifestudio.engine.kernel.Kernel;

/** One thread's workbench. A tile is too short for a vector loop, so several are laid end to end in the kernel's lanes. */
final class TileBatch {
    static final int TILES = 32;

    // Each tile goes to the shortest lane, so no lane is more than one tile over the average.
    private final long[] lanes = new long[(TILES + LANES) * (Tile.HEIGHT + 2 * HALO)];
    private final int[] lengths = new int[LANES];
    private final int[] starts = new int[TILES];

    /** Computes the due rows of up to {@link #TILES} tiles, from one phase into the other. */
    void advance(List<Tile> tiles, int from, Kernel kernel, int phase, int generations) {
        int count = Math.min(TILES, tiles.size() - from);
        int longest = 0;
        Arrays.fill(lengths, 0);
        for (int i = 0; i < count; i++) {
            Tile tile = tiles.get(from + i);
            int lane = i < LANES ? i : shortestLane();
            starts[i] = lengths[lane] * LANES + lane;
            tile.gather(phase, generations, lanes, starts[i]);
            lengths[lane] += Tile.end(tile.dueRows) - Tile.first(tile.dueRows) + 2 * generations;
            longest = Math.max(longest, lengths[lane]);
        }
        kernel.advance(lanes, longest, generations);
        for (int i = 0; i < count; i++) {
            tiles.get(from + i).scatter(phase ^ Tile.HEIGHT, lanes, starts[i]);
        }
    }

    private int shortestLane() {
        int least = Integer.MAX_VALUE;
        for (int lane = 0; lane < LANES; lane++) {
            least = Math.min(least, lengths[lane] * LANES + lane);
        }
        return least % LANES;
    }
}
