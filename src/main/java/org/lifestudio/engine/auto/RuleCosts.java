package org.lifestudio.engine.auto;

import org.lifestudio.core.World;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.engine.layers.Layering;
import org.lifestudio.engine.layers.Stepper;

/**
 * How a rule changes what the two engines cost, as multiples of what they cost under Life.
 *
 * @param perRow the time that tiles take for a row in a pass
 * @param layers the memory that a tile takes
 * @param results the number of results that HashLife computes
 */
record RuleCosts(Rule rule, double perRow, int layers, double results) {
    /** A rule file is looked up for each cell, where the other rules work on 64 at once. */
    private static final double PER_ROW_OF_FILE = 12;

    /** HashLife needs more results when its leaves hold states, since they are then 8 or 4 cells wide and not 16. */
    private static final double RESULTS_WITH_STATES = 10;

    static RuleCosts of(World world) {
        int layers = new Layering(world.rule()).layersFor(world.cells());
        return new RuleCosts(
                world.rule(),
                Stepper.worksOnWords(world.rule()) ? layers : PER_ROW_OF_FILE,
                layers,
                Engines.hasPlainRule(world) ? 1 : RESULTS_WITH_STATES);
    }
}
