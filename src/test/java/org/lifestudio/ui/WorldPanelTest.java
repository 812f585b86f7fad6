package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;

import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Edges;
import org.lifestudio.core.Grid;
import org.lifestudio.core.Strip;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;

class WorldPanelTest extends WindowFixture {
    @Test
    void cellsCroppedByShrinkingComeBack() {
        Pattern row = filled(-9, 0, 18, 1);
        given(row);
        user.enter("#width", "5");
        expectCells(filled(-2, 0, 5, 1));
        user.enter("#height", "33");
        user.enter("#width", "41");
        expectTopology(Grid.torus(41, 33));
        expectCells(row);
    }

    @Test
    void theWheelAdjustsEveryNumberField() {
        given(GLIDER);
        expectOneNotchToMake("#width", "21");
        expectOneNotchToMake("#height", "17");
        expectOneNotchToMake("#delay", "510");
        expectOneNotchToMake("#generationsPerStep", "2");
        expectOneNotchToMake("#stopAfter", "1");
        expectOneNotchToMake("#density", "31");
        expectOneNotchToMake("#historyMegabytes", "512");
    }

    @Test
    void aFieldThatSlidesUnderTheWheelLeavesItToThePanel() {
        given(GLIDER);
        user.point("Board", 0.5);
        Fx.run(() -> Stream.of("Board", "#height")
                .map(User::find)
                .forEach(node -> User.turnWheel(node, new Point2D(5, 5), 1)));
        expectText("#height", "16");
    }

    @Test
    void undoTakesBackAResizeWhileItsFieldHasTheFocus() {
        given(GLIDER);
        user.click("#width");
        user.press(KeyCode.UP);
        expectTopology(Grid.torus(21, 16));
        user.shortcut(KeyCode.Z);
        expectTopology(GRID);
    }

    @Test
    void anInvalidEntrySaysWhatIsAllowedAndChangesNothing() {
        given(GLIDER);
        user.enter("#width", "16385");
        expectNotice("The width must be a whole number from 1 to 16,384.");
        user.enter("#delay", "fast");
        expectNotice("from 0 to 5,000");
        expectText("#width", "20");
        expectText("#delay", "500");
        expectTopology(GRID);
    }

    @Test
    void wrapEdgesDecidesWhetherABlinkerReachesAcross() {
        given(BLINKER.moved(0, 7));
        user.press(KeyCode.SPACE);
        expectCells(filled(1, 6, 1, 2).union(filled(1, -8, 1, 1)));
        user.press(KeyCode.BACK_SPACE);
        user.click("#wrap");
        user.press(KeyCode.SPACE);
        expectCells(filled(1, 6, 1, 2));
    }

    @Test
    void otherEdgesAreChosenFromAList() {
        given(GLIDER);
        user.click("#edges", "Torus, shifted across");
        user.enter("#shift", "-3");
        expectTopology(new Grid(20, 16, new Edges.Torus(-3, 0)));
        user.click("#edges", "Klein bottle, top twisted");
        expectTopology(new Grid(20, 16, new Edges.Klein(true, false)));
        user.click("#edges", "Sphere");
        expectTopology(new Grid(20, 20, new Edges.Sphere()));
        user.shortcut(KeyCode.Z);
        expectText("#height", "16");
    }

    @Test
    void anEndlessSideMakesATubeOrAStrip() {
        given(GLIDER);
        user.click("#endlessWidth");
        expectTopology(new Strip(0, 16, true));
        expectHidden("#width");
        expectText("#noWidth", "endless");
        user.click("#wrap");
        expectTopology(new Strip(0, 16, false));
        user.click("#wrap", "#endlessWidth");
        expectTopology(GRID);
    }

    @Test
    void thePlaneKeepsTheCellsAndHasNoEdgesOrPercentage() {
        given(GLIDER);
        user.click("#infiniteMode");
        expectTopology(Topology.PLANE);
        expectText("#alive", "5");
        Fx.expect(() -> assertThat(User.find("#wrap").isDisabled()).isTrue());
        user.click("#gridMode");
        expectTopology(GRID);
        expectCells(GLIDER);
    }

    @Test
    void returningToAGridAsksBeforeCropping() {
        Pattern cells = GLIDER.union(BLOCK.moved(100, 0));
        given(Topology.PLANE, cells);
        user.click("#gridMode", "Cancel");
        expectTopology(Topology.PLANE);

        user.click("#gridMode", "Crop");
        expectCells(GLIDER);
        user.shortcut(KeyCode.Z);
        expectTopology(Topology.PLANE);

        user.click("#gridMode", "Grow the grid");
        Fx.expect(() -> assertThat(world().topology()).isInstanceOf(Grid.class));
        expectCells(cells);
    }

    @Test
    void aRuleIsPickedToggledOrTyped() {
        given(GLIDER);
        user.click("#namedRules", "HighLife");
        expectRule("B36/S23");
        user.click("#born6", "#survives8");
        expectRule("B3/S238");
        user.enter("#ruleText", "b3/s2-i34q");
        expectRule("B3/S2-i34q");
        user.shortcut(KeyCode.Z);
        expectRule("B3/S238");
    }

    @Test
    void eachNumberOfALongRangeRuleHasAField() {
        given(GLIDER);
        user.enter("#ruleText", "R2,C0,M1,S5..8,B6..7,NM");
        user.enter("#range-MOST_FOR_BIRTH", "9");
        user.enter("#range-FEWEST_TO_SURVIVE", "4");

        Fx.expect(() -> assertThat(world().rule()).isEqualTo(Rule.parse("R2,C0,M1,S4..8,B6..9,NM")));
    }

    @Test
    void aRuleThatCannotRunIsRefusedByName() {
        given(GLIDER);
        user.enter("#ruleText", "LifeHistory");
        user.click("#born0");
        expectNotice("B0");
        expectRule("LifeHistory");
        Fx.expect(() ->
                assertThat(((ToggleButton) User.find("#born0")).isSelected()).isFalse());
    }

    private void expectOneNotchToMake(String field, String next) {
        user.point(field, 0.5);
        user.wheel(1);
        expectText(field, next);
    }

    private void expectTopology(Topology topology) {
        Fx.expect(() -> assertThat(world().topology()).isEqualTo(topology));
    }

    private void expectRule(String rule) {
        Fx.expect(() -> assertThat(world().rule()).isEqualTo(Rule.parse(rule)));
        expectText("#ruleText", rule);
    }
}
