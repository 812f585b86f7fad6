package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cells;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.MarkedRule;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.format.Description;
import org.lifestudio.format.PatternFile;
import org.lifestudio.format.Reading;
import org.lifestudio.workspace.rule.RuleEntry;

/** Tests a rule that is typed, and one that a paste offers. */
class TypingRulesTest extends WorkspaceFixture {
    private static final Pattern CELL = filled(0, 0, 1, 1);

    @Test
    void aRefusedTextStaysAndItsRefusalGoesOnceItIsMended() {
        RuleEntry entry = new RuleEntry(active, workspace.opener()::rules, workspace.jobs());
        AtomicInteger accepted = new AtomicInteger();
        entry.type("HighLif");
        entry.enter(accepted::incrementAndGet);
        expect(() -> assertThat(entry.refusal().get().orElse("")).contains("nearest known name is HighLife"));
        assertThat(entry.text().get()).isEqualTo("HighLif");
        assertThat(notices.showing().get()).isEmpty();

        entry.type("HighLife");
        expect(() -> assertThat(entry.refusal().get()).isEmpty());
        assertThat(world().rule()).isEqualTo(Rule.LIFE);

        entry.enter(accepted::incrementAndGet);
        expectText(entry.text(), "B36/S23");
        assertThat(world().rule()).isEqualTo(Rule.parse("B36/S23"));
        assertThat(accepted).hasValue(1);
    }

    @Test
    void aRuleMayBringItsGridAndTheUserHearsOfCroppedCells() {
        given(Topology.PLANE, CELL.union(CELL.moved(100, 0)));
        RuleEntry entry = new RuleEntry(active, workspace.opener()::rules, workspace.jobs());

        entry.type("HighLife:K40*,30");
        entry.enter(() -> {});

        expectNotice("cropped");
        assertThat(world())
                .isEqualTo(World.of(Rule.parse("B36/S23"), new Grid(40, 30, new Edges.Klein(true, false)), CELL));
    }

    @Test
    void aRuleThatWasEnteredIsSetEvenIfTheFieldIsLeftAtOnce() {
        RuleEntry entry = new RuleEntry(active, workspace.opener()::rules, workspace.jobs());
        entry.type("Seeds");
        entry.enter(() -> {});
        entry.revert();
        expectText(entry.text(), "B2/S");
    }

    @Test
    void theOfferToChangeTheRuleGoesWithACancelledPaste() {
        pickUp(World.of(Rule.parse("HighLife"), Topology.PLANE, CELL));
        expectOffer("Change rule");
        workspace.stop();
        assertThat(notices.showing().get()).isEmpty();
    }

    @Test
    void takingAPastesRuleKeepsTheBoardsMarks() {
        given(World.of(Rule.parse("LifeHistory"), GRID, Cells.of(CELL, MarkedRule.WALL)));
        pickUp(World.of(Rule.parse("HighLife"), Topology.PLANE, CELL));
        acceptOffer("Change rule");
        assertThat(world().rule()).isEqualTo(Rule.parse("B36/S23History"));
        assertThat(world().cells().stateAt(0, 0)).isEqualTo(MarkedRule.WALL);
    }

    private void pickUp(World world) {
        workspace.editing().paste().pickUp("Paste", Reading.exact(new PatternFile(world, Description.NONE)));
    }
}
