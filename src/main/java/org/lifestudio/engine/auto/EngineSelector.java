package org.lifestudio.engine.auto;

import static org.lifestudio.engine.auto.HashLifeCredit.LONG_STEP;

import java.util.function.Supplier;
import org.lifestudio.core.cells.LeafCount;
import org.lifestudio.engine.EngineOptions;
import org.lifestudio.engine.tiles.TileEngine;

/**
 * Decides between tiles and HashLife from the work that they count, so a busy machine makes the same choice as a quiet
 * one. It runs no engine and reads no clock. Costs are in nanoseconds of a typical core.
 *
 * <p>What tiles cost follows from their number. What HashLife costs at worst follows from the {@link PatternShape}, and
 * if that is less, HashLife runs. Otherwise it may still win by repetition in time, which only trying can show. So it
 * gets a trial, on a {@link HashLifeCredit}, when one that is long enough to tell costs a small share of the run.
 */
final class EngineSelector {
    private static final double COST_PER_ROW = 10;
    private static final double COST_PER_RESULT = 350;
    private static final double COST_PER_HASHLIFE_STEP = 50e3;

    /** The guessed cost of one pass of tiles, for each leaf. It is used until a pass has been counted. */
    private static final double GUESS_PER_LEAF = 1200;

    private static final double LOADING_PER_LEAF = 4000;

    /** Tiles gain more from threads than HashLife does, by about the number of threads to this power. */
    private static final double THREAD_HANDICAP = 0.35;

    /** All the trials that HashLife loses may cost at most this share of the run. */
    private static final double TRIAL_SHARE = 0.2;

    private static final double SHORTEST_TRIAL = 50e6;
    private static final double USUAL_TRIAL = 300e6;
    private static final long TRIAL_GENERATIONS = 2048;

    /** A pattern that repeats in time gets through a trial's generations on this share of its worst cost. */
    private static final double REPEATING_SHARE = 1.0 / 12;

    /**
     * Scales down the budget for trials while chaos is dying down. Tiles will soon cost far less than they do now, and
     * HashLife would learn nothing that it could use again.
     */
    private static final double UNSETTLED_DISCOUNT = 1.0 / 16;

    /**
     * A pattern counts as chaotic until its cost has changed by this factor, since a soup looks orderly long before it
     * is.
     */
    private static final double END_OF_CHAOS = 8;

    /** A pattern that grows is expected to go on growing, but by no more than this factor. */
    private static final double MOST_GROWTH = 2;

    /** A run that comes as many requests is expected to go on for this share of what it has cost so far. */
    private static final double LATER_REQUESTS_SHARE = 0.25;

    /** Someone is watching a run that comes as many requests, so it is expected to go on for at least this long. */
    private static final double WATCHED_RUN = 3e9;

    private static final double FIRST_REVIEW = 10e6;

    /** The work between two measurements is this many times the cost of one, since measuring copies the pattern. */
    private static final double WORK_PER_MEASURING_COST = 32;

    private static final double MEASURING_PER_NODE = 3e3;

    /** A shape is out of date once a pass costs this many times what it did when the shape was measured. */
    private static final double OUTGROWN = 3;

    private final RuleCosts costs;
    private final double costPerRow;
    private final double costPerResult;
    private double mostTiles;
    private PatternShape shape = new PatternShape(new LeafCount(0, 0), 0);
    /** The cost of all the work since the shape was measured. */
    private double sinceMeasuring;

    private double costPerPass;
    /** The factor by which the cost of a pass rose between the last two reviews. */
    private double growth = 1;

    /** What a pass cost when the shape was measured. */
    private double costPerPassOfShape;

    /** What a pass cost when the pattern was last seen to be chaotic, or 0. */
    private double costPerPassOfChaos;

    private HashLifeCredit credit = new HashLifeCredit(0, false);
    // The allowances of all the trials that HashLife has lost, and that of the last one.
    private double lostOnTrials;
    private double lastLostTrial;

    // What tiles have cost since they last took over: in all, and up to the end of the last finished request.
    private double spent;
    private double spentOnFinished;

    // What tiles had cost at the last review, and how many passes they have made since.
    private double reviewedAt;
    private double passes;

    /** The length of the request at the last review. A much longer one may change the answer. */
    private double reviewedFor;

