package org.lifestudio.analysis.placement;

import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.core.rule.States;

/** A part where it would go, and the board without it. The part's states are those of the board's rule. */
public record Placement(World board, Cells part) {

    private static final long MOST_CELLS = 200_000;

    /** Takes the cells of an area off the board, and shifts them to make the part. */
    public static Placement ofArea(World world, Pattern area, Cell shift) {
        requireSmall(world.cells());
        return new Placement(
                world.with(world.cells().minus(area)),
                world.cells().within(area).moved(shift.x(), shift.y()));
    }

    /** Refuses cells that are too many to run again at every move. */
    public static void requireSmall(Cells cells) {
        if (cells.occupied().count() > MOST_CELLS) {
            throw tooLarge();
        }
    }

    static LifeException tooLarge() {
        return new LifeException("The board is too large to look ahead.");
    }

    /** Returns the placement without its marks, which make no difference to what happens, unless there are walls. */
    Placement unmarkedUnlessWalled() {
        requireSmall(board.cells());
        requireSmall(part);
        Rule rule =
                board.with(board.cells().overlaid(part)).unmarkedUnlessWalled().rule();
        return new Placement(board.with(rule), States.converted(part, board.rule(), rule));
    }

    /** Returns {@link #unmarkedUnlessWalled} without the islands of the part that are on the board already, such as the eater that two conduits share. */
    Placement simplified() {
        Placement plain = unmarkedUnlessWalled();
        Pattern cells = plain.part.occupied();
        Pattern added = cells.intersection(plain.part.difference(plain.board.cells()));
        return added.count() == cells.count()
                ? plain
                : new Placement(plain.board, plain.part.within(Difference.islandsAt(added, cells)));
    }
}
