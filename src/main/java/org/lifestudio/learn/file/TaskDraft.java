package org.lifestudio.learn.file;

import java.util.List;
import java.util.Optional;
import org.lifestudio.core.Grid;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Pattern;

/**
 * What a teacher gives to make a puzzle of a board.
 *
 * @param budget how many cells may be changed, or 0 for no limit
 * @param number the period or generation, for an aim that has one
 * @param choices for a question, the right answer and then the wrong ones
 */
public record TaskDraft(
        String title,
        String text,
        List<String> hints,
        Aim aim,
        int number,
        int budget,
        List<String> choices,
        World world,
        DraftLayout layout) {
    public static final int LONGEST_SIDE = BoardPicture.LONGEST_SIDE;

    /** The cells of room to draw in that are left around a pattern on the plane. */
    private static final int MARGIN = 3;

    /** The goals that can be chosen in the window. A file can have others, and several. */
    public enum Aim {
        STILL_LIFE("Make a still life", ""),
        OSCILLATOR("Make an oscillator", "Period"),
        SPACESHIP("Make a spaceship", ""),
        DIE_OUT("Make it die out", "By generation"),
        LAST("Make it last long", "Generations"),
        HIT("Hit the target", "By generation"),
        SPARE("Protect the target", "Generations"),
        PARENT("Find what came before", "Generations back"),
        PREDICT("Predict the next generation", ""),
        QUESTION("Answer a question, then run it", ""),
        OBSERVATION("Run it, then answer a question", ""),
        AS_IN_FILE("The goal that the file has", "");

        private final String title;
        private final String numberName;

        Aim(String title, String numberName) {
            this.title = title;
            this.numberName = numberName;
        }

        public String title() {
            return title;
        }

        /** Returns the label of the aim's number, or "" if it takes none. */
        public String numberName() {
            return numberName;
        }

        public int usualNumber() {
            return this == OSCILLATOR ? 2 : this == PARENT ? 1 : 100;
        }

        /** Returns whether it can have a budget and a model answer. */
        public boolean isBuilt() {
            return this != PREDICT && !isQuestion();
        }

        public boolean isQuestion() {
            return this == QUESTION || this == OBSERVATION;
        }
    }

    /**
     * Returns the cells that the task's picture covers. A task that has been saved keeps its middle, since the places of the
     * cells in every answer count from there.
     */
    public Box frame() {
        if (world.topology() instanceof Grid grid) {
            return layout.frame()
                    .filter(grid.box()::contains)
                    .filter(this::holdsAll)
                    .orElse(grid.box());
        }
        Box frame = layout.frame().orElse(contents().orElse(Box.centred(4, 4)).grown(MARGIN));
        while (!holdsAll(frame) && frame.width() <= BoardPicture.LONGEST_SIDE) {
            frame = frame.grown(MARGIN);
        }
        return frame;
    }

    /** Returns the cells that the pupil starts from. */
    public Pattern given() {
        return aim == Aim.PARENT ? Pattern.EMPTY : world.pattern();
    }

    private boolean holdsAll(Box frame) {
        return contents().stream().allMatch(frame::contains);
    }

    private Optional<Box> contents() {
        return world.pattern()
                .union(layout.area())
                .union(layout.target())
                .union(layout.answer())
                .bounds();
    }
}
