package org.lifestudio.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lifestudio.core.Pictures;
import org.lifestudio.core.Topology;
import org.lifestudio.core.World;
import org.lifestudio.core.cells.Cell;
import org.lifestudio.render.Viewport;
import org.lifestudio.storage.Bookmark;
import org.lifestudio.workspace.user.Notices;

class FindingTabsAndPlacesTest extends WorkspaceFixture {
    @Test
    void aDrawingIsNamedAfterWhatItHoldsOrElseNumberedAndKeepsItsName() {
        given(Topology.PLANE, Pictures.pattern("O.O\n.OO\n.O."));
        expect(() -> assertThat(tabNames()).containsExactly("Glider"));
        IntStream.range(0, 3).forEach(count -> {
            tabs.addBlank();
            draw(filled(0, 0, 7, 1));
        });
        assertThat(tabNames()).containsExactly("Glider", "Untitled", "Untitled 2", "Untitled 3");
        tabs.close(tabs.headers().get().get(2).slot());
        restart();
        assertThat(tabNames()).containsExactly("Glider", "Untitled", "Untitled 3");
        workspace.tabCommands().rename();
        user.type("Row");
        assertThat(tabNames()).containsExactly("Glider", "Untitled", "Row");
    }

    @Test
    void aDuplicateHasTheStartAndTheEditsButNotTheFile() {
        open("row.rle", "x = 3, y = 1\n3o!");
        step(3);
        draw(filled(9, 9, 2, 2));
        World shown = world();
        workspace.tabCommands().duplicate();

        assertThat(tabNames()).endsWith("row.rle", "row.rle (2)");
        assertThat(world()).isEqualTo(shown);
        assertThat(active.get().origin().file()).isNull();
        assertThat(worldAt(0).pattern().count()).isEqualTo(3);
        workspace.tabCommands().closeOthers();
        assertThat(tabNames()).containsExactly("row.rle");
        acceptOffer("Reopen");
        assertThat(tabNames()).hasSize(2);
    }

    @Test
    void aPastedPatternKeepsItsNameWhenItIsAddedTo() {
        workspace.opener().openText("x = 3, y = 3\nbo$2bo$3o!", "Clipboard");
        expect(() -> assertThat(tabNames()).containsExactly("Glider"));

        draw(filled(20, 20, 5, 1));

        settle();
        assertThat(tabNames()).containsExactly("Glider");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1200, -350          | 1200    | -350
            (12,345)            | 12      | 345
            x = 5 y = −7        | 5       | -7
            1,000,000 -2,500    | 1000000 | -2500
            2^20; 0             | 1048576 | 0
            2**20, -2**3        | 1048576 | -8
            """)
    void coordinatesAreReadAsPeopleTypeThem(String text, long x, long y) {
        given(Topology.PLANE, Pictures.GLIDER);
        workspace.places().goTo(text);
        assertThat(active.camera().viewport().cellAt(400, 300)).isEqualTo(new Cell(x, y));
    }

    @Test
    void aPlaceOffTheBoardIsRefused() {
        given(Pictures.GLIDER);
        assertThatThrownBy(() -> workspace.places().goTo("99, 0")).hasMessageContaining("outside");
        assertThatThrownBy(() -> workspace.places().goTo("12")).hasMessageContaining("two whole numbers");
    }

    @Test
    void aBookmarkComesBackWithItsTab() {
        given(Topology.PLANE, Pictures.GLIDER);
        workspace.places().goTo("-5000, 70");
        Viewport there = active.camera().viewport();
        workspace.places().askToAdd();
        user.type("Tape: end");
        active.camera().fit();
        restart();
        workspace.places().askWhere();
        answer("Tape: end  (-5000, 70)");
        assertThat(active.camera().viewport()).isEqualTo(there);
        tabs.addBlank();
        assertThat(workspace.places().bookmarks().get()).isEmpty();
        tabs.close(tabs.headers().get().get(0).slot());
        expectNotice("with its bookmarks");
    }

    @Test
    void aFileThatIsOpenedAgainHasTheBookmarksOfItsClosedTab() {
        Path file = open("a.rle", "x = 3, y = 1\n3o!");
        workspace.places().askToAdd();
        user.type("Here");
        closeTab();

        workspace.opener().open(file);
        settle();

        assertThat(workspace.places().bookmarks().get())
                .extracting(Bookmark::name)
                .containsExactly("Here");
    }

    @Test
    void aNoticeShowsOnlyOverItsOwnTab() {
        notices.problem("About the first");
        notices.generalProblem("About none");
        tabs.addBlank();
        assertThat(notices.showing().get()).map(Notices.Notice::text).containsExactly("About none");
        tabs.showNeighbour(1);
        assertThat(notices.showing().get()).map(Notices.Notice::text).containsExactly("About the first", "About none");
    }
}