    /** The shortest request that may start a trial. */
    private double shortestForTrial = LONG_STEP;

    EngineSelector(RuleCosts costs, EngineOptions options) {
        this.costs = costs;
        mostTiles = (double) options.memoryBudget() / TileEngine.BYTES_PER_LAYER / costs.layers();
        costPerRow = COST_PER_ROW * costs.perRow();
        costPerResult = COST_PER_RESULT * Math.pow(options.threads(), THREAD_HANDICAP);
    }

    /** Chooses the engine for a pattern that neither has loaded, given the generations that are wanted. */
    boolean startsOnTiles(PatternShape start, long wanted) {
        costPerPass = GUESS_PER_LEAF * costs.perRow() * start.size().leaves();
        costPerPassOfChaos = 0;
        recordShape(start);
        lostOnTrials = 0;
        lastLostTrial = 0;
        reviewedFor = (double) wanted;
        beginTiles();
        // A single generation is the first of many, which share the cost of loading.
        double loading = wanted > 1 ? LOADING_PER_LEAF * start.size().leaves() : 0;
        return !beginsHashLife(wanted, !start.isChaotic(), loading);
    }

    /** Returns how many rows tiles may compute before {@link #keepsTiles} reviews the choice. */
    long rowsUntilReview() {
        return (long) ((nextReview() - spent) / costPerRow) + 1;
    }

    /** Records the work that tiles have done, and whether it finished the request. */
    void recordTiles(long rows, long newPasses, boolean finished) {
        spent += costPerRow * (double) rows;
        sinceMeasuring += costPerRow * (double) rows;
        passes += (double) newPasses;
        spentOnFinished = finished ? spent : spentOnFinished;
    }

    /** Returns whether tiles go on. If it is time for a review, that may hand over to HashLife. */
    boolean keepsTiles(Supplier<PatternShape> measure, long wanted) {
        boolean lengthened = wanted >= LONG_STEP && (double) wanted > 2 * reviewedFor && passes > 0;
        if (spent < nextReview() && !lengthened) {
            return true;
        }
        reviewedFor = (double) wanted;
        double before = costPerPass;
        costPerPass = (spent - reviewedAt) / passes;
        boolean steady = reviewedAt > 0 && costPerPass > 0.9 * before;
        growth = steady ? Math.min(MOST_GROWTH, Math.max(1, costPerPass / before)) : 1;
        reviewedAt = spent;
        passes = 0;
        if (wanted < shortestForTrial || spent < lastLostTrial) {
            return true;
        }
        // A pattern that has outgrown its shape would look far too cheap on HashLife.
        boolean outgrown = costPerPass > OUTGROWN * costPerPassOfShape;
        boolean mayGetTrial = steady && !isNearCostOfChaos() && trialBudget(wanted, true) > SHORTEST_TRIAL;
        if ((outgrown || mayGetTrial) && isWorthMeasuring()) {
            recordShape(measure.get());
        }
        return !beginsHashLife(wanted, steady && !shape.isChaotic() && !isNearCostOfChaos(), 0);
    }

    /** Returns how many results HashLife may compute for the step under way before its credit is spent. */
    long resultsUntilReview(long stride) {
        return (long) Math.ceil(credit.left(costOnTiles(stride)) / costPerResult);
    }

    /**
     * Records the results that HashLife computed, and the generations of its step, which are 0 until the step has
     * ended.
     */
    void recordHashLife(long results, long generations) {
        double cost = costPerResult * (double) results + (generations > 0 ? COST_PER_HASHLIFE_STEP : 0);
        credit.spend(cost);
        sinceMeasuring += cost;
        if (generations > 0) {
            credit.endStep(generations, costOnTiles(generations));
        }
    }

