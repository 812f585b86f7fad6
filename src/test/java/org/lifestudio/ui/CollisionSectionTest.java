package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.analysis.Zoo;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.census.Census;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.storage.Setting;

class CollisionSectionTest extends WindowFixture {
    @Test
    void aCollisionThatMakesAPondIsFoundAndStamped() {
        given(Topology.PLANE, Pattern.EMPTY);
        openSheet();
        user.click("#collisionFilter", "Makes a pond (5)", "#stampCollision");
        user.click(0, 0);

        expectText("#alive", "10");
        assertThat(Census.listed(Census.of(Fx.get(this::world), BuiltInNames.NAMES, Progress.NONE)
                        .rows()))
                .isEqualTo("1 × Pond");
    }

    @Test
    void theArrowsChooseAndEnterOpens() {
        openSheet();
        user.click("#collisionTarget", "Block");
        expectShown("Any result (6)");
        user.click(".collision-card");
        expectToMove(".collision-picture");
        user.press(KeyCode.DOWN, KeyCode.RIGHT, KeyCode.RIGHT);
        expectText("#collisionLeaves", "6 × Block, 5 × Blinker, 2 × Pond");
        user.press(KeyCode.ENTER);

        expectTitle("Glider and Block");
        expectText("#alive", "9");
        expectShown("Any result (6)");
    }

    @Test
    void theSelectionCanBeTheTargetAndIsRefusedAsAShip() {
        given(Zoo.EATER.union(Pictures.BLINKER.moved(-8, -6)));
        openSheet();
        user.click("#collisionTarget", "The selection…");
        expectPart("#collisionStatus", "Select a target on the board");

        Fx.run(() -> active.selection().select(filled(-1, -1, 6, 6)));
        user.click("#collisionTarget", "The selection…");
        expectShown("Selected: Eater 1");
        expectShown("#stampCollision");

        user.click("#collisionShip");
        user.click("The selection…");
        expectPart("#collisionStatus", "not a spaceship");
    }

    @Test
    void itFollowsTheRuleAndSaysWhereItCannot() {
        openSheet();
        Fx.run(() -> active.get().setRule(Rule.parse("B2/S34H")));
        expectPart("#collisionStatus", "only under isotropic rules");
        expectHidden("#stampCollision");

        Fx.run(() -> active.get().setRule(Rule.parse("B3/S2-i34q")));
        user.click("#openCollision");
        expectTitle("Glider and Glider");
        Fx.expect(() -> assertThat(world().rule()).hasToString("B3/S2-i34q"));
    }

    @Test
    void escapeStopsALongSearch() {
        openSheet();
        Fx.run(() -> {
            ComboBox<?> ships = (ComboBox<?>) User.find("#collisionShip");
            ships.getSelectionModel().selectLast();
        });
        expectPart("#status", "Finding collisions");
        user.press(KeyCode.ESCAPE);

        expectText("#collisionStatus", "The search was stopped.");
        expectShown("#searchAgain");
    }

    @ParameterizedTest
    @CsvSource({"683, 480, 13", "683, 480, 18", "1280, 800, 13"})
    void nothingIsClippedOrUnexplained(int width, int height, long textSize) {
        Fx.run(() -> preferences.set(Setting.TEXT_SIZE, textSize));
        resize(width, height);
        openSheet();

        Fx.expect(() -> assertThat(SceneFaults.all(stage.getScene())).isEmpty());
    }

    private void openSheet() {
        user.click("#searchPage", "#searchCollisions");
        expectShown("Any result (71)");
    }
}
