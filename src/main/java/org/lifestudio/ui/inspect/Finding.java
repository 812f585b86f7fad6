package org.lifestudio.ui.inspect;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifestudio.analysis.Identity;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Progress;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.simulation.BuiltInNames;

/**
 * What a pattern is. A grid's edges wreck a gun or a puffer in the end, so then it also says what the pattern would be
 * with none.
 */
record Finding(Identity identity, Optional<Identity> withoutEdges) {
    private static final long MOST_CELLS_TO_ASK_TWICE = 500;

    static Finding of(World world, Progress progress) {
        Identity identity = Identity.of(world, BuiltInNames.NAMES, progress);
        boolean askAgain = world.topology() instanceof Grid grid
                && !(identity instanceof Identity.Periodic)
                && world.pattern().count() <= MOST_CELLS_TO_ASK_TWICE
                && world.pattern()
                        .bounds()
                        .filter(box -> grid.box().contains(box.grown(1)))
                        .isPresent();
        return new Finding(
                identity,
                askAgain
                        ? Optional.of(Identity.of(world.with(Topology.PLANE), BuiltInNames.NAMES, progress))
                                .filter(other -> !(other instanceof Identity.Unknown
                                        || other.headline().equals(identity.headline())))
                        : Optional.empty());
    }

    List<Identity.Fact> facts() {
        return Stream.concat(
                        identity.facts().stream(),
                        withoutEdges.map(other -> new Identity.Fact("With no edges", other.headline())).stream())
                .toList();
    }
}
