package org.lifestudio.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.simulation.history.Edit;

class NotesUndoTest {
    private static final World START = World.of(Rule.LIFE, Topology.PLANE, Pictures.GLIDER);
    private static final Edit DRAW = Edit.Paint.setting(Pictures.BLOCK.moved(-20, 20));
    private static final Description LABELLED = notes("", "label");

    private final ControllerFixture game = new ControllerFixture(START);

    @Test
    void aLabelIsUndoneInItsTurnEvenAfterAReset() {
        game.controller.step();
        game.controller.edit("Draw", DRAW);
        game.controller.describe("Add label", LABELLED);
        game.controller.reset();
        assertThat(game.settle().timeline().undo()).isEqualTo("Add label");

        game.controller.undo();
        assertThat(description()).isEqualTo(Description.NONE);
        assertThat(game.settle().world()).isEqualTo(START);
        assertThat(game.settle().timeline().undo()).isEqualTo("Draw");

        game.controller.undo();
        game.controller.redo();
        assertThat(description()).isEqualTo(Description.NONE);
        game.controller.redo();
        assertThat(description()).isEqualTo(LABELLED);
    }

    @Test
    void aLabelNeitherPausesNorDropsTheEditsAhead() {
        game.controller.goTo(BigInteger.TEN);
        game.settle();
        game.controller.edit("Draw", DRAW);
        game.controller.reset();
        game.controller.play();
        game.controller.describe("Add label", LABELLED);

        assertThat(description()).isEqualTo(LABELLED);
        assertThat(game.settle().isRunning()).isTrue();
        assertThat(game.settle().recording().course().edits()).hasSize(1);
    }

    @Test
    void whatIsTypedAfterALabelOutlastsItsUndoAndThatOfAnEdit() {
        game.controller.describe(notes("", "old label"));
        game.controller.edit("Draw", DRAW);
        game.controller.describe("Change label", LABELLED);
        game.controller.describe(notes("Glider", "typed", "label"));

        game.controller.undo();
        game.controller.undo();
        assertThat(description()).isEqualTo(notes("Glider", "typed", "old label"));
        game.controller.redo();
        game.controller.redo();
        assertThat(description()).isEqualTo(notes("Glider", "typed", "label"));
    }

    @Test
    void notesThatStayTheSameAreNoUndo() {
        game.controller.describe("Add label", Description.NONE);

        assertThat(game.settle().timeline().undo()).isNull();
    }

    private Description description() {
        return game.settle().origin().description();
    }

    private static Description notes(String name, String... comments) {
        return new Description(name, "", List.of(comments));
    }
}
