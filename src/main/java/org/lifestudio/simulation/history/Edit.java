package org.lifestudio.simulation.history;

import java.util.List;
import java.util.Optional;
import org.lifestudio.core.Soup;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;

/** A change to the world. It records what was asked for, not the cells that came of it, so history stays small. */
public sealed interface Edit {
    World apply(World world);

    /** The patterns that this edit keeps in memory. */
    default List<Pattern> patterns() {
        return List.of();
    }

    /** One edit that can take the place of the previous one and this, losing nothing in between. */
    default Optional<Edit> replacing(Edit previous) {
        return Optional.empty();
    }

    /** An edit of cells alone, which an engine can take in place. */
    sealed interface OfCells extends Edit {
        Paint on(Pattern cells);

        @Override
        default World apply(World world) {
            return world.with(on(world.pattern()).apply(world.pattern()));
        }
    }

    /** Clears some cells, then sets some. */
    record Paint(Pattern cleared, Pattern set) implements OfCells {
        public static Paint setting(Pattern cells) {
            return new Paint(Pattern.EMPTY, cells);
        }

        public static Paint clearing(Pattern cells) {
            return new Paint(cells, Pattern.EMPTY);
        }

        public Pattern apply(Pattern cells) {
            return cells.minus(cleared).union(set);
        }

        public Paint then(Paint next) {
            return new Paint(cleared.union(next.cleared), next.apply(set));
        }

        @Override
        public Paint on(Pattern cells) {
            return this;
        }

        @Override
        public List<Pattern> patterns() {
            return List.of(cleared, set);
        }
    }

    /** An edit of the cells in an area. */
    sealed interface OfArea extends OfCells {
        Pattern area();

        @Override
        default List<Pattern> patterns() {
            return List.of(area());
        }
    }

    record Invert(Pattern area) implements OfArea {
        @Override
        public Paint on(Pattern cells) {
            return new Paint(area, area.minus(cells));
        }
    }

    record ClearOutside(Pattern area) implements OfArea {
        @Override
        public Paint on(Pattern cells) {
            return Paint.clearing(cells.minus(area));
        }
    }

    record RandomFill(Pattern area, Soup soup) implements OfArea {
        @Override
        public Paint on(Pattern cells) {
            return new Paint(area, soup.cells().intersection(area));
        }
    }

    /** Takes the cells of an area, turns them about the origin, and shifts them. */
    record Move(Pattern area, Orientation turn, Cell shift) implements OfArea {
        public static Move by(Pattern area, long dx, long dy) {
            return new Move(area, Orientation.IDENTITY, new Cell(dx, dy));
        }

        /** Halves round towards zero, so that four quarter turns of a 3 by 2 area end where they began. */
        public static Move inPlace(Pattern area, Orientation turn) {
            var from = area.bounds().orElseThrow();
            var to = turn.apply(from);
            return new Move(
                    area,
                    turn,
                    new Cell(
                            from.x() + (from.width() - to.width()) / 2 - to.x(),
                            from.y() + (from.height() - to.height()) / 2 - to.y()));
        }

        public Pattern moved(Pattern cells) {
            return (turn == Orientation.IDENTITY ? cells : cells.oriented(turn)).moved(shift.x(), shift.y());
        }

        @Override
        public Paint on(Pattern cells) {
            return new Paint(area, moved(cells.intersection(area)));
        }

        /** A selection nudged across other cells must not pick them up on its way. */
        @Override
        public Optional<Edit> replacing(Edit previous) {
            if (previous instanceof Move first && first.moved(first.area).equals(area)) {
                return Optional.of(new Move(
                        first.area,
                        first.turn.then(turn),
                        turn.apply(first.shift).plus(shift.x(), shift.y())));
            }
            return Optional.empty();
        }
    }

    record ChangeRule(Rule rule) implements Edit {
        @Override
        public World apply(World world) {
            return world.with(rule);
        }
    }

    record Reshape(Topology topology) implements Edit {
        @Override
        public World apply(World world) {
            return world.with(topology);
        }

        /** This is why cells cropped by shrinking come back when the grid grows again. */
        @Override
        public Optional<Edit> replacing(Edit previous) {
            return previous instanceof Reshape ? Optional.of(this) : Optional.empty();
        }
    }

    /** Where a history starts. */
    record Begin(World start) implements Edit {
        @Override
        public World apply(World world) {
            return start;
        }

        @Override
        public List<Pattern> patterns() {
            return List.of(start.pattern());
        }
    }
}
