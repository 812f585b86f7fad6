package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;

import org.junit.jupiter.api.Test;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.analysis.outcome.Ghost;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Orientation;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.library.Entry;
import org.lifestudio.workspace.edit.OutcomePreview;
import org.lifestudio.workspace.value.Value;

/** Tests the tray of parts, and the outcome that is predicted before a part is placed. */
class PlacingPartsTest extends EditingFixture {
    private static final Grid ROOMY = Grid.bounded(60, 50);
    private static final Pattern EATER = Zoo.EATER.moved(12, 12);
    private static final String EATEN = "Is eaten by the eater at (12, 12)";

    @Test
    void anEaterIsPutOnAGunsStream() {
        given(Topology.PLANE, Pictures.GUN.union(BLOCK.moved(0, 50)));
        pickUp("Eater 1");
        point(44, 34);
        preview().jump();
        expectText(outcome(), "Eats the glider stream heading south-east");
        click(44, 34);
        assertThat(cells().count()).isEqualTo(36 + 4 + 7);
        Pattern later = after(300, cells());
        assertThat(after(30, later)).isEqualTo(later);
    }

    @Test
    void theViewZoomsOutForAPartThatIsLargerThanIt() {
        given(Topology.PLANE, BLOCK);
        double scale = active.camera().viewport().scale();
        pickUp("Eater 1");
        assertThat(active.camera().viewport().scale()).isEqualTo(scale);

        pickUp("Bx222");

        assertThat(active.camera().viewport().visible().contains(Patterns.box(held().union(BLOCK))))
                .isTrue();
    }

    @Test
    void aPartThatHangsOverTheEdgeSaysSoBeforeItIsPlaced() {
        given(ROOMY, Pattern.EMPTY);
        pickUp("Eater 1");

        point(-30, 0);
        expectPart(outcome(), "outside the grid");
        assertThat(preview().answer().get().harms()).isTrue();

        point(0, 0);
        expectPart(outcome(), "No contact");
        assertThat(preview().answer().get().ghost()).isEqualTo(Ghost.NONE);
    }

    @Test
    void aPartIsPlacedManyTimesTurnedAndAdvanced() {
        given(ROOMY, Pattern.EMPTY);
        pickUp("Glider SE");
        click(1, 1);
        paste().turn(Orientation.FLIP_LEFT_RIGHT);
        advancePaste(4);
        click(-9, 1);
        assertThat(cells())
                .isEqualTo(GLIDER.union(
                        GLIDER.oriented(Orientation.FLIP_LEFT_RIGHT).moved(-9, 1)));
        expectText(outcome(), "Already on the board");
        workspace.stop();
        assertThat(undoName()).isEqualTo("Place Glider SE");
        undo();
        assertThat(cells()).isEqualTo(GLIDER);
    }

    @Test
    void aSelectionHasAnOutcomeWhileItIsDraggedAndCanJump() {
        given(ROOMY, GLIDER.moved(-4, 0).union(EATER));
        select(-4, 0, 6, 8);
        assertThat(preview().shown().get()).isFalse();
        expectText(outcome(), "");
        drags().press(at(-3, 1), false, false);
        drags().dragTo(at(1, 1), false);
        expectText(outcome(), EATEN);
        drags().dragTo(at(3, 1), false);
        drags().release(at(3, 1), false);
        settle();
        expectPart(outcome(), "Breaks the eater at (12, 12)");
        preview().jump();
        expectText(outcome(), EATEN);
        assertThat(after(100, cells())).isEqualTo(EATER);
    }

    @Test
    void aSelectionThatJumpsToAnotherPhaseKeepsItsMarks() {
        Pattern gun = Pictures.GUN
                .normalised()
                .oriented(Orientation.FLIP_LEFT_RIGHT)
                .normalised()
                .moved(48, 2);
        Pattern note = filled(50, 0, 3, 1);
        given(World.of(Rule.parse("LifeHistory"), Topology.PLANE, Pattern.EMPTY)
                .with(Cells.of(Pictures.GUN).overlaid(Cells.of(gun, 3)).overlaid(Cells.of(note, 4))));
        active.selection().follow(filled(46, 0, 40, 14));

        preview().jump();
        expectText(outcome(), "Thins the stream to period 60");

        Cells moved = world().cells().within(selected());
        assertThat(moved.inState(1).isEmpty()).as("it is in another phase").isFalse();
        assertThat(moved.inState(3).count())
                .as("at least its two blocks are still marked")
                .isGreaterThanOrEqualTo(8);
        assertThat(moved.inState(4)).isEqualTo(note);
    }

    @Test
    void aRewoundSelectionKeepsTheMarksOfWhatStandsStill() {
        given(World.of(Rule.parse("LifeHistory"), Topology.PLANE, GLIDER)
                .with(Cells.of(GLIDER).overlaid(Cells.of(EATER, 3))));
        active.selection().selectAll();

        workspace.editing().selectionEdits().advanceInside(-4);

        assertThat(world().cells()).isEqualTo(Cells.of(GLIDER.moved(-1, -1)).overlaid(Cells.of(EATER, 3)));
    }

    @Test
    void aPuzzleIsNotWorkedOutForThePupil() {
        startTask("puzzles/staircase");
        Pattern start = cells();
        active.selection().selectAll();
        workspace.editing().selectionEdits().advanceInside(1);
        expectNotice("for you to work out");
        pickUp("Glider SE");
        point(0, 0);
        Pattern glider = held();
        preview().jump();
        advancePaste(1);
        assertThat(held()).isEqualTo(glider);
        assertThat(preview().shown().get()).isFalse();
        expectText(outcome(), "");
        assertThat(cells()).isEqualTo(start);
        tabs.addBlank();
        expectPart(outcome(), "No contact");
    }

    private void pickUp(String name) {
        workspace.tray().pickUp(part(name));
        settle();
        assertThat(paste().isHeld()).isTrue();
    }

    private Entry part(String name) {
        workspace.tray().refresh();
        settle();
        return workspace
                .tray()
                .parts()
                .get()
                .entries()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private OutcomePreview preview() {
        return workspace.editing().preview();
    }

    /** Returns the longest wording of the outcome. */
    private Value<String> outcome() {
        return preview().answer().map(answer -> answer.wordings().get(0));
    }
}
