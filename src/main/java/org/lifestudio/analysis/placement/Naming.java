package org.lifestudio.analysis.placement;

import java.util.Optional;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Species;
import org.lifestudio.analysis.objects.Cycle;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Motion;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.outcome.Nouns;
import org.lifestudio.analysis.outcome.Piece;
import org.lifestudio.analysis.ships.ShipFinder;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;

/** Names objects and recognises ships. Only a rule whose objects can be told apart has a naming. */
record Naming(PatternRunner runner, ShipFinder ships) {
    private static final int LONGEST_PERIOD = 32;

    static Optional<Naming> of(World world, Progress progress) {
        if (PatternRunner.whyNoObjects(world).isPresent()) {
            return Optional.empty();
        }
        PatternRunner runner = new PatternRunner(world.rule(), Topology.PLANE, Effort.unlimited(progress));
        return Optional.of(new Naming(runner, new ShipFinder(runner)));
    }

    /** Returns how an island repeats when it is alone, if it soon does. */
    Optional<Motion> motion(Pattern island) {
        return runner.cycle(island, LONGEST_PERIOD).map(Cycle::motion);
    }

    Piece piece(Pattern island) {
        return new Piece(
                motion(island)
                        .map(motion -> Nouns.of(Species.of(island, motion, BuiltInNames.NAMES, runner)))
                        .orElse("oscillator"),
                island);
    }
}
