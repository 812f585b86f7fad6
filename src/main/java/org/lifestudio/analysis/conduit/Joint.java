package org.lifestudio.analysis.conduit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.lifestudio.analysis.objects.Effort;
import org.lifestudio.analysis.objects.Islands;
import org.lifestudio.analysis.objects.PatternRunner;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;

/**
 * A way to join what is in hand to a Herschel or a Herschel conduit on the board: turn its cells about the origin, and then shift them.
 * Gliders are left out, since they can fly any distance between two parts.
 */
public record Joint(Orientation turn, Cell shift) {
    /** How far from the cells in hand a conduit is sought. */
    private static final int REACH = 100;

    private static final int MOST_CELLS_NEARBY = 5_000;
    private static final int HERSCHEL_CELLS = 7;

    /**
     * Returns the ways to put a conduit before or after one on the board or around a Herschel, or a Herschel at a conduit's
     * input, with the nearest first.
     * An input or output that has its neighbour already is passed over.
     */
    public static List<Joint> around(World board, Pattern inHand, Progress progress) {
        Optional<Conduit> held = Conduits.recognise(board.with(Cells.of(inHand)));
        Pattern nearby = board.pattern().cropped(Patterns.box(inHand).grown(REACH));
        if (!board.rule().equals(Rule.LIFE)
                || nearby.count() > MOST_CELLS_NEARBY
                || (held.isEmpty() && inHand.count() != HERSCHEL_CELLS)) {
            return List.of();
        }
        PatternRunner runner = new PatternRunner(Rule.LIFE, Topology.PLANE, Effort.unlimited(progress));
        List<Conduit> placed = Conduits.among(nearby);
        List<Joint> joints = new ArrayList<>();
        for (Conduit there : placed) {
            boolean fed = placed.stream().anyMatch(other -> other.output().equals(there.input()));
            boolean feeds = placed.stream().anyMatch(other -> other.input().equals(there.output()));
            if (held.isPresent() && !feeds) {
                laying(held.get().input(), there.output())
                        .filter(joint -> work(there, held.get().map(joint::apply), runner))
                        .ifPresent(joints::add);
            }
            if (!fed) {
                laying(held.map(Conduit::output).orElse(inHand), there.input())
                        .filter(joint -> held.isEmpty() || work(held.get().map(joint::apply), there, runner))
                        .ifPresent(joints::add);
            }
        }
        held.ifPresent(conduit -> Islands.of(nearby, 0, runner.effort()).stream()
                .filter(island ->
                        placed.stream().noneMatch(there -> there.input().equals(island)))
                .flatMap(island -> laying(conduit.input(), island).stream())
                .filter(joint -> passesSignal(conduit.map(joint::apply), runner))
                .forEach(joints::add));
        Cell centre = Patterns.box(inHand).centre();
        joints.sort(Comparator.comparingDouble(
                joint -> Patterns.box(joint.apply(inHand)).centre().distanceTo(centre)));
        return joints;
    }

    public Pattern apply(Pattern cells) {
        return cells.oriented(turn).moved(shift.x(), shift.y());
    }

    /** Returns the joint that lays one Herschel on another. */
    private static Optional<Joint> laying(Pattern own, Pattern wanted) {
        Box to = Patterns.box(wanted);
        return Stream.of(Orientation.values())
                .map(turn -> {
                    Box from = turn.apply(Patterns.box(own));
                    return new Joint(turn, new Cell(to.x() - from.x(), to.y() - from.y()));
                })
                .filter(joint ->
                        wanted.count() == HERSCHEL_CELLS && joint.apply(own).equals(wanted))
                .findFirst();
    }

    /** Whether a signal gets through both. A conduit that needs another before it cannot be tried, and passes. */
    private static boolean work(Conduit first, Conduit second, PatternRunner runner) {
        Pattern fed = first.cells().union(first.input()).union(second.cells());
        return !passesSignal(first, runner)
                || Patterns.isPartOf(second.output(), runner.after(first.delay() + second.delay(), fed));
    }

    private static boolean passesSignal(Conduit conduit, PatternRunner runner) {
        return Patterns.isPartOf(
                conduit.output(), runner.after(conduit.delay(), conduit.cells().union(conduit.input())));
    }
}
