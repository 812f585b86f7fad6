package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Topology;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.render.Theme;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Setting;
import org.lifestudio.ui.action.Keymap;

/** Tests the three ways to every command: the palette, the keys and the context menus. */
class CommandsTest extends WindowFixture {
    @Test
    void thePaletteFindsACommandARuleAPatternATabAndASetting() {
        given(Pictures.GLIDER);
        find("sel al");
        Fx.expect(() -> assertThat(active.selection().isEmpty()).isFalse());
        find("highlife");
        Fx.expect(() -> assertThat(world().rule()).isEqualTo(Rule.parse("B36/S23")));
        find("pulsar");
        expectTitle("Pulsar");
        find("glider tab");
        expectTitle("Glider*");
        find("paper");
        Fx.expect(() -> assertThat(workspace.preferences().get(Setting.THEME)).isEqualTo(Theme.PAPER));
        find("density of");
        Fx.expect(() -> assertThat(stage.getScene().getFocusOwner().getId()).isEqualTo("density"));
    }

    @Test
    void aKeyMovesToAnotherCommandAndStaysThereUntilItIsReset() {
        given(Pictures.GLIDER);
        find("change keys");
        user.type("clear\n");
        expectShown("#keyField");
        user.press(KeyCode.F);
        expectPart("#keyRemark", "key of “Fit”");
        user.click("Use this key");
        quit();
        launch();
        Fx.run(() -> assertThat(((Button) User.find("#clear")).getTooltip().getText())
                .endsWith("(F)"));
        Fx.run(() ->
                assertThat(((Button) User.find("#fit")).getTooltip().getText()).doesNotContain("("));
        user.press(KeyCode.F);
        expectCells(Pattern.EMPTY);

        find("change keys");
        Fx.run(() -> {
            window.actions().keymap().reset(window.actions().get("clear"));
            assertThat(window.actions().all()).noneMatch(window.actions().keymap()::isChanged);
        });
        user.click("#gollyKeys");
        user.press(KeyCode.ESCAPE, KeyCode.Z);
        expectCells(Pictures.GLIDER);
        user.press(KeyCode.TAB);
        Fx.expect(() -> assertThat(world().generation()).isEqualTo(1));
        Keymap keymap = window.actions().keymap();
        Fx.run(() -> assertThat(window.actions().all())
                .allSatisfy(action -> assertThat(keymap.keysOf(action))
                        .allSatisfy(
                                key -> assertThat(keymap.conflicts(action, key)).isEmpty())));
        user.click("#usualKeys");
        Fx.run(() -> assertThat(window.actions().all()).noneMatch(keymap::isChanged));
    }

    @Test
    void onlyTheCommandsOfAPasteOrASelectionShareAKeyWithAnother() {
        Keymap keymap = window.actions().keymap();
        Fx.run(() -> assertThat(window.actions().all().stream()
                        .flatMap(action ->
                                keymap.keysOf(action).stream().map(key -> Map.entry(Keymap.text(key), action.id())))
                        .collect(Collectors.groupingBy(
                                Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toSet())))
                        .values())
                .filteredOn(ids -> ids.size() > 1)
                .allMatch(ids -> !Collections.disjoint(ids, Set.of("advancePaste", "rewindPaste", "place", "fill"))));
    }

    @Test
    void aRightClickHasTheMenuForWhatIsThereAndARightDragPans() {
        given(Pictures.GLIDER);
        Viewport before = Fx.get(() -> active.camera().viewport());
        user.drag(MouseButton.SECONDARY, 0, 0, 3, 0);
        expectHidden("Select all");
        assertThat(Fx.get(() -> active.camera().viewport())).isNotEqualTo(before);
        for (String command : List.of("Select all", "Cut")) {
            user.drag(MouseButton.SECONDARY, 0, 0);
            user.click(command);
        }
        expectCells(Pattern.EMPTY);
    }

    @Test
    void helpOpensAtItsSearchAndALargePatternGetsAMap() {
        given(Topology.PLANE, filled(0, 0, 2, 2).union(filled(4000, 3000, 2, 2)));
        expectHidden("#boardMap");
        Fx.run(() -> workspace.places().goTo("0, 0"));
        user.click("#boardMap");
        Fx.expect(() ->
                assertThat(active.camera().viewport().visible().centre().x()).isBetween(1900L, 2100L));
        user.press(KeyCode.F1);
        Fx.expect(() -> assertThat(stage.getScene().getFocusOwner().getId()).isEqualTo("helpSearch"));
    }

    private void find(String letters) {
        user.shortcut(KeyCode.P);
        expectShown("#paletteField");
        user.type(letters + "\n");
        expectHidden("#paletteField");
    }
}
