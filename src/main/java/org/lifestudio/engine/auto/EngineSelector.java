package org.lifestudio.engine.auto;

import java.util.function.Supplier;
import org.lifestudio.core.cells.LeafCount;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.tiles.TileEngine;

/**
 * Decides between tiles and HashLife from the time they take. It only does sums; times are in nanoseconds of computing.
 *
 * <p>The speed of tiles follows from their number, but HashLife's can only be found by trying, since it starts slowly and
 * may then speed up without limit. So HashLife gets a trial whenever that costs a small share of the time that tiles are
 * expected to take, and stays for as long as it beats them. Each trial that it loses makes the next one longer and rarer.
 */
final class EngineSelector {
    private static final double TRIAL_SHARE = 1.0 / 32;
    private static final double SHORTEST_TRIAL = 100e6;

    /** In a run that is long enough to afford it, a trial outlasts HashLife's cold start. */
    private static final double PATIENT_TRIAL = 500e6;

    private static final double TILE_REVIEW = 20e6;

    /** What HashLife needs for each different leaf, to load it and take its first few steps. */
    private static final double TRIAL_PER_LEAF = 100e3;

    private static final double GUESS_PER_TILE = 40;

    /** A measurement above this comes from a cold start or a busy machine. */
    private static final double SLOWEST_PER_TILE = 100;

    /** Chaos and its ash hardly ever repeat a whole leaf. What does so this often is likely to repeat in time as well. */
    private static final double ENGINEERED = 1.5;

    private static final int FEW_LEAVES = 1000;

    /** Measuring a large pattern costs as much as a step, so it is seldom done while HashLife seems to be ahead. */
    private static final int REVIEWS_PER_MEASURE = 32;

    /** Shorter steps leave HashLife no time to gain. */
    private static final int LONG_STEP = 64;

    private double mostTiles;
    private double knownTiles;
    private int reviewsUnmeasured;
    private double nanosPerTile = GUESS_PER_TILE;
    private double trial = SHORTEST_TRIAL;
    private double sinceTrial;
    private boolean hashLifeHasLost;

    // Since the last review.
    private double interval;
    private double nanos;
    private double generations;

    EngineSelector(EngineOptions options) {
        mostTiles = (double) options.memoryBudget() / TileEngine.BYTES_PER_TILE;
    }

    void record(long done, long elapsed) {
        generations += (double) done;
        nanos += (double) elapsed;
        sinceTrial += (double) elapsed;
    }

    boolean isDue() {
        return nanos >= interval;
    }

    long nanosUntilDue() {
        return (long) Math.max(TILE_REVIEW, interval - nanos);
    }

    boolean startsOnTiles(LeafCount extent, long wanted) {
        trial = SHORTEST_TRIAL;
        note(extent);
        double expected = extent.tiles() * nanosPerTile * (double) wanted;
        boolean repetitive = wanted >= LONG_STEP
                && extent.leaves() > FEW_LEAVES
                && extent.leaves() > ENGINEERED * extent.distinctLeaves();
        boolean onTiles = extent.tiles() < mostTiles && !repetitive && expected * TRIAL_SHARE < trial;
        trial = lengthened(trial, expected);
        return begin(onTiles);
    }

    boolean keepsTiles(int tiles, long wanted) {
        if (!isDue() || generations == 0) {
            return true;
        }
        knownTiles = tiles;
        nanosPerTile = Math.min(SLOWEST_PER_TILE, nanos / generations / Math.max(1, tiles));
        double expected = sinceTrial + tiles * nanosPerTile * (double) wanted;
        double needed = Math.max(trial, trialFor(tiles));
        boolean promising = wanted >= LONG_STEP;
        if (promising && expected * TRIAL_SHARE >= needed && (!hashLifeHasLost || sinceTrial >= needed)) {
            trial = lengthened(needed, expected);
            return begin(false);
        }
        return begin(true);
    }

    /** HashLife has the benefit of the doubt: the step that it is in the middle of counts as done. */
    boolean returnsToTiles(Supplier<LeafCount> measure, long stride) {
        double perGeneration = nanos / (generations + (double) stride);
        if (tilesBeat(perGeneration) || ++reviewsUnmeasured == REVIEWS_PER_MEASURE) {
            note(measure.get());
            if (tilesBeat(perGeneration)) {
                lose();
                return begin(true);
            }
        }
        if (generations == 0) {
            interval *= 2;
            return false;
        }
        return begin(false);
    }

    /** Hears that one engine has met a limit, and that the other takes over. */
    void refused(boolean tiles) {
        if (tiles) {
            mostTiles /= 2;
        } else {
            lose();
        }
        begin(!tiles);
    }

    private void note(LeafCount extent) {
        knownTiles = extent.tiles();
        reviewsUnmeasured = 0;
        trial = Math.max(trial, trialFor(extent.distinctLeaves()));
    }

    private boolean tilesBeat(double nanosPerGeneration) {
        return knownTiles < mostTiles && knownTiles * nanosPerTile < nanosPerGeneration;
    }

    private void lose() {
        hashLifeHasLost = true;
        sinceTrial = 0;
        trial *= 2;
    }

    private boolean begin(boolean onTiles) {
        interval = onTiles ? TILE_REVIEW : trial;
        nanos = 0;
        generations = 0;
        return onTiles;
    }

    private static double lengthened(double trial, double expectedOfTiles) {
        return Math.max(trial, Math.min(PATIENT_TRIAL, expectedOfTiles * TRIAL_SHARE));
    }

    private static double trialFor(int leaves) {
        return Math.max(SHORTEST_TRIAL, leaves * TRIAL_PER_LEAF);
    }
}