    /** Returns whether HashLife has spent its credit, so that tiles take over before a step of that stride. */
    boolean returnsToTiles(Supplier<PatternShape> measure, long stride) {
        boolean spentAll = credit.left(costOnTiles(stride)) <= 0;
        // A pattern that has grown is dearer on tiles than was thought, and one that has shrunk is cheaper.
        if (spentAll || (stride < LONG_STEP && isWorthMeasuring() && sinceMeasuring > USUAL_TRIAL)) {
            double before = costOnTiles(stride);
            PatternShape now = measure.get();
            costPerPass *= (now.size().leaves() + 1) / (shape.size().leaves() + 1);
            recordShape(now);
            if (spentAll && costOnTiles(stride) > 1.5 * before) {
                credit = new HashLifeCredit(credit.allowance(), true);
            } else if (spentAll && credit.stepsAreShort()) {
                // The long requests were batches of short steps. That says nothing against HashLife on longer ones.
                shortestForTrial = Math.max(shortestForTrial, 2 * reviewedFor);
                beginTiles();
                return true;
            } else if (spentAll) {
                recordLostTrial();
                return true;
            }
        }
        return false;
    }

    /** Records that tiles, or else HashLife, met a limit, so that the other engine takes over. */
    void recordLimit(boolean tiles) {
        if (tiles) {
            mostTiles /= 2;
            credit = new HashLifeCredit(Math.max(USUAL_TRIAL, spent), true);
        } else {
            recordLostTrial();
        }
    }

    /** Decides whether HashLife takes over, for good or on trial, and opens its credit. */
    private boolean beginsHashLife(long wanted, boolean steady, double loadingTiles) {
        double budget = trialBudget(wanted, steady);
        double worstOfTrial = worstOnHashLife(TRIAL_GENERATIONS);
        double allowance = Math.min(budget, Math.max(Math.max(USUAL_TRIAL, worstOfTrial), 2 * lastLostTrial));
        // Showing a short step costs HashLife as much again as computing it.
        double worst = (wanted < LONG_STEP ? 2 : 1) * worstOnHashLife(wanted);
        if (!fitsOnTiles() || (lastLostTrial == 0 && worst < loadingTiles + costOnTiles(wanted))) {
            credit = new HashLifeCredit(Math.max(USUAL_TRIAL, allowance), true);
            return true;
        }
        credit = new HashLifeCredit(allowance, false);
        return wanted >= LONG_STEP
                && allowance >= Math.max(Math.max(SHORTEST_TRIAL, REPEATING_SHARE * worstOfTrial), 2 * lastLostTrial);
    }

    /** Returns what a trial may cost: a share of what tiles are expected to cost from now on, less the trials lost so far. */
    private double trialBudget(long wanted, boolean steady) {
        double laterRequests = spentOnFinished > 0 ? Math.max(WATCHED_RUN, LATER_REQUESTS_SHARE * spentOnFinished) : 0;
        double expected = growth * costOnTiles(wanted) + laterRequests;
        return TRIAL_SHARE * expected * (steady ? 1 : UNSETTLED_DISCOUNT) - lostOnTrials;
    }

    private double costOnTiles(long generations) {
        return fitsOnTiles() ? costPerPass * TileEngine.passesFor(costs.rule(), generations) : Double.POSITIVE_INFINITY;
    }

    private double worstOnHashLife(long generations) {
        return costPerResult * costs.results() * shape.resultsFor(generations) + COST_PER_HASHLIFE_STEP;
    }

    private boolean fitsOnTiles() {
        return shape.size().tiles() < mostTiles;
    }

    private boolean isWorthMeasuring() {
        return sinceMeasuring
                > WORK_PER_MEASURING_COST * MEASURING_PER_NODE * shape.size().branches();
    }

    private void recordShape(PatternShape now) {
        shape = now;
        sinceMeasuring = 0;
        costPerPassOfShape = costPerPass;
        costPerPassOfChaos = now.isChaotic() ? costPerPass : costPerPassOfChaos;
    }

    /** Whether a pass still costs about what it did when the pattern was last measured as chaotic. */
    private boolean isNearCostOfChaos() {
        return costPerPass > costPerPassOfChaos / END_OF_CHAOS && costPerPass < costPerPassOfChaos * END_OF_CHAOS;
    }

    /** Returns the cost at which the next review comes. It doubles each time, so that a trend shows between reviews. */
    private double nextReview() {
        return Math.max(FIRST_REVIEW, 2 * reviewedAt);
    }

    private void recordLostTrial() {
        lastLostTrial = Math.max(SHORTEST_TRIAL, credit.allowance());
        lostOnTrials += lastLostTrial;
        beginTiles();
    }

    private void beginTiles() {
        spent = 0;
        spentOnFinished = 0;
        reviewedAt = 0;
        growth = 1;
        passes = 0;
    }
}
