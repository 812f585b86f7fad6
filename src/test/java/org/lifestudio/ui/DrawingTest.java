package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.GLIDER;
import static org.lifestudio.core.Pictures.pattern;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Box;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.render.Palette;
import org.lifestudio.render.Viewport;

class DrawingTest extends WindowFixture {
    @Test
    void aFastStrokeHasNoGapsAndRetracingItErasesNothing() {
        given(Pattern.EMPTY);
        user.drag(-8, 0, 7, 0, -8, 0);

        expectCells(filled(-8, 0, 16, 1));
        expectText("#alive", "16 (5.0%)");
        expectPixel(0, 0, Palette::alive);
        user.shortcut(KeyCode.Z);
        expectCells(Pattern.EMPTY);
    }

    @Test
    void toggleErasesWhenItStartsOnALiveCell() {
        given(pattern("O.O.O"));
        user.drag(0, 0, 3, 0);
        expectCells(filled(4, 0, 1, 1));
    }

    @Test
    void paintAndEraseIgnoreWhatTheyStartOn() {
        given(pattern("O.O"));
        user.click("#paintTool");
        user.drag(0, 0, 3, 0);
        expectCells(filled(0, 0, 4, 1));
        user.click("#eraseTool");
        user.drag(-2, 0, 1, 0);
        expectCells(filled(2, 0, 2, 1));
        user.click("#toggleTool");
        user.click(2, 0);
        expectCells(filled(3, 0, 1, 1));
    }

    @Test
    void shiftMakesAStraightLine() {
        given(Pattern.EMPTY);
        user.holding(KeyCode.SHIFT, () -> user.drag(-3, 0, 0, 5, 3, 0));
        expectCells(filled(-3, 0, 7, 1));
    }

    @Test
    void noStrokeIsLostToARunAtFullSpeed() {
        given(Pattern.EMPTY);
        user.enter("#ruleText", "B/S012345678");
        user.enter("#delay", "0");
        user.click("#stopWhenSettled", "#play");
        user.drag(-8, 2, -4, 2, 0, 2, 4, 2, 8, 2);

        expectCells(filled(-8, 2, 17, 1));
        expectText("#play", "Pause");
    }

    @Test
    void theKeyboardAloneCanDrawAndSelect() {
        given(Pattern.EMPTY);
        user.press(KeyCode.K);
        Cell start = Fx.get(() -> workspace.editing().pointer().cursor().get().orElseThrow());
        user.press(KeyCode.D, KeyCode.RIGHT, KeyCode.D, KeyCode.RIGHT, KeyCode.D);
        expectCells(BLINKER.moved(start.x(), start.y()));

        user.holding(KeyCode.SHIFT, () -> user.press(KeyCode.LEFT));
        user.press(KeyCode.DELETE);
        expectCells(Pattern.of(List.of(start)));
    }

    @Test
    void aClickFromTooFarOutToSeeDrawsNothing() {
        given(Topology.PLANE, filled(0, 0, 2, 2).union(filled(40_000, 0, 2, 2)));

        user.click("#board");

        expectNotice("Zoom in to draw");
        expectCells(filled(0, 0, 2, 2).union(filled(40_000, 0, 2, 2)));
    }

    @Test
    void theCellUnderThePointerChangesAtEveryZoom() {
        given(Topology.PLANE, Pattern.EMPTY);
        for (int notches : new int[] {3, -6, -4, -6}) {
            user.point(-2, -3);
            Cell under = Fx.get(() -> workspace.editing().pointer().cell().get().orElseThrow());
            double scale = Fx.get(() -> active.camera().viewport().scale());
            user.wheel(notches);
            Fx.expect(() -> assertThat(Double.compare(active.camera().viewport().scale(), scale))
                    .isEqualTo(Integer.signum(notches)));

            user.click();
            expectCells(Pattern.of(List.of(under)));
            user.shortcut(KeyCode.Z);
            expectCells(Pattern.EMPTY);
        }
    }

    @Test
    void panningMovesTheViewAndNoCell() {
        given(GLIDER);
        Viewport fitted = Fx.get(active.camera()::viewport);
        user.drag(MouseButton.MIDDLE, 0, 0, 2, 0);
        user.click("#panTool");
        user.drag(0, 0, 0, 3);
        Fx.expect(() -> {
            assertThat(active.camera().viewport().left(0)).isEqualTo(fitted.left(2));
            assertThat(active.camera().viewport().top(0)).isEqualTo(fitted.top(3));
        });
        user.press(KeyCode.RIGHT);
        Fx.expect(() -> assertThat(active.camera().viewport().left(0)).isLessThan(fitted.left(2)));
        expectCells(GLIDER);

        user.click("#fit");
        Fx.expect(() -> assertThat(active.camera().viewport()).isEqualTo(fitted));
    }

    @Test
    void buttonsAndKeysZoom() {
        given(GLIDER);
        double scale = Fx.get(() -> active.camera().viewport().scale());
        user.click("#zoomIn");
        user.type("]");
        Fx.expect(() -> assertThat(active.camera().viewport().scale()).isGreaterThan(1.3 * scale));
        user.press(KeyCode.F);
        user.click("#zoomOut");
        user.type("[");
        Fx.expect(() -> assertThat(active.camera().viewport().scale()).isLessThan(scale / 1.3));
    }

    @Test
    void followKeepsASpaceshipInView() {
        given(Topology.PLANE, GLIDER);
        user.enter("#generationsPerStep", "4000");
        user.click("#follow", "#step");
        Fx.expect(() -> assertThat(active.camera().viewport().visible().contains(new Box(1000, 1000, 3, 3)))
                .isTrue());
    }
}
