package org.lifestudio.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.control.ListView;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.FlowPane;
import org.junit.jupiter.api.Test;
import org.lifestudio.analysis.census.BuiltInNames;
import org.lifestudio.analysis.objects.Patterns;
import org.lifestudio.core.Symmetry;
import org.lifestudio.core.cells.Pattern;
import org.lifestudio.core.feedback.Counts;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.core.rule.Rule;
import org.lifestudio.search.soup.Formation;
import org.lifestudio.search.soup.SoupCensus;
import org.lifestudio.search.soup.SoupJson;
import org.lifestudio.search.soup.SoupSearch;
import org.lifestudio.search.soup.SoupSeries;
import org.lifestudio.search.soup.SoupSource;
import org.lifestudio.storage.Setting;

class SoupSearchWindowTest extends WindowFixture {
    private static final SoupSeries SERIES = SoupSeries.of(Rule.LIFE, Symmetry.C1, new SoupSource.Root("k_window"));

    @Test
    void aSearchIsPausedAndSavedAndComesBackAtTheNextLaunch() {
        user.click("#searchPage", "Start");
        Fx.expect(() -> assertThat(finds().getItems()).isNotEmpty());
        expectPart("#soupCount", "a second");
        user.click("Pause");
        expectPart("#soupCount", "paused");
        String paused = Fx.get(() -> text("#soupCount"));
        Path file = choosers.willChoose(folder.resolve("mine.json"));
        user.click("#searchFiles", "Save the search…");
        expectNotice("Saved the search");
        assertThat(paused).startsWith(Counts.of(SoupJson.read(file).soups(), "soup"));

        quit();
        launch();
        showSearch();

        expectText("#soupCount", paused);
        user.click("Resume");
        expectPart("#soupCount", "a second");
    }

    @Test
    void aClickOpensTheSoupAsItsObjectFormsOrAtGenerationZero() {
        SoupCensus report = openReport();
        SoupCensus.Find glider = report.rows().stream()
                .filter(row -> row.species().apgcode().equals("xq4_153"))
                .findFirst()
                .orElseThrow();
        long first = glider.soups().get(0);
        long second = glider.soups().get(1);
        Formation formation =
                Formation.of("xq4_153", SERIES.world(first), Progress.NONE).orElseThrow();

        user.click("#soupListing", "Spaceships", "Glider");

        expectTitle("Soup " + first);
        Fx.expect(() -> {
            assertThat(world().generation()).isEqualTo(formation.generation());
            assertThat(formation.cells().minus(world().pattern())).isEqualTo(Pattern.EMPTY);
            assertThat(active.camera().viewport().visible().contains(Patterns.box(formation.cells())))
                    .isTrue();
        });

        user.click("#zoomOnFind");
        Fx.run(() -> ((ToggleButton)
                        ((FlowPane) User.find("#keptSoups")).getChildren().get(1))
                .fire());
        expectCells(SERIES.soup(second));
        user.click("#copySoup");
        Fx.expect(() -> assertThat(Clipboard.getSystemClipboard().getString())
                .endsWith("/hashsoup/C1/k_window" + second + "/b3s23"));

        long longest = report.longest().get(0).soup();
        user.click("#soupListing", "Longest-lived", "Soup " + longest);
        expectCells(SERIES.soup(longest));
    }

    @Test
    void theRuleFollowsTheBoardAndOneThatWillNotDoIsRefusedAtOnce() {
        user.click("#searchPage");

        Fx.run(() -> active.get().setRule(Rule.parse("B2/S/C3")));

        expectPart("#soupWarning", "Soups cannot be searched under /2/3.");
        expectText("#soupRule", "/2/3");
    }

    @Test
    void aRuleThatWillNotDoIsRefusedAndOneThatExplodesIsPaused() {
        user.click("#searchPage");
        user.enter("#soupRule", "B2/S/C3");
        user.click("Start");
        expectPart("#soupWarning", "only under rules like Life's");

        user.enter("#soupRule", "B2/S");
        user.click("Start");
        expectPart("#soupWarning", "Soups explode under B2/S");
        expectPart("#soupCount", "paused");
        user.click("#soupListing", "Never settled");
        expectShown("Soup 0");
    }

    @Test
    void nothingIsClippedInASmallWindowWithLargeText() {
        Fx.run(() -> preferences.set(Setting.TEXT_SIZE, 18L));
        resize(683, 600);
        user.click("#searchPage");
        unfold();
        expectNoFaults();
        openReport();
        Fx.run(() -> finds().getSelectionModel().select(0));
        expectNoFaults();
    }

    private void expectNoFaults() {
        user.look();
        Fx.expect(() -> assertThat(SceneFaults.all(stage.getScene())).isEmpty());
    }

    private SoupCensus openReport() {
        Path file = choosers.willChoose(folder.resolve("report.json"));
        SoupJson.save(
                new SoupSearch(SoupCensus.empty(SERIES, 0), 1, BuiltInNames.NAMES).add(40, Progress.NONE, total -> {}),
                file);
        showSearch();
        user.click("#searchFiles", "Open a search…");
        expectText("#soupCount", "40 soups, paused");
        return SoupJson.read(file);
    }

    private static ListView<?> finds() {
        return (ListView<?>) User.find("#finds");
    }

    /** Opens the Search page. A click on its button would close a page that is already open. */
    private void showSearch() {
        if (!Fx.get(() -> ((ToggleButton) User.find("#searchPage")).isSelected())) {
            user.click("#searchPage");
        }
    }
}
