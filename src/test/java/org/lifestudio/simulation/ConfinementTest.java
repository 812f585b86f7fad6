package org.lifestudio.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLOCK;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.simulation.history.Edit;

class ConfinementTest {
    private static final Rule BRAIN = Rule.parse("/2/3");
    private static final Pattern AREA = BLOCK.moved(10, 10);
    private static final World START = World.of(BRAIN, Topology.PLANE, Cells.of(BLOCK, 2));

    private final ControllerFixture game = new ControllerFixture(START);

    @Test
    void aCellOutsideTheAreaCannotBeGivenAnotherState() {
        game.controller.confine(new Confinement(AREA, false, true, "Stay inside."));
        game.controller.edit("Draw", Edit.Paint.setting(BLOCK));

        assertThat(game.settle().world()).isEqualTo(START);
        assertThat(game.notices).singleElement().asString().endsWith("Stay inside.");
    }

    @Test
    void aStrokeInsideTheAreaGoesToTheStartAndIsOneUndo() {
        game.controller.confine(new Confinement(AREA, false, true, "Stay inside."));
        game.controller.goTo(BigInteger.TEN);
        game.settle();
        game.controller.stroke("Draw", Edit.Paint.setting(AREA));
        game.controller.stroke("Draw", new Edit.Paint(Pattern.EMPTY, Cells.of(AREA, 2)));
        game.controller.endStroke();

        assertThat(game.settle().world()).isEqualTo(START.with(Cells.of(BLOCK.union(AREA), 2)));
        game.controller.undo();
        assertThat(game.settle().world()).isEqualTo(START);
    }

    @Test
    void aBoardThatWasHeldStillRunsOnceItIsAllowedTo() {
        game.controller.confine(new Confinement(AREA, false, false, "Stay inside."));
        game.controller.step();
        assertThat(game.settle().generation()).isZero();
        assertThat(game.notices).singleElement().asString().endsWith("the board does not run.");

        game.controller.confine(new Confinement(AREA, false, true, "Stay inside."));
        game.controller.step();
        assertThat(game.settle().generation()).isOne();
    }

    @Test
    void aRuleThatMayChangeMayConvertTheStates() {
        game.controller.confine(new Confinement(Pattern.EMPTY, true, true, "There is nothing to draw."));
        game.controller.edit("Rule", new Edit.ChangeRule(Rule.LIFE));

        assertThat(game.settle().world()).isEqualTo(START.with(Rule.LIFE));
        assertThat(game.notices).isEmpty();
    }
}
