package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lifestudio.core.Pictures.BLINKER;
import static org.lifestudio.core.Pictures.BLOCK;
import static org.lifestudio.core.Pictures.GLIDER;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.render.Theme;
import org.lifestudio.render.Viewport;

class LookTest extends WindowFixture {
    private static final List<String> TABS = List.of("World", "Library", "Inspect", "Notes");

    @ParameterizedTest
    @EnumSource
    void aThemeRestylesTheWindowWhileItRunsAndKeepsTextLegible(Theme theme) {
        given(BLOCK.union(BLINKER.moved(5, 5)));
        user.click("#play", "#themes", theme.title());
        expectPixel(0, 0, palette -> theme.palette().alive());
        expectText("#play", "Pause");

        for (String tab : TABS) {
            user.click(tab);
            user.awaitFrame();
            Fx.expect(() -> assertThat(texts())
                    .isNotEmpty()
                    .allSatisfy(text -> assertThat(contrast((Color) text.getFill(), behind(text)))
                            .as(text.getText())
                            .isGreaterThanOrEqualTo(4.5)));
        }
    }

    @Test
    void nothingIsClippedInTheSmallestWindow() {
        given(GLIDER);
        Fx.run(() -> {
            stage.setWidth(900);
            stage.setHeight(600);
        });
        user.shortcut(KeyCode.A);
        for (String tab : TABS) {
            user.click(tab);
            user.awaitFrame();
            Fx.expect(() -> assertThat(texts())
                    .filteredOn(text -> text.getParent() instanceof Labeled && !isInList(text))
                    .allSatisfy(text -> {
                        assertThat(text.getText()).doesNotEndWith("...");
                        assertThat(text.localToScene(text.getLayoutBounds()).getMaxX())
                                .isLessThan(900);
                    }));
        }
    }

    @Test
    void everyControlHasATooltipANameAndAPlaceInTheTabOrder() {
        user.shortcut(KeyCode.A);
        for (String tab : TABS) {
            user.click(tab);
            user.awaitFrame();
            Fx.expect(() -> assertThat(controls()).isNotEmpty().allSatisfy(control -> {
                assertThat(control.getTooltip()).as("the tooltip of " + control).isNotNull();
                assertThat(control.getAccessibleText())
                        .as("the name of " + control)
                        .isNotBlank();
                assertThat(control.isFocusTraversable())
                        .as("Tab reaches " + control)
                        .isTrue();
            }));
        }
    }

    @Test
    void aControlReachedByTabKeepsSpaceAndAClickedOneDoesNot() {
        given(GLIDER);
        user.click("#clear");
        user.press(KeyCode.SPACE);
        expectText("#generation", "1");

        for (int i = 0; i < 80 && !Fx.get(() -> User.find("#random").isFocused()); i++) {
            user.press(KeyCode.TAB);
        }
        user.press(KeyCode.SPACE);
        Fx.expect(() -> assertThat(stage.getTitle()).startsWith("Random soup"));
    }

    @Test
    void reduceMotionStopsTheLightCycles() {
        given(Pattern.EMPTY);
        int[] still = Fx.get(this::corner);
        user.click("#reduceMotion");
        Fx.expect(() -> assertThat(corner()).isNotEqualTo(still));
        user.click("#reduceMotion");
        Fx.expect(() -> assertThat(corner()).isEqualTo(still));
    }

    @Test
    void agesTrailsAndGridLinesChangeOnlyThePicture() {
        given(BLOCK.union(filled(6, 6, 1, 1)));
        int[] lined = Fx.get(this::corner);
        user.click("#gridLines");
        Fx.expect(() -> assertThat(corner()).isNotEqualTo(lined));

        user.click("#ages", "#trails", "#step");
        expectText("#generation", "1");
        user.click("#step");
        expectText("#generation", "2");
        Fx.expect(() -> {
            assertThat(pixel(0, 0)).isNotEqualTo(preferences.palette().alive());
            assertThat(pixel(6, 6)).isNotEqualTo(pixel(-6, 6));
        });
        expectCells(BLOCK);
    }

    @Test
    void theSidePanelAndTheChartFoldAway() {
        Viewport before = Fx.get(active.camera()::viewport);
        user.click("#sidePanel");
        user.press(KeyCode.F8);
        Fx.expect(() -> {
            assertThat(active.camera().viewport().width()).isGreaterThan(before.width());
            assertThat(active.camera().viewport().height()).isGreaterThan(before.height());
        });
    }

    @Test
    void helpGivesTheRulesTheirAuthorAndTheShortcuts() {
        user.click("#help");
        Fx.expect(() -> assertThat(
                        User.descendants(User.find("#rules").getScene().getRoot())
                                .filter(Text.class::isInstance)
                                .map(text -> ((Text) text).getText())
                                .collect(Collectors.joining("\n")))
                .contains(
                        "Underpopulation", "Survival", "Overpopulation", "Birth", "John Conway", "1970", "Backspace"));
        user.press(KeyCode.END);
        Fx.expect(() -> assertThat(((ScrollPane) User.find("#rules").getScene().getRoot()).getVvalue())
                .isEqualTo(1));
    }

    private int[] corner() {
        int[] pixels = new int[400 * 400];
        picture().getPixels(0, 0, 400, 400, PixelFormat.getIntArgbInstance(), pixels, 0, 400);
        return pixels;
    }

    private List<Text> texts() {
        return User.descendants(stage.getScene().getRoot())
                .filter(node -> node instanceof Text text && !text.getText().isBlank() && !node.isDisabled())
                .map(Text.class::cast)
                .toList();
    }

    private List<Control> controls() {
        return User.descendants(stage.getScene().getRoot())
                .filter(node -> Stream.of(
                                ButtonBase.class, TextInputControl.class, ComboBox.class, Slider.class, ListView.class)
                        .anyMatch(type -> type.isInstance(node)))
                .filter(node ->
                        !(node.getParent().getParent() instanceof MenuBar || node.getParent() instanceof ComboBox))
                .map(Control.class::cast)
                .toList();
    }

    private static boolean isInList(Node node) {
        return node != null && (node instanceof ListView || isInList(node.getParent()));
    }

    /** The topmost fill of the nearest ancestor that has an opaque one. */
    private static Color behind(Node node) {
        if (node instanceof Region region && region.getBackground() != null) {
            List<BackgroundFill> fills = region.getBackground().getFills();
            if (!fills.isEmpty()
                    && fills.get(fills.size() - 1).getFill() instanceof Color colour
                    && colour.isOpaque()) {
                return colour;
            }
        }
        return behind(node.getParent());
    }

    /** As WCAG defines it. */
    private static double contrast(Color a, Color b) {
        return (Math.max(luminance(a), luminance(b)) + 0.05) / (Math.min(luminance(a), luminance(b)) + 0.05);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}
