package org.lifestudio.analysis.placement;

import java.util.LinkedHashMap;
import java.util.Map;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.feedback.Progress;

/** Starts trials, and keeps the futures of the board and of the part alone, so that moving the part costs only the run together. */
final class KeptRuns {
    /** The most runs of a part that are kept: enough for every turn of one, or every phase of a gun. */
    private static final int MOST_PARTS = 64;

    private final Map<World, SampledRun> boards = new LinkedHashMap<>();
    private final Map<World, SampledRun> parts = new LinkedHashMap<>();

    /** Starts a trial. On the plane a part does the same wherever it is, so there its run at the origin is shifted. */
    PlacementTrial trial(Placement placement, Progress progress) {
        World board = placement.board();
        Cell corner = placement
                .part()
                .occupied()
                .bounds()
                .filter(box -> board.topology() instanceof Topology.Plane)
                .map(Box::corner)
                .orElse(Cell.ORIGIN);
        World part = board.with(placement.part().moved(-corner.x(), -corner.y()));
        return new PlacementTrial(
                board,
                new PlacedRun(runOf(board, boards, 1), Cell.ORIGIN, progress),
                new PlacedRun(runOf(part, parts, MOST_PARTS), corner, progress),
                progress);
    }

    private static SampledRun runOf(World world, Map<World, SampledRun> kept, int most) {
        if (kept.size() == most && !kept.containsKey(world)) {
            kept.remove(kept.keySet().iterator().next());
        }
        return kept.computeIfAbsent(world, start -> new SampledRun(start, 0));
    }
}
