package org.lifestudio.search.soup.field;

import org.lifestudio.core.cells.Pattern;

/** One soup on its way: its field, its lifted ships and its population so far. It serves for one soup after another. */
final class SoupRun {
    enum Stage {
        ACTIVE,
        /** The field is at rest, and the ships will never touch it. */
        SETTLED,
        /** It has outgrown the field, or seems to have a period that does not divide a pass. */
        UNSUITED
    }

    private static final int PASSES_BETWEEN_LIFTS = 8;

    /** A multiple of the common periods. */
    private static final int PASSES_BETWEEN_LOOKS = 15;

    /** By then, a glider would have crossed the ash. */
    private static final int STEADY_LOOKS = 6;

    private static final int MAX_PASSES = 1_500;

    private final SoupField field = new SoupField();
    private final LiftedShips ships;
    private final PopulationRecord populations = new PopulationRecord();
    private long number;
    private int pass;

    SoupRun(ShipDetector detector) {
        ships = new LiftedShips(field, detector);
    }

    void start(long newNumber, Pattern soup) {
        number = newNumber;
        pass = 0;
        field.load(soup);
        ships.clear();
        populations.clear();
        populations.add(field.population());
    }

    /** To be called after each pass of the field. */
    Stage afterPass() {
        pass++;
        populations.add(field.population() + ships.population());
        if (field.isOutgrown() || !ships.landThreatened(pass) || field.isOutgrown()) {
            return Stage.UNSUITED;
        }
        if (field.isAtRest()) {
            return ships.allEscape(pass) ? Stage.SETTLED : Stage.ACTIVE;
        }
        if (pass % PASSES_BETWEEN_LIFTS == 0) {
            ships.liftClearOnes(pass);
        }
        boolean givesUp = pass % PASSES_BETWEEN_LOOKS == 0
                && (pass >= MAX_PASSES || populations.isSteady(PASSES_BETWEEN_LOOKS, STEADY_LOOKS));
        return givesUp ? Stage.UNSUITED : Stage.ACTIVE;
    }

    long number() {
        return number;
    }

    int generation() {
        return pass * SoupField.PASS;
    }

    SoupField field() {
        return field;
    }

    LiftedShips ships() {
        return ships;
    }

    PopulationRecord populations() {
        return populations;
    }

    Pattern cells() {
        return field.cells().union(ships.cells(pass));
    }
}
